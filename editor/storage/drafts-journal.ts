import type { DraftEdit, FileEdit } from "./drafts-entries.ts";

/**
 * IndexedDB may drop a write that is under way when the tab closes. localStorage is synchronous, so each tab keeps
 * there the edits that IndexedDB has not yet confirmed, and the next visit stores what it finds.
 */
export type Edits = ReadonlyMap<string, DraftEdit>;

type WrittenFile = Omit<FileEdit, "bytes"> & { readonly text?: string };
type Written = [key: string, name: string, files: [path: string, file: WrittenFile][]][];

const PREFIX = "tallow/journal/";
/** Browsers give localStorage about five million characters. */
const MOST_BYTES = 2_000_000;
const BYTES_AT_ONCE = 8192;

/** False if the edits could not be kept. */
export function writeJournal(tab: string, edits: Edits): boolean {
  try {
    const files = [...edits.values()].flatMap((edit) => [...edit.files.values()]);
    const fits = files.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0) <= MOST_BYTES;
    if (edits.size === 0) localStorage.removeItem(PREFIX + tab);
    else if (fits) localStorage.setItem(PREFIX + tab, JSON.stringify(encode(edits)));
    return fits;
  } catch {
    return false;
  }
}

/** By tab. */
export function readJournals(): Map<string, Edits> {
  const journals = new Map<string, Edits>();
  try {
    for (let index = 0; index < localStorage.length; index++) {
      const entry = localStorage.key(index);
      if (!entry?.startsWith(PREFIX)) continue;
      journals.set(entry.slice(PREFIX.length), decode(JSON.parse(localStorage.getItem(entry) ?? "[]") as Written));
    }
  } catch {
    // Where localStorage is blocked, nothing was written to it either.
  }
  return journals;
}

function encode(edits: Edits): Written {
  return [...edits].map(([key, { name, files }]) => [
    key,
    name,
    [...files].map(([path, { bytes, ...stamps }]) => [path, { ...stamps, text: bytes && asCharacters(bytes) }]),
  ]);
}

function decode(written: Written): Edits {
  const decodeFile = ({ text, ...stamps }: WrittenFile): FileEdit => ({
    ...stamps,
    bytes: text === undefined ? undefined : Uint8Array.from(text, (character) => character.charCodeAt(0)),
  });
  return new Map(
    written.map(([key, name, files]) => [
      key,
      { name, files: new Map(files.map(([path, file]) => [path, decodeFile(file)])) },
    ]),
  );
}

function asCharacters(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return text;
}
