import { contentsProblem, MANIFEST_PATH } from "../../formats/mod-paths.ts";
import { readManifest, sortedFiles } from "../../formats/mod-source.ts";
import { compareText, quote } from "../../formats/wording.ts";
import type { Manifest, ModFiles, ModSource } from "../../protocol/mods.ts";
import { inFile, problemAt, type Problem, type Severity } from "../../protocol/problem.ts";

/** A mod that is sound in itself. Whether it loads depends on the others. */
export interface Candidate extends ModSource {
  readonly manifest: Manifest;
  readonly lines: Readonly<Record<string, number>>;
}

/** The mods that may still load and those that are out, while a load order is worked out. */
export class Roster {
  /** In the order of their ids. */
  readonly standing = new Map<string, Candidate>();
  readonly failed = new Set<string>();
  readonly problems: Problem[] = [];

  constructor(sources: readonly ModSource[], alreadyFailed: ReadonlySet<string>) {
    const byId = new Map<string, Candidate[]>();
    for (const source of withoutCopies(sources)) {
      const candidate = this.#examine(source);
      if (candidate === undefined) continue;
      byId.set(candidate.manifest.id, [...(byId.get(candidate.manifest.id) ?? []), candidate]);
    }
    for (const [id, [first, ...others]] of [...byId].toSorted(([left], [right]) => compareText(left, right))) {
      if (first === undefined || alreadyFailed.has(id)) this.failed.add(id);
      else if (others.length > 0) this.#refuseNamesakes([first, ...others]);
      else this.standing.set(id, first);
    }
  }

  /** Reports on the line of the manifest's `key`. */
  report(mod: Candidate, key: string, message: string, severity: Severity): void {
    const origin = { mod: mod.manifest.id, file: MANIFEST_PATH, line: mod.lines[key] ?? 1 };
    this.problems.push(problemAt(origin, message, severity));
  }

  drop(mod: Candidate, key: string, message: string): void {
    this.report(mod, key, message, "error");
    this.standing.delete(mod.manifest.id);
    this.failed.add(mod.manifest.id);
  }

  #examine(source: ModSource): Candidate | undefined {
    const { manifest, id = source.name, problems, lines } = readManifest(source);
    this.problems.push(...inFile(id, MANIFEST_PATH, problems));
    const unfit = contentsProblem(sortedFiles(source.files).map(([path, bytes]) => ({ path, size: bytes.length })));
    if (unfit !== undefined) this.problems.push(problemAt({ mod: id, file: MANIFEST_PATH, line: 1 }, unfit));
    if (manifest !== undefined && unfit === undefined) return { ...source, manifest, lines };
    this.failed.add(id);
    return undefined;
  }

  /** Nothing but the order given could choose between them, so none loads. */
  #refuseNamesakes(mods: readonly [Candidate, ...Candidate[]]): void {
    const list = mods.map(({ name, manifest }) => `${quote(name)} (${manifest.version})`).toSorted(compareText);
    const earliest = mods.reduce((best, mod) => ((mod.lines.id ?? 1) < (best.lines.id ?? 1) ? mod : best));
    const message = `${mods.length} mods have the id "${earliest.manifest.id}": ${list.join(", ")}.`;
    this.drop(earliest, "id", `${message} Keep one, or give each its own id.`);
  }
}

/** The same mod may arrive twice, as when two packs both carry a library. */
function withoutCopies(sources: readonly ModSource[]): ModSource[] {
  const byName = sources.toSorted((left, right) => compareText(left.name, right.name));
  return byName.filter((source, index) => byName.findIndex((other) => isCopy(source.files, other.files)) >= index);
}

function isCopy(left: ModFiles, right: ModFiles): boolean {
  if (left === right) return true;
  if (left.size !== right.size || left.size === 0) return false;
  for (const [path, bytes] of left) {
    const other = right.get(path);
    if (other?.length !== bytes.length || bytes.some((byte, index) => byte !== other[index])) return false;
  }
  return true;
}
