import type { Origin } from "../../protocol/problem.ts";
import { MOST_LINES } from "../edit-file/edit-file.ts";
import { lastPart, PACK_LIMITS } from "../mod/mod-paths.ts";
import { megabytes, quote } from "../text/wording.ts";
import type { Findings } from "./findings.ts";
import { BadRecord, uncommented } from "./values.ts";

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** The files beside the main one, by their names in lower case. */
export type SourceFolder = ReadonlyMap<string, SourceFile>;

export interface SourceLine extends Origin {
  readonly key: string;
  readonly rest: string;
}

/** For the main file and all that it includes, together. */
export const INCLUDE_LIMITS = { files: 200, lines: MOST_LINES, characters: PACK_LIMITS.fileBytes };
const LONGEST_LINE = 2000;

/** Past a limit of the whole file. Nothing is imported. */
export class TooLarge extends BadRecord {}

/** The names of the files that a text includes, and may. */
export function includedNames(text: string): string[] {
  const found = text.matchAll(/^[ \t]{0,16}%[ \t]{0,16}:(.*)/gm);
  return Array.from(found, ([, rest = ""]) => uncommented(rest)).filter(isBareName);
}

function isBareName(name: string): boolean {
  return /^(?!\.)[^/\\:\p{Cc}]{1,200}$/u.test(name);
}

/** The lines of a file that say something, with those of each `%:FILE` in its place. */
export function readLines(main: SourceFile, folder: SourceFolder, findings: Findings): SourceLine[] {
  const lines: SourceLine[] = [];
  const seen = new Set([lastPart(main.name).toLowerCase()]);
  let [lineCount, characters] = [0, 0];

  function include(name: string, origin: Origin): void {
    const file = folder.get(name.toLowerCase());
    const fail = (why: string): void => findings.error(origin, `${quote(name)} is not included: ${why}`);
    if (!isBareName(name)) return fail("only a file in the same folder can be. Move it there, and give its bare name.");
    if (seen.has(name.toLowerCase())) return findings.warn(origin, `${quote(name)} is read only once.`);
    if (seen.size > INCLUDE_LIMITS.files)
      throw new TooLarge(origin, `a file may include at most ${INCLUDE_LIMITS.files} others.`);
    seen.add(name.toLowerCase());
    if (file === undefined) return fail("it is missing or unreadable. Give that file together with this one.");
    read(file, origin);
  }

  function read({ name: file, text }: SourceFile, from: Origin): void {
    const written = text.split("\n", INCLUDE_LIMITS.lines + 2);
    lineCount += written.length - Number(written.at(-1) === "");
    characters += text.length;
    const tooMuch = (limit: string): TooLarge =>
      new TooLarge(from, `a file may have at most ${limit}, with all that it includes.`);
    if (lineCount > INCLUDE_LIMITS.lines) throw tooMuch(`${INCLUDE_LIMITS.lines} lines`);
    if (characters > INCLUDE_LIMITS.characters) throw tooMuch(megabytes(INCLUDE_LIMITS.characters));
    for (const [index, each] of written.entries()) {
      const content = each.trim();
      if (content === "" || content.startsWith("#")) continue;
      const [head = "", key = ""] = /^(%|-?[a-z][\w-]{0,30})\s{0,16}:/i.exec(content) ?? [];
      const rest = content.slice(head.length, LONGEST_LINE).trim();
      const line = { mod: "", file, line: index + 1, key, rest };
      if (content.length > LONGEST_LINE)
        findings.warn(line, `only the first ${LONGEST_LINE} characters of a line are read.`);
      if (key === "") findings.warn(line, `${quote(content)} is ignored: it starts with no key and colon.`);
      else if (key === "%") include(uncommented(rest), line);
      else lines.push(line);
    }
  }

  read(main, { mod: "", file: main.name, line: 1 });
  return lines;
}
