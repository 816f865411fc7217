import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { CLOCK_NAMES } from "../../src/protocol/clock.ts";
import { base, enact, Game, lines, mod, needs, tiny } from "../support/mods.ts";

describe("the stomp of the how-to", () => {
  const [, stomp = ""] =
    /## Telegraph a blow[^]*?```lua\n([^]*?)```/.exec(readFileSync("docs/how-to.md", "utf8")) ?? [];

  /** For each pair of speeds, how many stomps landed and how many hit. */
  function stomps(dodges: boolean) {
    const script = `test("it", function()
      for _, own in ipairs({ 3, 7, 10, 13, 20 }) do for _, speed in ipairs({ 5, 10, 11, 20, 45 }) do
        local scene = scenario(".....\\n.....\\n.@s..\\n.....\\n.....", {
          s = { "stomper", behaviours = { "stomping" }, speed = speed }, ["@"] = { speed = own, max_hp = 9999 } }, { seed = "1" })
        local hero, stomper = scene.player, scene:get("s")
        state.landed, state.hits = 0, 0
        for _ = 1, 40 do
          local way
          for _, cell in ipairs(${dodges} and scene.level:is_dangerous(hero) and scene.level:cells_near(hero, 1) or {}) do
            local is_safe = scene.level:is_free(cell) and not scene.level:is_dangerous(cell)
            if is_safe and (not way or stomper:distance_to(cell) == 1) then way = cell end
          end
          scene:act(way and act.move(hero:direction_to(way)) or act.wait())
        end
        print(own, speed, state.landed, state.hits)
      end end
    end)`;
    const count = `local perform
      patch.each("action", function(def)
        if def.id ~= "m:stomp" then return end
        perform, def.perform = def.perform, function(...) state.landed = state.landed + 1 perform(...) end
      end)
      on("hurt", function() state.hits = state.hits + 1 end)`;
    const files = { "init.lua": stomp + count, "tests/it.lua": script };
    const { report, results } = runModTests(base(mod("m", files, needs("base"))), ["m"]);
    expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
    const rows = report.console.map(({ text }) => text.split("\t").map(Number));
    expect(rows).toHaveLength(25);
    return rows.map(([own, speed, landed, hits]) => ({ own, speed, landed, hits }));
  }

  test("never hits a player who steps off every mark", () => {
    expect(stomps(true).filter(({ landed, hits }) => landed === 0 || hits > 0)).toEqual([]);
  });

  test("always hits one who stays", () => {
    expect(stomps(false).filter(({ landed, hits }) => landed === 0 || hits !== landed)).toEqual([]);
  });
});

/** A rat that slams once, with the params of `state.aim`. Each entity counts its moves from the warning on. */
function slam(windUp: number, warning = "") {
  return `
    patch.game("tiny:tiny", { clocks = { ${CLOCK_NAMES.map((name) => `"${name}"`).join(", ")} } })
    define.mark("doom", { name = "doom", colour = "#f00", dangerous = true })
    define.action("slam", { wind_up = ${windUp},
      params = { target = { type = "handle", optional = true }, x = { type = "integer", optional = true },
        y = { type = "integer", optional = true }, all = { type = "list", of = { type = "handle" }, optional = true } },
      on_wind_up = function(self) state.warned = true ${warning} end,
      perform = function(self) state.landed = state.landed or state.moves or 0 self.data.landed = world.turn end })
    define.action("step", { perform = function() state.moves = (state.moves or 0) + (state.warned and 1 or 0) end })
    define.action("toil", { time = 7, perform = function() end })
    define.action("chant", { wind_up = 3, perform = function() end })
    define.behaviour("step", { think = function() return act.perform("step") end })
    define.behaviour("slam", { think = function(self, _, memory)
      if not memory.done then memory.done = true return act.perform("slam", self.data.aim or { target = world.player }) end
    end })
    define.monster("slammer", { extends = "tiny:rat", behaviours = { "slam" } })`;
}

