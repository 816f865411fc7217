import { describe, expect, test } from "vitest";
import { withIntegers } from "../../src/api/binding/integers.ts";
import { typedAnswer } from "../../src/controls/meaning.ts";
import { createStudio } from "../../src/lab/studio/studio.ts";
import { Several } from "../../src/lua/values.ts";
import { panelText } from "../../src/protocol/panel-text.ts";
import { t } from "../../src/schema/types.ts";
import { enact, Game, load, mod, tiny } from "../support/mods.ts";

const MAX = "9223372036854775807";
const MIN = "-9223372036854775808";
const ODD = "9007199254740993";

describe.each(["2147483648", "-2147483649", "4294967297", "1099511627776", ODD, `-${ODD}`, MAX, MIN])(
  "the integer %s",
  (digits) => {
    const N = `local N = math.tointeger(${digits})\n`;

    test("is kept by fields, state and timers through a save and a reload", () => {
      const mods = tiny(`${N}
      declare.field("monster", "whole", { type = "integer", default = N })
      declare.field("monster", "real", { type = "number", min = math.mininteger, max = math.maxinteger })
      declare.field("monster", "loose", { type = "any" })
      declare.field("monster", "nested", { type = "list", of = { type = "map", of = { type = "integer" } } })
      patch.monster("tiny:hero", { nested = { add = { { n = N }, { n = 1 } } } })
      patch.monster("tiny:hero", { nested = { remove = { { n = 1 } } } })
      state[N] = "key"
      define.timer("tell", { run = function(data, hero)
        print(data.n, hero.whole, hero.real, hero.loose[1], hero.nested[#hero.nested].n, state.n, state[N])
        return 1
      end })
      on("start", function()
        local hero = world.player
        hero.real, hero.loose, state.n = N, { N }, N
        hero:after(1, "tell", { n = N })
      end)`);
      const game = new Game(mods).wait().reload(mods).wait();
      const restored = new Game(mods, game.save).wait();
      expect([...game.printed, ...restored.printed]).toEqual(Array(3).fill(`${`${digits} `.repeat(6)}key`));
      expect([...game.problems, ...restored.problems]).toEqual([]);
    });

    test("is kept by an event, by a draw of lots and by the params of a saved wind-up", () => {
      const mods = tiny(`${N}
      local FIELDS = { n = { type = "integer" }, loose = { type = "any" } }
      define.event("told", { fields = FIELDS })
      on("told", function(event) print(event.n, event.loose) end)
      define.action("slow", { params = FIELDS, wind_up = 3, perform = function(_, params) emit("told", params) end })
      define.behaviour("once", { think = function(_, _, memory)
        if memory.done then return end
        memory.done = true
        return act.perform("slow", { n = world.rng:int(N, N), loose = world.rng:weighted({ [N] = math.maxinteger }) })
      end })
      on("start", function() world.player.location:spawn("rat", world.player, { behaviours = { "once" } }) end)`);
      const game = new Game(mods, new Game(mods).wait().save).wait(4);
      expect([game.printed, game.problems]).toEqual([[`${digits} ${digits}`], []]);
    });

    test("is shown by a panel, and comes back from a button, a choice and a typed answer", () => {
      const game = new Game(
        tiny(`${N}
        local function tell(_, answer) print(answer) end
        define.command("type", { label = "Type", run = tell,
          prompts = { { type = "number", text = "?", min = math.mininteger, max = math.maxinteger, initial = N } } })
        define.command("pick", { label = "Pick", run = tell,
          prompts = { { type = "choice", text = "?", options = function() return { { text = "a", value = N - 1 }, { text = "b", value = N } } end } } })
        define.panel("p", { draw = function() return {
          { type = "button", label = "Go", command = "pick", answers = { N } },
          { type = "table", rows = { { N } } },
          { type = "bar", label = "Bar", value = N, max = math.maxinteger },
          { type = "chart", label = "Chart", series = { { label = "s", values = { N } } } },
        } end })`),
      );
      const [panel] = game.frame.panels;
      expect(panelText(panel)).toBe(`[Go]\n${digits}\nBar: ${digits} / ${MAX}\nChart\ns: ${digits}`);
      const view = game.run("m:type").frame.prompt;
      // The journal keeps commands as JSON.
      const send = (id: string, answers: unknown) =>
        game.send(JSON.parse(JSON.stringify({ type: "run", id, answers })));
      send("m:type", [typedAnswer({ view, typed: String(view.initial) })]);
      send("m:pick", panel.widgets[0].order.answers);
      expect([game.printed, game.problems]).toEqual([[digits, digits], []]);
    });

    test("is kept by the console and the timeline, and shown by the inspector", () => {
      const studio = createStudio();
      const { frame } = studio.start(tiny('declare.field("monster", "score", { type = "integer" })'), { seed: "1" });
      studio.evaluate({ mod: "m", source: `${N} player.score, state.n = N, N` });
      for (let step = 0; step < 12; step++) studio.advance("waits");
      for (const step of [3, 11]) {
        studio.seek(step);
        const { values } = studio.evaluate({ mod: "m", source: "player.score, state.n" });
        expect(values.map(({ text }) => text)).toEqual([digits, digits]);
        const fields = studio.inspect({ entity: frame.map.player }, ["fields"]).find(({ name }) => name === "fields");
        expect(fields.children).toContainEqual({ name: "score", type: "number", text: digits, opens: false });
      }
    });
  },
);

