import { addTo } from "../../protocol/grouping.ts";
import type { ModSource } from "../../protocol/mods.ts";
import { problemAt, type Problem, type Severity } from "../../protocol/problem.ts";
import type { Carrying } from "../mod/carried-files.ts";
import { contentsProblem, isJunk, leavesPack, PACK_LIMITS, tidyPath, withFixedCase } from "../mod/mod-paths.ts";
import { NO_MANIFEST } from "../mod/mod-source.ts";
import { compareText, overLimit, printable, quote } from "../text/wording.ts";
import type { PackEntry } from "../zip/zip-entries.ts";

/** The mods in a zip or a folder. A problem has no `mod`, and its `file` is the pack's name. */
export interface Pack {
  /** A mod that was read without some of its files says which. */
  readonly mods: (ModSource & Partial<Carrying>)[];
  readonly problems: Problem[];
}

const NEAR_MANIFEST = /(^|\/)mod\.(json\.\w+|jsonc|json5|txt)$/i;

type Report = (message: string, severity?: Severity) => undefined;

/** Finds the mods among a pack's entries. Paths and sizes are checked first, and only mods' files are ever read. */
export function readPack(name: string, entries: readonly PackEntry[]): Pack {
  const escaping = entries.find(({ path }) => leavesPack(path));
  if (escaping) return refusal(name, `the path ${quote(escaping.path)} leads outside the pack, so none of it is read.`);
  const files = filesAmong(entries).filter(({ path }) => !isJunk(path));
  const folders = groupByMod(files);
  if (folders.size === 0) return refusal(name, explainNoMod(files));
  const { mods, problems } = readMods(name, folders);
  const roots = new Set(folders.keys());
  const strays = files.filter(({ path }) => findRoot(path, roots) === undefined);
  return { mods: [...mods.values()], problems: [...problems, ...misnamedManifests(name, strays)] };
}

/** Warns of files such as mod.json.txt outside every mod, whose folder was probably meant as one. */
export function misnamedManifests(name: string, strays: readonly PackEntry[]): Problem[] {
  return strays
    .filter(({ path }) => NEAR_MANIFEST.test(path))
    .map(({ path }) => packProblemAt(name, `${quote(path)} makes no mod. Rename it to mod.json.`, "warning"));
}

/** The entries that are not folders, in the order of their tidied paths. */
export function filesAmong(entries: readonly PackEntry[]): PackEntry[] {
  return entries
    .filter(({ path }) => !/(^|[/\\])$/.test(path))
    .map((entry) => ({ ...entry, path: tidyPath(entry.path) }))
    .toSorted((left, right) => compareText(left.path, right.path));
}

/** Reads the files of each mod, by its folder in the pack, if they are within the limits. */
export function readMods(
  name: string,
  folders: ReadonlyMap<string, readonly PackEntry[]>,
): { mods: Map<string, ModSource>; problems: Problem[] } {
  const excess = packProblem([...folders.values()]);
  if (excess !== undefined) return { mods: new Map(), problems: [packProblemAt(name, excess)] };

  const problems: Problem[] = [];
  const mods = [...folders].flatMap(([folder, contents]) => {
    const prefix = folders.size > 1 ? `in ${quote(folder)}, ` : "";
    const report: Report = (message, severity) => void problems.push(packProblemAt(name, prefix + message, severity));
    const modFiles = readMod(contents, report);
    const modName = folder.split("/").at(-2) ?? name.replace(/\.zip$/i, "");
    return modFiles ? [[folder, { name: printable(modName), files: modFiles }] as const] : [];
  });
  return { mods: new Map(mods), problems };
}

/** Each outermost folder with a manifest, and its files with their paths from there. */
function groupByMod(files: readonly PackEntry[]): Map<string, PackEntry[]> {
  const roots = new Set(files.flatMap(({ path }) => /^(.*\/|)mod\.json$/is.exec(path)?.[1] ?? []));
  const folders = new Map<string, PackEntry[]>();
  for (const file of files) {
    const root = findRoot(file.path, roots);
    if (root !== undefined) addTo(folders, root, { ...file, path: withFixedCase(file.path.slice(root.length)) });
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
  const near = files.find(({ path }) => NEAR_MANIFEST.test(path));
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

export function tooLarge(bytes: number): string {
  return overLimit("the pack", bytes, PACK_LIMITS.packBytes);
}

export function refusal(name: string, message: string): Pack {
  return { mods: [], problems: [packProblemAt(name, message)] };
}

function packProblemAt(name: string, message: string, severity?: Severity): Problem {
  return problemAt({ mod: "", file: name, line: 1 }, message, severity);
}
