import fc from "fast-check";
import { expect, test } from "vitest";
import { splitCells } from "../../src/formats/edit-file/edit-cells.ts";
import { parseEditFile } from "../../src/formats/edit-file/edit-file.ts";
import { rewriteEditFile, writeLine, writeRecord } from "../../src/formats/edit-file/edit-writer.ts";
import { parseLuaLiteral } from "../../src/formats/lua/lua-literal.ts";
import { writeLuaLiteral } from "../../src/formats/lua/lua-writer.ts";

const RUNS = { seed: 5, numRuns: 1500 };
const awkward = fc.string({ unit: fc.constantFrom(...Array.from(`ab1 :|#"“”„'\\é🐉-`)), maxLength: 8 });
const cell = awkward.map((text) => text.trim()).filter((text) => text !== "");
const { literal } = fc.letrec((tie) => ({
  literal: fc.oneof(
    { maxDepth: 3 },
    fc.boolean(),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
    fc.oneof(awkward, fc.string({ unit: "binary-ascii" })),
    fc.array(tie("literal"), { maxLength: 3 }),
    fc.dictionary(fc.oneof(fc.constantFrom("0", "1", "2", "end", "range"), awkward), tie("literal"), {
      minKeys: 1,
      maxKeys: 4,
    }),
  ),
}));

test("a Lua literal reads back as it was", () => {
  expect(writeLuaLiteral({ 1: "hoard", range: 6, end: [] })).toBe('{ "hoard", range = 6, ["end"] = {} }');
  fc.assert(
    fc.property(literal, (value) => void expect(parseLuaLiteral(writeLuaLiteral(value))).toEqual({ value })),
    RUNS,
  );
});

test("a record reads back as it was, whatever its text holds", () => {
  const line = fc.oneof(
    fc.record({ key: fc.constantFrom("B", "F", "E"), cells: fc.array(cell, { maxLength: 4 }) }),
    fc.record({ key: fc.constant("D"), cells: fc.tuple(cell) }),
    fc.record({ key: fc.constant("S"), cells: fc.tuple(fc.nat().map(String), cell) }),
    fc.record({
      key: fc.constant("G"),
      cells: fc.tuple(fc.constantFrom(...Array.from(`k:#"' 🐉`)), fc.constant("#406020")),
    }),
  );
  const record = fc.record({
    number: fc.nat(999),
    name: cell,
    plural: cell,
    lines: fc.array(line, { maxLength: 4 }),
    extras: fc.tuple(fc.record({ field: fc.constant("tags"), value: literal })),
  });
  fc.assert(
    fc.property(record, (written) => {
      expect(parseEditFile(writeRecord(written))).toMatchObject({ records: [written], problems: [] });
    }),
    RUNS,
  );
});

test("whatever a line was read as, it is written so that it reads the same", () => {
  fc.assert(
    fc.property(fc.constantFrom(...Array.from("GASDFB")), awkward, (key, rest) => {
      const cells = splitCells(key, rest.trim());
      fc.pre(cells !== undefined);
      expect(splitCells(key, writeLine(key, cells).slice(2).trim())).toEqual(cells);
    }),
    { ...RUNS, numRuns: 20_000 },
  );
});

test("a rewritten file has the same records and problems, and a second rewriting changes nothing", () => {
  const line = fc.tuple(fc.constantFrom("N:1:", "n:", "g:", "F:", "D:", "A:", "X: a =", "#", ""), awkward);
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      const text = ["N: 7 : Newt", ...lines.map((parts) => parts.join(""))].join("\n");
      const rewritten = rewriteEditFile(text);
      expect(parseEditFile(rewritten)).toEqual(parseEditFile(text));
      expect(rewriteEditFile(rewritten)).toBe(rewritten);
    }),
    RUNS,
  );
});

test("rewriting tidies the spelling, and keeps comments and bad records", () => {
  const kept = ["", "V:40 # a light sleeper", "X: sight=3 -- half blind", "N:2:Toad", 'D:"never closed'];
  expect(
    rewriteEditFile(["# Marsh", "n:1:Newt:Newts", " f:EVIL|FLEE|", "d:“Damp.”", "x:tags={'a'}", ...kept].join("\r\n")),
  ).toBe(
    ["# Marsh", "N: 1 : Newt : Newts", "F: EVIL | FLEE", 'D: "Damp."', 'X: tags = { "a" }', ...kept, ""].join("\n"),
  );
});

test("a line that would be too long in the standard spelling stays as it is", () => {
  const flags = `F:${"EVIL|".repeat(700)}EVIL`;
  expect(rewriteEditFile(`N:1:Imp\n${flags}\n`)).toBe(`N: 1 : Imp\n${flags}\n`);
});