const DUEL = (rat: number, hero: number) => `
  local scene = scenario("@r.a", { r = { "slammer", speed = ${rat} }, a = { "rat", speed = 2 }, ["@"] = { speed = ${hero} } })
  local hero, rat, other = scene.player, scene:get("r"), scene:get("a")`;
const UNTIL_IT_LANDS = `for _ = 1, 50 do if not state.landed then scene:act(act.perform("step")) end end print(state.landed)`;
const MARK_HERO = `self.location:mark(world.player, "doom", { turns = 1 })`;

describe("a wind-up leaves its target moves", () => {
  test.each([
    { windUp: 1, rat: 10, hero: 10, moves: 1 },
    { windUp: 1, rat: 200, hero: 1, moves: 1 },
    { windUp: 3, rat: 20, hero: 7, moves: 3 },
    { windUp: 0.2, rat: 10, hero: 10, moves: 1 },
    { windUp: 1.5, rat: 11, hero: 10, moves: 2 },
    { windUp: 2, rat: 10, hero: 20, moves: 4 },
    { windUp: 1, rat: 5, hero: 10, moves: 2 },
  ])("$moves, for $windUp turns at speed $rat against $hero", ({ windUp, rat, hero, moves }) => {
    expect(enact(slam(windUp), `${DUEL(rat, hero)} ${UNTIL_IT_LANDS}`)).toEqual([String(moves)]);
  });

  test.each([
    ["after a long action", `scene:act(act.perform("toil"))`],
    ["after a wind-up of their own", `scene:act(act.perform("chant"))`],
    ["when speeds change", `scene:act(act.wait()) hero.speed, rat.speed = 1, 100`],
    ["whatever they do for free", `scene:act(act.wait()) scene:move(0, 1) scene:command("tiny:exit")`],
  ])("%s", (_, first) => {
    expect(enact(slam(2), `${DUEL(20, 10)} ${first} ${UNTIL_IT_LANDS}`)).toEqual(["2"]);
  });

  test.each([
    ["stands at its x and y", "{ x = 1, y = 1 }", ""],
    ["stands on its mark", "{ target = other }", MARK_HERO],
    ["is only nearby", "{}", ""],
  ])("for a player who %s", (_, aim, warning) => {
    expect(enact(slam(2, warning), `${DUEL(50, 5)} rat.data.aim = ${aim} ${UNTIL_IT_LANDS}`)).toEqual(["2"]);
  });

  test.each(["{ target = other }", "{ x = 4, y = 1 }", "{ all = { other } }"])("for the monster of %s", (aim) => {
    const script = `${DUEL(50, 10)} other.behaviours = { "step" } rat.data.aim = ${aim} scene:wait(30) print(state.landed)`;
    expect(enact(slam(3), script)).toEqual(["3"]);
  });

  test("for each of several players", () => {
    const init = `${slam(2, `for _, each in ipairs(world.players) do self.location:mark(each, "doom") end`)}
      define.command("step", { label = "Step", run = function(player)
        return player == world.players[2] and act.perform("step") or act.wait() end })`;
    const script = `local scene = scenario("@r@", { r = { "slammer", speed = 30 } })
      world.players[2].speed = 2
      for _ = 1, 30 do scene:command("m:step", {}, 1) scene:command("m:step", {}, 2) end print(state.landed)`;
    expect(enact(init, script)).toEqual(["2"]);
  });

  describe.each(CLOCK_NAMES.filter((clock) => clock !== "speed"))("on the clock %s", (clock) => {
    const begun = (hero: number) => `local scene = new_game({ clock = "${clock}" })
      scene.player.speed = ${hero}
      local rat = scene.level:spawn("slammer", scene.player, { speed = 40 })`;

    test.each([10, 3])("for a player of speed %s", (hero) => {
      const script = `${begun(hero)}
        for _ = 1, 15 do
          local turn = world.turn
          scene:act(act.perform("step"))
          if world.turn == turn then scene:wait(1) end
        end
        print(state.landed)`;
      expect(enact(slam(2), script)).toEqual(["2"]);
    });

    test("but does not wait for one who gives no orders", () => {
      expect(enact(slam(2), `${begun(10)} scene:wait(5) print(rat.data.landed)`)).toEqual(["2"]);
    });
  });
});

