import { describe, expect, test } from "vitest";
import { parseDice, rollDice } from "../../src/grid/dice.ts";
import { Random } from "../../src/grid/random.ts";
import { randomOf } from "./pictures.ts";

function draws(random: Random): number[] {
  return Array.from({ length: 8 }, () => random.bits());
}

function shares<Item>(draw: () => Item): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (let count = 0; count < 20_000; count++) {
    const item = draw();
    counts.set(item, (counts.get(item) ?? 0) + 1 / 20_000);
  }
  return counts;
}

describe("a random stream", () => {
  test("depends on its seed and its name, and on nothing else", () => {
    expect(draws(Random.fromSeed("ab", "c"))).toEqual(draws(Random.fromSeed("ab", "c")));
    expect(draws(Random.fromSeed("ab", "c"))).not.toEqual(draws(Random.fromSeed("ab", "d")));
    expect(draws(Random.fromSeed("ab", "c"))).not.toEqual(draws(Random.fromSeed("a", "bc")));
  });

  test("goes on from a saved state", () => {
    const random = randomOf(1);
    draws(random);
    expect(draws(Random.fromState(random.state()))).toEqual(draws(random));
  });

  test("still varies after a state of zeros", () => {
    expect(new Set(draws(Random.fromState([0, 0, 0, 0]))).size).toBeGreaterThan(4);
  });

  test("gives each integer of a range equally often, however wide the range", () => {
    const random = randomOf(2);
    const small = shares(() => random.int(-1, 1));
    expect([...small.keys()].toSorted((a, b) => a - b)).toEqual([-1, 0, 1]);
    for (const share of small.values()) expect(share).toBeCloseTo(1 / 3, 1);
    // A plain remainder would give the lowest third half of the time.
    expect(shares(() => random.int(0, 3 * 2 ** 30 - 1) < 2 ** 30).get(true)).toBeCloseTo(1 / 3, 1);
    expect(shares(() => random.int(0, 2 ** 40) < 2 ** 39).get(true)).toBeCloseTo(1 / 2, 1);
  });

  test("refuses an empty range", () => {
    expect(() => randomOf(3).int(2, 1)).toThrow("no integer from 2 to 1");
  });

  test("picks by weight, and never what has none", () => {
    const random = randomOf(4);
    const picked = shares(() => random.weighted([0, 1, -5, 3], (weight) => weight));
    expect(picked.size).toBe(2);
    expect(picked.get(3)).toBeCloseTo(0.75, 1);
    expect(random.weighted([0], (weight) => weight)).toBeUndefined();
    expect(random.pick([])).toBeUndefined();
  });

  test("shuffles into every order equally often", () => {
    const random = randomOf(5);
    const orders = shares(() => random.shuffle(["a", "b", "c"]).join(""));
    expect(orders.size).toBe(6);
    for (const share of orders.values()) expect(Math.abs(share - 1 / 6)).toBeLessThan(0.012);
  });
});

describe("dice", () => {
  test.each([
    ["2d6+1", 2, 6, 1],
    ["d8", 1, 8, 0],
    [" 1 D 4 - 1 ", 1, 4, -1],
    ["3", 0, 0, 3],
    ["-2", 0, 0, -2],
    ["3d6-0", 3, 6, 0],
    ["0d0", 0, 0, 0],
  ])("%j reads as %i dice of %i sides, plus %i", (text, count, sides, bonus) => {
    expect(parseDice(text)).toEqual({ count, sides, bonus });
  });

  test.each(["", "d", "2d", "1d0", "1.5d6", "2d6+", "1 0d6", "2d6+1d4", "1001d6", "1d9999999", "9".repeat(400)])(
    "%j is not dice",
    (text) => {
      expect(parseDice(text)).toBeUndefined();
    },
  );

  test("a roll adds up its dice and its bonus", () => {
    const random = randomOf(6);
    const totals = shares(() => rollDice(parseDice("2d3+1")!, random));
    expect([...totals.keys()].toSorted((a, b) => a - b)).toEqual([3, 4, 5, 6, 7]);
    expect(totals.get(5)).toBeCloseTo(1 / 3, 1);
  });
});
