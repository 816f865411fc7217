import { expect, test } from "vitest";
import { base, enact, Game, lines, load, mod, needs, tiny } from "../support/mods.ts";

test("what does not fit in a stack makes another", () => {
  const script = `local hero = scenario("@").player
    for _, count in ipairs({ 2000000000, 2000000000, 5, 6 }) do hero:give("coin", { count = count }) end
    for _, stack in ipairs(hero:contents()) do print(stack.count) end`;
  expect(enact("", script)).toEqual(["2000000000", "2000000000", "11"]);
});

test("base counts and spends the gold of every purse", () => {
  const init = `on("start", function()
    local player = world.player
    for _, purse in ipairs(player:contents({ def = "gold" })) do purse:remove() end
    player:give("gold", { count = 1 }).data.lucky = true
    for _ = 1, 2 do player:give("gold", { count = 2000000000 }) end
    require("base:play.shop").buy(player, world:spawn("war_axe", { price = 11 }))
  end, { priority = -1 })`;
  const game = new Game(base(mod("m", init, needs("base"))));
  expect(game.problems).toEqual([]);
  expect(JSON.stringify(game.frame.panels)).toContain("gold 3999999990");
});

test("in base, math.maxinteger is health without end, and damage that kills through armour", () => {
  const init = `patch.monster("base:adventurer", { max_hp = math.maxinteger })
    on("start", function()
      local victim = world.player.location:spawn("kobold", world.player, { armour = 50, max_hp = 1 << 60 })
      victim:damage(math.maxinteger)
      world.player.hp = 1000
      print(victim.dead)
    end, { priority = -1 })
    on("turn", function() print(world.player.hp > 1 << 50) end, { priority = -1 })`;
  const game = new Game(base(mod("m", init, needs("base"))));
  game.send({ type: "move", dx: 0, dy: 0 });
  expect([game.printed, game.problems]).toEqual([["true", "true"], []]);
});

test("one hook can give thousands of things, and set fields of their holder", () => {
  const init = `on("start", function()
    for _ = 1, 2000 do world.player:give("box") world.player:give("coin") world.player.sight = 5 end
    print(#world.player:contents(), world.player:contents({ def = "coin" })[1].count)
  end)`;
  const game = new Game(tiny(init));
  expect([game.printed, game.problems]).toEqual([["2001 2000"], []]);
});

test("one hook can give thousands of things that would stack but for their data", () => {
  const init = `on("start", function()
    for n = 1, 4000 do world.player:give("coin").data.n = n end
    local named = world.player:give("coin")
    named.name = "groat" world.player:give("coin"):remove() named.name = nil
    print(#world.player:contents(), world.player:give("coin") == named)
  end)`;
  const game = new Game(tiny(init));
  expect([game.printed, game.problems]).toEqual([["4001 true"], []]);
});

test("one hook can remove thousands of entities that have timers", () => {
  const init = `define.timer("t", { run = function() print("rang") end })
    on("start", function() for _ = 1, 4000 do world:spawn("box"):after(1, "t") end end)
    on("start", function()
      for n, box in ipairs(world:entities({ def = "box" })) do
        if n % 2 == 0 then box:remove() elseif n > 1 then box:cancel_timer("t") end
      end
    end)`;
  const game = new Game(tiny(init)).wait();
  expect([game.printed, game.problems]).toEqual([["rang"], []]);
});

test("one hook can mark, test and unmark thousands of cells one by one", () => {
  const init = `define.mark("x", { name = "x", colour = "#fff", dangerous = true })
    define.action("all", { perform = function(hero)
      local level, cells, dangers = hero.location, {}, 0
      for n = 1, 3000 do cells[n] = { x = n % 100 + 1, y = n // 100 + 1 } level:mark(cells[n], "x") end
      for _, cell in ipairs(cells) do
        if level:is_dangerous(cell) then dangers = dangers + 1 end
        level:unmark("x", { cell = cell })
        if level:is_dangerous(cell) then dangers = -1 end
      end
      print(dangers, #level:marked("x"))
    end })`;
  const script = `scenario("@" .. ("\\n" .. ("."):rep(100)):rep(31)):act(act.perform("all"))`;
  expect(enact(init, script)).toEqual(["3000 0"]);
});

test.each([
  [`world.player.hp = 500`, `"hp" cannot be more than "max_hp"`],
  [`world:spawn("rat", { hp = 500 })`, `"hp" cannot be more than "max_hp"`],
  [`world.player:change({ speed = { multiply = 50 } })`, `"speed" cannot be more than 200`],
  [`world.player:change({ sight = { add = -50 } })`, `"sight" cannot be less than 0`],
  [`world.player.location:set_layer(world.player, "fog", 2e9)`, "at most 1000000000 of a layer"],
])("%s is told of its limit, at its line", (line, message) => {
  const init = `define.layer("fog", { name = "fog", colour = "#fff" }) on("start", function()\n${line} end)`;
  const { problems } = new Game(tiny(init));
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0]).toMatch(/^m\/init.lua:2: /);
});

test.each([
  `patch.monster("rat", { speed = { multiply = 50 } })`,
  `define.monster("hare", { extends = "rat", speed = { add = 500 } })`,
  `patch.each("monster", function(def) def.speed = { multiply = 50 } end)`,
])("%s is told once of the field's range", (line) => {
  const { problems, loaded } = load(tiny(`\n${line}`));
  expect([problems, loaded]).toEqual([
    ['m/init.lua:2: "speed" cannot be more than 200, and this change stopped there.'],
    ["tiny", "m"],
  ]);
});

test("a long name of a lock is kept whole", () => {
  const script = `local scene, name = scenario("@+"), ("x"):rep(150)
    scene.level:set_lock({ x = 2, y = 1 }, name)
    scene.player:give("box", { unlocks = name })
    print(scene:move(1, 0))`;
  expect(enact("", script)).toEqual(["nil"]);
});

test("a panel that is cut short is told so", () => {
  const init = `define.panel("p", { draw = function()
    local items = {}
    for n = 1, 201 do items[n] = { text = "item" } end
    return { { type = "list", items = items } }
  end })`;
  expect(lines(new Game(tiny(init)).wait().frame.problems)).toEqual([
    expect.stringMatching(/^m\/init.lua:1: .*more than 200 rows/),
  ]);
});
