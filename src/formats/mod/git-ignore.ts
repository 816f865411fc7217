import ignore, { type Ignore } from "ignore";
import { Mistake } from "../../protocol/problem.ts";
import { isFolder, type TreeItem } from "./file-tree.ts";
import { MANIFEST_PATH } from "./mod-paths.ts";
import { decodeText } from "../text/text.ts";
import { quote } from "../text/wording.ts";

export const GIT_IGNORE = ".gitignore";

/** Every path is tried against every rule. */
const MOST_RULES = 10_000;
const MOST_BYTES = 1024 * 1024;

/** The rules of every `.gitignore` that bears on one folder. */
export class GitIgnore {
  static readonly NONE = new GitIgnore("", [], matcherOf([]));

  private constructor(
    /** The folder's path from the top, which is where every rule is written from. */
    private readonly folder: string,
    private readonly rules: readonly string[],
    private readonly matcher: Ignore,
  ) {}

  /** A folder's name ends in `/`. */
  ignores(name: string): boolean {
    return this.rules.length > 0 && this.matcher.ignores(this.folder + name);
  }

  inside(name: string): GitIgnore {
    return new GitIgnore(`${this.folder}${name}/`, this.rules, this.matcher);
  }

  /** Adds the `.gitignore` among this folder's items, if any. To go on without its rules would leak, so that throws. */
  withFileAmong(items: readonly TreeItem[]): GitIgnore {
    const file = items.find(({ name }) => name === GIT_IGNORE);
    if (file === undefined || isFolder(file) || file.isLink) return this;
    const refusal = (reason: string): Mistake => new Mistake(`${quote(this.folder + GIT_IGNORE)} ${reason}`);
    const bytes = file.size > MOST_BYTES ? { error: "is over 1 MB. Shorten it." } : file.read();
    if ("error" in bytes) throw refusal(bytes.error);
    const lines = decodeText(bytes).normalize().split("\n");
    const added = lines.filter((line) => /^(?!#).*[^\s!/]/.test(line)).map((line) => this.#fromTop(line));
    const rules = [...this.rules, ...added];
    if (rules.length > MOST_RULES) throw refusal(`makes over ${MOST_RULES} rules. Shorten it.`);
    return new GitIgnore(this.folder, rules, matcherOf([]).add(this.matcher).add(added));
  }

  /** For the folder of a mod: without the rules that ignore the whole mod, which would leave nothing of it. */
  forMod(): GitIgnore {
    if (!this.ignores(MANIFEST_PATH)) return this;
    const rules = this.rules.filter((rule) => !matcherOf([rule]).ignores(this.folder + MANIFEST_PATH));
    return new GitIgnore(this.folder, rules, matcherOf(rules));
  }

  /** In one list, an inner file's `!` can take back what an outer file ignores, as in Git. */
  #fromTop(line: string): string {
    const sign = line.startsWith("!") ? "!" : "";
    const pattern = line.slice(sign.length);
    const isAnchored = /\/./.test(pattern.trimEnd());
    const folder = this.folder.replace(/[\\*?[\]]/g, "\\$&");
    return `${sign}/${folder}${isAnchored ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
  }
}

function matcherOf(rules: readonly string[]): Ignore {
  return ignore({ allowRelativePaths: true }).add(rules);
}
