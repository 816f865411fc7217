import { megabytes, overLimit, quote } from "../text/wording.ts";

export const MANIFEST_PATH = "mod.json";
/** How a game wants other games' monsters converted. */
export const IMPORT_RULES_PATH = "import.json";

const MEGABYTE = 1024 * 1024;

export const PACK_LIMITS = {
  pathLength: 240,
  fileBytes: 8 * MEGABYTE,
  modFiles: 2000,
  modBytes: 32 * MEGABYTE,
  packMods: 200,
  packFiles: 10_000,
  /** Of a zip as it is, and of all its mods once unpacked. */
  packBytes: 64 * MEGABYTE,
} as const;

export type FileRole = "manifest" | "lua" | "test" | "monsters" | "recipe" | "vault" | "other";

const ROLES: readonly (readonly [RegExp, FileRole])[] = [
  [/^tests\/.+\.lua$/i, "test"],
  [/\.lua$/i, "lua"],
  [/^monsters\/.+\.(txt|dat)$/i, "monsters"],
  [/^levels\/.+\.recipe$/i, "recipe"],
  [/^vaults\/.+\.vault$/i, "vault"],
];

const JUNK = /^(\..+|__MACOSX|node_modules|Thumbs\.db|desktop\.ini|Icon\r|.*~|~\$.*)$/is;

/** What Tallow does with the file at this path in a mod. */
export function fileRole(path: string): FileRole {
  if (path === MANIFEST_PATH) return "manifest";
  return ROLES.find(([pattern]) => pattern.test(path))?.[1] ?? "other";
}

/** Whether a file holds definitions, which are loaded whether or not anything names it. */
export function isDataFile(path: string): boolean {
  return ["monsters", "recipe", "vault"].includes(fileRole(path));
}

export function isPicturePath(path: string): boolean {
  return /\.png$/i.test(path);
}

export function isSoundPath(path: string): boolean {
  return /\.(wav|ogg|oga|opus|mp3|flac)$/i.test(path);
}

/** Whether this is a picture or a sound, which a definition names by its path. */
export function isMediaPath(path: string): boolean {
  return isPicturePath(path) || isSoundPath(path);
}

/** Whether the Workshop kept this file when two tabs changed it at once. */
export function isConflictCopy(path: string): boolean {
  return path.startsWith("conflicts/");
}

/** Whether this is Lua that the mod can run, tests included. */
export function isModLua(path: string): boolean {
  return /\.lua$/i.test(path) && !isConflictCopy(path);
}

/** Whether a file or folder is hidden, or left behind by a system or a tool. It is then no part of a mod. */
export function isJunk(path: string): boolean {
  return path.split(/[/\\]/).some((part) => part !== ".." && JUNK.test(part));
}

/** Whether unpacking this path could write outside the folder that it is unpacked into. */
export function leavesPack(path: string): boolean {
  return /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes("..");
}

/** Puts `/` between folders. Also joins the accents that macOS spells as separate marks, which `require` would miss. */
export function tidyPath(path: string): string {
  // Normalising takes quadratic time, and a path this long is refused anyway.
  const parts = (path.length > 2 * PACK_LIMITS.pathLength ? path : path.normalize()).split(/[/\\]/);
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}

/** `mod.json` and `init.lua` are known in any case. */
export function withFixedCase(path: string): string {
  return path.replace(/^(mod\.json|init\.lua)$/i, (fixed) => fixed.toLowerCase());
}

/** Why a mod cannot hold a file at this path, or undefined if it can. */
export function pathProblem(path: string): string | undefined {
  const subject = `the path ${quote(path)}`;
  if (path.length > PACK_LIMITS.pathLength) return `${subject} is over ${PACK_LIMITS.pathLength} characters long.`;
  if (leavesPack(path)) return `${subject} leads outside the mod. Start it from the folder that holds mod.json.`;
  if (path.includes("\\")) return `${subject} has a backslash. Put "/" between folders.`;
  if (/[\p{Cc}\p{Cs}]/u.test(path)) return `${subject} has a control character. Rename the file.`;
  if (path.split("/").some((part) => part === "" || part === ".")) return `${subject} lacks a file or folder name.`;
  return undefined;
}

/** Why a mod cannot be made of files with these paths and sizes, or undefined if it can. */
export function contentsProblem(
  files: readonly { readonly path: string; readonly size: number }[],
): string | undefined {
  const { modFiles, fileBytes, modBytes } = PACK_LIMITS;
  if (files.length > modFiles) return `the mod has ${files.length} files, and the limit is ${modFiles}.`;
  const seen = new Map<string, string>();
  let total = 0;
  for (const { path, size } of files) {
    const unfit = pathProblem(path);
    if (unfit !== undefined) return unfit;
    if (size > fileBytes) {
      return `${quote(path)} is too large: ${megabytes(size)}, and the limit for a file is ${megabytes(fileBytes)}.`;
    }
    const folded = path.normalize().toLowerCase();
    const twin = seen.get(folded);
    if (twin === path) return `${quote(path)} is there twice. Keep one of them.`;
    if (twin !== undefined) {
      return `${quote(twin)} and ${quote(path)} differ only by case, so Windows and macOS would lose one. Rename it.`;
    }
    seen.set(folded, path);
    total += size;
  }
  return total > modBytes ? overLimit("the mod", total, modBytes) : undefined;
}

/** With its last `/`, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** What follows the last `/` or `\`. */
export function lastPart(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** The file's name without its extension, with `_` for what an id cannot hold, such as a space. */
export function nameOfFile(path: string): string {
  const name = path.slice(folderOf(path).length).replace(/\.[^.]*$/, "");
  return name.replaceAll(/[^\w.-]+/g, "_") || "_";
}
