import { PACK_LIMITS } from "./mod-paths.ts";
import type { PackEntry } from "../zip/zip-entries.ts";

/** A folder on disk, in a drop or in memory. It is listed only on demand, so a large one can be passed over. */
export interface TreeFolder {
  readonly name: string;
  list(): readonly TreeItem[];
}

export interface TreeFile extends Omit<PackEntry, "path"> {
  readonly name: string;
}

export type TreeItem = TreeFolder | TreeFile;

/** No path within the limits has more parts. */
const DEEPEST = PACK_LIMITS.pathLength / 2;

export function isFolder(item: TreeItem): item is TreeFolder {
  return "list" in item;
}

/** Files that are in memory already, as entries of a pack. */
export function entriesOf(files: Iterable<readonly [path: string, bytes: Uint8Array]>): PackEntry[] {
  return Array.from(files, ([path, bytes]) => ({ path, size: bytes.length, read: () => bytes }));
}

/** Arranges files by their paths, with `/` between folders. */
export function treeOf(entries: Iterable<PackEntry>): TreeFolder {
  interface Branch extends TreeFolder {
    readonly items: TreeItem[];
    readonly folders: Map<string, Branch>;
  }
  const branch = (name: string): Branch => {
    const items: TreeItem[] = [];
    return { name, items, folders: new Map(), list: () => items };
  };
  const root = branch("");
  for (const { path, ...file } of entries) {
    const parts = path.split("/");
    const name = parts.splice(Math.min(parts.length - 1, DEEPEST)).join("/");
    let folder = root;
    for (const part of parts) {
      const inner = folder.folders.get(part) ?? branch(part);
      if (!folder.folders.has(part)) folder.items.push(inner);
      folder.folders.set(part, inner);
      folder = inner;
    }
    folder.items.push({ ...file, name });
  }
  return root;
}
