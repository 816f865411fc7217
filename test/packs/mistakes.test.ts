import { describe, expect, test } from "vitest";
import { base, load, mod, needs, tiny } from "../support/mods.ts";

test.each([
  [
    `define.monster("imp", { extends = "rat",\n color = "#fff" })`,
    `2: unknown field "color" in monster "imp". Did you mean "colour"?`,
  ],
  [
    `define.monster("imp", { extends = "rat",\n speed = "fast" })`,
    `2: "speed" in monster "imp" must be a whole number from 1 to 200, not "fast".`,
  ],
  [
    `define.monster("imp", {\n extends = "wofl" })`,
    `2: "extends" in monster "imp": unknown monster "wofl". Did you mean "tiny:wolf"?`,
  ],
  [`define.monster("imp", { name = "Imp" })`, `1: monster "imp" needs "glyph", which must be one character.`],
  [`\npatch.monster("tiny:wofl", {})`, `2: unknown monster "tiny:wofl". Did you mean "tiny:wolf"?`],
  [
    `patch.monster("rat", { name = { multiply = 2 } })`,
    `1: "multiply" does not work on "name" in monster "tiny:rat", which is a string.`,
  ],
  [`define.monstr("imp", {})`, `1: there is no define.monstr. Did you mean "monster"?`],
  [`\non("deth", function() end)`, `2: unknown event "deth". Did you mean "death"?`],
  [`define.item("a", { extends = "b" })\ndefine.item("b", { extends = "a" })`, `in a circle: m:a -> m:b -> m:a.`],
  [`define.item("a", { extends = "box" })\ndefine.item("a", {})`, `2: item "a" is already defined at m/init.lua:1.`],
  [`define.item("tiny:box", {})`, `1: "tiny:box" belongs to another mod. Use patch.item`],
  [`local rng = world.rng`, `1: there is no world yet. Read world.rng in a hook`],
  [`message("hello")`, `1: message cannot be used while mods load.`],
  [`patch.each("item", function(def)\n def.nmae = "x" end)`, `2: item "tiny:coin" has no "nmae". Did you mean "name"?`],
])("an error says what is wrong and where: %s", (init, message) => {
  const { problems, failed } = load(tiny(init));
  expect(problems[0]).toMatch(/^m\/init.lua:/);
  expect(problems[0]).toContain(message);
  expect(failed).toEqual(["m"]);
});

test("every mistake in a mod's definitions is reported at once, and is its own whatever loads later", () => {
  const sloppy = mod(
    "a",
    `define.item("x", { extends = "box", nam = "x" })\ndefine.item("y", { extends = "box", level = -1 })`,
  );
  const { problems, loaded } = load(tiny(sloppy, mod("z", "")));
  expect(problems.map((problem) => problem.split(": ")[0])).toEqual(["a/init.lua:1", "a/init.lua:2"]);
  expect(loaded).toEqual(["tiny", "z"]);
});

test("a bare name means the mod's own, and is an error when two dependencies have it", () => {
  const rival = mod(
    "a",
    `define.monster("rat", { name = "Other", glyph = "r" }) define.monster("kin", { extends = "rat" })`,
  );
  const { fields, problems } = load(tiny(rival, mod("b", `patch.monster("rat", {})`, needs("tiny", "a"))));
  expect(fields("monster", "a:kin")).toMatchObject({ name: "Other" });
  expect(problems).toEqual([expect.stringMatching(/^b\/init.lua:1: monster "rat" could be "\w+:rat" or "\w+:rat"/)]);
});

test("naming another mod's definition needs a dependency", () => {
  const { problems } = load(
    tiny(mod("a", `define.item("gem", { extends = "box" })`), mod("b", `patch.item("a:gem", {})`)),
  );
  expect(problems).toEqual([`b/init.lua:1: "a:gem" is of another mod. Add "a" to the dependencies in mod.json.`]);
});

test("a broken mod takes down itself and what needs it, and leaves nothing behind", () => {
  const { loaded, failed, fields } = load(
    tiny(
      mod("broken", `patch.monster("rat", { speed = 99 }) error("oops")`),
      mod("needy", "", needs("broken")),
      mod("hopeful", `assert(not mods.has("broken"))`, { optionalDependencies: { broken: "*" } }),
    ),
  );
  expect([loaded, failed]).toEqual([
    ["tiny", "hopeful"],
    ["broken", "needy"],
  ]);
  expect(fields("monster", "tiny:rat")).toMatchObject({ speed: 10 });
});

test.each([`declare.field("monster", "evasion", { type = "string" })`, `declare.kind("spell", {})`])(
  "a stranger who loads first cannot take a name from a game: %s",
  (init) => {
    const { loaded, problems } = load(base(mod("aaa", init, needs())));
    expect([loaded, problems]).toEqual([["layouts", "base"], [expect.stringMatching(/^aaa\/init.lua:1: .*already/)]]);
  },
);

describe("a patch that breaks another mod's rule takes down only the mod that made it", () => {
  const victim = mod(
    "a",
    `define.behaviour("nap", { params = { turns = { type = "integer", default = 1 } } })
     define.monster("cat", { extends = "rat", behaviours = { { "nap", turns = 5 } } })
     define.monster("kitten", { extends = "cat" })`,
  );

  test.each([
    `patch.branch("tiny:pit", { recipes = { remove = { "upper", "lower" } } })`,
    `patch.behaviour("nap", { params = { remove = { "turns" } } })`,
    `patch.behaviour("nap", { params = { add = { where = { type = "string" } } } })`,
    `patch.monster("cat", { extends = "kitten" })`,
    `patch.monster("cat", { extends = "bare" }) define.monster("bare", { abstract = true })`,
  ])("%s", (init) => {
    const { loaded, problems } = load(tiny(victim, mod("b", init, needs("a")), mod("c", "")));
    expect(loaded).toEqual(["tiny", "a", "c"]);
    expect(problems.filter((problem) => !problem.startsWith("b/"))).toEqual([]);
  });

  test("also when the rule is in a data file", () => {
    const vandal = mod("b", `patch.edit_line("base:G", { columns = { "colour", "glyph" } })`, needs("base"));
    const { loaded, fields } = load(base(vandal));
    expect(loaded).toEqual(["layouts", "base"]);
    expect(fields("monster", "base:kobold")).toMatchObject({ glyph: "k" });
  });
});

describe("settings", () => {
  const settings = { rats: { type: "integer", default: 2, min: 0, max: 9 } };
  const withRats = (rats?: number) =>
    load({
      ...tiny(mod("m", "print(settings.rats)", { settings })),
      settings: rats === undefined ? {} : { "m:rats": rats },
    });

  test("have the chosen value, or else the default", () => {
    expect([withRats().printed, withRats(7).printed]).toEqual([["2"], ["7"]]);
  });

  test("fall back to the default, with a warning, when the value does not fit", () => {
    expect(withRats(70)).toMatchObject({ printed: ["2"], problems: [expect.stringContaining('setting "rats"')] });
  });

  test("are read-only", () => {
    expect(load(tiny(mod("m", "settings.rats = 1", { settings }))).problems).toEqual([
      expect.stringContaining("read-only"),
    ]);
  });
});
