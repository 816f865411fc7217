import { concatBytes } from "@noble/hashes/utils.js";
import { base64 } from "@scure/base";
import { commonEnds } from "./common-ends.ts";
import type { Edit } from "./drafts-edit.ts";
import { localEntries } from "./local-entries.ts";

/**
 * IndexedDB may drop a write that is under way when the tab closes. localStorage is synchronous, so each tab keeps
 * there the edits that IndexedDB has not yet confirmed, and the next visit stores what it finds.
 */
export interface DraftJournal {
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
export function writeJournal({ entry, draft, edits }: DraftJournal): boolean {
  let [size, previous]: [number, Uint8Array] = [0, new Uint8Array()];
  // Each version of a file is written as how it differs from the one before, which for typing is next to nothing.
  const asText = (_: string, value: unknown): unknown => {
    if (!(value instanceof Uint8Array)) return value;
    const [head, tail] = value === previous ? [value.length, 0] : commonEnds(previous, value);
    const middle = value.subarray(head, value.length - tail);
    previous = value;
    return (size += middle.length) > MOST_BYTES ? "" : `${head} ${tail} ${base64.encode(middle)}`;
  };
  try {
    const text = JSON.stringify({ draft, edits }, asText);
    if (edits.length === 0) localStorage.removeItem(entry);
    else if (size <= MOST_BYTES) localStorage.setItem(entry, text);
    return size <= MOST_BYTES;
  } catch {
    return false;
  }
}

/** Of every tab. One that cannot be read is left where it is. */
export function readJournals(): DraftJournal[] {
  let previous: Uint8Array = new Uint8Array();
  const asBytes = (key: string, value: unknown): unknown => {
    if ((key !== "bytes" && key !== "base") || typeof value !== "string") return value;
    const [head, tail, middle = ""] = value.split(" ");
    const end = previous.subarray(previous.length - Number(tail));
    return (previous = concatBytes(previous.subarray(0, Number(head)), base64.decode(middle), end));
  };
  return [...localEntries(PREFIX)].flatMap(([entry, text]) => {
    try {
      return { ...(JSON.parse(text, asBytes) as DraftJournal), entry };
    } catch {
      return [];
    }
  });
}

/** Removes journals that have been taken over, unless their tab is open and has written more. */
export function discardJournals(taken: readonly DraftJournal[]): void {
  const lastSerial = ({ edits }: DraftJournal): number | undefined => edits.at(-1)?.serial;
  const present = new Map(readJournals().map((journal) => [journal.entry, journal]));
  for (const journal of taken) {
    const now = present.get(journal.entry) ?? journal;
    if (lastSerial(now) === lastSerial(journal)) writeJournal({ ...journal, edits: [] });
  }
}
