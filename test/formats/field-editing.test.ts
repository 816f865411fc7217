import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldState } from "../../src/formats/editing/field-site.ts";
import { rewriteLiteral } from "../../src/formats/editing/lua-rewrite.ts";
import { sameJson } from "../../src/formats/editing/json.ts";
import { readTyped } from "../../src/formats/editing/typed-value.ts";
import { Vocabulary } from "../../src/formats/editing/vocabulary.ts";
import { writeField } from "../../src/formats/editing/write-field.ts";
import { parseLuaLiteral } from "../../src/formats/lua/lua-literal.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import type { Json, Schema } from "../../src/protocol/schema.ts";
import { bundled, load, mod, needs, tiny } from "../support/mods.ts";

/** A small game with base's sorts of field and of line, which loads quickly. */
const RULES = mod(
  "rules",
  `
  for _, name in ipairs({ "EVIL", "COLD", "FAST", "SHY" }) do define.flag(name, {}) end
  define.flag("UNDEAD", { aliases = { "dead" } })
  for _, name in ipairs({ "flee", "hoard", "roam" }) do
    define.behaviour(name, { params = { range = { type = "integer", default = 3, min = 1, max = 9 } } })
  end
  declare.field("monster", "number", { type = "integer", min = 0 })
  declare.field("monster", "rarity", { type = "choice", choices = { "common", "rare" }, default = "common" })
  declare.field("monster", "loot", { type = "map", of = { type = "integer", min = 0 }, default = {} })
  declare.field("monster", "blows", { type = "list", default = {}, of = { type = "record", fields = {
    method = { type = "choice", choices = { "hit", "shoot" }, default = "hit" },
    dice = { type = "dice", default = "0" },
    verb = { type = "string", optional = true },
  } } })
  define.edit_line("N", { columns = { "number", "name", "plural" } })
  define.edit_line("L", { columns = { "level", "rarity", "peaceful" } })
  define.edit_line("G", { columns = { "glyph", "colour" } })
  define.edit_line("I", { columns = { { field = "max_hp", multiply = 10 }, "speed" } })
  define.edit_line("V", { columns = { "sight" } })
  define.edit_line("B", { field = "blows", columns = { "method", "dice", "verb" } })
  define.edit_line("F", { field = "flags" })
  define.edit_line("D", { field = "description" })
  define.monster("orc", {
    name = "Orc", plural = "Orcs", glyph = "o", description = "Green.", flags = { "EVIL", "SHY" }, loot = { gold = 2 },
    behaviours = { "flee", { "hoard", range = 5 }, "tiny:bite" }, blows = { { dice = "1d4" } }, corpse = "tiny:corpse",
  })`,
);

const LUA = `-- Café: a note before.
local SIGHT = 4
define.monster("imp", { -- after the brace
  extends = "rules:orc",
  name = 'Imp', glyph = "i",   colour = "#F80", -- three on a line
  -- above the health
  max_hp   = 7;
  speed = { multiply = 1.5 },
  sight = SIGHT * 2,
  flags = { add = { "COLD" } },
  behaviours = {
    "flee", -- first
    { "hoard", range = 3 }, -- second
    "rules:roam" -- third
  }
})
define.monster("gnat", { name = "Gnat", glyph = "g" }) -- on one line
for _, name in ipairs({ "ant", "bee" }) do
  define.monster(name, { name = name, glyph = "a" })
end
return SIGHT -- the end
`;

const RECORDS = `# A note before.
N:1:Newt:Newts
L: 2 :  Common : No  # tame
G: n : $2080FF
I: 3   : 10
# above the blows
B: HIT : 1d2 : nips # first
B: SHOOT : 1d3 # second
F: evil|dead # two
F: FAST
D: "Small."
D: "Damp."
X: behaviours = { "flee",   "roam" } -- a mind

N: 2 : Newt
G: N : #fff
X: extends = "rules:orc"
`;

function draftOf(files: Record<string, string> = {}): ModSource {
  return mod("m", { "init.lua": LUA, "monsters/pond.txt": RECORDS, ...files }, needs("rules"));
}

