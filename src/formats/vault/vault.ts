import { isOneCell } from "../../protocol/glyphs.ts";
import { isNumeric } from "../../protocol/numeric.ts";
import { catchMistake, errorOn, type LineProblem, Mistake } from "../../protocol/problem.ts";
import type { Json, Scalar, Schemas } from "../../protocol/schema.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { LARGEST_SIDE } from "../recipe/recipe-keys.ts";
import { quoted, readFlag, readValue, writeNumber } from "../recipe/recipe-values.ts";
import { isVariationLine, readVariation, VARIATION_WORDS } from "./variation.ts";
import { type LegendEntry, readLegendEntry, writeLegendEntry } from "./vault-legend.ts";

/** The drawing, and as many lines again before it. */
export const MOST_LINES = 2 * LARGEST_SIDE;
const KEY_HEAD = /^\s*([^\s=:]*)\s*[=:]?\s*/;
const DEPTHS = "like 3, 2-5, 4- or -6.";
const ONCE = /^[\w.-]+$/;
const ONCE_VALUES = "yes, no, or one word that several vaults share.";
const LEGEND_LINE = /^\s*(\S[^\s!-~]*)\s*=(.*)$/u;

/** A vault as `define.vault` takes it. */
export type VaultData = {
  readonly name?: string;
  readonly weight?: number;
  readonly min_depth?: number;
  readonly max_depth?: number;
  readonly branches?: readonly string[];
  readonly rotate?: boolean;
  readonly mirror?: boolean;
  readonly tags?: readonly string[];
  readonly once?: boolean | string;
  readonly connect?: boolean;
  readonly vary?: readonly string[];
  readonly legend: Readonly<Record<string, LegendEntry>>;
  readonly rows: readonly string[];
};

export interface ParsedVault {
  readonly vault: VaultData;
  /** The line of each field, under `legend.k` of each entry, and under `vary.1` of each variation. */
  readonly lines: ReadonlyMap<string, number>;
  readonly problems: readonly LineProblem[];
}

/** The keys of a file. Those that are fields of a vault are described there. */
export const VAULT_KEYS: Schemas = {
  name: { type: "string" },
  weight: { type: "number", min: 0 },
  depth: { type: "string", doc: "The numbers of the levels where it appears: 3, 2-5, 4- or -6." },
  branches: { type: "string" },
  rotate: { type: "boolean" },
  mirror: { type: "boolean" },
  tags: { type: "string" },
  once: { type: "string" },
  connect: { type: "boolean" },
};

