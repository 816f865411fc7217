import ignore, { type Ignore } from "ignore";
import { type JsonTree, type Member, scalarOf } from "./json-tree.ts";
import { isConflictCopy, isJunk, PACK_LIMITS } from "./mod-paths.ts";
import { quote } from "./wording.ts";

const MOST_ENTRIES = 500;
const EXAMPLE = '["CHANGELOG.md", "docs/", "art/*.svg"]';
const WILDCARD = /[*?[]/;

/** One entry of `files` in `mod.json`. */
export interface FileListEntry {
  readonly pattern: string;
  readonly line: number;
}

/** A bad entry is a warning and lists nothing, so the mod still loads and no file is carried by mistake. */
export function readFileList(tree: JsonTree, text: string, field: Member | undefined): FileListEntry[] {
  if (field === undefined) return [];
  const items = field.node.type === "array" ? (field.node.children ?? []) : undefined;
  if (items === undefined || items.length > MOST_ENTRIES) {
    tree.warn(field.line, `"files" must be a list of up to ${MOST_ENTRIES} paths or patterns, such as ${EXAMPLE}.`);
    return [];
  }
  return items.flatMap((item) => {
    const pattern = scalarOf(item);
    const line = text.slice(0, item.offset).split("\n").length;
    const problem = typeof pattern === "string" ? patternProblem(pattern) : "must be text in double quotes.";
    if (problem === undefined) return { pattern: String(pattern), line };
    tree.warn(line, `${typeof pattern === "string" ? quote(pattern) : "each entry"} in "files" ${problem}`);
    return [];
  });
}

function patternProblem(pattern: string): string | undefined {
  const path = bare(pattern);
  if (path.trim() === "" || path === ".") return 'names no file. To carry every file, write "*".';
  if (path.length > PACK_LIMITS.pathLength) return `is over ${PACK_LIMITS.pathLength} characters long.`;
  if (path.includes("\\")) return 'has a backslash. Put "/" between folders.';
  if (/\p{Cc}/u.test(path)) return "has a control character. Remove it.";
  if (/^[a-z]:\//i.test(path) || path.split("/").includes("..")) {
    return "leads outside the mod. Start it from the folder that holds mod.json.";
  }
  if (isJunk(path) && !pattern.startsWith("!")) return "is hidden or temporary, and never part of a mod. Rename it.";
  return undefined;
}

/** Without its `!`, and without the `/` or `./` that ties it to the mod's folder. */
function bare(pattern: string): string {
  return pattern.normalize().replace(/^!?(\.?\/)?/, "");
}

interface Rule {
  readonly entry: FileListEntry;
  readonly isNegative: boolean;
  /** In lower case, as is all matching. */
  readonly path: string;
  /** What every path that it matches starts with. */
  readonly start: string;
  readonly matcher: Ignore;
}

/** Matches paths against `files`. The last entry that matches a file, or a folder above it, decides. */
export class FileList {
  readonly #rules: readonly Rule[];

  constructor(entries: readonly FileListEntry[]) {
    this.#rules = entries.map((entry) => {
      const path = bare(entry.pattern).toLowerCase();
      // Unlike in .gitignore, "notes.txt" names one file, and cannot bring along a private namesake in a folder.
      const isAnywhere = WILDCARD.test(path) && !/\/./.test(entry.pattern);
      return {
        entry,
        isNegative: entry.pattern.startsWith("!"),
        path,
        start: isAnywhere ? "" : (path.split(WILDCARD)[0] ?? ""),
        matcher: ignore({ allowRelativePaths: true }).add(isAnywhere ? `**/${path}` : `/${path}`),
      };
    });
  }

  /**
   * A file is `named` by an entry that is plainly meant for its kind: `docs/*.html` names a page, and `docs/` only lists
   * it. Only an entry that starts with `conflicts` names a file there.
   *
   * `ignored` is what `.gitignore` ignores: the file itself, or a folder above it. Only an entry that names that file or
   * that folder then counts, so `docs/` brings along neither `docs/secrets.env` nor `docs/private/`.
   */
  verdict(path: string, ignored?: string): "named" | "listed" | "unwanted" | undefined {
    const matching = this.#rules.filter((rule) => matches(rule, path));
    if (matching.at(-1)?.isNegative) return "unwanted";
    const ending = path.slice(Math.max(path.lastIndexOf("."), path.lastIndexOf("/") + 1)).toLowerCase();
    const names = (rule: Rule): boolean =>
      isConflictCopy(path) ? isConflictCopy(`${rule.path}/`) : rule.path.endsWith(ending);
    const counts = (rule: Rule): boolean =>
      ignored === undefined || (ignored === path ? names(rule) : startsIn(rule, ignored));
    const asking = matching.filter((rule) => !rule.isNegative && counts(rule));
    if (asking.length === 0) return undefined;
    return asking.some(names) ? "named" : "listed";
  }

  /** Whether a file in this folder could be listed, though `ignored` is the folder or lies above it. Both end in `/`. */
  reaches(folder: string, ignored: string): boolean {
    const folded = folder.toLowerCase();
    return this.#rules.some(
      (rule) =>
        !rule.isNegative && startsIn(rule, ignored) && (startsIn(rule, folder) || folded.startsWith(rule.start)),
    );
  }

  /** The entries that ask for files and match none of these. */
  unmatched(paths: readonly string[]): FileListEntry[] {
    return this.#rules
      .filter((rule) => !rule.isNegative && !paths.some((path) => matches(rule, path)))
      .map(({ entry }) => entry);
  }
}

/** A path such as `art/wolf [old].svg` also matches itself, though it reads as a pattern. */
function matches(rule: Rule, path: string): boolean {
  const folded = path.toLowerCase();
  return folded.startsWith(rule.start) && (folded === rule.path || rule.matcher.ignores(folded));
}

function startsIn(rule: Rule, folder: string): boolean {
  return `${rule.path}/`.startsWith(folder.toLowerCase());
}
