import type { Reader, Writer } from "./database.ts";
import { BIN_MS, dropFromBin, putInBin, takeDraftFromBin } from "./drafts-bin.ts";
import { applyEdit, type Clash, type DraftFile, type DraftState, type Edit, needsDraft } from "./drafts-edit.ts";
import { keepVersions, moveVersions } from "./drafts-history.ts";

/** What storing a draft's edits came to, beyond what their tab expected. */
export type DraftIncident =
  | ({ readonly type: "clash" } & Clash)
  /** An action was refused, or a file was not removed, because another tab had changed this file. */
  | { readonly type: "blocked"; readonly path: string; readonly tab: string }
  /** One tab deleted the draft, or this file of it, while another was editing it. */
  | { readonly type: "revived"; readonly name: string };

export interface StoredDraft {
  readonly draft: DraftState | undefined;
  /** By tab, the serial of its last edit that is stored. A journal may be replayed by several tabs. */
  readonly serials: ReadonlyMap<string, number>;
}

interface LastEdit {
  readonly serial: number;
  readonly time: number;
}

// A draft is one entry for its name and one for each file, so that a keystroke rewrites only its own file.
const NAMES = "draft-name/";
const LAST_EDITS = "draft-last-edit/";
const filesOf = (key: string): string => `draft-file/${key}/`;

export async function readDraftKeys(reader: Reader): Promise<string[]> {
  return (await reader.keys(NAMES)).map((entry) => entry.slice(NAMES.length));
}

/** Files that are as in `known` keep those very bytes, so that comparing identity tells what changed. */
export async function readStoredDraft(reader: Reader, key: string, known?: DraftState): Promise<StoredDraft> {
  const [prefix, lastPrefix] = [filesOf(key), `${LAST_EDITS}${key}/`];
  const [name, entries, lastEdits] = await Promise.all([
    reader.get<string>(NAMES + key),
    reader.entries<Omit<DraftFile, "id"> & { readonly id?: string }>(prefix),
    reader.entries<LastEdit>(lastPrefix),
  ]);
  const knownFiles = new Map([...(known?.files.values() ?? [])].map((file) => [file.id, file]));
  const files = new Map<string, DraftFile>();
  for (const [entry, file] of entries) {
    const path = entry.slice(prefix.length);
    // A file that has never been renamed or edited since 0.1.0 has no id.
    const id = file.id ?? path;
    const held = knownFiles.get(id);
    const isSame = held !== undefined && held.stamp.tab === file.stamp.tab && held.stamp.serial === file.stamp.serial;
    files.set(path, { ...file, id, bytes: isSame ? held.bytes : file.bytes });
  }
  const serials = new Map([...lastEdits].map(([entry, { serial }]) => [entry.slice(lastPrefix.length), serial]));
  return { draft: name === undefined ? undefined : { name, files }, serials };
}

/**
 * Stores edits together with the history and the bin that they call for. `known` is the draft as their tab last read
 * it, from which it comes back if even the bin has lost it.
 */
export async function storeEdits(
  writer: Writer,
  key: string,
  edits: readonly Edit[],
  known?: DraftState,
): Promise<StoredDraft & { readonly incidents: DraftIncident[] }> {
  const stored = await readStoredDraft(writer, key, known);
  const serials = new Map(stored.serials);
  const incidents: DraftIncident[] = [];
  let { draft } = stored;
  for (const edit of edits) {
    const { tab, serial, time } = edit;
    if (serial <= (serials.get(tab) ?? 0)) continue;
    serials.set(tab, serial);
    writer.put(`${LAST_EDITS}${key}/${tab}`, { serial, time } satisfies LastEdit);
    if (!draft && needsDraft(edit)) {
      const binned = await takeDraftFromBin(writer, key);
      if (binned) incidents.push({ type: "revived", name: binned.name });
      draft = binned ?? known;
    }
    const applied = applyEdit(draft, edit);
    await moveVersions(writer, key, applied.moves);
    await keepVersions(writer, key, applied.versions, time);
    if (draft && applied.removed.size > 0) {
      const entry = { id: binIdOf(key, edit), draft: key, name: draft.name, time, isDraft: !applied.draft };
      putInBin(writer, entry, applied.removed);
    }
    if (applied.blockedBy !== undefined) incidents.push({ type: "blocked", path: applied.blockedBy, tab });
    else if (edit.restores !== undefined) await dropFromBin(writer, edit.restores);
    for (const change of edit.changes) {
      const isBack = change.type === "write" && change.base && applied.draft?.files.get(change.path)?.id === change.id;
      if (isBack && draft && !draft.files.has(change.path)) incidents.push({ type: "revived", name: change.path });
    }
    incidents.push(...applied.clashes.map((clash) => ({ type: "clash" as const, ...clash })));
    draft = applied.draft;
  }
  writeDifference(writer, key, stored.draft, draft);
  return { draft, serials, incidents };
}

/** The entry of the bin that holds what an edit removed. */
export function binIdOf(key: string, { tab, serial }: Edit): string {
  return `${key}.${tab}.${serial}`;
}

/** Any journal that could repeat these edits has been replayed long since. */
export async function forgetOldEdits(writer: Writer, now: number): Promise<void> {
  for (const [entry, { time }] of await writer.entries<LastEdit>(LAST_EDITS)) {
    if (now - time > BIN_MS) writer.delete(entry);
  }
}

function writeDifference(writer: Writer, key: string, before?: DraftState, after?: DraftState): void {
  for (const path of before?.files.keys() ?? []) if (!after?.files.has(path)) writer.delete(filesOf(key) + path);
  for (const [path, file] of after?.files ?? []) {
    if (before?.files.get(path) !== file) writer.put(filesOf(key) + path, file);
  }
  if (!after) writer.delete(NAMES + key);
  else if (after.name !== before?.name) writer.put(NAMES + key, after.name);
}
