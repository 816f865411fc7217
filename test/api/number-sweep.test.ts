import { describe, expect, test } from "vitest";
import { engineDeclarations } from "../../src/api/declarations.ts";
import { SCRIPT_FUNCTIONS } from "../../src/api/play/scripts.ts";
import { writePng } from "../../src/formats/picture/png.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { jsonText } from "../../src/protocol/json-text.ts";
import { MAX_INTEGER, MIN_INTEGER, numeralOf, type Numeric } from "../../src/protocol/numeric.ts";
import type { Schema } from "../../src/protocol/schema.ts";
import { Game, lines, load, mod, tiny } from "../support/mods.ts";
import { type Slot, slotsOf, slotsOfCall } from "./number-slots.ts";

// Every number that the API declares is given each of these. One outside its range must be an error that gives the
// range. Those inside must all have the same outcome, which any that wrapped or became NaN would not. A field
// that holds one must give it back as an integer if it is declared so, and otherwise with the type that it had.

const FLOAT = 1e12;
const LARGE = [2n ** 31n, FLOAT, 2n ** 32n + 1n, MAX_INTEGER, MIN_INTEGER];
const { functions, classes, kinds, events } = engineDeclarations();

/** A definition of every kind, named "it", and all of them in use. */
const EVERY_KIND = `
  local function nothing() end
  define.behaviour("it", { think = function() return act.perform("it") end })
  define.action("it", { perform = function() print("performed") end })
  define.corpse("it", {})
  define.monster("it", { name = "it", glyph = "i", behaviours = { "it" }, corpse = "it" })
  define.item("it", { name = "thing", glyph = "!", tags = { "it" } })
  define.status("it", { name = "it" })
  define.terrain("it", { name = "it", glyph = "," })
  define.mark("it", { name = "it", colour = "#fff" })
  define.layer("it", { name = "it", colour = "#fff" })
  define.item("k", { name = "token", glyph = "*", frequency = 0 })
  define.dialogue("it", { start = "k", nodes = { k = {} } })
  define.quest("it", { title = "it", stages = { { id = "it", text = "it" } } })
  define.sound("it", {})
  define.sheet("it", { file = "it.png" })
  define.timer("it", { run = function() print("rang") end })
  define.panel("screen", { place = "screen", draw = function(_, answer) return { tostring(answer) } end })
  define.command("it", { label = "it", opens = "screen", prompts = { { type = "number", text = "?" } } })
  for _, kind in ipairs({ "monster", "item" }) do declare.field(kind, "k", { type = "integer" }) end
  define.command("step", { label = "Step", run = function() return act.move(0, 1) end })
  define.command("take", { label = "Take", run = function(player) return act.pick_up(player:nearest({ def = "coin" }) or player) end })
  define.panel("it", { draw = function() return { { type = "button", label = "it", command = "it" } } end })
  for _, kind in ipairs({ "floor_style", "decor_style" }) do define[kind]("it", { choices = { "it" } }) end
  define.wall_style("it", { choices = { "wall" } })
  define.door_style("it", { choices = { "door" } })
  define.exit_style("it", { up = { "up" }, down = { "down" } })
  define.monster_style("it", { choices = { "it" } })
  define.treasure_style("it", { choices = { "it" } })
  define.furnishing("it", { treasure = "it" })
  define.layout("it", { params = { k = { type = "integer", default = 1 } },
    generate = function(grid) grid:fill("floor", { x = 2, y = 2, width = 7, height = 7 }) draw(grid) end })
  draw = nothing
  define.vault("it", { rows = { "k" }, legend = { k = "floor" } })
  define.cycle_pattern("it", {})
  for _, id in ipairs({ "it", "k" }) do define.measure(id, { value = function() return 0 end }) end
  define.recipe("it", { layoutstyle = "it", xsize = 12, ysize = 12, vaults = 1, dungeon_depth = 2 })
  define.branch("it", { recipes = { "it" } })
  define.branch("side", { recipes = { "it" } })
  define.edit_line("Z", { columns = { "level" } })
  patch.game("tiny:tiny", { start = "it" })
  on("start", function()
    local player = world.player
    player.location:spawn("rat", player, { behaviours = { "it" }, corpse = "it" })
    player.location:spawn("rat", player, { corpse = "it" }):kill()
    player.location:add_to_layer(player, "it", 5)
    player:damage(1)
    after(1, "it")
  end, { priority = 1 })
  function type_in(value, number)
    if type(value) ~= "table" then return value == number and math.type(value) or nil end
    for _, item in pairs(value) do
      if type_in(item, number) then return type_in(item, number) end
    end
  end
  function try(run)
    local function text(value)
      if type(value) ~= "table" then return tostring(value) end
      local parts = {}
      for key, item in pairs(value) do parts[#parts + 1] = key .. "=" .. text(item) end
      return "{" .. table.concat(parts, " ") .. "}"
    end
    print(text({ run() }))
  end`.replaceAll("\n", " ");

