import { describe, expect, test } from "vitest";
import { enact, Game, load, tiny } from "../support/mods.ts";
import { playWithReloads } from "../support/reloading.ts";

/** A rat at 3, 2 runs the script, and then a behaviour that tells when it is asked. The hero is at 2, 2. */
function scripted(script: string, more = "", behaviours = '"it", "idle"'): string {
  return `define.behaviour("it", { params = { word = { type = "string", default = "hi" } }, script = function(self, params, memory)
      ${script}
    end })
    define.behaviour("idle", { think = function() print("idle") end })
    define.monster("actor", { extends = "rat", faction = 0, behaviours = { ${behaviours} } })
    on("start", function() world.player.location:spawn("actor", { x = 3, y = 2 }) end)
    on("turn", function() print("|") end)
    ${more}`;
}

/** What is printed on each turn, which must not depend on saves. */
function goes(turns: number, ...parts: Parameters<typeof scripted>): string[] {
  const game = playWithReloads(tiny(scripted(...parts)), turns);
  expect(game.problems).toEqual([]);
  return byTurn(game);
}

function byTurn(game: Game): string[] {
  return game.printed
    .join(" ")
    .split("|")
    .slice(0, -1)
    .map((text) => text.trim());
}

test("a script goes on at each go, and starts again on the go after it ends", () => {
  expect(goes(5, "for candle = 1, 2 do print(candle) perform(act.wait()) end print(params.word)")).toEqual([
    "1",
    "2",
    "hi idle",
    "1",
    "2",
  ]);
});

test("perform tells whether the action was done, and a refusal or no action passes the go", () => {
  expect(goes(4, "print(perform(act.move(0, -1))) print(perform()) print(perform(act.move(1, 0)), self.x)")).toEqual([
    "idle",
    "false The way is blocked. idle",
    "false",
    "true 4 idle",
  ]);
});

test("an action that a script returns takes its last go", () => {
  expect(goes(2, "print(self.x) return act.move(1, 0)")).toEqual(["3", "4"]);
});

test("each monster has a run of its own", () => {
  const second = 'on("turn", function(event) if event.turn == 1 then world:spawn("actor") end end)';
  expect(goes(3, "for i = 1, 9 do print(i) perform(act.wait()) end", second)).toEqual(["1", "2 1", "3 2"]);
});

test("an earlier behaviour that chooses pauses it", () => {
  const first = 'define.behaviour("first", { think = function() if world.turn == 1 then return act.wait() end end })';
  expect(goes(3, "for i = 1, 9 do print(i) perform(act.wait()) end", first, '"first", "it"')).toEqual(["1", "", "2"]);
});

test("a wind-up is waited for, and one that is interrupted was not done", () => {
  const slam = `define.action("slam", { wind_up = 1, perform = function() print("slam") end })
    on("turn", function(event) if event.turn == 3 then world:entities({ def = "actor" })[1]:interrupt() end end)`;
  expect(goes(5, 'while true do print(perform(act.perform("slam"))) end', slam)).toEqual([
    "",
    "slam",
    "true",
    "false It was interrupted.",
    "slam",
  ]);
});

describe("walk_to", () => {
  test("takes a step on each go, and goes on in the go that finds it there", () => {
    expect(
      goes(5, "while true do walk_to({ x = 5, y = 2 }) print(self.x) walk_to({ x = 3, y = 2 }) print(self.x) end"),
    ).toEqual(["", "", "5", "", "3"]);
  });

  test("stops beside a monster, or within a distance", () => {
    expect(
      goes(
        2,
        "print(walk_to(world.player), walk_to({ x = 6, y = 2 }, { within = 2 }), self.x) wait_until(function() end)",
      ),
    ).toEqual(["", "true true 4 idle"]);
  });

  test("ends beside a solid cell", () => {
    expect(goes(5, "print(walk_to({ x = 8, y = 2 }), self.x) wait_until(function() end)")[4]).toBe("true 7 idle");
  });

  test("gives false with no way, and for a target that has gone", () => {
    const script = `print(walk_to({ x = 10, y = 2 }))
      local coin = self.location:spawn("coin", { x = 7, y = 2 })
      after(1, function() coin:remove() end)
      print(walk_to(coin))`;
    expect(goes(3, script)).toEqual(["idle", "false", "false idle"]);
  });

  test("gives up behind one that never moves", () => {
    const script =
      'self.location:spawn("rat", { x = 4, y = 2 }, { faction = 0 }) print(walk_to({ x = 4, y = 2 }), world.turn) wait_until(function() end)';
    expect(goes(11, script, "", '"it"').at(-1)).toBe("false 10");
  });
});

test("wait_until passes each go until its condition holds", () => {
  expect(
    goes(3, 'wait_until(function(me) return me == self and world.turn == 2 end) print("now") perform(act.wait())'),
  ).toEqual(["idle", "idle", "now"]);
});

