import type { Reader, Writer } from "./database.ts";

/** Which tab wrote a version of a file, and in which of its edits. */
interface Stamp {
  readonly tab: string;
  readonly serial: number;
}

interface FileEntry {
  readonly bytes: Uint8Array;
  readonly stamp: Stamp;
}

export interface StoredDraft {
  readonly name: string;
  readonly files: ReadonlyMap<string, FileEntry>;
}

export interface FileEdit {
  /** Absent for a deletion. */
  readonly bytes?: Uint8Array;
  readonly stamp: Stamp;
  /** The stored version that the edit was made to. Absent for a new file. */
  readonly base?: Stamp;
}

export interface DraftEdit {
  readonly name: string;
  readonly files: ReadonlyMap<string, FileEdit>;
}

/** Two tabs changed `path` at once, and the version that was stored first is now at `keptAt`. */
export interface Clash {
  readonly path: string;
  readonly keptAt: string;
}

// A draft is one entry for its name and one for each file, so that a keystroke rewrites only its own file.
const NAMES = "draft-name/";
const filesOf = (key: string): string => `draft-file/${key}/`;

function sameStamp(a: Stamp | undefined, b: Stamp | undefined): boolean {
  return a?.tab === b?.tab && a?.serial === b?.serial;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a === b || (a.length === b.length && a.every((byte, index) => byte === b[index]));
}

export async function readDraftKeys(reader: Reader): Promise<string[]> {
  return (await reader.keys(NAMES)).map((entry) => entry.slice(NAMES.length));
}

/** Files that are as in `known` or `written` keep those very bytes, so that comparing identity tells what changed. */
export async function readStoredDraft(
  reader: Reader,
  key: string,
  known?: StoredDraft,
  written?: DraftEdit,
): Promise<StoredDraft | undefined> {
  const name = await reader.get<string>(NAMES + key);
  if (name === undefined) return undefined;
  const prefix = filesOf(key);
  const files = new Map<string, FileEntry>();
  for (const [entry, { bytes, stamp }] of await reader.entries<FileEntry>(prefix)) {
    const path = entry.slice(prefix.length);
    const held = [written?.files.get(path), known?.files.get(path)].find((file) => sameStamp(file?.stamp, stamp));
    files.set(path, { bytes: held?.bytes ?? bytes, stamp });
  }
  return { name, files };
}

/**
 * Stores an edit without destroying anything that its tab has not seen. `known` is the draft as that tab last read
 * it, from which it comes back whole if another tab deleted it meanwhile.
 */
export async function writeEdit(writer: Writer, key: string, edit: DraftEdit, known?: StoredDraft): Promise<Clash[]> {
  const prefix = filesOf(key);
  if ((await writer.get(NAMES + key)) === undefined) {
    for (const [path, file] of known?.files ?? []) writer.put(prefix + path, file);
  }
  const clashes: Clash[] = [];
  for (const [path, mine] of edit.files) {
    const theirs = await writer.get<FileEntry>(prefix + path);
    const isOwn = theirs?.stamp.tab === mine.stamp.tab;
    // A journal can be replayed after its own tab has gone further.
    if (theirs && isOwn && theirs.stamp.serial > mine.stamp.serial) continue;
    const unseen = theirs && !isOwn && !sameStamp(theirs.stamp, mine.base) ? theirs : undefined;
    if (!mine.bytes) {
      if (!unseen) writer.delete(prefix + path);
      continue;
    }
    if (unseen && sameBytes(unseen.bytes, mine.bytes)) continue;
    if (unseen) clashes.push({ path, keptAt: await setAside(writer, prefix, path, unseen) });
    writer.put(prefix + path, { bytes: mine.bytes, stamp: mine.stamp } satisfies FileEntry);
  }
  if ((await writer.keys(prefix)).length > 0) writer.put(NAMES + key, edit.name);
  else writer.delete(NAMES + key);
  return clashes;
}

/** The loader ignores `conflicts/`, so the kept version defines nothing twice. */
async function setAside(writer: Writer, prefix: string, path: string, file: FileEntry): Promise<string> {
  for (let number = 1; ; number++) {
    const keptAt = `conflicts/${number}/${path}`;
    if (await writer.get(prefix + keptAt)) continue;
    writer.put(prefix + keptAt, file);
    return keptAt;
  }
}
