import CRC32 from "crc-32";

/** Of text with one byte in each character. */
export function checksum(bytes: string): number {
  return CRC32.bstr(bytes);
}

/** Which of several things that have no name one is: its index, their number, its digest, and one of all the others. */
export type Position = readonly [index: number, count: number, digest: number, others: number];

const SEVERAL = -1;

/** Things that are told apart by order and content alone, such as a list's items. */
export class Siblings {
  readonly #sum: number;
  #indexes: Map<number, number> | undefined;

  constructor(private readonly digests: readonly number[]) {
    this.#sum = digests.reduce((sum, digest, index) => (sum + weighted(digest, index)) | 0, 0);
  }

  positionOf(index: number): Position {
    const digest = this.digests[index] ?? 0;
    return [index, this.digests.length, digest, (this.#sum - weighted(digest, index)) | 0];
  }

  /** The one that has stayed, has moved, or was the only one to be edited. Anything else would be a guess. */
  find([index, count, digest, others]: Position): number | undefined {
    if (this.digests[index] === digest) return index;
    const moved = this.#indexOf(digest);
    if (moved !== undefined) return moved === SEVERAL ? undefined : moved;
    return index < count && count === this.digests.length && this.positionOf(index)[3] === others ? index : undefined;
  }

  #indexOf(digest: number): number | undefined {
    if (this.#indexes === undefined) {
      this.#indexes = new Map();
      for (const [index, each] of this.digests.entries())
        this.#indexes.set(each, this.#indexes.has(each) ? SEVERAL : index);
    }
    return this.#indexes.get(digest);
  }
}

function weighted(digest: number, index: number): number {
  return Math.imul(digest, 2 * index + 1);
}
