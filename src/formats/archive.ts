import { zipSync } from "fflate";
import type { ModSource } from "../protocol/mods.ts";
import { problemAt, type Problem, type Severity } from "../protocol/problem.ts";
import { snakeCase } from "./id.ts";
import { withApiVersion } from "./manifest.ts";
import { contentsProblem, isJunk, leavesPack, MANIFEST_PATH, PACK_LIMITS, pathProblem } from "./mod-paths.ts";
import { NO_MANIFEST, readManifest, sortedFiles } from "./mod-source.ts";
import { migrateMod } from "./text-migration.ts";
import { encodeText, readText } from "./text.ts";
import { compareText, megabytes, printable, quote } from "./wording.ts";
import { listZip, type PackEntry } from "./zip-entries.ts";

export { isJunk } from "./mod-paths.ts";

/** The mods in a zip or a folder. A problem has no `mod`, and its `file` is the pack's name. */
export interface Pack {
  readonly mods: ModSource[];
  readonly problems: Problem[];
}

type Report = (message: string, severity?: Severity) => undefined;

/** A zip holds local time. fflate reads text without a zone as local too, so the bytes are the same in every zone. */
const FIXED_TIME = "2000-01-02T12:00:00";
/** Noon of the day before, as DOS packs it, marks a zip of Tallow 0.1.0, whose text may need converting. */
const FIRST_RELEASE_TIME = 0x28216000;

/** Info-ZIP's `unzip` garbles UTF-8 names in an entry that claims to come from DOS. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 0x10000 };

export function readZip(name: string, bytes: Uint8Array): Pack {
  const entries = bytes.length > PACK_LIMITS.packBytes ? { error: tooLarge(bytes.length) } : listZip(bytes);
  if ("error" in entries) return refusal(name, entries.error);
  const pack = readPack(name, entries);
  const isOld = entries.every(({ modified }) => modified === FIRST_RELEASE_TIME);
  return isOld ? { ...pack, mods: pack.mods.map(migrateMod) } : pack;
}

/** Reads a picked or walked folder. Its paths may start with the folder's own name, or not. */
export function readFolder(name: string, files: Iterable<readonly [path: string, bytes: Uint8Array]>): Pack {
  return readPack(
    name,
    Array.from(files, ([path, bytes]) => ({ path, size: bytes.length, read: () => bytes })),
  );
}

/** Finds the mods among a pack's entries. Paths and sizes are checked first, and only mods' files are ever read. */
export function readPack(name: string, entries: readonly PackEntry[]): Pack {
  const escaping = entries.find(({ path }) => leavesPack(path));
  if (escaping) return refusal(name, `the path ${quote(escaping.path)} leads outside the pack, so none of it is read.`);
  const files = entries
    .filter(({ path }) => !/(^|[/\\])$/.test(path) && !isJunk(path))
    .map((entry) => ({ ...entry, path: tidy(entry.path) }))
    .toSorted((left, right) => compareText(left.path, right.path));
  const folders = groupByMod(files);
  if (folders.size === 0) return refusal(name, explainNoMod(files));
  const excess = packProblem([...folders.values()]);
  if (excess !== undefined) return refusal(name, excess);

  const problems: Problem[] = [];
  const mods = [...folders].flatMap(([folder, contents]) => {
    const prefix = folders.size > 1 ? `in ${quote(folder)}, ` : "";
    const report: Report = (message, severity) => void problems.push(packProblemAt(name, prefix + message, severity));
    const modFiles = readMod(contents, report);
    const modName = folder.split("/").at(-2) ?? name.replace(/\.zip$/i, "");
    return modFiles ? [{ name: printable(modName), files: modFiles }] : [];
  });
  return { mods, problems };
}

/**
 * Zips one mod at the root, or several in folders named by their ids. The same files always give the same bytes.
 * Junk, and paths that no pack may hold, are left out.
 */
