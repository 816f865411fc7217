// A file action as data: it can be reversed for Undo, and fitted to the drafts as they are by then.
import { quote } from "../../../src/formats/text/wording.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import type { DraftChange, FileChange } from "../../storage/drafts-edit.ts";
import type { Changes, Draft, DraftStore } from "./drafts-store.ts";
import { sameBytes } from "../../../src/protocol/same-bytes.ts";
import { mergeFiles } from "../../storage/text-merge.ts";
import { freePath } from "./paths.ts";

/** What an action does to one draft. */
export interface FileChanges extends DraftChange {
  readonly draft: string;
}

/** Why an operation cannot be made, as a sentence. */
export interface Refusal {
  readonly obstacle: string;
}

/** Writes and deletes files. */
export function replacing(store: DraftStore, draft: string, changes: Changes): FileChanges {
  return { draft, changes: store.plan(draft, changes).changes };
}

export function creating(store: DraftStore, { name, files }: ModSource): FileChanges {
  return { ...replacing(store, store.newKey(), files), name, whole: "create" };
}

export function deleting(store: DraftStore, { key, name, files }: Draft): FileChanges {
  const changes = new Map([...files.keys()].map((path) => [path, undefined]));
  return { ...replacing(store, key, changes), name, whole: "delete" };
}

export function moving({ key, ids }: Draft, moves: ReadonlyMap<string, string>): FileChanges {
  return {
    draft: key,
    changes: [...moves].map(([path, to]) => ({ type: "move", id: ids.get(path) ?? path, path, to })),
  };
}

/** The operation that undoes this one. `binId` is where that one put what it removed. */
export function reverseOf({ draft, name, whole, changes }: FileChanges, binId: string): FileChanges {
  const reversed = changes.map((change): FileChange => {
    const { id, path } = change;
    if (change.type === "move") return { type: "move", id, path: change.to, to: path };
    if (change.type === "remove") return { type: "write", id, path, bytes: change.base };
    const { base, bytes } = change;
    return base ? { type: "write", id, path, base: bytes, bytes: base } : { type: "remove", id, path, base: bytes };
  });
  return { draft, changes: reversed, restores: binId, ...(whole && { name, whole: OPPOSITE[whole] }) };
}

const OPPOSITE = { create: "delete", delete: "create" } as const;

/**
 * Adapts an operation to the draft as it is now, keeping all that was typed since it was planned: an edited file is not
 * removed, a replacement is merged with the edits, and a file whose name was taken comes back under another.
 */
export function fit(operation: FileChanges, draft: Draft | undefined): FileChanges | Refusal {
  if (operation.whole === "create") return draft ? { obstacle: `The draft ${draft.name} is back already.` } : operation;
  if (!draft) return { obstacle: "The draft has been deleted." };
  const paths = new Map([...draft.ids].map(([path, id]) => [id, path]));
  const leaving = new Set(operation.changes.flatMap(({ type, id }) => (type === "write" ? [] : (paths.get(id) ?? []))));
  const taken = new Set([...draft.files.keys()].filter((path) => !leaving.has(path)));
  const added = operation.whole === "delete" ? [...taken][0] : undefined;
  if (added !== undefined) return { obstacle: `${added} has been added since.` };

  const changes: FileChange[] = [];
  let { restores } = operation;
  for (const change of operation.changes) {
    const path = paths.get(change.id);
    const present = path === undefined ? undefined : draft.files.get(path);
    if (path === undefined || !present) {
      if (change.type === "remove") continue;
      if (change.type === "move" || change.base) return { obstacle: `${change.path} has been deleted since.` };
      const free = freePath(taken, change.path);
      taken.add(free);
      changes.push({ ...change, path: free });
    } else if (change.type === "move") {
      if (freePath(taken, change.to) !== change.to) return { obstacle: `The name ${quote(change.to)} is taken.` };
      if (path !== change.to) changes.push({ ...change, path });
    } else if (change.type === "remove") {
      if (!sameBytes(present, change.base)) return { obstacle: `${path} has been edited since.` };
      changes.push({ ...change, path });
    } else if (change.base) {
      const bytes = sameBytes(present, change.base) ? change.bytes : mergeFiles(change.base, change.bytes, present);
      if (!bytes) return { obstacle: `${path} has been edited since, where this would change it. See its History.` };
      if (!sameBytes(bytes, present)) changes.push({ ...change, path, base: present, bytes });
    } else if (!sameBytes(present, change.bytes)) {
      // The file is back with other text, so the bin keeps this version.
      restores = undefined;
    }
  }
  const hasNothingLeft = changes.length === 0 && operation.changes.length > 0;
  return hasNothingLeft ? { obstacle: "There is nothing left to change." } : { ...operation, changes, restores };
}
