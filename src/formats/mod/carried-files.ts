import type { ModSource } from "../../protocol/mods.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { fileKind } from "./file-kinds.ts";
import { FileMatcher } from "./file-matcher.ts";
import { exactPaths, fitsTemplate, type Reference, referencesIn, type Template } from "./file-references.ts";
import { entriesOf, isFolder, type TreeFile, type TreeFolder, treeOf } from "./file-tree.ts";
import { GitIgnore } from "./git-ignore.ts";
import { type LeftOut, type LeftReason, leftOutWarning } from "./left-out.ts";
import { parseManifest } from "./manifest.ts";
import {
  fileRole,
  isConflictCopy,
  isDataFile,
  isJunk,
  isMediaPath,
  MANIFEST_PATH,
  PACK_LIMITS,
  pathProblem,
  tidyPath,
  withFixedCase,
} from "./mod-paths.ts";
import { decodeText } from "../text/text.ts";
import { compareText, quote } from "../text/wording.ts";

/** The files of a mod that were left out, or were carried for a special reason. */
export interface Carrying {
  /** In the order of their paths. */
  readonly left: readonly LeftOut[];
  /** The files left out only because Tallow does not read their kind. A check looks among these for a misnamed file. */
  readonly unread: readonly CarriedFile[];
  /** Git ignores these, and they are carried because the mod loads them. */
  readonly loadedThoughIgnored: readonly string[];
  /** Entries of `files` that match nothing, and left-out files that the mod may need. */
  readonly warnings: readonly Problem[];
}

export interface CarriedFile {
  readonly path: string;
  readonly file: TreeFile;
}

/** A mod as it goes into a zip, a page, a link or a save. */
export interface CarriedMod extends ModSource, Carrying {}

const SEARCHED_FOLDER = /^(monsters|levels|vaults|tests)\//i;

/** `chooseFiles` for a mod in memory, such as a draft. Every writer of mods calls this. */
export function carriedMod({ name, files }: ModSource): CarriedMod {
  const { carried, ...carrying } = chooseFiles(name, treeOf(entriesOf(files)), GitIgnore.NONE);
  const kept = new Map<string, Uint8Array>();
  for (const { path, file } of carried) {
    const bytes = file.read();
    if (pathProblem(path) === undefined && !("error" in bytes)) kept.set(path, bytes);
  }
  return { name, files: kept, ...carrying };
}

/**
 * Decides which files of a mod's folder are carried, and why each other is left out. It reads only `mod.json`,
 * `.gitignore` files and carried text. A folder is loaded from the carried files alone, so it plays as its zip does.
 */
export function chooseFiles(
  name: string,
  folder: TreeFolder,
  outerRules: GitIgnore,
): Carrying & { readonly carried: readonly CarriedFile[] } {
  const manifestFile = folder.list().find((item) => item.name.toLowerCase() === MANIFEST_PATH);
  const { id = name, fileList = [] } = parseManifest(
    manifestFile && !isFolder(manifestFile) ? textOf(manifestFile) : "",
  );
  const chooser = new FileChooser(new FileMatcher(fileList));
  chooser.visit(folder, "", outerRules.forMod());
  const computedNames = chooser.followReferences(id);

  const { carried, unread, list, loadedThoughIgnored } = chooser;
  const left = [...chooser.left].map(([path, { reason }]) => ({ path, reason }));
  const wanted = left.filter(({ path }) => list.verdict(path) !== "unwanted");
  const at = (file: string, line: number, message: string): Problem =>
    problemAt({ mod: id, file, line }, message, "warning");
  const unmatched = list
    .unmatched([...carried, ...left].map(({ path }) => path))
    .map(({ pattern, line }) =>
      at(MANIFEST_PATH, line, `${quote(pattern)} in "files" matches no file. Mend or remove it.`),
    );
  const mayBeNeeded = computedNames.flatMap(({ from, line, paths }) => {
    const fitting = wanted.filter(
      ({ path, reason }) => reason === "ignored" && paths.some((each) => fitsTemplate(path, each)),
    );
    return fitting.length > 0 ? at(from, line, leftOutWarning("the name that is computed here may mean", fitting)) : [];
  });
  const tests = wanted.filter(({ path, reason }) => reason === "ignored" && fileRole(path) === "test");
  const unrun = tests.length > 0 ? [at(MANIFEST_PATH, 1, leftOutWarning("the tests do not include", tests))] : [];
  return {
    carried,
    unread: unread.filter(({ path }) => chooser.left.has(path)),
    left: left.toSorted((a, b) => compareText(a.path, b.path)),
    loadedThoughIgnored: loadedThoughIgnored.toSorted(compareText),
    warnings: [...unmatched, ...mayBeNeeded, ...unrun],
  };
}

/** A name that cannot be worked out without running the mod. */
interface ComputedName extends Reference {
  readonly from: string;
}

class FileChooser {
  readonly carried: CarriedFile[] = [];
  readonly unread: CarriedFile[] = [];
  readonly loadedThoughIgnored: string[] = [];
  /** `file` is there if naming it in Lua would load it. */
  readonly left = new Map<string, { readonly reason: LeftReason; readonly file?: TreeFile }>();
  /** Ignored folders that have not been listed, since no carried file refers to anything in them. */
  readonly #unopened = new Map<string, TreeFolder>();
  readonly #paths = new Set<string>();