/** A slot whose `write` gives the second line of a mod's init.lua or, with `isTest`, of its test. */
interface Case extends Slot {
  readonly isTest?: boolean;
  /** The kind whose definitions then hold the number. */
  readonly kind?: string;
  /** Lua for the field that then holds the number. */
  readonly field?: string;
}

interface Outcome {
  readonly problems: readonly string[];
  readonly shown: unknown;
}

function cases(name: string, slots: readonly Slot[], wrap: (value: string) => string, isTest = false): Case[] {
  return slots.map((slot) => ({ ...slot, path: name + slot.path, write: (n) => wrap(slot.write(n)), isTest }));
}

const inPlay = (code: string) => `on("start", function() try(function() ${code} end) end)`;
const inScript = (code: string) => `patch.behaviour("it", { think = false, script = function() ${code} end })`;
const inLayout = (code: string) => `draw = function(grid) try(function() ${code} end) end`;
const inTest = (code: string) => `test("it", function() try(function() ${code} end) end)`;

const CALLERS: Record<string, (call: string) => string> = {
  Entity: (call) => inPlay(`return world.player:${call}`),
  Level: (call) => inPlay(`return world.player.location:${call}`),
  World: (call) => inPlay(`return world:${call}`),
  Rng: (call) => inPlay(`return world.rng:${call}`),
  Grid: (call) => inLayout(`return grid:${call}`),
  Distances: (call) => inLayout(`return grid:distances(2, 2):${call}`),
  Scene: (call) => inTest(`return scenario("@...."):${call}`),
  Draft: (call) => `patch.each("item", function(def) def:${call} end)`,
};

const CALLS = [
  ...functions.flatMap(({ name, params }) =>
    cases(`${name} `, slotsOfCall(params), (args) => {
      if (SCRIPT_FUNCTIONS.some((fn) => fn.name === name)) return inScript(`${name}(${args})`);
      return name === "on" ? `on(${args})` : inPlay(`return ${name}(${args})`);
    }),
  ),
  ...classes.flatMap((api) =>
    api.methods.flatMap(({ name, params }) =>
      cases(
        `${api.name}:${name} `,
        slotsOfCall(params),
        (args) => CALLERS[api.name](`${name}(${args})`),
        api.name === "Scene",
      ),
    ),
  ),
];

const ASSIGNMENTS = [
  ...(classes.find(({ name }) => name === "Entity")?.properties ?? [])
    .filter(({ writable }) => writable)
    .map(({ name, schema }) => [name, schema] as const),
  ...Object.entries(kinds.find(({ name }) => name === "monster")?.fields ?? {}),
].flatMap(([name, schema]) =>
  cases(`entity.${name}`, slotsOf(schema), (value) => inPlay(`world.player.${name} = ${value}`)).map((each) => ({
    ...each,
    field: name === "hp" ? undefined : `world.player.${name}`,
  })),
);

const EVENT_FIELDS = events.flatMap((event) =>
  Object.entries(event.fields).flatMap(([name, schema]) =>
    cases(
      `event ${event.name}.${name}`,
      slotsOf(schema),
      (
        value,
      ) => `local done on("${event.name}", function(event) if not done then done = true event.${name} = ${value} end end) on("start", function()
        local player = world.player
        player.location:spawn("wolf", player)
        player.location:spawn("coin", player, { count = 1 })
        player.location:add_exit(player, "it", 2)
        player:make_noise(2)
        player.location:set_terrain({ x = player.x, y = player.y + 1 }, "tiny:door")
      end)`,
    ),
  ),
);

const DEFINITIONS = kinds.flatMap((kind) =>
  Object.entries(kind.fields).flatMap(([name, schema]) => {
    const id = { game: "tiny:tiny", edit_line: "Z", branch: "side" }[kind.name] ?? "it";
    const terrain = { wall_style: "wall", door_style: "door" }[kind.name] ?? "it";
    return cases(
      `${kind.name}.${name}`,
      slotsOf(schema),
      (value) => `patch.${kind.name}("${id}", { ${name} = ${value.replace('id = "it"', `id = "${terrain}"`)} })`,
    ).map((each) =>
      each.path.includes("()")
        ? each
        : { ...each, kind: kind.name, field: `defs.get("${kind.name}", "${id}").${name}` },
    );
  }),
);

const SHEET = writePng({ width: 64, height: 64, pixels: new Uint8Array(64 * 64 * 4) });

function withSheet(files: Parameters<typeof mod>[1]) {
  const plain = mod("m", files);
  return tiny({ ...plain, files: new Map(plain.files).set("it.png", SHEET) });
}