test.each([
  ["walk_to(self)"],
  ["wait_until(function() return true end)"],
  ["give_up_when(function() return true end, print)"],
  ["give_up_when(function() end, function() end)"],
])("a loop of %s, which lets no time pass, goes round once in a go", (wait) => {
  expect(goes(2, `while true do ${wait} print("round") end`)[0]).toBe("round idle");
});

test("give_up_when leaves its part wherever that waits, the outermost first", () => {
  const script = `local function from(turn) return function() return world.turn >= turn end end
    print("outer", give_up_when(from(3), function()
      print("first", give_up_when(from(9), function() perform(act.wait()) end))
      print("second", give_up_when(from(2), function() walk_to({ x = 7, y = 2 }) end))
      print("third", give_up_when(from(3), function() wait_until(from(9)) end))
    end))`;
  expect(goes(4, script)).toEqual(["", "first true", "second false idle", "outer false idle"]);
});

test("perform works through pcall and through functions of any mod", () => {
  expect(
    goes(3, 'local function twice() perform(act.wait()) perform(act.wait()) error("late", 0) end print(pcall(twice))'),
  ).toEqual(["", "", "false late idle"]);
});

test("a script that uses an entity which has gone ends there with a warning, and is never switched off", () => {
  const script =
    'local coin = world:spawn("coin") print("made") perform(act.wait()) coin:remove() perform(act.wait()) print(coin.name)';
  const game = new Game(tiny(scripted(script))).wait(15);
  expect(byTurn(game).slice(-4)).toEqual(["idle", "made", "", "idle"]);
  expect([...new Set(game.problems)]).toEqual([
    expect.stringMatching(/^m\/init.lua:2: this coin is gone.* The script starts again.$/),
  ]);
});

test("an error has its line and the calls that led to it, and the script starts again until it is switched off", () => {
  const game = new Game(tiny(scripted('print("start") perform(act.wait())\nerror("cold")'))).wait(7);
  expect(byTurn(game)).toEqual(["start", "idle", "start", "idle", "start", "idle", "idle"]);
  expect(game.problems).toEqual([
    "m/init.lua:3: cold",
    expect.stringMatching(/^m\/init.lua:1: this function has failed 3 times/),
  ]);
});

test.each([
  ["while true do end", /:2: ran too long/],
  ["coroutine.wrap(perform)()", /:2: perform cannot be used in a coroutine that a script has started/],
  [
    "local function deep() give_up_when(function() end, deep) end deep()",
    /:2: give_up_when is nested more than 16 deep/,
  ],
  ["wait_until(function() return nil + 1 end)", /:2: attempt to perform arithmetic/],
  ["perform(act.wait)", /:2: argument "action" of perform must be/],
])("%s is an error on its line", (script, problem) => {
  expect(new Game(tiny(scripted(script))).wait().problems).toEqual([expect.stringMatching(problem)]);
});

test("perform outside a script says where it belongs, also in a handler that a script sets off", () => {
  expect(() => enact("", 'scenario("@") perform()')).toThrow("perform can only be used in a behaviour's script");
  const game = new Game(tiny(scripted("self:damage(1)", 'on("damage", function() perform() end)'))).wait();
  expect(game.problems).toEqual([expect.stringContaining("perform can only be used")]);
});

test("a child or a patch that gives a think or a script replaces the other, and one table cannot have both", () => {
  expect(goes(1, 'print("script")', 'patch.behaviour("it", { think = function() print("think") end })')).toEqual([
    "think idle",
  ]);
  const child = 'define.behaviour("child", { extends = "idle", script = function() print("script") end })';
  expect(goes(1, "", child, '"child"')).toEqual(["script"]);
  expect(load(tiny('define.behaviour("b", { think = print,\nscript = print })')).problems).toEqual([
    expect.stringMatching(/^m\/init.lua:2: a behaviour has a think or a script, not both/),
  ]);
});

describe("after an edit", () => {
  const SOURCE = `local function say(...) print(...) end\n${scripted("for i = 1, 9 do say(params.word, i) perform(act.wait()) end")}`;
  const edited = (from: string, to: string) => {
    const game = new Game(tiny(SOURCE))
      .wait(2)
      .reload(tiny(SOURCE.replace(from, to)))
      .wait();
    return [byTurn(game).at(-1), ...game.problems];
  };

  test("to another function, it goes on with the new code", () => {
    expect(edited("print(...)", 'print("new", ...)\n')).toEqual(["new hi 3"]);
  });

  test("to the script, it starts again, and says so", () => {
    expect(edited("1, 9", "5, 9")).toEqual([
      "hi 5",
      'm/init.lua:2: define.behaviour("it").script has been edited, so each script that was waiting in it starts again or, in a dialogue, ends.',
    ]);
  });

  test("to its params, it starts again with them", () => {
    expect(edited('default = "hi"', 'default = "ho"')).toEqual(["ho 1"]);
  });

  test("that gives the behaviour another script, that one runs", () => {
    expect(edited("\n", '\npatch.behaviour("it", { script = function() print("other") end })')).toEqual(["other idle"]);
  });
});
