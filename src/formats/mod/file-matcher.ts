import ignore, { type Ignore } from "ignore";
import { barePattern, type FileListEntry } from "./file-list.ts";
import { isConflictCopy } from "./mod-paths.ts";

const WILDCARD = /[*?[]/;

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
export class FileMatcher {
  readonly #rules: readonly Rule[];

  constructor(entries: readonly FileListEntry[]) {
    this.#rules = entries.map((entry) => {
      const path = barePattern(entry.pattern).toLowerCase();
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