describe("a wind-up ends", () => {
  test.each(["other.held = true", "other.asleep = true", "other:kill()", "other:remove()", "other.behaviours = {}"])(
    "after %s",
    (line) => {
      const script = `${DUEL(10, 10)} other.behaviours = { "step" } rat.data.aim = { target = other }
        scene:wait(3) print(rat.data.landed) ${line} scene:wait(1) print(rat.data.landed)`;
      expect(enact(slam(2), script)).toEqual(["nil", "3"]);
    },
  );

  test("on time for a held player", () => {
    expect(enact(slam(2), `${DUEL(10, 1)} hero.held = true scene:wait(5) print(rat.data.landed)`)).toEqual(["2"]);
  });

  test("when two are aimed at each other", () => {
    const script = `${DUEL(10, 10)} other.speed, other.behaviours = 10, { "slam" }
      rat.data.aim, other.data.aim = { target = other }, { target = rat }
      scene:wait(9) print(rat.data.landed ~= nil, other.data.landed ~= nil)`;
    expect(enact(slam(3), script)).toEqual(["true true"]);
  });

  test("on time when it is a player's, however slow the monster", () => {
    const script = `${DUEL(10, 10)} rat:remove() other.behaviours = { "step" }
      scene:act(act.perform("slam", { target = other })) print(hero.data.landed)`;
    expect(enact(slam(2), script)).toEqual(["2"]);
  });
});

describe("a warning's mark", () => {
  test("stays until the blow lands, while other marks fade", () => {
    const script = `${DUEL(10, 2)} scene.level:mark(other, "doom", { turns = 1, owner = rat })
      scene:act(act.wait()) print(world.turn, #scene.level:marked("doom"), scene.level:is_dangerous(hero))
      scene:wait(1) print(rat.data.landed, #scene.level:marked("doom"))`;
    expect(enact(slam(1, MARK_HERO), script)).toEqual(["5 1 true", "5 0"]);
  });

  test("that is overdue goes with an interruption", () => {
    const script = `${DUEL(10, 2)} scene:act(act.wait()) rat:interrupt() scene:move(0, 1) print(#scene.level:marked("doom"))`;
    expect(enact(slam(1, MARK_HERO), script)).toEqual(["0"]);
  });

  test("is saved, with the moves that are owed", () => {
    const mods = tiny(`${slam(3, MARK_HERO)} patch.monster("tiny:hero", { speed = 4 })
      on("start", function() world.player.location:spawn("slammer", world.player, { speed = 30 }) end)`);
    const straight = new Game(mods);
    let resumed = new Game(mods);
    for (let moves = 0; moves < 5; moves++) {
      resumed = new Game(mods, resumed.wait().save);
      expect(resumed.hash).toBe(straight.wait().hash);
    }
  });
});

describe("a warning", () => {
  const INIT = `define.mark("x", { name = "x", colour = "#f00", dangerous = true })
    define.action("stomp", { wind_up = 1, perform = function() print("lands") end, on_interrupt = function() print("broken") end })
    define.behaviour("stomp", { think = function(self, _, memory)
      if memory.done then return end
      memory.done = self.location:mark(world.player, "x", { owner = self, turns = 2 }) or true
      return act.perform("stomp")
    end })`;
  const START = `local scene = scenario("@r", { r = { "rat", behaviours = { "stomp" } }, ["@"] = { speed = 2 } }) scene:wait(1)`;

  test("that the behaviour marked itself stays until a slow player has moved", () => {
    const script = `${START.replace("scene:wait(1)", "scene:act(act.wait())")} print(scene.level:is_dangerous(scene.player))`;
    expect(enact(INIT, script)).toEqual(["true"]);
  });

  test("is withdrawn, with its blow, when the monster leaves the level", () => {
    const script = `${START} scene:get("r"):send_to("pit", 2) print(#scene.level:marked("x"), scene:get("r").winding_up)`;
    expect(enact(INIT, script)).toEqual(["broken", "0 nil"]);
  });
});
