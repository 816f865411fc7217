import { describe, expect, test } from "vitest";
import { enact, Game, tiny } from "../support/mods.ts";

const COUNT = `define.behaviour("count", { think = function(self) self.data.acts = (self.data.acts or 0) + 1 end })
  patch.monster("rat", { behaviours = { "count" } })`;

test.each([
  ["speed = 5", "6"],
  ["speed = 10", "12"],
  ["speed = 15", "18"],
  ["speed = 20", "24"],
  ["asleep = true", "nil"],
  ["held = true", "nil"],
])("in twelve turns a monster with %s acts %s times", (values, acts) => {
  const script = `local scene = scenario("@r", { r = { "rat", ${values} } }) scene:wait(12) print(scene:get("r").data.acts)`;
  expect(enact(COUNT, script)).toEqual([acts]);
});

test.each([
  [5, 8],
  [20, 2],
])("four orders of a player with speed %i take %i turns", (speed, turns) => {
  expect(new Game(tiny(`patch.monster("hero", { speed = ${speed} })`)).wait(4).frame.turn).toBe(turns);
});

test("a scene's order waits for a slow player's go", () => {
  const script = `local scene = scenario("@.", { ["@"] = { speed = 4 } }) scene:wait(1) print(scene:move(1, 0), scene.player.x)`;
  expect(enact("", script)).toEqual(["nil 2"]);
});

test("a refused action costs a player no time, and passes a monster on to its next behaviour", () => {
  const init = `${COUNT} define.behaviour("butt", { think = function() return act.move(1, 0) end })`;
  const script = `local scene = scenario("@#r#", { r = { "rat", behaviours = { "butt", "count" } } })
    print(scene:move(1, 0), world.turn)
    scene:wait(1) print(scene:get("r").data.acts)`;
  expect(enact(init, script)).toEqual(["The way is blocked. 0", "1"]);
});

test("each entry of a behaviour has its own params and memory, and one that needs a flag waits for it", () => {
  const init = `define.flag("KEEN", {})
    define.behaviour("sum", { needs_flag = "KEEN", params = { step = { type = "integer", default = 1 } },
      think = function(_, params, memory) memory.sum = (memory.sum or 0) + params.step print(memory.sum) end })`;
  const script = `local scene = scenario("@r", { r = { "rat", behaviours = { "sum", { "sum", step = 10 } } } })
    scene:wait(3)
    scene:get("r").flags = { "KEEN" }
    scene:wait(2)`;
  expect(enact(init, script)).toEqual(["1", "10", "2", "20"]);
});

test("free actions cannot stop time", () => {
  const init = `define.action("blink", { time = 0, perform = function() end })
    define.behaviour("blink", { think = function() return act.perform("blink") end })`;
  expect(enact(init, `scenario("@r", { r = { "rat", behaviours = { "blink" } } }):wait(2) print(world.turn)`)).toEqual([
    "2",
  ]);
});

describe("a timer", () => {
  const INIT = `define.timer("bell", { run = function(data, owner)
    print(world.turn, data.note, owner and owner.name)
    return data.again
  end })`;

  test("runs with its data when it is due, and again if it asks to", () => {
    const script = `local scene = scenario("@") after(2, "bell", { note = "ding", again = 3 }) scene:wait(6)`;
    expect(enact(INIT, script)).toEqual(["2 ding nil", "5 ding nil"]);
  });

  test("ends with its owner, or when it is cancelled", () => {
    const script = `local scene = scenario("@rrr", { r = "rat" })
      for which = 1, 3 do scene:get("r", which):after(1, "bell", { note = which }) end
      scene:get("r", 1):kill() scene:get("r", 2):cancel_timer("bell")
      scene:wait(2)`;
    expect(enact(INIT, script)).toEqual(["1 3 Rat"]);
  });
});

describe("a wind-up", () => {
  const INIT = `
    local function says(word) return function(_, params) print(world.turn, word, params.target.name) end end
    define.action("slam", { wind_up = 2, params = { target = { type = "handle" } },
      on_wind_up = says("rears"), perform = says("lands"), on_interrupt = says("stops") })
    define.behaviour("slam", { think = function(_, _, memory)
      if not memory.done then memory.done = true return act.perform("slam", { target = world.player }) end
    end })
    patch.monster("rat", { behaviours = { "slam" } })`;
  const BEGUN = `local scene = scenario("@r", { r = "rat" }) local rat = scene:get("r") scene:wait(1)`;

  test("lands after its turns", () => {
    expect(enact(INIT, `${BEGUN} print(rat.winding_up) scene:wait(4)`)).toEqual([
      "0 rears Hero",
      "m:slam",
      "2 lands Hero",
    ]);
  });

  test.each([
    ["rat:interrupt()", 1],
    ["rat.held = true", 2],
  ])("is stopped by %s", (line, turn) => {
    expect(enact(INIT, `${BEGUN} ${line} scene:wait(4)`)).toEqual(["0 rears Hero", `${turn} stops Hero`]);
  });

  test("is saved", () => {
    const mods = tiny(`${INIT} on("start", function() world:spawn("rat") end)`);
    expect(new Game(mods, new Game(mods).wait().save).wait(3).printed).toEqual(["2 lands Hero"]);
  });
});

test("several players take their goes in order, and the game runs while one plays", () => {
  const game = new Game(
    tiny(`patch.game("tiny", { players = 2 })
      define.command("quit", { label = "Quit", run = function(player) player:lose() end })`),
  );
  const order = (player: number, id = "tiny:wait") => game.send({ type: "run", id, player });
  expect(order(1).refusal).toBe("It is not your turn yet.");
  expect(order(1).players.map(({ name }) => name.slice(-2))).toEqual([" 1", " 2"]);
  expect([order(0).turn, order(1).turn]).toEqual([0, 1]);
  expect(order(0, "m:quit").outcome).toBe("lost");
  expect(order(1)).toMatchObject({ outcome: "playing", turn: 2 });
});

test("a game with no level runs, thinks and saves", () => {
  const mods = tiny(`patch.game("tiny", { start = false })
    define.behaviour("muse", { think = function(self) print(world.turn, self.x, self.location) end })
    on("start", function() world:spawn("rat", { behaviours = { "muse" } }) end)`);
  const game = new Game(mods, new Game(mods).wait().save).wait();
  expect([game.frame.map, game.printed, game.problems]).toEqual([undefined, ["1 nil nil"], []]);
});