function open(draft: ModSource, id: string, ...others: ModSource[]) {
  const { simulation, problems } = load(tiny(RULES, ...others, draft));
  // The imp has half again the speed of its parent, so a fast parent takes it past the range.
  expect(problems.filter((problem) => !problem.startsWith('m/init.lua:8: "speed" cannot be more'))).toEqual([]);
  const words = new Vocabulary("m", (kind) => simulation.definitions(kind));
  const definition = words.find("monster", id)!;
  const subject = { definition, trail: simulation.trail("monster", id), files: draft.files, words };
  const schemas = simulation.declarations().kinds.find(({ name }) => name === "monster")!.fields;
  const state = (field: string) => fieldState(subject, field, schemas[field]);
  const set = (field: string, wanted: Json | undefined, reset = false, from = draft): ModSource => {
    const { site, below } = state(field);
    const changes = writeField(from.files, subject, site, { field, schema: schemas[field], wanted, below, reset });
    return { name: "m", files: new Map([...from.files, ...changes]) };
  };
  return { all: words.definitions("monster"), fields: definition.fields, subject, schemas, state, set };
}

const textOf = (draft: ModSource, path: string) => decodeText(draft.files.get(path)!);
const comments = (text: string) => text.match(/(?:--|#) [a-zA-Z].*/g)?.map((each) => each.replace("--", "#")) ?? [];

const WORDS = fc.string({ unit: fc.constantFrom(...Array.from("ab Z9:|#\"'\\é“-\n")), maxLength: 8 });
const entry = (id: string, range = 3) => ({ id: `rules:${id}`, params: { range } });
const VALUES: Record<string, fc.Arbitrary<Json | undefined>> = {
  name: WORDS,
  plural: fc.option(WORDS, { nil: undefined }),
  description: fc.oneof(
    WORDS,
    WORDS.map((text) => `Small. ${text}`),
  ),
  number: fc.nat(20),
  glyph: fc.constantFrom(...Array.from("k:#\"' |é😀")),
  colour: fc.constantFrom("#ff8800", "#123456", "#ffffff"),
  max_hp: fc.integer({ min: 1, max: 999 }),
  speed: fc.integer({ min: 1, max: 200 }),
  level: fc.nat(30),
  frequency: fc.constantFrom(0, 0.25, 1, 1e-7),
  rarity: fc.constantFrom("common", "rare"),
  peaceful: fc.boolean(),
  corpse: fc.constantFrom("tiny:corpse", undefined),
  tags: fc.uniqueArray(WORDS, { maxLength: 3 }),
  loot: fc.dictionary(fc.constantFrom("gold", "add", "old bones", "end"), fc.nat(3), { noNullPrototype: true }),
  flags: fc.shuffledSubarray(["EVIL", "COLD", "FAST", "SHY", "UNDEAD"].map((name) => `rules:${name}`)),
  behaviours: fc.array(
    fc.tuple(fc.constantFrom("flee", "hoard", "roam"), fc.constantFrom(3, 3, 5)).map(([id, range]) => entry(id, range)),
    { maxLength: 7 },
  ),
  blows: fc.array(
    fc.record(
      { method: fc.constantFrom("hit", "shoot"), dice: fc.constantFrom("0", "1d2", "1d3", "1d4"), verb: WORDS },
      { requiredKeys: ["method", "dice"], noNullPrototype: true },
    ),
    { maxLength: 3 },
  ),
};
const EDIT = fc.oneof(...Object.entries(VALUES).map(([field, value]) => fc.tuple(fc.constant(field), value)));
const RUNS = { seed: 6, numRuns: Number(process.env.TALLOW_RUNS ?? 25) };

describe.each([
  ["a Lua table that extends", "m:imp", "init.lua", 'define.monster("imp"', 'define.monster("gnat"'],
  ["a Lua table on one line", "m:gnat", "init.lua", 'define.monster("gnat"', "for _, name"],
  ["a record", "m:newt", "monsters/pond.txt", "N:1", "\nN: 2 : Newt\nG: N"],
  ["a record that extends", "m:newt_2", "monsters/pond.txt", "N: 2", undefined],
  ["another mod's monster", "rules:orc", "init.lua", "return SIGHT", "return SIGHT"],
])("editing %s", (_, id, path, from, to) => {
  const original = textOf(draftOf(), path);
  const [head, tail] = [original.slice(0, original.indexOf(from)), to ? original.slice(original.indexOf(to)) : ""];
  /** A patch that renames leaves behind the plural that the other mod gave. */
  const outdatedBy = (edits: [string, unknown][]) => {
    const has = (name: string) => edits.some(([field]) => field === name);
    return id === "rules:orc" && has("name") && !has("plural") ? { plural: undefined } : {};
  };

  test("loads as the value asked for, and leaves other fields, other text and comments alone", () => {
    const property = fc.property(fc.array(EDIT, { minLength: 1, maxLength: 5 }), (edits) => {
      let draft = draftOf();
      let form = open(draft, id);
      for (const [index, [field, wanted]] of edits.entries()) {
        const expected = { ...form.fields, ...outdatedBy(edits.slice(0, index + 1)), [field]: wanted };
        const ids = form.all.map((each) => each.id);
        draft = form.set(field, wanted);
        form = open(draft, id);
        expect(form.all.map((each) => each.id)).toEqual(ids);
        expect(form.fields).toEqual(expected);
      }
      const text = textOf(draft, path);
      expect([text.slice(0, head.length), text.slice(text.length - tail.length)]).toEqual([head, tail]);
      for (const comment of comments(original)) expect(text.replaceAll("--", "#")).toContain(`${comment}\n`);
      for (const other of draft.files.keys())
        if (other !== path) expect(textOf(draft, other)).toBe(textOf(draftOf(), other));
    });
    fc.assert(property, RUNS);
  });

  test("holds when edits come faster than loads", () => {
    const form = open(draftOf(), id);
    const property = fc.property(fc.array(EDIT, { minLength: 2, maxLength: 8 }), (edits) => {
      const draft = edits.reduce((last, [field, wanted]) => form.set(field, wanted, false, last), draftOf());
      expect(open(draft, id).fields).toEqual({ ...form.fields, ...outdatedBy(edits), ...Object.fromEntries(edits) });
    });
    fc.assert(property, RUNS);
  });

  test("to the value that a field has changes nothing", () => {
    const form = open(draftOf(), id);
    // Asking for a number does replace the multiplication that gave it.
    for (const field of Object.keys(VALUES).filter((name) => id !== "m:imp" || name !== "speed")) {
      expect(textOf(form.set(field, form.fields[field]), path), field).toBe(original);
    }
  });
});

test.each<[string, string, Json, string, string]>([
  ["m:imp", "max_hp", 12, "max_hp   = 7;", "max_hp   = 12;"],
  ["m:imp", "name", "Fiend", "'Imp'", "'Fiend'"],
  ["m:imp", "level", 4, "third\n  }\n", "third\n  },\n  level = 4\n"],
  ["m:imp", "flags", ["rules:SHY", "rules:COLD"], '{ "COLD" } }', '{ "COLD" }, remove = { "rules:EVIL" } }'],
  ["m:imp", "behaviours", [entry("flee"), entry("hoard", 6), entry("roam")], "range = 3", "range = 6"],
  [
    "m:imp",
    "behaviours",
    [entry("hoard"), entry("flee"), entry("roam")],
    '"flee", -- first\n    { "hoard", range = 3 }, -- second',
    '{ "hoard", range = 3 }, -- second\n    "flee", -- first',
  ],
  ["m:gnat", "speed", 20, 'glyph = "g" }', 'glyph = "g", speed = 20 }'],
  ["m:newt", "max_hp", 35, "I: 3   :", "I: 3.5   :"],
  ["m:newt", "rarity", "rare", ":  Common :", ":  Rare :"],
  ["m:newt", "colour", "#112233", "$2080FF", "$332211"],
  ["m:newt", "sight", 3, "I: 3   : 10\n", "I: 3   : 10\nV: 3\n"],
  ["m:newt", "flags", ["rules:EVIL", "rules:FAST"], "evil|dead #", "evil #"],
  ["m:newt", "flags", ["rules:EVIL", "rules:UNDEAD", "rules:FAST", "rules:SHY"], "F: FAST", "F: FAST | SHY"],
  ["m:newt", "description", "Small. Wet.", "Damp.", "Wet."],
  ["m:newt", "blows", [{ method: "shoot", dice: "1d3" }], "B: HIT : 1d2 : nips # first", "# first"],
  ["m:newt", "behaviours", [entry("flee", 2), entry("roam")], '{ "flee",   ', '{ { "flee", range = 2 },   '],
  [
    "rules:orc",
    "flags",
    ["rules:EVIL", "rules:SHY", "rules:COLD"],
    "return SIGHT",
    '\npatch.monster("rules:orc", {\n  flags = { add = { "rules:COLD" } },\n})\n\nreturn SIGHT',
  ],
])("%s: a change of %s rewrites only its own words", (id, field, wanted, before, after) => {
  const [path, text] = id === "m:newt" ? ["monsters/pond.txt", RECORDS] : ["init.lua", LUA];
  expect(textOf(open(draftOf(), id).set(field, wanted), path)).toBe(text.replace(before, () => after));
});

test("a computed field names its line, and what code defines is patched for the rest", () => {
  const origin = (line: number) => ({ type: "computed", origin: { mod: "m", file: "init.lua", line } });
  expect(open(draftOf(), "m:imp").state("sight").site).toEqual(origin(9));
  const ant = open(draftOf(), "m:ant");
  expect(ant.state("glyph").site).toEqual(origin(19));
  expect(() => ant.set("glyph", "x")).toThrow("Code works out");
  const faster = ant.set("speed", 30);
  expect([open(faster, "m:ant").fields.speed, open(faster, "m:bee").fields.speed]).toEqual([30, 10]);
});

test("a patch goes when its last field is reset", () => {
  const draft = draftOf({ "init.lua": "-- Mine.\n" });
  const patched = open(open(draft, "rules:orc").set("speed", 14), "rules:orc");
  expect(patched.state("speed")).toMatchObject({ value: 14, below: 10, canReset: true, setBy: { phase: "patch" } });
  expect(textOf(patched.set("speed", undefined, true), "init.lua")).toBe("-- Mine.\n");
});

test("a column that is emptied and typed in again leaves no X line", () => {
  const emptied = open(draftOf(), "m:newt").set("plural", undefined);
  expect(textOf(open(emptied, "m:newt").set("plural", "Efts"), "monsters/pond.txt")).toBe(
    RECORDS.replace("Newts", "Efts"),
  );
});

test.each(["base", "candle", "void"])("every sort of field in %s can be written as a patch", (game) => {
  const mods = bundled("layouts", game);
  const { simulation } = load({ mods });
  const words = new Vocabulary("m", (kind) => simulation.definitions(kind));
  // A patch of a sheet's file names a PNG of the mod that patches.
  const pictures = mods.flatMap((each) => [...each.files].filter(([path]) => path.endsWith(".png")));
  let { files } = mod("m", { "init.lua": "", ...Object.fromEntries(pictures) }, needs("layouts", game));
  const patched = simulation.declarations().kinds.flatMap(({ name: kind, fields }) => {
    const size = (each: object) => JSON.stringify(each).length;
    const [definition] = simulation.definitions(kind).toSorted((a, b) => size(b) - size(a));
    if (!definition) return [];
    const subject = { definition, trail: simulation.trail(kind, definition.id), files: new Map(), words };
    for (const [field, schema] of Object.entries(fields)) {
      const { value: wanted, site } = fieldState(subject, field, schema);
      if (wanted === undefined || JSON.stringify(wanted).includes('"function ')) continue;
      // With something below it, even an empty list is written out.
      const change = { field, schema, wanted, below: ["x", "x"] };
      files = new Map([...files, ...writeField(files, subject, site, change)]);
    }
    return [definition];
  });
  const after = load({ mods: [...mods, { name: "m", files }] });
  // A patch to a field that a `patch.each` then sets has a warning.
  expect(after.problems.filter((problem) => !problem.includes("by a patch.each"))).toEqual([]);
  expect(after.mods.at(-1)?.changes.length).toBeGreaterThan(8);
  for (const { kind, id, fields } of patched) expect(after.fields(kind, id), id).toEqual(fields);
});

test("a patch that does not run is not the one that is edited", () => {
  const draft = draftOf({ "init.lua": 'if false then patch.monster("rules:orc", { speed = 1 }) end\n' });
  expect(open(open(draft, "rules:orc").set("speed", 14), "rules:orc").fields.speed).toBe(14);
});

test("a form edits the value from before patch.each, and says what that made of it", () => {
  const draft = draftOf({ "init.lua": 'patch.each("monster", function(def) def.max_hp = { multiply = 2 } end)' });
  expect(open(draft, "m:newt").state("max_hp")).toMatchObject({ value: 30, swept: { value: 60 } });
});

test("an override outlasts another mod's patch.each, is edited in place, and goes with its last field", () => {
  const sweep = 'patch.each("monster", function(def) def.speed = 5 def.tags = { add = { "slow" } } end)';
  const slow = mod("slow", sweep, needs("rules"));
  const form = (draft: ModSource) => open(draft, "rules:orc", slow);
  const plain = mod("m", "-- Mine.\n", needs("rules", "slow"));
  const { subject, schemas } = form(plain);
  const override = ({ files }: ModSource, field: string, wanted: Json, below: Json): ModSource => {
    const change = { field, schema: schemas[field], wanted, below };
    const written = writeField(files, subject, { type: "override", file: "init.lua" }, change);
    return { name: "m", files: new Map([...files, ...written]) };
  };
  const overridden = override(override(plain, "speed", 10, 5), "tags", [], ["slow"]);
  expect(form(overridden).state("speed")).toMatchObject({ value: 10, below: 5, swept: undefined, canReset: true });
  const faster = form(overridden).set("speed", 14);
  expect(form(faster).fields).toMatchObject({ speed: 14, tags: [] });
  expect(textOf(faster, "init.lua")).toBe(`-- Mine.

patch.each("monster", function(def)
  if def.id == "rules:orc" then return { speed = 14, tags = { remove = { "slow" } } } end
end)
`);
  const reset = ["speed", "tags"].reduce((draft, field) => form(draft).set(field, undefined, true), faster);
  expect(textOf(reset, "init.lua")).toBe("-- Mine.\n");
});

test("a file keeps its CRLF and its byte order mark", () => {
  const windows = `\ufeff${RECORDS.replaceAll("\n", "\r\n")}`;
  const { files } = open(draftOf({ "monsters/pond.txt": windows }), "m:newt").set("level", 9);
  expect(Buffer.from(files.get("monsters/pond.txt")!).toString()).toBe(windows.replace("L: 2", "L: 9"));
});

test("text that has broken since it was loaded is refused, with the reason", () => {
  const broken = draftOf({ "init.lua": "if", "monsters/pond.txt": "# Gone." });
  expect(() => open(draftOf(), "m:imp").set("level", 2, false, broken)).toThrow("init.lua has a syntax error");
  expect(() => open(draftOf(), "m:newt").set("level", 2, false, broken)).toThrow("no longer defines");
  expect(() => open(draftOf(), "m:newt").set("description", "a".repeat(4001))).toThrow("at most 4000");
});

test("the comments within a table that is reset or replaced stay where it stood", () => {
  const imp = open(draftOf(), "m:imp");
  expect(textOf(imp.set("behaviours", undefined, true), "init.lua")).toContain(
    '{ "COLD" } },\n  -- first\n  -- second\n  -- third\n})',
  );
  const lua = LUA.replace("{ multiply = 1.5 }", "{\n    multiply = 1.5, -- hasty\n  }");
  expect(textOf(open(draftOf({ "init.lua": lua }), "m:imp").set("speed", 12), "init.lua")).toBe(
    LUA.replace("speed = { multiply = 1.5 }", "-- hasty\n  speed = 12"),
  );
});

test("any Lua value becomes any other, however it is laid out, and keeps its comments", () => {
  const { value } = fc.letrec<{ value: Json }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom<Json>(1, -2.5, true, "a", "b,", "--"),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("1", "x", "y", "not a name"), tie("value")),
    ),
  }));
  const gaps = fc.infiniteStream(fc.constantFrom("", " ", "\n  ", " -- c, }\n", " --[[ , ]] "));
  const property = fc.property(value, value, gaps, fc.boolean(), (before, wanted, stream, trailing) => {
    const gap = () => stream.next().value;
    const lay = (item: Json): string => {
      if (typeof item !== "object") return JSON.stringify(item);
      const key = (name: string) => (Array.isArray(item) || name === "1" ? "" : `["${name}"] = `);
      const items = Object.entries(item!).map(([name, each]) => `${gap()}${key(name)}${lay(each)}${gap()}`);
      return `{${items.join(",")}${trailing && items.length > 0 ? "," : ""}${gap()}}`;
    };
    const source = lay([before]);
    const text = rewriteLiteral(source, [wanted], "");
    for (const comment of ["-- c, }\n", "--[[ , ]]"])
      expect(text.split(comment), text).toHaveLength(source.split(comment).length);
    const read = parseLuaLiteral(text);
    expect("value" in read && sameJson(read.value, [wanted]), text).toBe(true);
  });
  fc.assert(property, { seed: 6, numRuns: 20 * RUNS.numRuns });
});

test.each<[Schema, string, object]>([
  [{ type: "integer", min: 1, max: 200 }, "2.5", { error: "Type a whole number from 1 to 200." }],
  [{ type: "integer", optional: true }, " ", { value: undefined }],
  [{ type: "colour" }, "#F80", { value: "#ff8800" }],
  [{ type: "glyph" }, "ab", { error: "Type one character." }],
  [{ type: "dice" }, "2d", { error: "Type dice such as 2d6+1." }],
  [{ type: "any" }, "{ 1, 2 }", { value: [1, 2] }],
])("a box for %j reads %j", (schema, text, reading) => {
  expect(readTyped(schema, text)).toEqual(reading);
});
