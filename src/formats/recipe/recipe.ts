import { isNumeric } from "../../protocol/numeric.ts";
import { errorOn, type LineProblem, type Severity } from "../../protocol/problem.ts";
import type { Scalar, Schema } from "../../protocol/schema.ts";
import { goalKey, measureOfKey } from "./goal-range.ts";
import { RECIPE_KEYS, SMALLEST_SIDE } from "./recipe-keys.ts";
import { quoted, readNumber, readValue, writeNumber } from "./recipe-values.ts";

const MOST_RECIPE_LINES = 2000;
const KEY_HEAD = /^\s*([^\s=:]*)[^\S\r\n]*(?:[=:][^\S\r\n]*)?/;
/** With no measure and range after it, `goal` is a key like any other, which a layout may have as a param. */
const GOAL_HEAD =
  /^\s*goal(?:\s*[=:]\s*|\s+)([a-z_][\w-]*(?::[a-z_]\w*)?)(?:\s*[=:]\s+|\s*[=:]|\s+|(?=[<>≤≥]))(?=["'“]?(?:[-–\d.<>=≤≥]|(?:at least|at most|over|under) -?\d))/i;

export interface ParsedRecipe {
  /** The usable values of the keys in `RECIPE_KEYS`. */
  readonly values: ReadonlyMap<string, Scalar>;
  /** The text of every other key. Only the loaded layouts can tell a param from a typo. */
  readonly params: ReadonlyMap<string, string>;
  /** The range of each goal, by the name of its measure. */
  readonly goals: ReadonlyMap<string, string>;
  /** The text of each key's value, even of one that cannot be used. */
  readonly written: ReadonlyMap<string, string>;
  /** The line of each key. */
  readonly lines: ReadonlyMap<string, number>;
  readonly problems: readonly LineProblem[];
}

/** One `key value` line, cut so that the pieces join up to the line again. */
interface RecipeLine {
  readonly key: string;
  /** The indent, the key as it was written, and the separator after it. */
  readonly head: string;
  readonly value: string;
  /** Trailing space and comment. */
  readonly tail: string;
}

export function parseRecipe(text: string): ParsedRecipe {
  const values = new Map<string, Scalar>();
  const params = new Map<string, string>();
  const goals = new Map<string, string>();
  const written = new Map<string, string>();
  const lines = new Map<string, number>();
  const problems: LineProblem[] = [];
  const rows = text.split(/\r\n|\r|\n/, MOST_RECIPE_LINES + 1);
  if (rows.length > MOST_RECIPE_LINES) {
    const message = `a recipe has at most ${MOST_RECIPE_LINES} lines. Is this the right file?`;
    return { values, params, goals, written, lines, problems: [errorOn(rows.length, message)] };
  }

  for (const [index, row] of rows.entries()) {
    const line = index + 1;
    const report = (severity: Severity, message: string): void => void problems.push({ severity, line, message });
    const setting = readSetting(row);
    if (setting === undefined) continue;
    const { key } = setting;
    const value = unquoted(setting.value);
    const schema = Object.hasOwn(RECIPE_KEYS, key) ? RECIPE_KEYS[key] : undefined;
    if (value === "" && schema !== undefined) {
      report("warning", `"${key}" has no value, so the line is skipped. Write the value after it.`);
      continue;
    }
    const earlier = lines.get(key);
    if (earlier !== undefined) report("warning", `${quoted(key)} is also set on line ${earlier}. The last one counts.`);
    written.set(key, value);
    lines.set(key, line);
    values.delete(key);

    const measure = measureOfKey(key);
    if (measure !== undefined) {
      goals.set(measure, value);
    } else if (schema === undefined) {
      params.set(key, value);
    } else if ((key === "xsize" || key === "ysize") && (readNumber(value) ?? Infinity) < SMALLEST_SIDE) {
      report("warning", `${key} ${value} is under ${SMALLEST_SIDE}, so it counts as unset.`);
    } else {
      const reading = readValue(value, schema);
      if ("value" in reading) values.set(key, reading.value);
      else report("error", `${key} is ${quoted(value)}, but must be ${reading.expected}`);
    }
  }
  return { values, params, goals, written, lines, problems };
}

/** The text with one key set, or with `undefined` removed. Every other character stays as it was. */
export function setRecipeKey(text: string, key: string, value: Scalar | undefined): string {
  const rows: string[] = text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
  const isKey = (row: string): boolean => readSetting(row)?.key === key.toLowerCase();
  if (value === undefined || value === "") return rows.filter((row) => !isKey(row)).join("");

  const written = writeValue(key, value);
  const index = rows.findLastIndex(isKey);
  const setting = readSetting(rows[index] ?? "");
  if (setting !== undefined) {
    const gap = /[\s=:]$/.test(setting.head) ? "" : " ";
    return rows.with(index, setting.head + gap + written + setting.tail).join("");
  }
  const newline = /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
  const added = `${key} ${written}${newline}`;
  const end = rows.findLastIndex((row) => row.trim().toLowerCase() === "endmsg");
  if (end >= 0) return rows.toSpliced(end, 0, added).join("");
  return text + (text === "" || /[\r\n]$/.test(text) ? "" : newline) + added;
}

/** Why a recipe cannot hold this text as the value of a key, as words that follow the key's name. */
export function checkRecipeValue(key: string, text: string, schema: Schema): string | undefined {
  const reading = readValue(text, schema);
  if ("expected" in reading) return `must be ${reading.expected}`;
  if (spellingOf(key, text) !== undefined) return undefined;
  return /\s#/.test(text)
    ? "cannot have a space before #, which starts a comment. Leave the space out."
    : "must be on one line.";
}

/** The text as it is, or else in quotes, whichever a line gives back unchanged. */
function spellingOf(key: string, text: string): string | undefined {
  if (/[\r\n]/.test(text)) return undefined;
  return [text, `"${text}"`].find((spelling) => unquoted(readSetting(`${key} ${spelling}`)?.value ?? "") === text);
}

export function readSetting(row: string): RecipeLine | undefined {
  const bare = row.trim().toLowerCase();
  if (bare === "" || bare.startsWith("#") || bare === "msg" || bare === "endmsg") return undefined;
  const goal = GOAL_HEAD.exec(row);
  const [head = "", name = ""] = goal ?? KEY_HEAD.exec(row) ?? [];
  const key = goal ? goalKey(name.toLowerCase()) : name.toLowerCase();
  // A shown name may hold a `#`, as in "Cell #9".
  const comment = key === "dungeon_name" ? -1 : row.slice(head.length - 1).search(/\s#(?![\da-f]{6}\b)/i);
  const value = (comment < 0 ? row.slice(head.length) : row.slice(head.length, head.length - 1 + comment)).trimEnd();
  const tail = row.slice(head.length + value.length);
  return { key, head, value, tail: tail.startsWith("#") ? ` ${tail}` : tail };
}

function unquoted(value: string): string {
  return /^(".*"|'.*'|“.*”)$/.test(value) ? value.slice(1, -1) : value;
}

/** Flags are written as Crossfire reads them. */
function writeValue(key: string, value: Scalar): string {
  if (isNumeric(value)) return writeNumber(value);
  if (typeof value === "string") {
    const line = value.replaceAll(/[\r\n]+/g, " ");
    return spellingOf(key, line) ?? line;
  }
  if (key === "exit_on_final_map") return value ? "yes" : "no";
  return value ? "1" : "0";
}
