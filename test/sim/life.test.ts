import { describe, expect, test } from "vitest";
import { enact } from "../support/mods.ts";

const SPY = `
  local function says(word) return function(self) print(self.name, word) end end
  define.behaviour("spy", {
    on_wake = says("wakes"), on_hurt = says("is hurt"), on_hit = says("attacks"),
    on_kill = says("kills"), on_death = says("dies"),
  })
  define.corpse_effect("spy", {
    on_create = says("appears"), on_carry = says("is carried"), on_eat = says("is eaten"), on_decay = says("decays"),
  })
  patch.monster("rat", { behaviours = { "spy" }, corpse_effects = { "spy" } })
  patch.monster("hero", { behaviours = { "spy" } })`;

describe("melee and death", () => {
  test("walking into an enemy hits it, which wakes it", () => {
    const script = `local scene = scenario("@r", { r = { "rat", asleep = true } })
      scene:move(1, 0)
      print(scene:get("r").hp, scene.player.x)`;
    expect(enact(SPY, script)).toEqual(["Hero attacks", "Rat wakes", "Rat is hurt", "7 1"]);
  });

  test("a death goes: on_hit, on_death, on_kill, handlers, belongings, removal, corpse", () => {
    const init = `${SPY}
      on("death", function(event) print("handler", event.victim.valid, event.overkill, #event.victim:contents()) end)
      on("spawn", function(event)
        if event.entity.kind == "corpse" then print("spawn", state.rat.valid, state.box.holder, state.box.x) end
      end)`;
    const script = `local scene = scenario("@r", { r = { "rat", hp = 1 } })
      state.rat = scene:get("r")
      state.box = state.rat:give("box")
      scene:move(1, 0)`;
    expect(enact(init, script)).toEqual([
      "Hero attacks",
      "Rat dies",
      "Hero kills",
      "handler true 2 1",
      "spawn false nil 2",
      "Rat corpse appears",
    ]);
  });

  test("a victim stays valid for every handler, even if one removes it", () => {
    const init = `on("death", function(event) event.victim:remove() end)
      on("death", function(event) print(event.victim.name) end)`;
    const script = `local rat = scenario("@r", { r = "rat" }):get("r") rat:kill() print(rat.valid)`;
    expect(enact(init, script)).toEqual(["Rat", "false"]);
  });

  test("the handle of the dead raises a clear error", () => {
    const script = `local rat = scenario("@r", { r = "rat" }):get("r") rat:kill() print(rat.name)`;
    expect(enact("", script.replace("name", "hp"))).toEqual(["0"]);
    expect(() => enact("", script)).toThrow('this Rat is gone: it died or was removed. Check its "valid"');
  });

  test("the player's death loses the game", () => {
    const script = `local scene = scenario("@w", { w = "wolf", ["@"] = { hp = 4 } })
      scene:wait(9)
      print(scene.outcome, world.turn, scene:move(1, 0))`;
    expect(enact("", script)).toEqual(["lost 1 The game is over."]);
  });

  test("monsters fight each other only in a feud", () => {
    const script = `local scene = scenario("wr#@", { w = "wolf", r = "rat" })
      scene:wait(2) print(scene:get("r").hp)
      scene:get("w"):feud(scene:get("r"))
      scene:wait(2) print(scene:get("r").hp)`;
    expect(enact("", script)).toEqual(["10", "6"]);
  });
});

describe("a corpse", () => {
  const killed = (values = "") => `local scene = scenario("@r", { r = { "rat", ${values} } })
    scene:get("r"):kill()
    local corpse = scene.player:nearest({ kind = "corpse" })
    scene:move(1, 0)`;

  test("knows what it was, and is gone once eaten", () => {
    const printed = enact(SPY, `${killed()} print(corpse.was.id) scene:act(act.eat(corpse)) print(corpse.valid)`);
    expect(printed.slice(2)).toEqual(["tiny:rat", "Rat corpse is eaten", "false"]);
  });

  test("acts each turn that it is carried, until it decays", () => {
    const printed = enact(SPY, `${killed()} scene:act(act.pick_up(corpse)) scene:wait(9)`);
    expect(printed.slice(2)).toEqual([...Array<string>(4).fill("Rat corpse is carried"), "Rat corpse decays"]);
  });

  const SAYS = `define.corpse_effect("say", {
    params = { word = { type = "string" } }, on_create = function(_, params) print(params.word) end })`;

  test("runs several effects in order, each with its params", () => {
    const init = `${SAYS} patch.monster("rat", { corpse_effects = { { "say", word = "one" }, { "say", word = "two" } } })`;
    expect(enact(init, killed())).toEqual(["one", "two"]);
  });

  test("has the effects of the very monster that died", () => {
    expect(enact(SAYS, killed(`corpse_effects = { { "say", word = "mine" } }`))).toEqual(["mine"]);
  });

  test("runs the effects of its own sort first", () => {
    const init = `${SAYS} patch.corpse("corpse", { corpse_effects = { { "say", word = "sort" } } })
      patch.monster("rat", { corpse_effects = { { "say", word = "rat" } } })`;
    expect(enact(init, killed())).toEqual(["sort", "rat"]);
  });

  test("is not left when a handler says so", () => {
    for (const nothing of ["nil", "false"]) {
      const init = `on("death", function(event) event.corpse = ${nothing} end)`;
      expect(enact(init, `${killed()} print(corpse)`)).toEqual(["nil"]);
    }
  });
});

