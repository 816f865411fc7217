import { Mistake, type Problem } from "../../protocol/problem.ts";
import { type CarriedFile, type CarriedMod, chooseFiles } from "../mod/carried-files.ts";
import { isFolder, type TreeFolder } from "../mod/file-tree.ts";
import { GitIgnore } from "../mod/git-ignore.ts";
import { isJunk, MANIFEST_PATH, PACK_LIMITS } from "../mod/mod-paths.ts";
import { misnamedManifests, readMods, readPack, refusal } from "./pack.ts";
import { compareText } from "../text/wording.ts";
import type { PackEntry } from "../zip/zip-entries.ts";

export interface FolderMod extends CarriedMod {
  /** Where its `mod.json` is: empty at the top, and otherwise a path that ends in `/`. */
  readonly root: string;
}

export interface PackFolder {
  readonly mods: FolderMod[];
  readonly problems: Problem[];
}

interface ModFolder {
  readonly root: string;
  readonly folder: TreeFolder;
  readonly rules: GitIgnore;
}

/** Ends the search of a home folder, given by mistake, at once. What is inside a mod, or ignored, does not count. */
const MOST_SEARCHED = 2 * PACK_LIMITS.packFiles;

/** An ignored folder may be a mod, or hold mods. To look deeper would mean walking every build folder. */
const IGNORED_DEPTH = 2;

/** The mods in a folder or below it, each with only the files that it carries. The others are never read. */
export function readPackFolder(name: string, top: TreeFolder, outerRules = GitIgnore.NONE): PackFolder {
  try {
    const { found, strays } = findModFolders(top, outerRules);
    if (found.length === 0) return { mods: [], problems: readPack(name, strays).problems };
    const chosen = found
      .toSorted((a, b) => compareText(a.root, b.root))
      .map(({ root, folder, rules }) => ({ root, ...chooseFiles(folder.name || name, folder, rules) }));
    const read = readMods(name, new Map(chosen.map(({ root, carried }) => [root, sortedEntries(carried)])));
    const mods = chosen.flatMap(({ root, left, unread, loadedThoughIgnored, warnings }) => {
      const mod = read.mods.get(root);
      return mod ? { ...mod, root, left, unread, loadedThoughIgnored, warnings } : [];
    });
    return { mods, problems: [...read.problems, ...misnamedManifests(name, strays)] };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return { mods: [], problems: refusal(name, error.message).problems };
  }
}

/** Each outermost folder that has a manifest, and the files met on the way. */
function findModFolders(top: TreeFolder, outerRules: GitIgnore): { found: ModFolder[]; strays: PackEntry[] } {
  const [found, strays]: [ModFolder[], PackEntry[]] = [[], []];
  let count = 0;

  function search(folder: TreeFolder, root: string, rules: GitIgnore, ignoredDepth: number): void {
    const items = folder.list();
    if (items.some((item) => !isFolder(item) && item.name.toLowerCase() === MANIFEST_PATH)) {
      return void found.push({ root, folder, rules });
    }
    if (ignoredDepth === IGNORED_DEPTH) return;
    const inner = rules.withFileAmong(items);
    for (const item of items.filter(({ name }) => !isJunk(name))) {
      const isIgnored = ignoredDepth > 0 || inner.ignores(isFolder(item) ? `${item.name}/` : item.name);
      if (!isIgnored && ++count > MOST_SEARCHED) {
        throw new Mistake(`this holds over ${MOST_SEARCHED} files and folders. Give the folder of the mod itself.`);
      }
      if (isFolder(item))
        search(item, `${root}${item.name}/`, inner.inside(item.name), isIgnored ? ignoredDepth + 1 : 0);
      else if (!isIgnored) strays.push({ path: root + item.name, size: 0, read: () => item.read() });
    }
  }

  // The folder that was asked for is searched even if the folders above it ignore it.
  search(top, "", outerRules.forMod(), 0);
  return { found, strays };
}

function sortedEntries(carried: readonly CarriedFile[]): PackEntry[] {
  return carried
    .map(({ path, file }) => ({ path, size: file.size, isLink: file.isLink, read: () => file.read() }))
    .toSorted((a, b) => compareText(a.path, b.path));
}
