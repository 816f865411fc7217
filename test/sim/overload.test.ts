import { describe, expect, test } from "vitest";
import { enact, Game, mod, needs, tiny } from "../support/mods.ts";

const TELL = `define.command("tell", { label = "Tell", run = function() print(state.count) end })`;

describe("no event is dropped", () => {
  test.each([
    ["20,000 deaths from one hook", 20_000, 0, []],
    ["a handler that takes two turns' budget", 1000, 100_000, [expect.stringMatching(/^m\/init.lua:4: .*slow/)]],
  ])("%s", (_, victims, work, problems) => {
    const init = `state.count = 0 ${TELL}
      define.command("breed", { label = "Breed", run = function() for _ = 1, 1000 do world:spawn("rat") end end })
      define.command("smite", { label = "Smite", run = function() for _, rat in ipairs(world:entities({ def = "rat" })) do rat:kill() end end })
      on("death", function(event)
        assert(event.victim.id > (state.last or 0), "out of order")
        state.count, state.last = state.count + 1, event.victim.id
        for _ = 1, ${work} do end
      end)`;
    const game = new Game(tiny(init)).run("m:breed", victims / 1000).run("m:smite");
    expect(game.problems).toEqual(problems);
    expect(game.run("m:tell").printed).toEqual([String(victims)]);
  });

  test("a long chain of events runs to its end", () => {
    const init = `state.count = 0 ${TELL} define.event("link", {})
      on("link", function() state.count = state.count + 1 if state.count < 15000 then emit("link") end end)
      on("start", function() emit("link") end)`;
    const game = new Game(tiny(init)).run("m:tell");
    expect([game.printed, game.problems]).toEqual([["15000"], []]);
  });

  test("a mod that answers an endless chain hears every link, and is not blamed", () => {
    const listener = mod(
      "a",
      `state.count = 0 ${TELL} define.event("link", {}) define.event("echo", {})
       on("link", function() state.count = state.count + 1 emit("echo") emit("echo") end) on("echo", function() end)`,
    );
    const feeder = mod(
      "b",
      `local function send() state.count = (state.count or 0) + 1 emit("link") end on("link", send) on("start", function() send() end)
       ${TELL}`,
      needs("a"),
    );
    const game = new Game(tiny(listener, feeder)).run("a:tell").run("b:tell");
    const [heard, sent] = game.printed;
    expect([heard, game.problems]).toEqual([sent, [expect.stringMatching(/^b\/init.lua:1: 20000 events/)]]);
  });

  test("another mod's statuses, monsters and handlers run in a turn that one mod takes to its limit", () => {
    const hog = mod(
      "a",
      `define.event("churn", { cancellable = true })
       on("churn", function() local _ = ("x"):rep(16000000) end)
       define.status("busy", { name = "Busy", on_turn = function() for _ = 1, 5000 do emit("churn") end end })
       on("start", function() world.player:add_status("busy") end)`,
    );
    const other = mod(
      "b",
      `define.status("itch", { name = "Itch", on_turn = function() print("status") end })
       define.behaviour("talk", { think = function() print("think") end })
       on("turn", function() print("turn") end)
       on("start", function() world.player:add_status("itch") world:spawn("rat", { behaviours = { "talk" } }) end)`,
    );
    const game = new Game(tiny(hog, other)).wait();
    expect(game.printed).toEqual(["think", "status", "turn"]);
    expect(game.problems).toEqual([expect.stringMatching(/^a\/init.lua:2: "a" took more than 500000000 instructions/)]);
  });

  test("a mod's other handlers hear every event though one of them takes it to its limit", () => {
    const init = `state.count = 0 ${TELL} define.event("e", {})
      on("e", function() local _ = ("x"):rep(16000000) end)
      on("e", function() state.count = state.count + 1 end)
      on("start", function() for _ = 1, 2000 do emit("e") end end)`;
    const game = new Game(tiny(init)).run("m:tell");
    expect([game.printed, game.problems]).toEqual([["2000"], [expect.stringMatching(/^m\/init.lua:2: .*was stopped/)]]);
  });

  test("each of many monsters that are sent to a level arrives", () => {
    const init = `state.count = 0 ${TELL}
      on("start", function() for _ = 1, 500 do world:spawn("coin"):send_to("pit", 2) end end)
      on("arrive", function(event) if event.level.depth == 2 then state.count = state.count + 1 end end)`;
    const game = new Game(tiny(init)).run("m:tell");
    expect([game.printed, game.problems]).toEqual([["500"], []]);
  });
});

