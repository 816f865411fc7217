import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { TreeFile, TreeFolder, TreeItem } from "../../formats/mod/file-tree.ts";
import { GIT_IGNORE, GitIgnore } from "../../formats/mod/git-ignore.ts";
import { isJunk, PACK_LIMITS } from "../../formats/mod/mod-paths.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isSystemError, readBytes, systemReason } from "../files.ts";

/** Collects the real paths that were listed while a mod was read, and those of them that were opened. */
export interface DiskUse {
  readonly seen: Set<string>;
  readonly used: Set<string>;
}

/** A few links to folders of links can make a tree of any size. */
const MOST_LINKED = 2 * PACK_LIMITS.packFiles;

/**
 * A folder on disk, by its real path. A link is followed only within it, so that a stranger's mod cannot bring other
 * files into a save or a zip.
 */
export function diskTree(top: string, use?: DiskUse): TreeFolder {
  let linked = 0;

  function folderAt(name: string, path: string, ancestors: readonly string[], isLinked: boolean): TreeFolder {
    let items: TreeItem[] | undefined;
    const itemOf = (entry: Dirent): TreeItem | [] => {
      const isLink = entry.isSymbolicLink();
      if (isLinked && ++linked > MOST_LINKED) {
        throw new Mistake(`its links lead to over ${MOST_LINKED} files and folders. Remove the links.`);
      }
      const target = isLink ? linkTarget(join(path, entry.name), top) : join(path, entry.name);
      if (target === undefined || ancestors.includes(target)) {
        return { name: entry.name, size: 0, isLink, read: () => ({ error: "is a link." }) };
      }
      use?.seen.add(target);
      const kind = isLink ? statSync(target) : entry;
      if (kind.isDirectory()) return folderAt(entry.name, target, [...ancestors, target], isLinked || isLink);
      return kind.isFile() ? fileAt(entry.name, target, use) : [];
    };
    return {
      name,
      list() {
        use?.used.add(path);
        return (items ??= readdirSync(path, { withFileTypes: true }).flatMap(itemOf));
      },
    };
  }

  return folderAt(basename(top), top, [top], false);
}

/** The folders above this one, outermost first, as far as the root of its repository. None outside a repository. */
function foldersAboveInRepository(folder: string): string[] {
  const above: string[] = [];
  for (let at = folder; !existsSync(join(at, ".git")); at = dirname(at)) {
    if (dirname(at) === at) return [];
    above.unshift(dirname(at));
  }
  return above;
}

/** What the `.gitignore` files above a folder say of it. */
export function rulesAbove(folder: string, use?: DiskUse): GitIgnore {
  const above = foldersAboveInRepository(folder);
  return above.reduce((rules, path, index) => {
    const file = join(path, GIT_IGNORE);
    const items = statSync(file, { throwIfNoEntry: false })?.isFile() ? [fileAt(GIT_IGNORE, file, use)] : [];
    return rules.withFileAmong(items).inside(basename(above[index + 1] ?? folder));
  }, GitIgnore.NONE);
}

function fileAt(name: string, path: string, use?: DiskUse): TreeFile {
  return {
    name,
    // `size` is read before each file that is carried, and never for one that is left out.
    get size() {
      use?.used.add(path);
      return statSync(path).size;
    },
    read() {
      try {
        return readBytes(path);
      } catch (error) {
        if (!isSystemError(error)) throw error;
        return { error: `cannot be read: ${systemReason(error)}.` };
      }
    },
  };
}

function linkTarget(link: string, top: string): string | undefined {
  const target = existsSync(link) ? realpathSync(link) : "";
  return target.startsWith(top + sep) && !isJunk(target.slice(top.length)) ? target : undefined;
}