/** Keys and legend entries in any order, then a line that says `map`, then the drawing. */
export function parseVault(text: string): ParsedVault {
  const all = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/, MOST_LINES + 1);
  const fields = new Map<string, Json>();
  const legend = new Map<string, LegendEntry>();
  const vary: string[] = [];
  const lines = new Map<string, number>();
  const problems: LineProblem[] = [];
  const start = all.findIndex(opensDrawing);
  if (all.length > MOST_LINES || start < 0) {
    const message =
      all.length > MOST_LINES
        ? `a vault has at most ${MOST_LINES} lines. Is this the right file?`
        : `the vault has no drawing. Write "map" on a line of its own, and draw below it.`;
    return { vault: { legend: {}, rows: [] }, lines, problems: [errorOn(1, message)] };
  }

  for (const [index, row] of all.slice(0, start).entries()) {
    const line = index + 1;
    const report = (message: string, severity: LineProblem["severity"] = "error"): void =>
      void problems.push({ severity, line, message });
    const claim = (field: string, shown: string): void => {
      if (lines.has(field))
        report(`"${shown}" is also set on line ${lines.get(field)}. The last one counts.`, "warning");
      lines.set(field, line);
    };
    const { character, meaning = "" } = readLegendLine(row) ?? {};
    if (character !== undefined) {
      claim(`legend.${character}`, character);
      const entry = readLegendEntry(meaning);
      if ("mistake" in entry) report(`"${character}" in the legend: ${entry.mistake}`);
      else
        for (const word of entry.repeated)
          report(
            `"${character}" in the legend has "${word}" twice. The last one counts. Put | between choices.`,
            "warning",
          );
      legend.set(character, "mistake" in entry ? {} : entry.entry);
      if (!lines.has("legend")) lines.set("legend", line);
    } else if (isVariationLine(row)) {
      const variation = catchMistake(() => readVariation(row));
      if (variation instanceof Mistake) report(variation.message);
      else lines.set(`vary.${vary.push(row.trim())}`, line);
      fields.set("vary", vary);
      if (!lines.has("vary")) lines.set("vary", line);
    } else if (!/^(#|$|legend:?$)/i.test(row.trim())) {
      const values = readKey(row.trim(), report);
      const key = KEY_HEAD.exec(row)?.[1]?.toLowerCase() ?? "";
      if (values.length > 0) claim(key, key);
      if (values.length > 0 && key === "depth") for (const end of ["min_depth", "max_depth"]) fields.delete(end);
      for (const [field, value] of values) {
        lines.set(field, line);
        fields.set(field, value);
      }
    }
  }

  const drawing = all.slice(start + 1).map((row) => row.replaceAll("\u00A0", " ").trimEnd());
  const first = Math.max(0, drawing.findIndex(Boolean));
  const rows = drawing.slice(first, drawing.findLastIndex(Boolean) + 1);
  lines.set("rows", start + first + 2);
  const tabbed = rows.findIndex((row) => row.includes("\t"));
  if (tabbed >= 0) problems.push(errorOn(start + first + 2 + tabbed, "a tab has no width here. Use spaces."));
  return { vault: { ...Object.fromEntries(fields), legend: Object.fromEntries(legend), rows }, lines, problems };
}

/** A list as it is typed, with spaces, commas or semicolons between its words. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

export function opensDrawing(row: string): boolean {
  return /^map ?:?$/i.test(row.trim());
}

/** `meaning` is all that follows the `=`. */
export function readLegendLine(row: string): { readonly character: string; readonly meaning: string } | undefined {
  const [, character, meaning = ""] = LEGEND_LINE.exec(row) ?? [];
  // A line such as "# =====" is a comment, though "# = trees" is an entry.
  return character === undefined || !isOneCell(character) || (character === "#" && !/^\s*[a-z]/i.test(meaning))
    ? undefined
    : { character, meaning };
}

/** Text that `parseVault` reads back as the same vault. */
export function writeVault(vault: VaultData): string {
  const { name, weight, min_depth: least, max_depth: most, branches = [], rotate, mirror, legend, rows } = vault;
  const { tags = [], once, connect, vary = [] } = vault;
  const keys = Object.entries({
    name,
    weight,
    depth: least === most ? least : `${least ?? ""}-${most ?? ""}`,
    branches: branches.join(", ") || undefined,
    tags: tags.join(", ") || undefined,
    once,
    rotate,
    mirror,
    connect,
  }).flatMap(([key, value]) => (value === undefined ? [] : writeKey(`${key} `, value)));
  const entries = Object.entries(legend).map(([character, entry]) => `${character} = ${writeLegendEntry(entry)}`);
  const blocks = [keys, entries, vary, ["map", ...rows.map((row) => row.trimEnd())]].filter(
    (block) => block.length > 0,
  );
  return `${blocks.map((block) => block.join("\n")).join("\n\n")}\n`;
}

/**
 * The lines above a drawing with one key set, or with `undefined` removed. Unlike a recipe's, a vault's value is the
 * whole rest of its line: it has no comment and no quotes.
 */
