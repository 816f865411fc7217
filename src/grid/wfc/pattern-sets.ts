import type { Random } from "../random.ts";
import type { Patterns } from "./patterns.ts";
import type { Quotas } from "./quotas.ts";

export const EMPTY = 0;
const UNKNOWN = -1;
/** What storing a new set costs, besides its words. It keeps memory in step with work. */
const NEW_SET_WORK = 20;

/**
 * Sets of patterns, as bitsets. Each different set is stored once and goes by a number, so that a cell of the wave is
 * one integer. A level meets the same few sets again and again, so most operations on them are a look-up.
 */
export class PatternSets {
  /** In steps of about 10 ns. The sets last for one operation, so it depends on nothing that ran before. */
  work = 0;
  private readonly words: number;
  private count = 0;
  private bits: Int32Array;
  /** For each set, its only pattern, or -1. */
  private loners: Int32Array = new Int32Array(256);
  /** At `4 * set + direction`, what `beside` gave. */
  private besides: Int32Array = new Int32Array(4 * 256);
  /** A hash table of the sets, each as its number plus one. */
  private slots = new Int32Array(4 * 256);
  /** Recent intersections, as two sets and their result. A new one overwrites the one with the same hash. */
  private readonly recent: Int32Array;
  private readonly recentShift: number;
  private readonly singles: Int32Array;
  private readonly scratch: Int32Array;
  private readonly members: Int32Array;
  private readonly overlapSeen: Int32Array;

  /** `cells` is the size of the job, which decides how much is worth remembering. */
  constructor(
    readonly patterns: Patterns,
    cells: number,
  ) {
    this.words = (patterns.count + 31) >> 5;
    this.bits = new Int32Array(256 * this.words);
    this.recentShift = Math.max(14, Math.clz32(cells) - 2);
    this.recent = new Int32Array(3 << (32 - this.recentShift));
    this.singles = new Int32Array(patterns.count);
    this.scratch = new Int32Array(this.words);
    this.members = new Int32Array(patterns.count);
    this.overlapSeen = new Int32Array(patterns.followers.length);
    this.store();
  }

  where(has: (pattern: number) => boolean): number {
    this.scratch.fill(0);
    for (let pattern = 0; pattern < this.patterns.count; pattern++) if (has(pattern)) this.add(pattern);
    this.work += this.patterns.count;
    return this.store();
  }

  has(set: number, pattern: number): boolean {
    return (((this.bits[set * this.words + (pattern >> 5)] ?? 0) >>> pattern) & 1) === 1;
  }

  /** The pattern of a set that has only one; otherwise -1. */
  loner(set: number): number {
    return this.loners[set] ?? -1;
  }

  /** The patterns that may lie in a direction from some pattern of a set. */
  beside(set: number, direction: number): number {
    const known = this.besides[4 * set + direction] ?? UNKNOWN;
    return known === UNKNOWN ? this.findBeside(set, direction) : known;
  }

  intersection(one: number, other: number): number {
    const loner = this.loners[one] ?? -1;
    if (loner >= 0) return this.has(other, loner) ? one : EMPTY;
    const { recent } = this;
    const at = 3 * (Math.imul(Math.imul(one, 0x85ebca6b) ^ other, 0x9e3779b1) >>> this.recentShift);
    if (recent[at] === one && recent[at + 1] === other) return recent[at + 2] ?? EMPTY;
    recent[at] = one;
    recent[at + 1] = other;
    return (recent[at + 2] = this.combine(one, other, 0));
  }

  difference(one: number, other: number): number {
    return this.combine(one, other, -1);
  }

  /** The set of one of its patterns, by weight. */
  pick(set: number, quotas: Quotas, random: Random): number {
    const { members } = this;
    const size = this.list(set);
    let total = 0;
    for (let index = 0; index < size; index++) total += quotas.weightOf(members[index] ?? 0);
    let pattern = 0;
    for (let index = 0, left = random.float() * total; index < size && left >= 0; index++) {
      pattern = members[index] ?? 0;
      left -= quotas.weightOf(pattern);
    }
    if (this.singles[pattern] === EMPTY) {
      this.scratch.fill(0);
      this.add(pattern);
      this.singles[pattern] = this.store();
    }
    return this.singles[pattern] ?? EMPTY;
  }

  private findBeside(set: number, direction: number): number {
    const { overlaps, followers } = this.patterns;
    const visit = 4 * set + direction + 1;
    this.scratch.fill(0);
    for (let index = this.list(set) - 1; index >= 0; index--) {
      const overlap = overlaps[4 * (this.members[index] ?? 0) + direction] ?? 0;
      if (this.overlapSeen[overlap] === visit) continue;
      this.overlapSeen[overlap] = visit;
      const fitting = followers[overlap] ?? [];
      for (const pattern of fitting) this.add(pattern);
      this.work += fitting.length >> 1;
    }
    const found = this.store();
    this.besides[4 * set + direction] = found;
    return found;
  }

  /** `flip` is -1 to take what `other` lacks. */
  private combine(one: number, other: number, flip: number): number {
    const { bits, words, scratch } = this;
    for (let word = 0; word < words; word++) {
      scratch[word] = (bits[one * words + word] ?? 0) & ((bits[other * words + word] ?? 0) ^ flip);
    }
    return this.store();
  }

  private add(pattern: number): void {
    this.scratch[pattern >> 5] = (this.scratch[pattern >> 5] ?? 0) | (1 << pattern);
  }

  /** Writes a set's patterns to `members`, and gives their number. */
  private list(set: number): number {
    const { bits, words, members } = this;
    let size = 0;
    for (let word = 0; word < words; word++) {
      for (let left = bits[set * words + word] ?? 0; left !== 0; left &= left - 1) {
        members[size++] = 32 * word + 31 - Math.clz32(left & -left);
      }
    }
    this.work += 1 + (size >> 1) + (words >> 2);
    return size;
  }

  /** The number of the set in `scratch`. */
  private store(): number {
    const { words, scratch } = this;
    this.work += 2 + (words >> 1);
    if (this.count === this.loners.length) this.grow();
    const slot = this.slotOf(scratch, 0);
    const known = this.slots[slot] ?? 0;
    if (known > 0) return known - 1;
    const set = this.count++;
    this.slots[slot] = set + 1;
    this.bits.set(scratch, set * words);
    this.besides.fill(UNKNOWN, 4 * set, 4 * set + 4);
    this.loners[set] = this.list(set) === 1 ? (this.members[0] ?? -1) : -1;
    this.work += NEW_SET_WORK + 4 * words;
    return set;
  }

  /** Where the table has the set that starts at `start` in `source`, or else would have it. */
  private slotOf(source: Int32Array, start: number): number {
    const { bits, words, slots } = this;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ (source[start + word] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const slot = hash & (slots.length - 1);
      const set = (slots[slot] ?? 0) - 1;
      if (set < 0) return slot;
      let word = 0;
      while (word < words && bits[set * words + word] === source[start + word]) word++;
      if (word === words) return slot;
    }
  }

  private grow(): void {
    this.bits = doubled(this.bits);
    this.loners = doubled(this.loners);
    this.besides = doubled(this.besides);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let set = 0; set < this.count; set++) this.slots[this.slotOf(this.bits, set * this.words)] = set + 1;
  }
}

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}
