import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load, mod, needs, tiny } from "../support/mods.ts";

const THINGS = `
  declare.kind("rune", { fields = {
    power = { type = "integer", default = 10, min = 0, max = 100 },
    weight = { type = "number", default = 1 },
    words = { type = "list", of = { type = "string" }, default = { "a", "b", "c" } },
    costs = { type = "map", of = { type = "integer" }, default = { gold = 1, blood = 2 } },
    motto = { type = "string", optional = true },
  } })
  define.rune("old", { motto = "hush" })`;

describe.each([
  ["extends", (changes: string) => `define.rune("new", { extends = "old", ${changes} })`, "m:new"],
  ["patch", (changes: string) => `patch.rune("old", { ${changes} })`, "m:old"],
  ["patch.each", (changes: string) => `patch.each("rune", function() return { ${changes} } end)`, "m:old"],
])("%s", (_, write, id) => {
  test.each([
    ["power = 3", { power: 3, motto: "hush" }],
    ["power = { set = 3, add = 1 }", { power: 4 }],
    ["power = { multiply = 1.25 }, weight = { multiply = 1.25 }", { power: 13, weight: 1.25 }],
    ["power = { multiply = 2, add = -1 }", { power: 19 }],
    ["power = { multiply = 50 }", { power: 100 }, ['"power" cannot be more than 100']],
    ['words = { "z" }', { words: ["z"] }],
    ['words = { add = { "d", "a" }, remove = { "b" } }', { words: ["a", "c", "d"] }],
    ['words = { insert = { "x" }, before = "b" }', { words: ["a", "x", "b", "c"] }],
    ['words = { insert = { "x" }, after = "b" }', { words: ["a", "b", "x", "c"] }],
    ['words = { insert = { "x" }, after = "gone" }', { words: ["a", "b", "c", "x"] }],
    ['costs = { add = { ink = 3 }, remove = { "gold" } }', { costs: { blood: 2, ink: 3 } }],
    ["motto = false", { motto: undefined }],
  ])("applies %s", (changes, expected, warnings = []) => {
    const { problems, fields } = load(tiny(`${THINGS} ${write(changes)}`));
    expect(problems).toEqual(warnings.map((warning) => expect.stringContaining(warning)));
    for (const [name, value] of Object.entries(expected)) expect(fields("rune", id)?.[name]).toEqual(value);
  });
});

test.each([
  ["monster", "rat", "speed = { multiply = 1.5 }", { speed: 15, name: "Rat" }],
  ["item", "coin", 'tags = { add = { "shiny" } }', { tags: ["shiny"], stacks: true }],
  ["terrain", "wall", "opaque = false", { opaque: false, solid: true }],
  ["corpse", "corpse", "decays_after = { add = 2 }", { decays_after: 7 }],
  ["command", "wait", 'keys = { add = { "z" } }', { keys: ["z"], label: "Wait" }],
  ["branch", "pit", 'recipes = { remove = { "lower" } }', { recipes: ["tiny:upper"] }],
  ["recipe", "upper", "darkness = 2", { darkness: 2 }],
])("a %s is extended and patched like any other kind", (kind, name, changes, expected) => {
  const extended = load(tiny(`define.${kind}("kin", { extends = "tiny:${name}", ${changes} })`));
  const patched = load(tiny(`patch.${kind}("${name}", { ${changes} })`));
  expect(extended.fields(kind, "m:kin")).toMatchObject(expected);
  expect(patched.fields(kind, `tiny:${name}`)).toMatchObject(expected);
});

test("a behaviour is inserted with its params, and removed by its id", () => {
  const { fields } = load(
    tiny(`
      define.behaviour("nap", { params = { turns = { type = "integer", default = 1 }, deep = { type = "boolean", default = false } } })
      patch.monster("wolf", { behaviours = { insert = { { "nap", turns = 6 } }, before = "bite" } })
      define.monster("pup", { extends = "wolf", behaviours = { remove = { "nap" } } })`),
  );
  const bite = { id: "tiny:bite", params: {} };
  expect(fields("monster", "tiny:wolf")?.["behaviours"]).toEqual([
    { id: "m:nap", params: { turns: 6, deep: false } },
    bite,
  ]);
  expect(fields("monster", "m:pup")?.["behaviours"]).toEqual([bite]);
});

test("a patch reaches the children of what it changes", () => {
  expect(load(tiny(`patch.monster("rat", { max_hp = 7 })`)).fields("monster", "tiny:wolf")).toMatchObject({
    max_hp: 7,
  });
});

test("patch.each runs once for each definition, of later mods too, and nothing inherits it", () => {
  const { fields, printed } = load(
    tiny(
      mod("a", `patch.each("monster", function(def) print(def.id) def.max_hp = { multiply = 2 } end)`),
      mod(
        "z",
        `define.monster("kind", { abstract = true, extends = "wolf" }) define.monster("pup", { extends = "kind" })`,
      ),
    ),
  );
  expect(printed).toEqual(["tiny:hero", "tiny:rat", "tiny:wolf", "z:pup"]);
  expect(fields("monster", "z:pup")).toMatchObject({ max_hp: 20 });
});