export function withVaultKey(rows: readonly string[], key: string, value: Scalar | undefined): string[] {
  const isKey = (row: string): boolean => KEY_HEAD.exec(row)?.[1]?.toLowerCase() === key;
  if (value === undefined || value === "") return rows.filter((row) => !isKey(row));
  const index = rows.findLastIndex(isKey);
  if (index >= 0) {
    const [head = ""] = KEY_HEAD.exec(rows[index]?.trimEnd() ?? "") ?? [];
    return rows.with(index, writeKey(/[\s=:]$/.test(head) ? head : `${head} `, value));
  }
  // A new key goes above the legend and the gap before the drawing.
  const end = rows.findIndex((row) => row.trim() === "" || readLegendLine(row) !== undefined || isVariationLine(row));
  return rows.toSpliced(end < 0 ? rows.length : end, 0, writeKey(`${key} `, value));
}

/** The text of a key's value in the lines above a drawing, even if it cannot be used. */
export function writtenVaultKey(rows: readonly string[], key: string): string | undefined {
  const row = rows.findLast((each) => KEY_HEAD.exec(each)?.[1]?.toLowerCase() === key);
  return row?.replace(KEY_HEAD, "").trim() || undefined;
}

/** Why a vault cannot take this text as the value of a key, as words that follow the key's name. */
export function checkVaultValue(key: string, text: string): string | undefined {
  if (key === "depth") return readDepth(text) ? undefined : `must be ${DEPTHS}`;
  if (key === "once") return ONCE.test(text) ? undefined : `must be ${ONCE_VALUES}`;
  const reading = readValue(text, VAULT_KEYS[key] ?? { type: "string" });
  return "expected" in reading ? `must be ${reading.expected}` : undefined;
}

/** `head` is the key and the separator after it. */
function writeKey(head: string, value: Scalar): string {
  if (typeof value === "boolean") return head + (value ? "yes" : "no");
  if (isNumeric(value)) return head + writeNumber(value);
  const text = value.replaceAll(/[\r\n]+/g, " ").trim();
  // A leading = or : would be read as the sign after the key, unless there is one already.
  return /^[=:]/.test(text) && !/[=:]/.test(head) ? `${head}= ${text}` : head + text;
}

function readKey(row: string, report: (message: string, severity?: "warning") => void): [string, Json][] {
  const [head = "", name = ""] = KEY_HEAD.exec(row) ?? [];
  const key = name.toLowerCase();
  const text = row.slice(head.length);
  const schema = Object.hasOwn(VAULT_KEYS, key) ? VAULT_KEYS[key] : undefined;
  if (schema === undefined) {
    const hint = isOneCell(key)
      ? ` A legend entry is written "${name} = …".`
      : didYouMean(key, Object.keys({ ...VAULT_KEYS, ...VARIATION_WORDS }));
    report(`unknown key ${quoted(key)}, so the line is skipped.${hint}`, "warning");
    return [];
  }
  if (text === "") {
    report(`"${key}" has no value, so the line is skipped. Write the value after it.`, "warning");
    return [];
  }
  if (key === "branches" || key === "tags") return [[key, wordsOf(text)]];
  if (key === "once" && ONCE.test(text)) return [[key, readFlag(text) ?? text]];
  if (key === "once") {
    report(`once is ${quoted(text)}, but must be ${ONCE_VALUES}`);
    return [];
  }
  if (key === "depth") {
    const range = readDepth(text);
    if (range === undefined) report(`depth is ${quoted(text)}, but must be ${DEPTHS}`);
    return range ?? [];
  }
  const reading = readValue(text, schema);
  if ("value" in reading) return [[key, reading.value]];
  report(`${key} is ${quoted(text)}, but must be ${reading.expected}`);
  return [];
}

function readDepth(text: string): [string, number][] | undefined {
  const [, least, dash, most] = /^(\d{1,6})? ?([-–]|to|\.\.)? ?(\d{1,6})?$/i.exec(text.replaceAll(/\s+/g, " ")) ?? [];
  const last = dash === undefined && most === undefined ? least : most;
  if ((least ?? last) === undefined || Number(least) > Number(last)) return undefined;
  return Object.entries({ min_depth: least, max_depth: last }).flatMap(([field, value]) =>
    value === undefined ? [] : [[field, Number(value)]],
  );
}
