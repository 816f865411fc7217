import { addTo } from "../protocol/grouping.ts";

/** For a flood through a level with locks: the keys that it has found, and the work that waits for the others. */
export class Keyring {
  /** Work whose lock is open. The flood runs it when it has no cell left. */
  readonly ready: (() => void)[] = [];
  /** By lock. */
  readonly waiting = new Map<string, (() => void)[]>();
  readonly held: Set<string>;

  constructor(held: Iterable<string> = []) {
    this.held = new Set(held);
  }

  whenOpen(lock: string | undefined, work: () => void): void {
    if (lock === undefined || this.held.has(lock)) this.ready.push(work);
    else addTo(this.waiting, lock, work);
  }

  add(key: string): void {
    this.held.add(key);
    for (const work of this.waiting.get(key) ?? []) this.ready.push(work);
    this.waiting.delete(key);
  }
}
