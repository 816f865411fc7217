import { contentsProblem, isJunk } from "../../../src/formats/mod/mod-paths.ts";
import { quote } from "../../../src/formats/text/wording.ts";
import type { ModFiles } from "../../../src/protocol/mods.ts";
import type { Changes } from "./drafts-store.ts";

/** The files at or below a path. */
export function pathsUnder(files: ModFiles, path: string): string[] {
  return [...files.keys()].filter((other) => other === path || other.startsWith(`${path}/`));
}

/** Where each file goes when a file or a folder is renamed. */
export function movesFor(files: ModFiles, from: string, to: string): Map<string, string> {
  return new Map(pathsUnder(files, from).map((path) => [path, to + path.slice(from.length)]));
}

export function changesFor(files: ModFiles, moves: ReadonlyMap<string, string>): Changes {
  const present = [...moves].filter(([from]) => files.has(from));
  return new Map([
    ...present.map(([from]) => [from, undefined] as const),
    ...present.map(([from, to]) => [to, files.get(from)] as const),
  ]);
}

/** The path itself or, if that is taken, the first free one like `rats_2.txt`. */
export function freePath(taken: Iterable<string>, path: string): string {
  const folded = new Set([...taken].map((other) => other.toLowerCase()));
  let candidate = path;
  for (let number = 2; folded.has(candidate.toLowerCase()); number++) {
    candidate = path.replace(/(\.[^./]*)?$/, `_${number}$1`);
  }
  return candidate;
}

/** Why a mod could not be loaded or packed after these changes, as a sentence. */
export function changesProblem(files: ModFiles, changes: Changes): string | undefined {
  const after = [...new Map([...files, ...changes])].flatMap(([path, bytes]) =>
    bytes ? [{ path, size: bytes.length }] : [],
  );
  const unfit = contentsProblem(after);
  if (unfit !== undefined) return unfit.replace(/^./, (first) => first.toUpperCase());
  const paths = new Set(after.map(({ path }) => path));
  const both = after.flatMap(({ path }) => foldersAbove(path)).find((folder) => paths.has(folder));
  if (both !== undefined) return `${quote(both)} cannot be both a file and a folder.`;
  const junk = [...changes].find(([path, bytes]) => bytes && isJunk(path));
  return (
    junk && `${quote(junk[0])} would be left out of a pack, as hidden and temporary files are. Choose another name.`
  );
}

/** `a/b/c.lua` gives `a` and `a/b`. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
