import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { fromBigInt, type Numeric } from "../protocol/numeric.ts";

const RANGE = 0x1_0000_0000;

/** One stream of random numbers, which gives the same results on every machine and can be saved. */
export class Random {
  constructor(private generator: RandomGenerator) {}

  /** Streams of one seed are independent, so drawing from one never moves another. */
  static fromSeed(seed: string, stream: string): Random {
    // The length keeps ("ab", "c") apart from ("a", "bc").
    const digest = sha256(utf8ToBytes(`${seed.length}:${seed}${stream}`));
    const words = new DataView(digest.buffer, digest.byteOffset);
    return Random.fromState([0, 4, 8, 12].map((offset) => words.getInt32(offset)));
  }

  static fromState(state: readonly number[]): Random {
    const words = state.map((word) => word | 0);
    // A state of zeros, which only a damaged save holds, would give zeros for ever.
    return new Random(xoroshiro128plusFromState(words.every((word) => word === 0) ? [0, 0, 0, 1] : words));
  }

  /** Goes on as `other` would, for whoever holds this one. */
  become(other: Random): void {
    this.generator = other.generator;
  }

  /** Each goes on as the other would. */
  swap(other: Random): void {
    [this.generator, other.generator] = [other.generator, this.generator];
  }

  /** Four 32-bit integers. */
  state(): number[] {
    return [...this.generator.getState()];
  }

  /** 32 bits, unsigned. */
  bits(): number {
    return this.generator.next() >>> 0;
  }

  /** From 0 up to, but never, 1. */
  float(): number {
    return this.bits() / RANGE;
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    const size = max - min + 1;
    if (!(size >= 1)) throw new RangeError(`There is no integer from ${min} to ${max}.`);
    if (size > RANGE) return uniformInt(this.generator, min, max);
    // Dividing uses the high bits, which are this generator's best, and is quicker than a remainder.
    const bucket = Math.floor(RANGE / size);
    for (;;) {
      const drawn = Math.floor(this.bits() / bucket);
      if (drawn < size) return min + drawn;
    }
  }

  /** Like `int`, for any of Lua's integers. */
  anyInt(min: Numeric, max: Numeric): Numeric {
    if (typeof min === "number" && typeof max === "number") return this.int(min, max);
    // The same draw as for two numbers, so that the result does not depend on how the ends are held.
    if (Number.isSafeInteger(Number(min)) && Number.isSafeInteger(Number(max)))
      return fromBigInt(BigInt(this.int(Number(min), Number(max))));
    return fromBigInt(uniformBigInt(this.generator, BigInt(min), BigInt(max)));
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  /** Undefined for an empty list. */
  pick<Item>(list: readonly [Item, ...Item[]]): Item;
  pick<Item>(list: ArrayLike<Item>): Item | undefined;
  pick<Item>(list: ArrayLike<Item>): Item | undefined {
    return list.length === 0 ? undefined : list[this.int(0, list.length - 1)];
  }

  /** Undefined when nothing has a positive weight. */
  weighted<Item>(list: readonly Item[], weightOf: (item: Item) => Numeric): Item | undefined {
    let total = 0;
    for (const item of list) total += Math.max(0, Number(weightOf(item)));
    let left = this.float() * total;
    let chosen: Item | undefined;
    for (const item of list) {
      const weight = Number(weightOf(item));
      if (!(weight > 0)) continue;
      chosen = item;
      left -= weight;
      if (left < 0) break;
    }
    return chosen;
  }

  /** In place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(array: List): List {
    for (let last = array.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      const held = array[last];
      array[last] = array[other];
      array[other] = held;
    }
    return array;
  }
}