function outcomeOf({ write, isTest, kind, field, schema }: Case, number: Numeric): Outcome {
  const numeral = number === MIN_INTEGER ? "math.mininteger" : numeralOf(number);
  const line = write(numeral);
  if (isTest) {
    const { report, results } = runModTests(withSheet({ "init.lua": EVERY_KIND, "tests/it.lua": `\n${line}` }), ["m"]);
    return { problems: lines(results.flatMap(({ problem }) => problem ?? [])), shown: report.console };
  }
  const reading = `on("start", function() print("holds", type_in(${field}, ${numeral})) end, { priority = -1 })`;
  const mods = withSheet(`${EVERY_KIND}\n${line}\n${field === undefined ? "" : reading}`);
  let game: Game;
  try {
    game = new Game(mods);
  } catch (error) {
    // `Game` throws a plain error for mods that do not start. Any other is the engine's.
    if (!(error instanceof Error) || error.constructor !== Error) throw error;
    return { problems: error.message.split("\n"), shown: load(mods).loaded };
  }
  if (kind !== undefined) expect(jsonText(game.simulation.definitions(kind))).toContain(String(number));
  if (field !== undefined && game.problems.length === 0)
    expect(game.printed).toContain(`holds ${number === FLOAT && schema.type !== "integer" ? "float" : "integer"}`);
  game.wait(2).run("m:it");
  const { prompt } = game.frame;
  for (const id of ["m:take", "m:step", "tiny:exit"]) game.run(id);
  // Loading is most of the time, and the other integers are saved in the same way.
  if (game.problems.length === 0 && (number === FLOAT || number === MAX_INTEGER))
    expect(new Game(mods, game.save).hash).toBe(game.hash);
  const { map, panels, outcome } = game.simulation.view({ reveal: true });
  return { problems: game.problems, shown: [game.printed, prompt, map, panels, outcome] };
}

function rangeOf(schema: Schema): { min?: number | bigint; max?: number | bigint } {
  return schema.type === "dice" ? { min: -1e6, max: 1e6 } : "min" in schema || "max" in schema ? schema : {};
}

/** Numbers within their range that still cannot be used, and what is said of each. */
const REFUSALS: Record<string, string> = {
  "Entity:send_to depth": "has no level at depth",
  "Level:add_exit depth": "has no level at depth",
  "Level:set_layer amount": "at most 1000000000 of a layer",
  "Level:add_to_layer amount": "at most 1000000000 of a layer",
  "Rng:int min": "Make max at least min",
  "Rng:int max": "Make max at least min",
  "Rng:float min": "Make max at least min",
  "Rng:float max": "Make max at least min",
  "Scene:get which": 'the drawing has 1 "@"',
  "Scene:heard seat": "last seat is 1",
  "Scene:click given[1]": "needs another answer",
  "Scene:command answers[1].x": "needs another answer",
  "Scene:command answers[1].y": "needs another answer",
  "Scene:click answers[1].x": "needs another answer",
  "Scene:click answers[1].y": "needs another answer",
  "entity.hp": 'cannot be more than "max_hp"',
  "game.start_depth": "has no level at depth",
  "branch.entrance.min_depth": "so it is put on the last",
  "recipe.goals.k": "no level met the goal",
  "recipe.goals.k.min": "no level met the goal",
  "recipe.goals.k.max": "no level met the goal",
  "panel.draw()[1].widgets[1]": "must be a string or a table",
};

const LARGE_ANSWER = /\{"type":"(value|digits)","\1":"?\d{6,}"?\}/g;
const LARGE_NUMERAL = /-?\d{6,}(\.\d+)?|\d\.\d+e\+\d+/g;

describe.each([
  ["arguments", CALLS],
  ["assignments", ASSIGNMENTS],
  ["fields of events", EVENT_FIELDS],
  ["fields of definitions", DEFINITIONS],
])("large integers in %s", (_, all) => {
  test.each(all.map((each) => [each.path, each] as const))("%s", (path, each) => {
    const { min = MIN_INTEGER, max = MAX_INTEGER } = rangeOf(each.schema);
    const outcomes: string[] = [];
    for (const number of LARGE) {
      const outcome = outcomeOf(each, number);
      const text = jsonText(outcome);
      expect(text).not.toMatch(/bigint|nan\b|undefined|JavaScript|\[object/i);
      if (number < min || number > max) {
        expect(outcome.problems[0]).toMatch(new RegExp(`^m/\\S+:2: .*(?=.*not ${number}).*number.* from ${min} `));
        continue;
      }
      if (outcome.problems.length > 0) expect(outcome.problems[0]).toContain(REFUSALS[path] ?? "(no problem)");
      if (number > 0)
        outcomes.push(
          text.replace("holds float", "holds integer").replace(LARGE_ANSWER, "LARGE").replace(LARGE_NUMERAL, "LARGE"),
        );
    }
    for (const outcome of outcomes) expect(outcome).toBe(outcomes[0]);
  });
});
