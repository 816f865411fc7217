import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import type { Edit } from "./drafts-edit.ts";
import { localEntries } from "./local-entries.ts";

/**
 * IndexedDB may drop a write that is under way when the tab closes. localStorage is synchronous, so each tab keeps
 * there the edits that IndexedDB has not yet confirmed, and the next visit stores what it finds.
 */
export interface Journal {
  /** Its key in localStorage. */
  readonly entry: string;
  readonly draft: string;
  readonly edits: readonly Edit[];
}

const PREFIX = "tallow/draft-journal/";
/** Browsers give localStorage about five million characters. */
const MOST_BYTES = 3_000_000;

export function journalEntry(tab: string, draft: string): string {
  return `${PREFIX}${tab}/${draft}`;
}

/** With no edits, removes it. False if the edits could not be kept, which leaves the earlier ones. */
export function writeJournal({ entry, draft, edits }: Journal): boolean {
  let size = 0;
  for (const change of edits.flatMap(({ changes }) => changes)) {
    size += (change.type === "move" ? 0 : (change.base?.length ?? 0)) + ("bytes" in change ? change.bytes.length : 0);
  }
  const asText = (_: string, value: unknown): unknown => (value instanceof Uint8Array ? toBase64(value) : value);
  try {
    if (edits.length === 0) localStorage.removeItem(entry);
    else if (size <= MOST_BYTES) localStorage.setItem(entry, JSON.stringify({ draft, edits }, asText));
    return size <= MOST_BYTES;
  } catch {
    return false;
  }
}

/** Of every tab. One that cannot be read is left where it is. */
export function readJournals(): Journal[] {
  const asBytes = (key: string, value: unknown): unknown =>
    (key === "bytes" || key === "base") && typeof value === "string" ? fromBase64(value) : value;
  return [...localEntries(PREFIX)].flatMap(([entry, text]) => {
    try {
      return { ...(JSON.parse(text, asBytes) as Journal), entry };
    } catch {
      return [];
    }
  });
}

/** Removes journals that have been taken over, unless their tab is open and has written more. */
export function discardJournals(taken: readonly Journal[]): void {
  const lastSerial = ({ edits }: Journal): number | undefined => edits.at(-1)?.serial;
  const present = new Map(readJournals().map((journal) => [journal.entry, journal]));
  for (const journal of taken) {
    const now = present.get(journal.entry) ?? journal;
    if (lastSerial(now) === lastSerial(journal)) writeJournal({ ...journal, edits: [] });
  }
}
