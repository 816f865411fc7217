import fc from "fast-check";
import { expect, test } from "vitest";
import { BUDGET, World } from "./world.ts";

const wrap = (n: bigint) => BigInt.asIntN(64, n);
const floorDivide = (a: bigint, b: bigint) => a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);
const shift = (a: bigint, by: bigint) => (by >= 64n || by <= -64n ? 0n : BigInt.asUintN(64, a) << by);

const nearEdge = fc
  .tuple(fc.constantFrom(0n, 5n, 6n, 26n, 30n, 31n, 32n, 52n, 53n, 62n, 63n), fc.bigInt(-3n, 3n), fc.boolean())
  .map(([power, offset, negative]) => wrap((negative ? -1n : 1n) * ((1n << power) + offset)));
const anySize = fc.tuple(fc.bigInt(-(1n << 63n), (1n << 63n) - 1n), fc.bigInt(0n, 63n)).map(([n, less]) => n >> less);
const operand = fc.oneof(nearEdge, anySize);

test.each<[string, (a: bigint, b: bigint) => bigint]>([
  ["a + b", (a, b) => a + b],
  ["a - b", (a, b) => a - b],
  ["a * b", (a, b) => a * b],
  ["b == 0 and 0 or a // b", (a, b) => (b === 0n ? 0n : floorDivide(a, b))],
  ["b == 0 and 0 or a % b", (a, b) => (b === 0n ? 0n : a - b * floorDivide(a, b))],
  ["a & b", (a, b) => a & b],
  ["a | b", (a, b) => a | b],
  ["a ~ b", (a, b) => a ^ b],
  ["a << b", shift],
  ["a >> b", (a, b) => shift(a, -b)],
  ["-a", (a) => -a],
  ["~a", (a) => ~a],
  ["a < b + 0.0 and 1 or 0", (a, b) => (a < BigInt(Number(b)) ? 1n : 0n)],
  ["a == b + 0.0 and 1 or 0", (a, b) => (a === BigInt(Number(b)) ? 1n : 0n)],
])("%s wraps to 64 bits, and is the same key as its numeral", (expression, expected) => {
  const world = new World();
  const source = `return function(a, b, key)
    a, b = tonumber(a), tonumber(b)
    local result = ${expression}
    return ({ [result] = math.type(result) .. " " .. result })[tonumber(key)]
  end`;
  const fn = world.loadFunction("m", source);
  fc.assert(
    fc.property(operand, operand, (a, b) => {
      const result = String(wrap(expected(a, b)));
      return world.sandbox.call(fn, [String(a), String(b), result], BUDGET) === `integer ${result}`;
    }),
    { seed: 64, numRuns: 3000 },
  );
});

test("a save keeps every digit, of keys too, and keeps floats apart", () => {
  const VALUES = "{ 1 << 31, (1 << 53) - 1, 1 << 53, math.maxinteger, math.mininteger, 2^40, 2^63, -2^53 }";
  const [first, second] = [new World(), new World()];
  const saved = first.sandbox.newTable();
  first.load("m", `for i, n in ipairs(${VALUES}) do state[i], state[n] = n, i end`, { state: saved });
  const [loaded] = second.restore(first.save(saved).bytes);
  const check = `for i, n in ipairs(${VALUES}) do assert(tostring(state[i]) == tostring(n) and state[n] == i, i) end`;
  expect(second.load("m", check, { state: loaded })).toBeUndefined();
});