describe.each([
  ["1e12", "float 1000000000000.0"],
  ["2^31", "float 2147483648.0"],
  ["-3e9", "float -3000000000.0"],
  ["1 << 40", "integer 1099511627776"],
  ["3000000000", "integer 3000000000"],
])("%s keeps its type", (numeral, shown) => {
  const N = `local N = ${numeral} local function tell(...) for _, n in ipairs({ ... }) do print(math.type(n), n) end end\n`;

  test("in fields, params, events and timers, through a save and a reload", () => {
    const mods = tiny(`${N}
      local NUMBER = { type = "number", default = N }
      declare.field("monster", "usual", NUMBER)
      declare.field("monster", "ranged", { type = "number", min = -1e13, max = 1e13 })
      declare.field("monster", "loose", { type = "any" })
      define.event("told", { fields = { n = NUMBER } })
      on("told", function(event) tell(event.n) end)
      define.behaviour("b", { params = { n = NUMBER }, think = function() end })
      patch.monster("tiny:rat", { behaviours = { { "b", n = N } } })
      define.timer("tell", { run = function(data, hero)
        tell(data.n, hero.usual, hero.ranged, hero.loose[1], state.n, defs.get("monster", "rat").behaviours[1].params.n)
        emit("told", { n = N })
        return 1
      end })
      on("start", function()
        local hero = world.player
        hero.ranged = math.type(N) == "float" and math.tointeger(N) or N + 0.0
        hero.ranged, hero.loose, state.n = N, { N }, N
        hero:after(1, "tell", { n = N })
      end)`);
    const game = new Game(mods).wait().reload(mods).wait();
    const restored = new Game(mods, game.save).wait();
    expect([...game.printed, ...restored.printed]).toEqual(Array(21).fill(shown));
    expect([...game.problems, ...restored.problems]).toEqual([]);
  });

  test("in the timeline and the inspector", () => {
    const studio = createStudio();
    const { frame } = studio.start(tiny('declare.field("monster", "score", { type = "number" })'), { seed: "1" });
    studio.evaluate({ mod: "m", source: `player.score = ${numeral}` });
    for (let step = 0; step < 12; step++) studio.advance("waits");
    studio.seek(11);
    const text = shown.split(" ")[1];
    expect(studio.evaluate({ mod: "m", source: "player.score" }).values[0].text).toBe(text);
    const fields = studio.inspect({ entity: frame.map.player }, ["fields"]).find(({ name }) => name === "fields");
    expect(fields.children).toContainEqual({ name: "score", type: "number", text, opens: false });
  });

  test("as an option, which either form answers, and either form removes it from a list", () => {
    const init = `${N}
      define.command("pick", { label = "Pick", run = function(_, answer) tell(answer) end,
        prompts = { { type = "choice", text = "?", options = function() return { { text = "a", value = 1 }, { text = "b", value = N } } end } } })
      declare.field("monster", "list", { type = "list", of = { type = "any" }, default = { N, N + 0.0, { n = N }, 1 } })
      patch.monster("tiny:hero", { list = { remove = { math.tointeger(N), { n = N + 0.0 } } } })`;
    const script = `${N} local scene = scenario("@")
      scene:command("pick", { N + 0.0 }) scene:command("pick", { math.tointeger(N) }) print(#scene.player.list)`;
    expect(enact(init, script)).toEqual([shown, shown, "1"]);
  });
});

