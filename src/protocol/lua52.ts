/** A function's name, parameters, types of results and description. */
export type Signature = readonly [name: string, params: string, results: string, doc: string];

/** What the sandbox keeps of Lua 5.2, for the editor and for the language server's stubs. */
export const LUA_52_FUNCTIONS: readonly Signature[] = [
  ["bit32.arshift", "x, places", "integer", "Shifts 32 bits right, and copies the top bit."],
  ["bit32.band", "...", "integer", "The bits that are set in all, of the low 32."],
  ["bit32.bnot", "x", "integer", "The low 32 bits, each flipped."],
  ["bit32.bor", "...", "integer", "The bits that are set in any, of the low 32."],
  ["bit32.btest", "...", "boolean", "Whether one of the low 32 bits is set in all."],
  ["bit32.bxor", "...", "integer", "The exclusive or of the low 32 bits."],
  ["bit32.extract", "x, first, width?", "integer", "Some bits as a number. The lowest bit is 0."],
  ["bit32.lrotate", "x, places", "integer", "Rotates 32 bits left."],
  ["bit32.lshift", "x, places", "integer", "Shifts 32 bits left."],
  ["bit32.replace", "x, value, first, width?", "integer", "Puts a value in place of some bits. The lowest bit is 0."],
  ["bit32.rrotate", "x, places", "integer", "Rotates 32 bits right."],
  ["bit32.rshift", "x, places", "integer", "Shifts 32 bits right."],
  ["math.atan2", "y, x", "number", "The same as `math.atan`."],
  ["math.cosh", "x", "number", "The hyperbolic cosine."],
  ["math.frexp", "x", "number, integer", "A fraction `m` and an exponent `e`, such that `x` is `m * 2 ^ e`."],
  ["math.ldexp", "m, e", "number", "`m * 2 ^ e`."],
  ["math.log10", "x", "number", "The logarithm to base 10."],
  ["math.pow", "x, y", "number", "The same as `x ^ y`."],
  ["math.sinh", "x", "number", "The hyperbolic sine."],
  ["math.tanh", "x", "number", "The hyperbolic tangent."],
];