describe("no timer is dropped", () => {
  const hog = mod(
    "a",
    `define.timer("churn", { run = function(data) print(data.n, world.turn) for _ = 1, 5200000 do end end })
     on("start", function() after(2, "churn", { n = "later" }) for n = 1, 12 do after(1, "churn", { n = n }) end end)`,
  );
  const toll = mod(
    "b",
    `define.timer("toll", { run = function() print("toll", world.turn) end }) on("start", function() after(1, "toll") end)`,
  );

  test("those past a mod's budget run on the next turn, in order and across a save, and no other mod's waits", () => {
    const mods = tiny(hog, toll);
    const game = new Game(mods).wait();
    expect(game.printed.slice(8)).toEqual(["9 1", "10 1", "toll 1"]);
    expect(game.problems).toEqual([expect.stringMatching(/^a\/init.lua:1: "a" took more than 50000000/)]);
    expect(new Game(mods, game.save).wait().printed).toEqual(["11 2", "12 2", "later 2"]);
  });

  const drip = (fails, ending) =>
    tiny(`define.timer("drip", { run = function() print(world.turn) assert(not (${fails})) ${ending} end })
      on("start", function() after(3, "drip") end)`);

  test.each([
    ["that repeats keeps its pace after an error", "world.turn == 5", "return 2", "3 5 7 9"],
    ["that repeats goes on after an error in its first run", "world.turn == 3", "return 2", "3 6 8"],
    ["that never repeats is not run again after an error", "true", "", "3"],
    ["that returns only nil is not run again", "true", "if world.turn > 0 then return nil end return false", "3"],
    ["that ends with a call is not run again", "true", "return print('no')", "3"],
    ["that has repeated by a call goes on", "world.turn == 5", "return math.max(2, 1)", "3 5 7 9"],
  ])("one %s", (_, fails, ending, turns) => {
    const mods = drip(fails, ending);
    const early = new Game(mods).wait(4);
    expect([...early.printed, ...new Game(mods, early.save).wait(5).printed].join(" ")).toBe(turns);
  });

  test("one that keeps failing stops no other of its name", () => {
    const init = `state.count = 0 ${TELL}
      define.timer("burn", { run = function(data) state.count = state.count + data.heat return 1 end })
      on("start", function() after(1, "burn") after(1, "burn", { heat = 1 }) end)`;
    const game = new Game(tiny(init)).wait(30).run("m:tell");
    expect(game.printed).toEqual(["30"]);
    expect(game.problems).toEqual([
      expect.stringContaining("nil value"),
      expect.stringContaining("a timer has failed 3"),
    ]);
  });

  test("one that is switched off waits for it to be mended", () => {
    const game = new Game(drip("true", "return 2")).wait(20);
    expect(game.reload(drip("false", "return 2")).wait(3).printed).toEqual(["3", "6", "9", "21", "23"]);
  });
});

describe("a handler is charged to its own mod", () => {
  const caller = mod("a", `on("turn", function() for _ = 1, 8 do world.player:damage(1) end print("done") end)`);

  test.each([
    ["slow", "for _ = 1, 5800000 do end", []],
    ["endless", "while true do end", [/^b.*ran too long/, /^b.*switched off/]],
    ["failing", "error('no')", [/^b.*no$/, /^b.*switched off/]],
    ["endlessly recursive", "local function f() return 1 + f() end f()", [/^b.*stack overflow/, /^b.*switched off/]],
  ])("the caller goes on when it is %s", (_, body, problems) => {
    const game = new Game(tiny(caller, mod("b", `on("damage", function() ${body} end)`))).wait(2);
    expect(game.printed).toEqual(["done", "done"]);
    expect(game.problems).toEqual(problems.map((problem) => expect.stringMatching(problem)));
  });

  test("a slow one is named though another mod raised hundreds of its events", () => {
    const hail = mod(
      "a",
      `on("turn", function() for _ = 1, 600 do world.player:damage(1) world.player:heal(1) end end)`,
    );
    const game = new Game(tiny(hail, mod("b", `on("hurt", function() for _ = 1, 100000 do end end)`))).wait();
    expect(game.problems).toEqual([expect.stringMatching(/^b\/init.lua:1: "b" took more than/)]);
  });

  test("a test that never ends is blamed, and not the hook that its budget ran out in", () => {
    const script = `local scene = scenario("@") while true do scene:wait(1) end`;
    expect(() => enact(`on("turn", function() for _ = 1, 2000000 do end end)`, script)).toThrow(
      /^m\/tests\/it.lua:1: ran/,
    );
  });
});
