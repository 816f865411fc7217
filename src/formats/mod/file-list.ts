import { type JsonTree, type Member, scalarOf } from "../text/json-tree.ts";
import { isJunk, PACK_LIMITS } from "./mod-paths.ts";
import { quote } from "../text/wording.ts";

const MOST_ENTRIES = 500;
const EXAMPLE = '["CHANGELOG.md", "docs/", "art/*.svg"]';

/** One entry of `files` in `mod.json`. */
export interface FileListEntry {
  readonly pattern: string;
  readonly line: number;
}

/** A bad entry is a warning and lists nothing, so the mod still loads and no file is carried by mistake. */
export function readFileList(tree: JsonTree, field: Member | undefined): FileListEntry[] {
  if (field === undefined) return [];
  const items = field.node.type === "array" ? (field.node.children ?? []) : undefined;
  if (items === undefined || items.length > MOST_ENTRIES) {
    tree.warn(field.line, `"files" must be a list of up to ${MOST_ENTRIES} paths or patterns, such as ${EXAMPLE}.`);
    return [];
  }
  return items.flatMap((item) => {
    const pattern = scalarOf(item);
    const line = tree.lineAt(item.offset);
    const problem = typeof pattern === "string" ? patternProblem(pattern) : "must be text in double quotes.";
    if (problem === undefined) return { pattern: String(pattern), line };
    tree.warn(line, `${typeof pattern === "string" ? quote(pattern) : "each entry"} in "files" ${problem}`);
    return [];
  });
}

function patternProblem(pattern: string): string | undefined {
  const path = barePattern(pattern);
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
export function barePattern(pattern: string): string {
  return pattern.normalize().replace(/^!?(\.?\/)?/, "");
}