test("what is declared as an integer is one, whichever form was given", () => {
  const files = {
    "mod.json": `{ "id": "m", "title": "M", "version": "1.0.0", "api": 1, "dependencies": { "tiny": "*" }, "settings": {
      "whole": { "type": "integer", "default": 3e9 }, "real": { "type": "number", "default": 3e9 } } }`,
    "init.lua": `declare.field("monster", "ranged", { type = "integer", min = 0, max = 1e13, default = 3e9 })
      define.status("s", { name = "S" })
      define.game("deep", { title = "Deep", player = "tiny:hero", start_depth = 3e9 })
      define.command("type", { label = "Type", run = function(_, answer) print(answer) end,
        prompts = { { type = "number", text = "?", max = 1e13 } } })
      on("start", function()
        local hero = world.player
        hero.max_hp = 6e9
        hero:add_status("s", 3e9)
        for _, n in ipairs({ settings.whole, hero.ranged, hero:damage(3e9), hero.hp, hero:heal(3e9),
          hero:statuses()[1].turns, world.rng:int(3e9, 3e9), defs.get("game", "deep").start_depth }) do print(n) end
        print(settings.real)
      end)`,
  };
  const game = new Game(tiny(mod("m", files)));
  game.send({ type: "run", id: "m:type", answers: [{ type: "value", value: 3e9 }] });
  expect([game.printed, game.problems]).toEqual([[...Array(8).fill("3000000000"), "3000000000.0", "3000000000"], []]);
});

test("the binding makes integers of the engine's plain numbers, wherever they are declared", () => {
  const returns = [t.list(t.record({ whole: t.integer(), real: t.number() })), t.integer()];
  const run = withIntegers<void, void, void, Several>(returns, () => new Several([[{ whole: 3e9, real: 3e9 }], 3e9]));
  expect(run().values).toEqual([[{ whole: 3000000000n, real: 3e9 }], 3000000000n]);
});

test.each([
  ["2000000000", "add = 2000000000", "4000000000.0"],
  ["100000", "multiply = 100000", "10000000000.0"],
  ["1 << 40", "add = 1", "1099511627777"],
  ["1e12", "add = 1", "1000000000001.0"],
  ["1", "multiply = 1e12", "1000000000000.0"],
  ["1 << 40", "multiply = 0.5", "549755813888.0"],
])("%s with { %s } is %s", (usual, change, result) => {
  const init = `declare.field("monster", "n", { type = "number", default = ${usual} })
    define.status("s", { name = "S", modifies = { n = { ${change} } } })
    patch.monster("tiny:rat", { n = { ${change} } })`;
  const script = `local hero = scenario("@").player hero:add_status("s") print(hero.n, defs.get("monster", "rat").n)`;
  expect(enact(init, script)).toEqual([`${result} ${result}`]);
});

test("health, damage and the turns of a status are exact to 64 bits, also through a save", () => {
  const mods = tiny(`
    patch.monster("tiny:hero", { max_hp = math.maxinteger })
    define.status("blessed", { name = "Blessed" })
    on("start", function()
      local hero = world.player
      print(hero.hp, hero:damage(1), hero.hp, hero:heal(math.maxinteger))
      hero.hp = 5
      hero:heal(${ODD})
      hero:add_status("blessed", math.maxinteger)
    end)
    on("turn", function() print(world.player.hp, world.player:statuses()[1].turns) end)`);
  const game = new Game(mods);
  expect([game.printed, game.problems]).toEqual([[`${MAX} 1 9223372036854775806 1`], []]);
  expect(new Game(mods, game.save).wait().printed).toEqual(["9007199254740998 9223372036854775806"]);
});

test("math.maxinteger means no limit", () => {
  const init = `define.timer("once", { run = function() print("rang") return math.maxinteger end })
    on("attack", function(event) event.damage = math.maxinteger end)
    on("death", function() print("second") end, { priority = math.maxinteger - 1 })
    on("death", function(event) print(event.overkill) end, { priority = math.maxinteger })
    on("death", function() print("last") end, { priority = math.mininteger })`;
  const script = `local scene = scenario("@r.........r", { r = "rat" })
    print(#scene.player:around({ within = math.maxinteger, unseen = true, on_foot = true }))
    after(1, "once")
    scene:move(1, 0)
    scene:wait(5)`;
  expect(enact(init, script)).toEqual(["2", "9223372036854775797", "second", "last", "rang"]);
});

test("rng:int draws from the whole of a wide range", () => {
  const script = `scenario("@")
    local ones, zeros = 0, 0
    for _ = 1, 64 do
      local drawn = world.rng:int(math.mininteger, math.maxinteger)
      ones, zeros = ones | drawn, zeros | ~drawn
    end
    print(ones, zeros)`;
  expect(enact("", script)).toEqual(["-1 -1"]);
});

