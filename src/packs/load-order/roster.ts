import { entriesOf } from "../../formats/mod/file-tree.ts";
import type { ParsedManifest } from "../../formats/mod/manifest.ts";
import { contentsProblem, MANIFEST_PATH } from "../../formats/mod/mod-paths.ts";
import { readManifest, sortedFiles } from "../../formats/mod/mod-source.ts";
import { compareText, quote } from "../../formats/text/wording.ts";
import { addTo } from "../../protocol/grouping.ts";
import type { Manifest, ModFiles, ModSource } from "../../protocol/mods.ts";
import { inFile, problemAt, type Problem, type Severity } from "../../protocol/problem.ts";
import { sameBytes } from "../../protocol/same-bytes.ts";

/** A mod with a valid manifest and files. Its dependencies and conflicts may still keep it from loading. */
export interface Candidate {
  readonly files: ModFiles;
  readonly manifest: Manifest;
  readonly lines: Readonly<Record<string, number>>;
}

type Entrant = ModSource & ParsedManifest;

/** The mods that may still load and those that are out, while a load order is worked out. */
export class Roster {
  /** In the order of their ids. */
  readonly remaining = new Map<string, Candidate>();
  readonly failed = new Set<string>();
  readonly problems: Problem[] = [];

  constructor(sources: readonly ModSource[], alreadyFailed: ReadonlySet<string>) {
    const byId = new Map<string, Entrant[]>();
    for (const source of sources) {
      const entrant = { ...source, ...readManifest(source) };
      if (entrant.id === undefined) this.#admit(source.name, entrant);
      else addTo(byId, entrant.id, entrant);
    }
    for (const [id, namesakes] of [...byId].toSorted(([left], [right]) => compareText(left, right))) {
      const [first, ...others] = namesakes;
      if (first === undefined || alreadyFailed.has(id)) this.failed.add(id);
      // The same mod may arrive twice, as when two packs both carry a library.
      else if (others.every(({ files }) => isCopy(files, first.files))) this.#admit(id, first);
      else this.#refuseNamesakes(id, namesakes);
    }
  }

  /** Reports on the line of the manifest's `key`. */
  report(mod: Candidate, key: string, message: string, severity: Severity): void {
    const origin = { mod: mod.manifest.id, file: MANIFEST_PATH, line: mod.lines[key] ?? 1 };
    this.problems.push(problemAt(origin, message, severity));
  }

  drop(mod: Candidate, key: string, message: string): void {
    this.report(mod, key, message, "error");
    this.remaining.delete(mod.manifest.id);
    this.failed.add(mod.manifest.id);
  }

  #admit(id: string, { files, manifest, problems, lines }: Entrant): void {
    this.problems.push(...inFile(id, MANIFEST_PATH, problems));
    const unfit = contentsProblem(entriesOf(sortedFiles(files)));
    if (unfit !== undefined) this.problems.push(problemAt({ mod: id, file: MANIFEST_PATH, line: 1 }, unfit));
    if (manifest !== undefined && unfit === undefined) this.remaining.set(id, { files, manifest, lines });
    else this.failed.add(id);
  }

  /** Different mods with one id all fail, since the order of the mods must not decide which one loads. */
  #refuseNamesakes(id: string, mods: readonly Entrant[]): void {
    const list = mods.map(({ name, manifest }) => `${quote(name)} (${manifest?.version ?? "broken"})`);
    const line = Math.min(...mods.map(({ lines }) => lines.id ?? 1));
    const message = `${mods.length} mods have the id "${id}": ${list.toSorted(compareText).join(", ")}.`;
    this.problems.push(problemAt({ mod: id, file: MANIFEST_PATH, line }, `${message} Keep one, or change an id.`));
    this.failed.add(id);
  }
}

function isCopy(left: ModFiles, right: ModFiles): boolean {
  return left.size === right.size && [...left].every(([path, bytes]) => sameBytes(bytes, right.get(path)));
}
