import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { readPack } from "../../formats/archive.ts";
import { isJunk, MANIFEST_PATH, PACK_LIMITS } from "../../formats/mod-paths.ts";
import { withoutProducts } from "../../formats/products.ts";
import type { PackEntry } from "../../formats/zip-entries.ts";
import type { ModSource } from "../../protocol/mods.ts";
import { Mistake, type Problem } from "../../protocol/problem.ts";
import { isSystemError, readBytes, systemReason } from "../files.ts";

export interface FoundMod extends ModSource {
  /** The folder that holds its `mod.json`. A mod from a zip has none. */
  readonly folder?: string;
}

/** Ends the walk of a home folder, given by mistake, at once. */
const MOST_ENTRIES = 2 * PACK_LIMITS.packFiles;

/** The mods in a folder or below it. Only their files are read. */
export function readModFolder(folder: string): { mods: FoundMod[]; problems: Problem[] } {
  const top = realpathSync(folder);
  const paths = new Map<Uint8Array | undefined, string>();
  const entries = walk(folder, top).map(({ path, size, isLink }): PackEntry => ({
    path,
    size,
    isLink,
    read() {
      try {
        const bytes = readBytes(join(top, path));
        paths.set(bytes, path);
        return bytes;
      } catch (error) {
        if (!isSystemError(error)) throw error;
        return { error: `cannot be read: ${systemReason(error)}.` };
      }
    },
  }));
  const { mods, problems } = readPack(basename(top), entries);
  return {
    mods: mods.map((mod) => ({
      ...withoutProducts(mod),
      folder: join(folder, dirname(paths.get(mod.files.get(MANIFEST_PATH)) ?? "")),
    })),
    problems: problems.map((problem) => ({ ...problem, file: folder })),
  };
}

/** Leaves out the file that a command is about to write, wherever in the mod's folder that is. */
export function withoutFile({ name, files, folder }: FoundMod, out: string | undefined): ModSource {
  const isOut = (path: string): boolean =>
    folder !== undefined && out !== undefined && resolve(folder, path) === resolve(out);
  return { name, files: new Map([...files].filter(([path]) => !isOut(path))) };
}

/** A link is followed only within the folder, so that a stranger's mod cannot bring other files into a save or a zip. */
function walk(name: string, top: string): Omit<PackEntry, "read">[] {
  const found: Omit<PackEntry, "read">[] = [];
  let count = 0;

  function visit(folder: string, prefix: string, ancestors: readonly string[]): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (isJunk(entry.name)) continue;
      if (++count > MOST_ENTRIES) {
        throw new Mistake(`"${name}" holds over ${MOST_ENTRIES} files and folders. Give the folder of the mod itself.`);
      }
      const path = prefix + entry.name;
      const target = entry.isSymbolicLink() ? linkTarget(join(folder, entry.name), top) : join(folder, entry.name);
      if (target === undefined || ancestors.includes(target)) {
        found.push({ path, size: 0, isLink: true });
        continue;
      }
      const stats = statSync(target);
      if (stats.isDirectory()) visit(target, `${path}/`, [...ancestors, target]);
      else if (stats.isFile()) found.push({ path, size: stats.size });
    }
  }

  visit(top, "", [top]);
  return found;
}

function linkTarget(link: string, top: string): string | undefined {
  const target = existsSync(link) ? realpathSync(link) : "";
  return target.startsWith(top + sep) && !isJunk(target.slice(top.length)) ? target : undefined;
}
