import fc from "fast-check";
import { expect, test } from "vitest";
import type { Schema } from "../../src/protocol/schema.ts";
import { applyOperation, applyOperations } from "../../src/schema/operations.ts";
import type { Operation } from "../../src/schema/types.ts";
import { base, load, mod, needs, tiny } from "../support/mods.ts";

const numbered = <Item>(count: number, make: (number: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index + 1));

const NAME = fc.nat(300).map((number) => `n${number}`);
const PAIR = fc.record({ a: fc.nat(9), b: fc.nat(9) });

function listOperations(item: fc.Arbitrary<unknown>, key = item): fc.Arbitrary<Operation> {
  const items = fc.array(item, { maxLength: 12 });
  const parts = { remove: fc.array(key, { maxLength: 2 }), add: items, insert: items, before: key, after: key };
  return fc.oneof(
    { weight: 150, arbitrary: fc.record(parts, { requiredKeys: [] }) },
    {
      weight: 1,
      arbitrary: fc.record({ set: fc.oneof(items, fc.constant(false)), add: items }, { requiredKeys: ["set"] }),
    },
  );
}

test.each<[string, Schema, fc.Arbitrary<Operation>]>([
  ["names", { type: "list", of: { type: "string" }, default: ["n1", "n2", "n1"] }, listOperations(NAME)],
  ["records", { type: "list", of: { type: "any" } }, listOperations(PAIR)],
  [
    "entries",
    { type: "list", of: { type: "entry", kind: "behaviour" } },
    listOperations(fc.record({ id: NAME, params: PAIR }), NAME),
  ],
  [
    "a map",
    { type: "map", of: { type: "integer" } },
    fc.record({ remove: fc.array(NAME), add: fc.dictionary(NAME, fc.nat()) }, { requiredKeys: [] }),
  ],
])("many operations on %s give what they would one by one", (_, field, operation) => {
  const property = fc.property(fc.array(operation, { maxLength: 150, size: "max" }), (operations) => {
    const wanted = operations.reduce<unknown>((value, each) => applyOperation(field, value, each), field.default);
    expect(JSON.stringify(applyOperations(field, field.default, operations))).toBe(JSON.stringify(wanted));
  });
  fc.assert(property, { numRuns: 25 });
});

test("one list takes as many patches as a mod may have, and its trail ends with the latest", () => {
  const { problems, fields, simulation } = load(
    tiny(`for i = 1, 19990 do patch.monster("rat", { tags = { insert = { "t" .. i }, before = "t" .. i - 1 } }) end`),
  );
  const tags = numbered(19_990, (number) => `t${19_991 - number}`);
  expect([problems, fields("monster", "tiny:wolf")?.["tags"]]).toEqual([[], tags]);
  const steps = simulation.trail("monster", "tiny:rat")["tags"] ?? [];
  expect([steps.length, steps.at(-2)?.value]).toEqual([64, tags.slice(1)]);
});

test("definitions that would not fit in memory cost only their mod", () => {
  const init = `local tags = {}
    for i = 1, 50000 do tags[i] = i end
    declare.field("monster", "long", { type = "list", of = { type = "integer" } })
    define.monster("big", { extends = "rat", long = tags })
    for i = 1, 10000 do define.monster("m" .. i, { extends = "big", long = { add = { 0 } } }) end`;
  const { problems, loaded } = load(tiny(init, mod("other", `define.monster("cat", { extends = "rat" })`)));
  expect([problems, loaded]).toEqual([
    [expect.stringContaining("m/init.lua:5: the definitions need more than 256 MB")],
    ["tiny", "other"],
  ]);
});

test("base outlasts a long family of records whose first is bad", () => {
  const records = numbered(
    100,
    (number) => `N: ${number} : Beast ${number}\nG: b : #fff\nX: extends = "beast_${number - 1}"`,
  );
  const { problems, failed } = load(base(mod("m", { "monsters/it.txt": records.join("\n") }, needs("base"))));
  expect([failed, problems.length]).toEqual([[], 100]);
  expect(problems[1]).toContain('monster "beast_1" has an error, and is left out.');
});

test("base outlasts a pack of runaways", () => {
  const { loaded } = load(base(...numbered(5, (number) => mod(`m${number}`, "while true do end", needs("base")))));
  expect(loaded).toEqual(["layouts", "base"]);
});

test("each of many broken mods has its own error, and one that needs them has none of its own", () => {
  const broken = numbered(30, (number) => mod(`m${number}`, `patch.monster("rat", { levle = 1 })`));
  const { problems, loaded } = load(tiny(...broken, mod("z", `patch.monster("rat", { sped = 1 })`, needs("m9"))));
  expect(loaded).toEqual(["tiny"]);
  expect(problems.filter((problem) => problem.endsWith('Did you mean "level"?'))).toHaveLength(30);
  expect(problems.filter((problem) => problem.startsWith("z/"))).toEqual([expect.stringContaining("failed to load")]);
});
