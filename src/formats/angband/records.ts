import { type Dice, parseDice } from "../../grid/dice.ts";
import { addTo } from "../../protocol/grouping.ts";
import { errorOn, type LineProblem, warningOn } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { quote } from "../text/wording.ts";

export interface SourceLine {
  readonly key: string;
  readonly rest: string;
  readonly line: number;
}

/** What makes a record unreadable. It costs that record only. */
export class BadRecord extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** The lines from one opening line to the next. */
export class SourceRecord {
  readonly lines: SourceLine[] = [];

  constructor(readonly opening: SourceLine) {}

  all(key: string): SourceLine[] {
    return this.lines.filter((line) => line.key === key);
  }

  /** A second one usually means that the next record has lost its opening line, so neither can be trusted. */
  optional(key: string): SourceLine | undefined {
    const [first, second] = this.all(key);
    if (second === undefined) return first;
    throw new BadRecord(second.line, `it has a second "${key}:" line. Is a line "${this.opening.key}:" missing?`);
  }

  required(key: string): SourceLine {
    const line = this.optional(key);
    if (line === undefined) throw new BadRecord(this.opening.line, `it has no "${key}:" line.`);
    return line;
  }

  /** The set of flags or spells on these lines. Parentheses may hold spaces. */
  tokens(key: string): string[] {
    const found = this.all(key).flatMap((line) => uncommented(line).match(/[^\s|(),]+(?:\([^()]*\))?/g) ?? []);
    return [...new Set(found.map((token) => token.replace(/^[^(]+/, (name) => name.toUpperCase())))];
  }

  text(key: string): string {
    const lines = this.all(key).map(({ rest }) => rest);
    return tidy(lines.join(" "));
  }
}

const LONGEST_LINE = 2000;

/** Splits a file into records. The first of `keys` opens one; a line with none of them is a warning. */
export function readRecords(text: string, keys: readonly string[], problems: LineProblem[]): SourceRecord[] {
  const spellings = new Map(keys.map((key) => [key.toLowerCase(), key]));
  const records: SourceRecord[] = [];
  const unknown = new Map<string, number[]>();
  for (const [index, written] of text.split("\n").entries()) {
    const [line, content] = [index + 1, written.trim()];
    if (content === "" || content.startsWith("#")) continue;
    const [head = "", name = ""] = /^([a-z][\w-]{0,30})\s{0,16}:/i.exec(content) ?? [];
    const [key, record] = [spellings.get(name.toLowerCase()), records.at(-1)];
    const rest = content.slice(head.length, LONGEST_LINE).trim();
    const warn = (message: string): void => void problems.push(warningOn(line, message));
    if (content.length > LONGEST_LINE) warn(`only the first ${LONGEST_LINE} characters of a line are read.`);
    if (name === "") warn(`${quote(content)} is ignored: it starts with no key and colon.`);
    else if (key === undefined) addTo(unknown, name, line);
    else if (key === keys[0]) records.push(new SourceRecord({ key, rest, line }));
    else if (record !== undefined) record.lines.push({ key, rest, line });
    else if (key !== "V") warn(`${quote(content)} is ignored: it comes before the first "${keys[0]}:" line.`);
  }
  const words = keys.filter((key) => key.length > 1);
  for (const [name, [line = 1, ...others]] of unknown) {
    const more = others.length > 0 ? `, here and on ${others.length} more` : "";
    const hint = name.length > 1 ? didYouMean(name, words) : "";
    problems.push(warningOn(line, `unknown line "${name}:" is ignored${more}.${hint}`));
  }
  return records;
}

/** Reads each record, and reports those that cannot be read. */
export function readEach<Result>(
  records: readonly SourceRecord[],
  problems: LineProblem[],
  read: (record: SourceRecord, index: number) => Result | undefined,
): Result[] {
  return records.flatMap((record, index) => {
    try {
      return read(record, index) ?? [];
    } catch (error) {
      if (!(error instanceof BadRecord)) throw error;
      const message = `${quote(record.opening.rest.replace(/^\d+\s*:\s*/, ""))} is left out: ${error.message}`;
      problems.push(errorOn(error.line, message));
      return [];
    }
  });
}

/** Not for a glyph, a name or a description, which may hold a `#`. */
export function uncommented({ rest }: SourceLine): string {
  return rest.replace(/#.*/s, "").trim();
}

export function fieldsOf(line: SourceLine): string[] {
  return uncommented(line)
    .split(":")
    .map((field) => field.trim());
}

export function wholeNumber(text: string | undefined, what: string, line: SourceLine, least = 0): number {
  if (text !== undefined && /^[+-]?\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw badValue(text, what, line, "a whole number");
}

export function dice(text: string | undefined, what: string, line: SourceLine): Dice {
  const parsed = parseDice(text?.replace(/^\d+d0$/, "0") ?? "");
  if (parsed !== undefined && parsed.bonus + parsed.count >= 0) return parsed;
  throw badValue(text, what, line, "dice, such as 2d6");
}

function badValue(text: string | undefined, what: string, { line }: SourceLine, wanted: string): BadRecord {
  return new BadRecord(line, text ? `its ${what} must be ${wanted}, not ${quote(text)}.` : `its ${what} is missing.`);
}

export function mean({ count, sides, bonus }: Dice): number {
  return (count * (sides + 1)) / 2 + bonus;
}

/** Text on one line, with single spaces. */
export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
