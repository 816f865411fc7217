import { decodeText } from "../../src/formats/text.ts";
import type { FileChange } from "./drafts-edit.ts";

/** While a file is being typed in, a version is kept this often. */
const INTERVAL_MS = 60_000;
/** More than Backspace takes. */
const LONGEST_CHARACTER = 4;

/** Decides which edits put a version in the history. Keeping one for each keystroke would soon push out the rest. */
export class VersionTimer {
  readonly #kept = new Map<string, { readonly time: number; readonly bytes: Uint8Array }>();

  /** True once a minute, and whenever one stroke removes text that the last version lacks. */
  isDue(draft: string, changes: readonly FileChange[], now: number): boolean {
    const replacing = changes.flatMap((change) =>
      change.type === "write" && change.base?.length ? { ...change, base: change.base } : [],
    );
    const isDue = replacing.some(({ id, base, bytes }) => {
      const last = this.#kept.get(`${draft}/${id}`);
      if (!last || now - last.time >= INTERVAL_MS) return true;
      const removed = removedPart(base, bytes);
      return removed.length > LONGEST_CHARACTER && !decodeText(last.bytes).includes(decodeText(removed));
    });
    if (isDue) for (const { id, base } of replacing) this.#kept.set(`${draft}/${id}`, { time: now, bytes: base });
    return isDue;
  }
}

function removedPart(before: Uint8Array, after: Uint8Array): Uint8Array {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return before.subarray(head, before.length - tail);
}
