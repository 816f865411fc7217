import { errorOn, type LineProblem, warningOn } from "../../protocol/problem.ts";
import type { Json } from "../../protocol/schema.ts";
import { openingIn } from "../angband/family.ts";
import { splitCells } from "./edit-cells.ts";
import { ID_RULE, isId, snakeCase } from "../mod/id.ts";
import { parseLuaLiteral } from "../lua/lua-literal.ts";
import { quote } from "../text/wording.ts";

export interface EditLine {
  /** In upper case. */
  readonly key: string;
  readonly line: number;
  /** Trimmed and unquoted. Empty cells at the end are dropped, but a `D` line always has its one. */
  readonly cells: string[];
}

/** An `X: field = value` line. */
interface EditExtra {
  readonly field: string;
  readonly value: Json;
  readonly line: number;
}

export interface EditRecord {
  readonly line: number;
  readonly number?: number;
  readonly name: string;
  readonly plural?: string;
  /** From `X: id`, or else the name in snake case. A later twin has its number added: `goblin_12`. */
  readonly id: string;
  /** The id is from `X: id`, so no edit elsewhere can change it. */
  readonly isIdGiven?: true;
  /** Every line but `N` and `X`. */
  readonly lines: EditLine[];
  /** Every `X` line but `id`. */
  readonly extras: EditExtra[];
}

export interface EditFile {
  readonly records: EditRecord[];
  /** The name of every record, also of one that is left out. */
  readonly names?: readonly string[];
  readonly problems: LineProblem[];
}

/** A record while it is being read. One with an error still takes its id, so that its twins keep theirs. */
interface PendingRecord {
  readonly line: number;
  number?: number;
  name: string;
  plural?: string;
  readonly lines: EditLine[];
  readonly extras: Map<string, EditExtra>;
  id?: { readonly text: string; readonly line: number };
  broken: boolean;
}

type Report = (line: number, message: string) => void;

export const LONGEST_LINE = 4000;
export const MOST_LINES = 200_000;
export const MOST_RECORDS = 10_000;
const MOST_PROBLEMS = 100;
const OPENING = '"N: 1 : Goblin : Goblins"';
const UNCLOSED = "a quote is never closed. Close it on the same line.";

/** Reads the syntax of a monster edit file. A record with an error is left out, and the others are kept. */
export function parseEditFile(text: string): EditFile {
  const problems: LineProblem[] = [];
  const report: Report = (line, message) => void problems.push(errorOn(line, message));
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 2);
  if (lines.length - Number(lines.at(-1) === "") > MOST_LINES) {
    report(MOST_LINES + 1, `a file may have at most ${MOST_LINES} lines. Split it into several.`);
    return { records: [], problems };
  }
  if (text.trim() === "") {
    const message = `this file is empty. Open a record with a line like ${OPENING}.`;
    return { records: [], problems: [warningOn(1, message)] };
  }
  if (openingIn(text) !== undefined) {
    const message = "this is a monster file of the Angband family, whose lines mean other things than Tallow's.";
    report(1, `${message} Convert it with "tallow import", or drop it on the app.`);
    return { records: [], problems };
  }
  const pending = readRecords(lines, report);
  const records = assignIds(pending, report);
  problems.sort((left, right) => left.line - right.line);
  const unlisted = problems.splice(MOST_PROBLEMS);
  if (unlisted[0] !== undefined) report(unlisted[0].line, `${unlisted.length} more errors follow from here on.`);
  return { records, names: pending.map(({ name }) => name), problems };
}

/** A record's `N` line. */
export function openingOf({ line, number, name, plural }: EditRecord): EditLine {
  return { key: "N", line, cells: [String(number ?? ""), name, plural ?? ""] };
}

/** Whether a dropped file is meant as monsters. Angband's files count. */
export function looksLikeEditFile(text: string): boolean {
  return (hasLine(text, "N") && hasLine(text, "[LEGIVASBMFCDX]")) || openingIn(text) !== undefined;
}

/** A line's key in upper case, and its text as far as the colon. Both are empty if it has no key. */
export function readHead(line: string): { readonly key: string; readonly head: string } {
  const [head = "", letters = ""] = /^\s*([a-z][\w-]{0,30})\s*:/i.exec(line) ?? [];
  return { key: letters.toUpperCase(), head };
}

function hasLine(text: string, key: string): boolean {
  return new RegExp(`^[^\\S\\n\\r\\u2028\\u2029]*${key}[ \\t]*:`, "im").test(text);
}