test("each field remembers the line that set it", () => {
  const { simulation } = load(tiny(`patch.monster("rat", {\n speed = 12,\n sight = 3 })`));
  const wolf = simulation.definitions("monster").find(({ id }) => id === "tiny:wolf");
  expect(wolf?.setBy).toMatchObject({ sight: { mod: "m", file: "init.lua", line: 3 }, name: { mod: "tiny" } });
});

test("a declared field reaches every definition, and declared defaults only those of dependants", () => {
  const { fields } = load(
    tiny(
      mod(
        "a",
        `declare.field("monster", "luck", { type = "integer", default = 5 }) declare.defaults("monster", { sight = 2 })`,
      ),
      mod("b", `define.monster("kin", { name = "Kin", glyph = "k" })`, needs("a")),
      mod("c", `define.monster("stranger", { name = "Stranger", glyph = "s" })`),
    ),
  );
  expect(fields("monster", "b:kin")).toMatchObject({ luck: 5, sight: 2 });
  expect(fields("monster", "c:stranger")).toMatchObject({ luck: 5, sight: 8 });
});

describe("two mods that change one field", () => {
  const setting = (id: string, change: string, ...after: string[]) =>
    mod(id, `patch.monster("tiny:rat", { ${change} })`, needs("tiny", ...after));

  test("both take effect when they add to it", () => {
    const { fields, conflicts } = load(
      tiny(setting("b", 'tags = { add = { "b" } }'), setting("a", 'tags = { add = { "a" } }')),
    );
    expect(fields("monster", "tiny:rat")).toMatchObject({ tags: ["a", "b"] });
    expect(conflicts).toEqual([]);
  });

  test("conflict when they set it, and the later one wins", () => {
    const { fields, conflicts, problems } = load(tiny(setting("b", "speed = 30"), setting("a", "speed = 20")));
    expect(fields("monster", "tiny:rat")).toMatchObject({ speed: 30 });
    expect(conflicts).toMatchObject([{ id: "tiny:rat", field: "speed", setters: [{ mod: "a" }, { mod: "b" }] }]);
    expect(problems).toEqual([
      expect.stringMatching(/^b\/init.lua:1: "speed" .* also changed at a\/init.lua:1.* wins/),
    ]);
  });

  test("warn the patch that a dependency's patch.each undoes, until it has a patch.each of its own", () => {
    const sweep = (speed: number) => `patch.each("monster", function(def) def.speed = ${speed} end)`;
    const loaded = (lua: string) =>
      load(
        tiny(
          mod("a", sweep(20), needs("tiny")),
          mod("b", `patch.monster("tiny:rat", { speed = 30 }) ${lua}`, needs("tiny", "a")),
        ),
      );
    expect(loaded("").problems).toEqual([
      expect.stringMatching(/^b\/init.lua:1: "speed" .* set again at a\/init.lua:1, by a patch.each/),
    ]);
    expect(loaded(sweep(30)).problems).toEqual([]);
  });

  test("do not conflict when they agree, or one depends on the other", () => {
    expect(load(tiny(setting("a", "speed = 20"), setting("b", "speed = 20"))).conflicts).toEqual([]);
    expect(load(tiny(setting("a", "speed = 20"), setting("b", "speed = 30", "a"))).conflicts).toEqual([]);
  });

  test("do not conflict when they set equal lists", () => {
    expect(load(tiny(setting("a", 'tags = { "x" }'), setting("b", 'tags = { "x" }'))).conflicts).toEqual([]);
  });

  test("are reconciled by a third that depends on both and sets it", () => {
    const mods = tiny(setting("a", "speed = 20"), setting("b", "speed = 30"), setting("c", "speed = 25", "a", "b"));
    expect(load(mods)).toMatchObject({ conflicts: [], problems: [] });
  });
});

test("any patches, installed in any order, give what applying them in load order gives", () => {
  const word = fc.constantFrom("a", "b", "c", "d", "e");
  const patch = fc.record({ times: fc.nat(8), plus: fc.integer({ min: -20, max: 20 }), add: word, remove: word });
  const shuffled = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  fc.assert(
    fc.property(fc.array(patch, { minLength: 4, maxLength: 4 }), shuffled, (patches, order) => {
      const mods = patches.map(({ times, plus, add, remove }, index) => {
        const changes = `power = { multiply = ${times / 4}, add = ${plus} }, words = { add = { "${add}" }, remove = { "${remove}" } }`;
        return mod(`p${index}`, `patch.rune("old", { ${changes} })`, needs("m"));
      });
      let power = 10;
      const words = new Set(["a", "b", "c"]);
      for (const { times, plus, add, remove } of patches) {
        power = Math.max(0, Math.min(100, Math.round((power * times) / 4 + plus)));
        words.delete(remove);
        words.add(add);
      }
      const { fields, conflicts } = load(tiny(...order.flatMap((index) => mods[index] ?? []), THINGS));
      expect(fields("rune", "m:old")).toMatchObject({ power, words: [...words] });
      expect(conflicts).toEqual([]);
    }),
    { seed: 1, numRuns: 25 },
  );
});