describe("fields", () => {
  const INIT = `
    define.flag("SWIFT", { modifies = { speed = { multiply = 2 } } })
    define.status("wind", {
      name = "Wind", modifies = { flags = { add = { "SWIFT" } }, sight = { add = 1 } },
      on_start = function() print("start") end, on_turn = function() print("turn") end, on_end = function() print("end") end,
    })
    define.item("lens", { extends = "box", modifies = { sight = { multiply = 2 } } })`;

  test("a status changes them, also through a flag, for the longer of its durations", () => {
    const script = `local scene = scenario("@r", { r = "rat" })
      local rat = scene:get("r")
      rat:add_status("wind", 2) rat:add_status("wind", 1)
      print(rat.speed, rat.sight)
      scene:wait(5)
      print(rat.speed, rat.sight)`;
    expect(enact(INIT, script)).toEqual(["start", "20 9", "turn", "turn", "end", "10 8"]);
  });

  test("an item changes them only while it is equipped and held", () => {
    const script = `local scene = scenario("@")
      local hero = scene.player
      local lens = hero:give("lens") print(hero.sight)
      lens.equipped = true print(hero.sight)
      scene:act(act.drop(lens)) print(hero.sight, lens.equipped)`;
    expect(enact(INIT, script)).toEqual(["8", "16", "8 false"]);
  });

  test("assigning one changes one entity, and nil undoes it", () => {
    const script = `local scene = scenario("@rr", { r = "rat" })
      local rat = scene:get("r")
      rat.speed = 5 print(rat.speed, scene:get("r", 2).speed)
      rat.speed = nil print(rat.speed)`;
    expect(enact("", script)).toEqual(["5 10", "10"]);
  });
});

describe("things", () => {
  test("like ones stack, and are used up one by one", () => {
    const script = `local scene = scenario("@$", { ["$"] = { "coin", count = 3 } })
      local purse = scene.player:give("coin")
      print(scene:act(act.pick_up(scene:get("$"))))
      scene:move(1, 0) scene:act(act.pick_up(scene:get("$"))) print(purse:a_name(), #scene.player:contents())
      scene:act(act.use(purse)) print(purse.count)`;
    expect(enact(`patch.item("coin", { on_use = function() end })`, script)).toEqual([
      "It is out of reach.",
      "4 coins 1",
      "3",
    ]);
  });

  test("a locked container spills only for the holder of its key", () => {
    const script = `local scene = scenario("@=", { ["="] = { "box", lock = "tin" } })
      local box = scene:get("=")
      local coin = box:give("coin")
      print(scene:act(act.open(box)))
      scene.player:give("box", { unlocks = "tin" })
      print(scene:act(act.open(box)), coin.holder, coin.x, box.lock)`;
    expect(enact("", script)).toEqual(["It is locked.", "nil nil 2 nil"]);
  });

  test("none can be put inside itself", () => {
    const script = `local box = scenario("@").player:give("box") box:give("box"):give(box)`;
    expect(() => enact("", script)).toThrow("cannot be put inside itself");
  });
});

test("a group shares its data, and lasts while it has a member", () => {
  const script = `local scene = scenario("@rr", { r = "rat" })
    local first, second = scene:get("r"), scene:get("r", 2)
    local pack = first:form_group()
    second:join(pack) pack.data.plan = "run"
    first:kill() print(#pack:members(), second.group.data.plan)
    second:leave_group() print(pack.valid)`;
  expect(enact("", script)).toEqual(["1 run", "false"]);
});
