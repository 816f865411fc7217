import { isPicturePath } from "../../../src/formats/mod/mod-paths.ts";
import { decodeText } from "../../../src/formats/text/text.ts";
import { sameBytes } from "../../../src/protocol/same-bytes.ts";
import { commonEnds } from "../../storage/common-ends.ts";
import type { FileChange } from "../../storage/drafts-edit.ts";

/** While a file is being typed in, a version is kept this often. */
const INTERVAL_MS = 60_000;
/** More than Backspace takes. */
const LONGEST_CHARACTER = 4;

/** Decides which edits put a version in the history. Keeping one for each keystroke would soon push out the rest. */
export class VersionTimer {
  readonly #kept = new Map<string, { readonly time: number; readonly bytes: Uint8Array }>();
  /** What the last stroke made of each picture. */
  readonly #drawn = new Map<string, Uint8Array>();

  /**
   * True once a minute, whenever one keystroke removes text that the last version lacks, and for the first stroke on a
   * picture that came from elsewhere.
   */
  isDue(draft: string, changes: readonly FileChange[], now: number): boolean {
    const replacing = changes.flatMap((change) =>
      change.type === "write" && change.base?.length ? { ...change, base: change.base } : [],
    );
    const isDue = replacing.some(({ id, path, base, bytes }) => {
      const last = this.#kept.get(`${draft}/${id}`);
      if (!last || now - last.time >= INTERVAL_MS) return true;
      if (isPicturePath(path)) return !sameBytes(base, this.#drawn.get(`${draft}/${id}`));
      const [head, tail] = commonEnds(base, bytes);
      const removed = base.subarray(head, base.length - tail);
      return removed.length > LONGEST_CHARACTER && !decodeText(last.bytes).includes(decodeText(removed));
    });
    if (isDue) for (const { id, base } of replacing) this.#kept.set(`${draft}/${id}`, { time: now, bytes: base });
    for (const { id, path, bytes } of replacing) if (isPicturePath(path)) this.#drawn.set(`${draft}/${id}`, bytes);
    return isDue;
  }
}
