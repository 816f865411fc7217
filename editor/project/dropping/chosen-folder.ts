import { type TreeFolder, type TreeItem, treeOf } from "../../../src/formats/mod/file-tree.ts";
import { GIT_IGNORE } from "../../../src/formats/mod/git-ignore.ts";
import { MANIFEST_PATH } from "../../../src/formats/mod/mod-paths.ts";
import { type FolderMod, type PackFolder, readPackFolder } from "../../../src/formats/pack/pack-folder.ts";
import type { ChosenFile } from "../../ui/chosen-files.ts";

/** Few enough that a home folder, dropped by mistake, is refused before much of it is listed. */
const FOLDERS_AT_ONCE = 200;

/** A drop is read once to find its files, and again by the view that takes them. */
const contents = new WeakMap<File, Uint8Array>();

type Inspect = (mod: FolderMod) => unknown;

/** The mods among the files of a picked or dropped folder. Only the files that they carry or `inspect` opens are read. */
export function readChosenFolder(name: string, files: readonly ChosenFile[], inspect: Inspect): Promise<PackFolder> {
  const reader = new FolderReader();
  const entries = files.map(({ path, file }) => ({ path, size: file.size, read: () => reader.bytesOf(file) }));
  return reader.read(name, treeOf(entries), inspect);
}

/** The files of a drop, without those in hidden folders, or in ignored folders that no mod has a use for. */
export async function listDropped(
  files: readonly File[],
  folders: readonly FileSystemDirectoryEntry[],
): Promise<ChosenFile[]> {
  const reader = new FolderReader();
  const found = files.map((file) => ({ path: file.name, file }));
  const itemOf = (file: File): TreeItem => ({ name: file.name, size: file.size, read: () => reader.bytesOf(file) });

  function folderOf(entry: FileSystemDirectoryEntry): TreeFolder {
    let items: TreeItem[] | undefined;
    const load = async (): Promise<void> => {
      const listing = (await childrenOf(entry)).map(async (child) => {
        if (isDirectory(child)) return folderOf(child);
        const file = await new Promise<File>((resolve, reject) => (child as FileSystemFileEntry).file(resolve, reject));
        found.push({ path: child.fullPath.slice(1), file });
        return itemOf(file);
      });
      items = await Promise.all(listing);
    };
    return { name: entry.name, list: () => items ?? reader.listLater(load) };
  }

  const top = [...files.map(itemOf), ...folders.map(folderOf)];
  if (folders.length > 0) await reader.read("the drop", { name: "", list: () => top });
  return found;
}

function isDirectory(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

/**
 * `readPackFolder` asks for what it needs at once, and a browser answers later. So it is run with empty answers, what it
 * asked for is fetched, and it is run again until it asks for nothing new.
 */
class FolderReader {
  readonly #wantedFiles = new Set<File>();
  readonly #wantedFolders = new Set<() => Promise<void>>();

  bytesOf(file: File): Uint8Array {
    if (!contents.has(file)) this.#wantedFiles.add(file);
    return contents.get(file) ?? new Uint8Array();
  }

  listLater(load: () => Promise<void>): TreeItem[] {
    this.#wantedFolders.add(load);
    return [];
  }

  async read(name: string, top: TreeFolder, inspect?: Inspect): Promise<PackFolder> {
    for (;;) {
      const pack = readPackFolder(name, top);
      for (const mod of pack.mods) inspect?.(mod);
      const [files, folders] = [[...this.#wantedFiles], [...this.#wantedFolders]];
      this.#wantedFiles.clear();
      this.#wantedFolders.clear();
      // Until these are known, the rest of what was asked for may be files that are left out.
      const deciding = files.filter((file) => file.name === GIT_IGNORE || file.name.toLowerCase() === MANIFEST_PATH);
      if (deciding.length > 0) await Promise.all(deciding.map(fetchContents));
      else if (folders.length > 0) await Promise.all(folders.slice(0, FOLDERS_AT_ONCE).map((load) => load()));
      else if (files.length > 0) await Promise.all(files.map(fetchContents));
      else return pack;
    }
  }
}

async function fetchContents(file: File): Promise<void> {
  contents.set(file, new Uint8Array(await file.arrayBuffer()));
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