  constructor(readonly list: FileMatcher) {}

  /** As in Git, no rule takes back anything inside `ignoredFolder`, the outermost ignored folder around this one. */
  visit(folder: TreeFolder, prefix: string, outerRules: GitIgnore, ignoredFolder?: string): void {
    const items = folder.list();
    const rules = ignoredFolder === undefined ? outerRules.withFileAmong(items) : outerRules;
    for (const item of items) {
      const name = tidyPath(item.name);
      const slash = isFolder(item) ? "/" : "";
      const path = withFixedCase(prefix + name + slash);
      if (isJunk(name)) {
        this.left.set(path, { reason: name.startsWith(".") ? "hidden" : "litter" });
        continue;
      }
      const ignored = ignoredFolder ?? (rules.ignores(name + slash) ? path : undefined);
      if (!isFolder(item)) this.#decide(path, item, ignored);
      else if (ignored === undefined || SEARCHED_FOLDER.test(path) || this.list.reaches(path, ignored)) {
        this.visit(item, path, rules.inside(name), ignored);
      } else {
        this.#unopened.set(path, item);
        this.left.set(path, { reason: "ignored" });
      }
    }
  }

  /** Carries each left-out module, tile and sound that a carried file names, and then those that they name. */
  followReferences(id: string): ComputedName[] {
    if (this.#unopened.size === 0 && ![...this.left.values()].some(({ file }) => file)) return [];
    const computedNames = new Map<string, ComputedName>();
    let unspent: number = PACK_LIMITS.modBytes;
    for (const { path: from, file } of this.carried) {
      if (["other", "manifest"].includes(fileRole(from))) continue;
      // A mod that is this large is about to be refused.
      if ((unspent -= file.size) < 0) break;
      for (const reference of referencesIn(from, textOf(file))) {
        if ((reference.mod ?? id) !== id) continue;
        for (const template of reference.paths) this.#open(template);
        const exact = exactPaths(reference);
        const meant = exact.find((path) => this.#paths.has(path) || this.left.get(path)?.file);
        if (meant !== undefined) this.#takeBack(meant);
        // Nothing requires the Workshop's copies, so this is a folder of the mod's own that has the same name.
        const [own] = reference.paths.filter(([start = ""]) => isConflictCopy(start));
        if (own) for (const path of this.left.keys()) if (fitsTemplate(path, own)) this.#takeBack(path);
        const key = JSON.stringify(reference.paths);
        if (exact.length === 0 && !computedNames.has(key)) computedNames.set(key, { ...reference, from });
      }
    }
    return [...computedNames.values()];
  }

  #decide(path: string, file: TreeFile, ignored: string | undefined): void {
    const [kind, verdict] = [fileKind(path), this.list.verdict(path, ignored)];
    const isIgnored = ignored !== undefined;
    const isLoaded = path === MANIFEST_PATH || path === "init.lua" || isDataFile(path);
    const isUnwanted = kind === "conflict" || kind === "litter" || kind === "product";
    const canBeNamed = /\.lua$/i.test(path) || isMediaPath(path);
    // A picture or a recording of this size would have the whole mod refused.
    if (isMediaPath(path) && file.size > PACK_LIMITS.fileBytes) return void this.left.set(path, { reason: "large" });
    if (verdict === "named") return this.#carry(path, file);
    if ((kind === "unknown" || kind === "product") && !isIgnored && !file.isLink) this.unread.push({ path, file });
    if (isUnwanted && !isLoaded) return void this.left.set(path, { reason: kind, ...(canBeNamed && { file }) });
    if (verdict === "listed") return this.#carry(path, file);
    if (isIgnored && !isLoaded) return void this.left.set(path, { reason: "ignored", ...(canBeNamed && { file }) });
    // What a link leads to is not known, and reading the pack warns of it.
    if (kind === "unknown" && !file.isLink) return void this.left.set(path, { reason: "unlisted" });
    if (isIgnored) this.loadedThoughIgnored.push(path);
    this.#carry(path, file);
  }

  #carry(path: string, file: TreeFile): void {
    this.carried.push({ path, file });
    this.#paths.add(path);
  }

  #takeBack(path: string): void {
    const { file, reason } = this.left.get(path) ?? {};
    if (file === undefined) return;
    this.left.delete(path);
    if (reason === "ignored") this.loadedThoughIgnored.push(path);
    this.#carry(path, file);
  }

  /** Looks into the ignored folders that could hold a path like this. */
  #open([start = "", ...rest]: Template): void {
    for (const [path, folder] of this.#unopened) {
      if (!start.startsWith(path) && !(rest.length > 0 && path.startsWith(start))) continue;
      this.#unopened.delete(path);
      this.left.delete(path);
      this.visit(folder, path, GitIgnore.NONE, path);
    }
  }
}

/** A file that cannot be read counts as empty here. Reading the pack then refuses it. */
function textOf(file: TreeFile): string {
  const bytes = file.isLink || file.size > PACK_LIMITS.fileBytes ? undefined : file.read();
  return bytes === undefined || "error" in bytes ? "" : decodeText(bytes);
}