export function writeZip(mods: readonly ModSource[]): Uint8Array<ArrayBuffer> {
  const named = mods
    .map((mod) => ({ files: mod.files, id: readManifest(mod).id ?? (snakeCase(mod.name) || "mod") }))
    .toSorted((left, right) => compareText(left.id, right.id));
  const entries = named.flatMap(({ id, files }, index) => {
    // No id has a dot, so a namesake's folder cannot be another mod's.
    const folder = named[index - 1]?.id === id ? `${id}.${index}/` : `${id}/`;
    return sortedFiles(files)
      .filter(([path]) => !isJunk(path) && pathProblem(path) === undefined)
      .map(([path, bytes]): [string, Uint8Array] => [
        mods.length > 1 ? folder + path : path,
        path === MANIFEST_PATH ? stamp(bytes) : bytes,
      ]);
  });
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: FIXED_TIME, ...UNIX_FILE });
}

function stamp(manifest: Uint8Array): Uint8Array {
  const read = readText(manifest);
  if ("problem" in read) return manifest;
  const stamped = withApiVersion(read.text);
  return stamped === read.text ? manifest : encodeText(stamped);
}

/** Also joins the accents that macOS spells as separate marks, which a `require` would not match. */
function tidy(path: string): string {
  // Normalising takes quadratic time, and a path this long is refused anyway.
  const parts = (path.length > 2 * PACK_LIMITS.pathLength ? path : path.normalize()).split(/[/\\]/);
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}

/** Each outermost folder with a manifest, and its files with their paths from there. */
function groupByMod(files: readonly PackEntry[]): Map<string, PackEntry[]> {
  const roots = new Set(files.flatMap(({ path }) => /^(.*\/|)mod\.json$/is.exec(path)?.[1] ?? []));
  const folders = new Map<string, PackEntry[]>();
  for (const file of files) {
    const root = findRoot(file.path, roots);
    if (root === undefined) continue;
    const path = file.path.slice(root.length).replace(/^(mod\.json|init\.lua)$/i, (fixed) => fixed.toLowerCase());
    if (!folders.has(root)) folders.set(root, []);
    folders.get(root)?.push({ ...file, path });
  }
  return folders;
}

function findRoot(path: string, roots: ReadonlySet<string>): string | undefined {
  let folder = "";
  for (const part of path.slice(0, PACK_LIMITS.pathLength).split("/")) {
    if (roots.has(folder)) return folder;
    folder += `${part}/`;
  }
  return undefined;
}

function explainNoMod(files: readonly PackEntry[]): string {
  const near = files.find(({ path }) => /(^|\/)mod\.(json\.\w+|jsonc|json5|txt)$/i.test(path));
  if (near) return `there is no mod.json. Rename ${quote(near.path)} to that.`;
  const inner = files.find(({ path }) => /\.zip$/i.test(path));
  return inner ? `there is no mod.json, but there is ${quote(inner.path)}. Open that zip itself.` : NO_MANIFEST;
}

function packProblem(mods: readonly (readonly PackEntry[])[]): string | undefined {
  const { packMods, packFiles, packBytes } = PACK_LIMITS;
  if (mods.length > packMods) return `the pack has ${mods.length} mods, and the limit is ${packMods}.`;
  // A mod over its own limits is refused by itself, and is never unpacked.
  const files = mods.filter((contents) => contentsProblem(contents) === undefined).flat();
  if (files.length > packFiles) return `the pack has ${files.length} files, and the limit is ${packFiles}.`;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  return total > packBytes ? tooLarge(total) : undefined;
}

function readMod(contents: readonly PackEntry[], report: Report): Map<string, Uint8Array> | undefined {
  const unfit = contentsProblem(contents);
  if (unfit !== undefined) return report(unfit);
  const files = new Map<string, Uint8Array>();
  for (const entry of contents) {
    if (entry.isLink) {
      report(`${quote(entry.path)} is a link, and is left out. Put the file itself in the pack.`, "warning");
      continue;
    }
    const bytes = entry.read();
    if ("error" in bytes) return report(`${quote(entry.path)} ${bytes.error}`);
    files.set(entry.path, bytes);
  }
  return files;
}

function tooLarge(bytes: number): string {
  return `the pack is too large: ${megabytes(bytes)}, and the limit is ${megabytes(PACK_LIMITS.packBytes)}.`;
}

function refusal(name: string, message: string): Pack {
  return { mods: [], problems: [packProblemAt(name, message)] };
}

function packProblemAt(name: string, message: string, severity?: Severity): Problem {
  return problemAt({ mod: "", file: name, line: 1 }, message, severity);
}
