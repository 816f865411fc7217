import { docComment } from "./annotations.ts";

/** The name, parameters, types of the results and description of each function. */
type Signature = readonly [name: string, params: string, results: string, doc: string];

const BIT32: readonly Signature[] = [
  ["arshift", "x, places", "integer", "Shifts 32 bits right, and copies the top bit."],
  ["band", "...", "integer", "The bits that are set in all, of the low 32."],
  ["bnot", "x", "integer", "The low 32 bits, each flipped."],
  ["bor", "...", "integer", "The bits that are set in any, of the low 32."],
  ["btest", "...", "boolean", "Whether one of the low 32 bits is set in all."],
  ["bxor", "...", "integer", "The exclusive or of the low 32 bits."],
  ["extract", "x, first, width?", "integer", "Some bits as a number. The lowest bit is 0."],
  ["lrotate", "x, places", "integer", "Rotates 32 bits left."],
  ["lshift", "x, places", "integer", "Shifts 32 bits left."],
  ["replace", "x, value, first, width?", "integer", "Puts a value in place of some bits. The lowest bit is 0."],
  ["rrotate", "x, places", "integer", "Rotates 32 bits right."],
  ["rshift", "x, places", "integer", "Shifts 32 bits right."],
];

const MATH: readonly Signature[] = [
  ["atan2", "y, x", "number", "The same as `math.atan`."],
  ["cosh", "x", "number", "The hyperbolic cosine."],
  ["frexp", "x", "number, integer", "A fraction `m` and an exponent `e`, such that `x` is `m * 2 ^ e`."],
  ["ldexp", "m, e", "number", "`m * 2 ^ e`."],
  ["log10", "x", "number", "The logarithm to base 10."],
  ["pow", "x, y", "number", "The same as `x ^ y`."],
  ["sinh", "x", "number", "The hyperbolic sine."],
  ["tanh", "x", "number", "The hyperbolic tangent."],
];

/** What the sandbox has for older code, and the language server leaves out of Lua 5.3. */
export function lua52Stubs(): string[][] {
  return [
    [...docComment("The same as `table.unpack`, for older libraries."), "unpack = table.unpack"],
    [...docComment("Lua 5.2's operations on 32 bits."), "bit32 = {}"],
    ...BIT32.map((signature) => stub("bit32", signature)),
    ...MATH.map((signature) => stub("math", signature)),
  ];
}

function stub(library: string, [name, params, results, doc]: Signature): string[] {
  return [
    ...docComment(doc),
    ...params.split(", ").map((param) => `---@param ${param} number`),
    `---@return ${results}`,
    `function ${library}.${name}(${params.replace("?", "")}) end`,
  ];
}
