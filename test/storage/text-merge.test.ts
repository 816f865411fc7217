import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeTexts } from "../../editor/storage/text-merge.ts";

test.each([
  ["a b c", "A b c", "a b C", "A b C"],
  ["a b c", "a B c", "a B c d", "a B c d"],
  ["волк спит тут", "дракон спит тут", "волк спит там", "дракон спит там"],
  ["a\nmine\n", "a\n", "a\nmine\ntheirs\n", "a\ntheirs\n"],
  ["a b c", "a x c", "a y c", undefined],
  ["a b c", "a c", "a bb c", undefined],
  ["a", "a b", "a c", undefined],
])("%j as %j and as %j gives %j", (base, mine, theirs, merged) => {
  expect([mergeTexts(base, mine, theirs), mergeTexts(base, theirs, mine)]).toEqual([merged, merged]);
});

test("edits to lines that lie apart are all in the merge", () => {
  const sides = fc.array(fc.constantFrom("mine", "theirs", "neither"), { maxLength: 30 });
  const property = fc.property(sides, (edited) => {
    const text = (...by: string[]) =>
      edited.map((side, line) => `key${line} = ${by.includes(side) ? side : "old"}${line} end${line}\n`).join("");
    expect(mergeTexts(text(), text("mine"), text("theirs"))).toBe(text("mine", "theirs"));
  });
  fc.assert(property, { seed: 3 });
});

test("a long paste is merged with a change elsewhere", () => {
  const paste = Array.from({ length: 2000 }, (_, line) => `local x${line} = ${line}\n`).join("");
  expect(mergeTexts("moth\nend\n", "bat\nend\n", `moth\nend\n${paste}`)).toBe(`bat\nend\n${paste}`);
});
