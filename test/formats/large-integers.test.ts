import { expect, test } from "vitest";
import { readCell } from "../../src/formats/edit-file/cell-value.ts";
import { rewriteLiteral } from "../../src/formats/editing/lua-rewrite.ts";
import { readTyped } from "../../src/formats/editing/typed-value.ts";
import { parseLuaLiteral } from "../../src/formats/lua/lua-literal.ts";
import { writeLuaLiteral } from "../../src/formats/lua/lua-writer.ts";
import { readNumber, writeNumber } from "../../src/formats/recipe/recipe-values.ts";
import { parseStage, writeStage } from "../../src/formats/stage/stage-file.ts";
import { luaMistakes } from "../../src/lab/check/lua-mistakes.ts";
import { jsonText } from "../../src/protocol/json-text.ts";
import { MAX_INTEGER, MIN_INTEGER } from "../../src/protocol/numeric.ts";
import { load, mod, tiny } from "../support/mods.ts";

const INTEGER = { type: "integer" } as const;

test.each([2n ** 31n, 2n ** 32n + 1n, 2n ** 53n + 1n, MAX_INTEGER, MIN_INTEGER])(
  "forms and data files keep %s",
  (value) => {
    expect(readTyped(INTEGER, String(value))).toEqual({ value });
    expect(readCell(INTEGER, String(value))).toBe(value);
    expect(readNumber(writeNumber(value))).toBe(value);
    expect(parseLuaLiteral(writeLuaLiteral([value]))).toEqual({ value: [value] });
    expect(load(tiny(`print(${writeLuaLiteral(value)})`)).printed).toEqual([String(value)]);
    const legend = { r: { id: "rat", values: { score: value } } };
    expect(parseStage(writeStage({ rows: ["@r"], legend }), { mod: "m", file: "s" }).stage?.legend).toEqual(legend);
  },
);

test.each([2 ** 31, 3e9, -1e12, 2 ** 40 + 1, 2 ** 60, 1e300])("forms and data files keep the float %s", (value) => {
  const written = writeLuaLiteral(value);
  expect(readTyped({ type: "number" }, written)).toEqual({ value });
  expect(readCell({ type: "number" }, written)).toBe(value);
  expect(readNumber(writeNumber(value))).toBe(value);
  expect(parseLuaLiteral(written)).toEqual({ value });
  expect(load(tiny(`print(math.type(${written}))`)).printed).toEqual(["float"]);
  const legend = { r: { id: "rat", values: { score: value } } };
  expect(parseStage(writeStage({ rows: ["@r"], legend }), { mod: "m", file: "s" }).stage?.legend).toEqual(legend);
});

test("a form leaves alone a float that equals the integer it is given", () => {
  expect(rewriteLiteral("{ 3e9, 1 }", [3000000000n, 2], "")).toBe("{ 3e9, 2 }");
});

test("a numeral in a data file means what it does in Lua", () => {
  const text = "{ 0xffffffffffffffff, 0x7fffffffffffffff, 9223372036854775808, 1e18 }";
  expect(parseLuaLiteral(text)).toEqual({ value: [-1, MAX_INTEGER, 2 ** 63, 1e18] });
  expect(parseLuaLiteral(writeLuaLiteral(2 ** 60))).toEqual({ value: 2 ** 60 });
});

test("a form changes the last digit of a large integer, and refuses one that is too large", () => {
  expect(rewriteLiteral("{ 9007199254740992 }", [9007199254740993n], "")).toBe("{ 9007199254740993 }");
  expect(readTyped(INTEGER, "9223372036854775808")).toEqual({
    error: `Type a whole number from ${MIN_INTEGER} to ${MAX_INTEGER}.`,
  });
});

test("the check tells large keys apart", () => {
  const source = "return { [9007199254740992] = 1, [9007199254740993] = 2, [0x20000000000001] = 3 }";
  expect(luaMistakes(mod("m", source), []).map(({ message }) => message)).toEqual([
    "[9007199254740993] is also set on line 1 of this table. The last one counts.",
  ]);
});

test("JSON has every digit, and is otherwise as JSON.stringify writes it", () => {
  const plain = { text: 'a"\n', list: [1.5, undefined, null, NaN], absent: undefined, inner: { yes: true } };
  expect(jsonText(plain)).toBe(JSON.stringify(plain));
  expect(jsonText({ n: [MAX_INTEGER] })).toBe('{"n":[9223372036854775807]}');
});
