import { groupBy } from "../../protocol/grouping.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { MANIFEST_PATH } from "./mod-paths.ts";
import { printable, quote } from "../text/wording.ts";

/** Why a file is not carried, in words that follow its path. */
export const LEFT_REASONS = {
  unlisted: "not a kind of file that Tallow reads",
  ignored: "ignored by .gitignore",
  large: "a picture or a sound that is too large for a mod",
  product: "a zip, a page or a save",
  conflict: "a copy from a clash between two tabs",
  litter: "left by an editor or the system",
  hidden: "hidden",
} as const;

export type LeftReason = keyof typeof LEFT_REASONS;

export interface LeftOut {
  /** It ends in `/` for a folder that was not looked into. */
  readonly path: string;
  readonly reason: LeftReason;
}

export const HOW_TO_CARRY = 'To include a file, list it under "files" in mod.json.';

/** A folder with more files than this is shown as one line. */
const MOST_IN_FOLDER = 5;
const MOST_NAMED = 3;

/** Shows the files of each crowded folder as one entry, such as `notes/ (40 files)`. */
export function foldPaths(paths: readonly string[]): string[] {
  const folders = groupBy(paths, (path) => path.slice(0, path.indexOf("/") + 1) || path);
  return [...folders].flatMap(([top, inside]) =>
    inside.length > MOST_IN_FOLDER ? `${printable(top)} (${inside.length} files)` : inside.map(printable),
  );
}

/** The folded paths for each reason, with the files that someone is likeliest to miss first. */
export function foldLeftOut(left: readonly LeftOut[]): { readonly reason: string; readonly paths: string[] }[] {
  return Object.entries(LEFT_REASONS).flatMap(([key, reason]) => {
    const paths = foldPaths(left.filter((each) => each.reason === key).map(({ path }) => path));
    return paths.length > 0 ? { reason, paths } : [];
  });
}

/** For a notice. Nobody expects hidden files in a mod, so it does not name those. */
export function leftOutSummary(left: readonly LeftOut[]): string | undefined {
  const paths = foldLeftOut(left.filter(({ reason }) => reason !== "hidden")).flatMap((group) => group.paths);
  return paths.length > 0 ? `Left out ${firstFew(paths)}. ${HOW_TO_CARRY}` : undefined;
}

/** `a, b, c and 4 more`. */
function firstFew(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}

/** For ignored files that the mod may need. The message is `lead`, followed by their names. */
export function leftOutWarning(lead: string, left: readonly LeftOut[]): string {
  const names = left.map(({ path }) => quote(path));
  const [first = ""] = left.map(({ path }) => path);
  return (
    `${lead} ${firstFew(names)}, which .gitignore leaves out of the mod. ` +
    `Add ${quote(first)} to "files" in mod.json, or ${quote(`!${first}`)} if it should stay out.`
  );
}

export function loadedThoughIgnoredWarnings(mod: string, paths: readonly string[]): Problem[] {
  return foldPaths(paths).map((path) => {
    const remedy = 'To keep it private, stop using it or move it out of the mod. Otherwise list it under "files".';
    const message = `${path} is ignored by .gitignore, but the mod loads it, so it is included. ${remedy}`;
    return problemAt({ mod, file: MANIFEST_PATH, line: 1 }, message, "warning");
  });
}