test("a status's share of a large field is exact", () => {
  const init = `declare.field("monster", "score", { type = "integer", default = ${ODD} })
    define.status("lucky", { name = "Lucky", modifies = { score = { multiply = 2, add = 1 } } })`;
  const script = `local hero = scenario("@").player
    hero:add_status("lucky") print(hero.score)
    hero.score = hero.score + 4
    hero:remove_status("lucky") print(hero.score)`;
  expect(enact(init, script)).toEqual(["18014398509481987", "9007199254740995"]);
});

test("a change stops at the last integer with a warning, and does not wrap", () => {
  const { fields, problems } = load(tiny(`patch.monster("tiny:rat", { max_hp = { add = math.maxinteger } })`));
  expect(fields("monster", "tiny:rat").max_hp).toBe(BigInt(MAX));
  expect(problems).toEqual([expect.stringContaining(`"max_hp" cannot be more than ${MAX}`)]);
});

test("a whole float is an integer if 64 bits hold it, and otherwise an error that gives the range", () => {
  const script = (float: string) => `local hero = scenario("@").player hero.max_hp = ${float} print(hero.max_hp)`;
  expect(enact("", script("2^60"))).toEqual(["1152921504606846976"]);
  expect(() => enact("", script("2^63"))).toThrow(`Whole numbers go from ${MIN} to ${MAX}.`);
});

test("a recipe and a vault keep every digit", () => {
  const files = {
    "init.lua": `define.layout("l", { params = { salt = { type = "integer" } }, generate = function(grid, params)
        print(params.salt) grid:fill("floor")
      end })
      on("start", function() for _, rat in ipairs(world:entities({ def = "rat" })) do print(rat.hp) end end)`,
    "levels/r.recipe": `layoutstyle l\nmonsterstyle none\nsalt ${ODD}`,
    "levels/v.recipe": "fixed_map v\nmonsterstyle none",
    "vaults/v.vault": `r = monster rat, max_hp ${ODD}\nmap\n####\n#<r#\n####`,
  };
  for (const id of ["m:r", "m:v"]) {
    const game = new Game(tiny(mod("m", files)), { seed: "1", at: { kind: "recipe", id } });
    expect([game.printed, game.problems]).toEqual([[ODD], []]);
  }
});

test("a stack that a vault or a furnishing makes is no larger than any other", () => {
  const vault = `define.vault("v", { rows = { "$" }, legend = { ["$"] = { item = "coin", fields = { count = 1 << 60 } } } })`;
  expect(load(tiny(vault)).problems).toEqual([expect.stringContaining("a whole number from 1 to 2000000000")]);
  const piles = `patch.item("tiny:coin", { tags = { "cash" } })
    define.treasure_style("cash", { choices = { "coin" } })
    define.furnishing("f", { treasure = "cash", piles = { cash = math.maxinteger } })
    define.layout("l", { generate = function(grid) grid:fill("floor") end })
    define.recipe("r", { layoutstyle = "l", monsterstyle = "none" })
    on("start", function() print(world:entities({ def = "coin" })[1].count) end)`;
  const count = Number(new Game(tiny(piles), { seed: "1", at: { kind: "recipe", id: "m:r" } }).printed[0]);
  expect(count).toBeGreaterThan(1000);
  expect(count).toBeLessThanOrEqual(2e9);
});

test.each([
  ["number", "2e30", "multiply = 2", "5e12", "5000000000000.0"],
  ["number", "1e17", "multiply = 2", "100", "100"],
  ["number", "0", "multiply = 1000", "1e12", "1000000000000.0"],
  ["number", "1e12", "multiply = 2", "(1 << 60) + 2", "1152921504606846978"],
  ["integer", "math.maxinteger", "add = 10", "100", "100"],
  ["integer", ODD, "add = 3e9", "hero.n", "9007202254740993"],
  ["integer", ODD, "add = 0.25", "hero.n", ODD],
])("a %s field of %s, under { %s }, reads what it is assigned: %s", (type, usual, change, assigned, result) => {
  const init = `declare.field("monster", "n", { type = "${type}", default = ${usual} })
    define.status("s", { name = "S", modifies = { n = { ${change} } } })`;
  const script = `local hero = scenario("@").player hero:add_status("s") hero.n = ${assigned} print(hero.n)`;
  expect(enact(init, script)).toEqual([result]);
});
