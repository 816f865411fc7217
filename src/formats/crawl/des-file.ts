import { errorOn, type LineProblem } from "../../protocol/problem.ts";
import { quote } from "../text/wording.ts";

export const DES_LIMITS = { lines: 500_000, vaults: 10_000, side: 200, lineLength: 10_000 } as const;

/** A line such as `SUBST: ? = xc`. */
export interface Directive {
  readonly word: string;
  readonly text: string;
  readonly line: number;
}

export interface Drawing {
  readonly rows: readonly string[];
  readonly line: number;
}

export interface Lua {
  readonly lua: string;
  readonly line: number;
}

type Part = Directive | Drawing | Lua;

/** All from one `NAME:` to the next. */
export interface DesVault {
  readonly name: string;
  readonly line: number;
  readonly defaultDepth: string;
  readonly parts: Part[];
  /** Why it cannot be read. */
  fault?: string;
}

export interface DesFile {
  readonly vaults: readonly DesVault[];
  /** The Lua outside any vault. */
  readonly preludes: readonly Lua[];
}

const NAME = /^[ \t]*NAME:/;
const DIRECTIVE = /^([A-Z]+|default-depth):(.*)$/s;
const BLOCK = /^(lua|prelude|validate|veto|epilogue)?[ \t]*\{\{/;
/** Crawl's glyphs are ASCII. Latin letters and box drawing pass too, and any other character is floor. */
const ODD_GLYPH = /[^ -~\u00a1-\u00ac\u00ae-\u00ff\u2500-\u25ff]/gu;

/** Cuts a file into vaults. Undefined if it is over a limit, which is then among the problems. */
export function parseDes(text: string, problems: LineProblem[]): DesFile | undefined {
  const lines = text.replaceAll("\u00a0", " ").split(/\r\n|\r|\n/, DES_LIMITS.lines + 1);
  const refuse = (line: number, what: string): undefined =>
    void problems.push(errorOn(line, `a file may have at most ${what}. Split it in two.`));
  if (lines.length > DES_LIMITS.lines) return refuse(1, `${DES_LIMITS.lines} lines`);
  const vaults: DesVault[] = [];
  const preludes: Lua[] = [];
  let vault: DesVault | undefined;
  let defaultDepth = "";

  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    const warn = (message: string): void => void problems.push({ severity: "warning", line, message });
    const fail = (fault: string): void => {
      if (vault) vault.fault ??= fault;
      warn(vault ? `${fault}, so ${quote(vault.name)} is skipped.` : `${fault}.`);
    };
    /** The lines from `first` to the one that ends them. With none, reading goes on at the next vault. */
    const upTo = (first: number, isEnd: (row: string) => boolean): string[] | undefined => {
      let end = first;
      while (end < lines.length && !isEnd(lines[end] ?? "") && !NAME.test(lines[end] ?? "")) end++;
      const isClosed = end < lines.length && isEnd(lines[end] ?? "");
      at = isClosed ? end : end - 1;
      return isClosed ? lines.slice(first, end + 1) : undefined;
    };
    let row = (lines[at] ?? "").trim();
    if (row === "" || row.startsWith("#")) continue;
    const block = BLOCK.exec(row);
    if (block) {
      const code = upTo(at, (it) => it.trimEnd().endsWith("}}"))
        ?.join("\n")
        .trim()
        .slice(block[0].length, -2);
      if (code === undefined) fail(`the {{ on line ${line} has no }}`);
      // The other kinds of block only test a level, or run after it is made.
      else if (!block[1] || block[1] === "lua" || block[1] === "prelude")
        (vault?.parts ?? preludes).push({ lua: code, line });
      continue;
    }
    if (row === "MAP") {
      const rows = upTo(at + 1, (it) => it.trim() === "ENDMAP")?.slice(0, -1);
      if (rows === undefined) fail(`the MAP on line ${line} has no ENDMAP`);
      else if (vault === undefined) warn("this drawing has no NAME: above it, so it is skipped.");
      else vault.parts.push({ rows: rows.map((it) => plainGlyphs(it).trimEnd()), line });
      continue;
    }
    const pieces = [];
    // In a line such as "SUBST: a = \" before the drawing, the backslash is a glyph.
    for (
      ;
      row.endsWith("\\") && !/^(MAP$|[A-Z]{3,}:\s)/.test(lines[at + 1]?.trim() ?? "MAP");
      row = (lines[++at] ?? "").trim()
    )
      pieces.push(row.slice(0, -1));
    row = pieces.join("") + row;

    const [, word, rest = ""] = DIRECTIVE.exec(row) ?? [];
    if (word === "NAME") {
      vault = { name: rest.trim(), line, defaultDepth, parts: [] };
      if (vaults.push(vault) > DES_LIMITS.vaults) return refuse(line, `${DES_LIMITS.vaults} vaults`);
    } else if (row.length > DES_LIMITS.lineLength)
      fail(`line ${line} is over ${DES_LIMITS.lineLength} characters long`);
    else if (row.startsWith(":")) (vault?.parts ?? preludes).push({ lua: row.slice(1), line });
    else if (word === "default-depth") [defaultDepth, vault] = [rest.trim(), undefined];
    else if (word !== undefined && vault !== undefined) vault.parts.push({ word, text: rest.trim(), line });
    else warn(`${quote(row)} ${word ? "has no NAME: above it" : "is no line of a .des file"}, so it is skipped.`);
  }
  return { vaults, preludes };
}

export function plainGlyphs(text: string): string {
  return text.replaceAll("\t", " ").replace(ODD_GLYPH, ".");
}