function readRecords(lines: readonly string[], report: Report): PendingRecord[] {
  const records: PendingRecord[] = [];
  let strayReported = false;
  for (const [index, written] of lines.entries()) {
    const [line, content] = [index + 1, written.trim()];
    if (content === "" || content.startsWith("#")) continue;
    const { key, head } = readHead(content);
    const rest = content.slice(head.length).trim();
    if (key === "N" && records.length === MOST_RECORDS) {
      report(line, `a file may have at most ${MOST_RECORDS} records. Move the rest to another file.`);
      break;
    }
    if (key === "N") records.push({ line, name: "", lines: [], extras: new Map(), broken: false });
    const pending = records.at(-1);
    if (pending === undefined) {
      const advice = `Open a record with a line like ${OPENING}, or start a comment with "#".`;
      if (!strayReported) report(line, `${quote(content)} belongs to no record. ${advice}`);
      strayReported = true;
      continue;
    }
    const error = readLine(pending, key, rest, line);
    if (error === undefined) continue;
    pending.broken = true;
    report(line, pending.name === "" ? error : `${quote(pending.name)} is left out: ${error}`);
  }
  return records;
}

/** Adds a line to its record, or says what is wrong with it. */
function readLine(pending: PendingRecord, key: string, rest: string, line: number): string | undefined {
  if (rest.length > LONGEST_LINE) return `a line may have at most ${LONGEST_LINE} characters.`;
  if (key === "") return `expected a letter and a colon, as in "F: EVIL", but found ${quote(rest)}.`;
  if (key === "X") return readExtra(pending, rest, line);
  const cells = splitCells(key, rest);
  if (cells === undefined) return UNCLOSED;
  if (key === "N") return readNames(pending, cells);
  pending.lines.push({ key, line, cells });
  return undefined;
}

function readNames(pending: PendingRecord, cells: readonly string[]): string | undefined {
  const [first = ""] = cells;
  const numbered = cells.length > 2 || /^[\d\s.,+-]*$/.test(first);
  const [name = "", plural = "", ...surplus] = cells.slice(numbered ? 1 : 0);
  if (name === "") return `a record needs a name, as in ${OPENING}.`;
  pending.name = name;
  if (plural !== "") pending.plural = plural;
  if (surplus.length > 0) return 'an "N" line has a number, a name and a plural. Put a name with a colon in quotes.';
  if (!numbered || first === "") return undefined;
  if (!/^\d{1,9}$/.test(first)) return `its number must be a whole number, as in ${OPENING}, not ${quote(first)}.`;
  pending.number = Number(first);
  return undefined;
}

function readExtra(pending: PendingRecord, rest: string, line: number): string | undefined {
  const [head, field] = /^([a-z_][\w:-]*)\s*=/i.exec(rest) ?? [];
  if (head === undefined || field === undefined) return 'an "X" line sets a field, as in "X: faction = 2".';
  const literal = parseLuaLiteral(rest.slice(head.length));
  if ("error" in literal) return `in ${quote(field)}, ${literal.error}`;
  const setsId = field.toLowerCase() === "id";
  const earlier = setsId ? pending.id : pending.extras.get(field);
  if (earlier !== undefined) return `${quote(field)} is already set on line ${earlier.line}. Keep one of them.`;
  const { value } = literal;
  if (!setsId) pending.extras.set(field, { field, value, line });
  else if (typeof value === "string" && isId(value)) pending.id = { text: value, line };
  else return `an id is text of ${ID_RULE}.`;
  return undefined;
}

function assignIds(records: readonly PendingRecord[], report: Report): EditRecord[] {
  const owners = new Map<string, PendingRecord>();
  for (const pending of records) if (pending.id && !owners.has(pending.id.text)) owners.set(pending.id.text, pending);
  return records.flatMap((pending): EditRecord[] => {
    const { id: given, broken, extras, ...record } = pending;
    const plain = snakeCase(pending.name);
    const numbered = pending.number !== undefined && (plain === "" || owners.has(plain));
    const id = given?.text ?? (numbered ? `${plain || "monster"}_${pending.number}` : plain);
    const owner = owners.get(id) ?? pending;
    owners.set(id, owner);
    if (broken) return [];
    if (id !== "" && owner === pending)
      return [{ ...record, id, ...(given && { isIdGiven: true }), extras: [...extras.values()] }];
    const cause = id === "" ? "its name gives no id" : `the record on line ${owner.line} has the id "${id}" too`;
    const cure = given ? "Choose another" : 'Give it a number of its own, or a line like X: id = "rat"';
    report(given?.line ?? pending.line, `${quote(pending.name)} is left out: ${cause}. ${cure}.`);
    return [];
  });
}
