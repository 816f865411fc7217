// What an edit does to a draft. The same function gives a tab its view at once, and changes what is stored later.
import { sameBytes } from "../../src/protocol/same-bytes.ts";
import { mergeFiles } from "./text-merge.ts";

/** Which tab wrote a version of a file, and in which of its edits. */
export interface EditStamp {
  readonly tab: string;
  readonly serial: number;
}

export interface DraftFile {
  /** Stays the same when the file is renamed. */
  readonly id: string;
  readonly bytes: Uint8Array;
  readonly stamp: EditStamp;
  /** When a clash put it under `conflicts/`. Editing it there clears this. */
  readonly setAsideAt?: number;
}

export interface DraftState {
  readonly name: string;
  readonly files: ReadonlyMap<string, DraftFile>;
}

interface Target {
  readonly id: string;
  readonly path: string;
}

/** `base` is what the tab showed when it made the change. A write has none if it makes a new file. */
export type FileChange =
  | (Target & { readonly type: "write"; readonly base?: Uint8Array; readonly bytes: Uint8Array })
  | (Target & { readonly type: "remove"; readonly base: Uint8Array })
  | (Target & { readonly type: "move"; readonly to: string });

/** What a tab asks for. */
export interface DraftChange {
  readonly changes: readonly FileChange[];
  /** A new name for the draft. */
  readonly name?: string;
  /** It makes the draft, or deletes it. */
  readonly whole?: "create" | "delete";
  /** The entry of the bin that it brings back. */
  readonly restores?: string;
}

export interface Edit extends DraftChange, EditStamp {
  readonly time: number;
  /** Keystrokes that wait to be stored are joined into one edit. This is the serial of the first. */
  readonly firstSerial: number;
  /** A file action is done whole, or refused if another tab's change is in its way. Typing is never refused. */
  readonly isAction: boolean;
  /** What it replaces goes into the history. */
  readonly keepsVersions: boolean;
}

/** Two tabs changed the same words of `path` at once, and the version that was stored first is now at `keptAt`. */
export interface Clash {
  readonly path: string;
  readonly keptAt: string;
}

export interface Applied {
  /** Absent once it has no file. */
  readonly draft: DraftState | undefined;
  /** By path, for the history. */
  readonly versions: ReadonlyMap<string, Uint8Array>;
  /** By path, for the bin. */
  readonly removed: ReadonlyMap<string, DraftFile>;
  readonly moves: ReadonlyMap<string, string>;
  readonly clashes: readonly Clash[];
  /** A file that another tab changed, because of which some or all of the edit was not made. */
  readonly blockedBy?: string;
}

/** Clashes over one file that follow each other this closely are one clash, with one copy. */
const SAME_CLASH_MS = 60_000;

/** Applies an edit without destroying anything that its tab has not seen. */
export function applyEdit(before: DraftState | undefined, edit: Edit): Applied {
  const files = new Map(before?.files);
  const paths = new Map([...files].map(([path, { id }]) => [id, path]));
  const [versions, removed] = [new Map<string, Uint8Array>(), new Map<string, DraftFile>()];
  const moves = new Map<string, string>();
  const clashes: Clash[] = [];
  let blockedBy: string | undefined;
  const find = ({ id, path }: Target): [path: string, file: DraftFile | undefined] => {
    const at = paths.get(id) ?? path;
    return [at, files.get(at)];
  };

  const moving = new Map<string, DraftFile>();
  for (const change of edit.changes) {
    const [path, file] = find(change);
    if (change.type === "remove" && file) {
      if (sameBytes(file.bytes, change.base)) removed.set(path, file);
      else blockedBy = path;
    } else if (change.type === "move") {
      if (file) moving.set(change.to, file);
      if (file) moves.set(path, change.to);
      else blockedBy = path;
    }
  }
  for (const path of [...removed.keys(), ...moves.keys()]) files.delete(path);
  for (const [path, file] of moving) {
    if (files.has(path)) blockedBy = path;
    files.set(path, file);
    paths.set(file.id, path);
  }
  if (edit.whole === "delete") blockedBy ??= [...files.keys()][0];
  // The draft's History can then bring a file back too, and for longer than the bin.
  else for (const [path, { bytes }] of removed) if (bytes.length > 0) versions.set(path, bytes);

  const stamp = { tab: edit.tab, serial: edit.serial };
  for (const change of edit.changes) {
    if (change.type !== "write") continue;
    const { base, bytes } = change;
    const [path, file] = find(change);
    if (file && sameBytes(file.bytes, bytes)) continue;
    const replaced = file?.bytes ?? base;
    if (edit.keepsVersions && replaced?.length) versions.set(path, replaced);
    const isSeen = !file || (base !== undefined && (sameBytes(file.bytes, base) || isEarlierPart(file, change, edit)));
    const merged = !isSeen && base ? mergeFiles(base, bytes, file.bytes) : undefined;
    if (!isSeen && !merged) {
      if (edit.isAction) blockedBy = path;
      const keptAt = placeForCopy(files, path, edit.time);
      const earlier = files.get(keptAt);
      if (earlier) versions.set(path, earlier.bytes);
      const id = earlier?.id ?? `${edit.tab}/${edit.serial}/${keptAt}`;
      files.set(keptAt, { ...file, id, setAsideAt: edit.time });
      clashes.push({ path, keptAt });
    }
    // A merged text is not this tab's alone, so its later keystrokes have to be merged too.
    const written = merged ? { bytes: merged, stamp: { ...stamp, tab: `merged ${edit.tab}` } } : { bytes, stamp };
    files.set(path, { id: file?.id ?? change.id, ...written });
  }

  if (blockedBy !== undefined && edit.isAction) {
    return { draft: before, versions: new Map(), removed: new Map(), moves: new Map(), clashes: [], blockedBy };
  }
  const draft = files.size > 0 ? { name: edit.name ?? before?.name ?? "draft", files } : undefined;
  return { draft, versions, removed, moves, clashes, blockedBy };
}

/** An edit that would write to a draft which has been deleted meanwhile brings the draft back first. */
export function needsDraft({ whole, changes }: Edit): boolean {
  return whole !== "create" && changes.some(({ type }) => type === "write");
}

/** A tab that opened may have stored the first of these keystrokes already, from this tab's journal. */
function isEarlierPart({ id, stamp }: DraftFile, change: Target, { tab, firstSerial }: Edit): boolean {
  return id === change.id && stamp.tab === tab && stamp.serial >= firstSerial;
}

/** The loader ignores `conflicts/`, so the copy defines nothing twice. */
function placeForCopy(files: DraftState["files"], path: string, now: number): string {
  for (let number = 1; ; number++) {
    const keptAt = `conflicts/${number}/${path}`;
    const earlier = files.get(keptAt);
    if (!earlier || now - (earlier.setAsideAt ?? -Infinity) < SAME_CLASH_MS) return keptAt;
  }
}
