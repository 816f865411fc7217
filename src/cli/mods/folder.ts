import { realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { CarriedMod } from "../../formats/mod/carried-files.ts";
import { GitIgnore } from "../../formats/mod/git-ignore.ts";
import { readPackFolder } from "../../formats/pack/pack-folder.ts";
import type { Problem } from "../../protocol/problem.ts";
import { diskTree, type DiskUse, rulesAbove } from "./disk-tree.ts";

export interface FoundMod extends CarriedMod {
  /** The folder that holds its `mod.json`. A mod from a zip has none. */
  readonly folder?: string;
}

interface FolderOptions {
  /** Tallow may be installed inside someone's repository, whose `.gitignore` has no say over Tallow's own mods. */
  readonly isBundled?: boolean;
  readonly use?: DiskUse;
}

/** The mods in a folder or below it. Only the files that they carry are read. */
export function readModFolder(
  folder: string,
  { isBundled, use }: FolderOptions = {},
): { mods: FoundMod[]; problems: Problem[] } {
  const top = realpathSync(folder);
  const rules = isBundled ? GitIgnore.NONE : rulesAbove(top, use);
  const { mods, problems } = readPackFolder(basename(top), diskTree(top, use), rules);
  return {
    mods: mods.map(({ root, ...mod }) => ({ ...mod, folder: join(folder, root.slice(0, -1)) })),
    problems: problems.map((problem) => ({ ...problem, file: folder })),
  };
}

/** Leaves out the file that a command is about to write, which `files` or its name could otherwise bring in. */
export function withoutFile(mod: FoundMod, out: string | undefined): FoundMod {
  const { folder } = mod;
  const own = [...mod.files.keys()].find((path) => folder && out && resolve(folder, path) === resolve(out));
  if (own === undefined) return mod;
  const files = new Map([...mod.files].filter(([path]) => path !== own));
  return { ...mod, files, left: [...mod.left, { path: own, reason: "product" }] };
}
