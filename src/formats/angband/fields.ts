import { quote } from "../text/wording.ts";
import type { CellMeaning, Dialect, Field, NamedCells } from "./dialect.ts";
import type { Findings } from "./findings.ts";
import type { SourceLine } from "./lines.ts";
import type { SourceRecord } from "./records.ts";
import { type Cell, tokensIn, uncommented } from "./values.ts";

/** What a record says, in the same shape for every dialect. No value is checked yet. */
export interface Fields {
  readonly values: Map<Field, Cell>;
  readonly flags: string[];
  readonly flagsOff: string[];
  readonly spells: string[];
  readonly blows: SourceLine[];
  readonly description: SourceLine[];
  readonly shapes: SourceLine[];
  readonly companions: SourceLine[];
  /** What has no field, as `key=value`. */
  readonly facts: string[];
}

/** Text that takes its whole line, whatever it holds. */
const PROSE: readonly CellMeaning[] = ["englishName", "plural"];
/** The first argument may be any glyph, also a parenthesis. */
const NAMED_CELL = /([!~-]?\w+)(?:\((.?(?:[^()]|\([^()]*\))*)\))?/g;

export function readFields(record: SourceRecord, name: string, dialect: Dialect, findings: Findings): Fields {
  const fields: Fields = {
    values: new Map(),
    flags: [],
    flagsOff: [],
    spells: [],
    blows: [],
    description: [],
    shapes: [],
    companions: [],
    facts: [],
  };
  const single = new Map<string, SourceLine>();
  for (const line of record.lines) {
    const { key, rest } = line;
    const [list, earlier] = [dialect.lists[key], single.get(key)];
    if (list === "flags" || list === "flagsOff" || list === "spells") fields[list].push(...tokensIn(rest));
    else if (list !== undefined) fields[list].push(line);
    if (dialect.companions?.[key]) fields.companions.push(line);
    if (key === dialect.namedCells?.key) addNamedCells(fields, line, dialect.namedCells, findings);
    if (dialect.cells[key]) single.set(key, line);
    if (earlier === undefined) continue;
    findings.skip(`Line ${earlier.line}, in ${name}`, `line ${line.line} repeats "${key}:", and the later one counts.`);
    if (earlier.rest !== rest)
      findings.warn(line, `${quote(name)} has another "${key}:" on line ${earlier.line}. This one counts.`);
  }
  for (const [key, line] of single) {
    const meanings = dialect.cells[key] ?? [];
    const cells = PROSE.includes(meanings[0] ?? null) ? [line.rest] : splitCells(line.rest, ":", meanings);
    addCells(fields, line, key, cells, meanings, findings);
  }
  for (const [key, tag] of Object.entries(dialect.tags ?? {})) {
    for (const line of record.lines) if (line.key === key) fields.facts.push(`${tag}=${uncommented(line.rest)}`);
  }
  for (const { key, rest } of record.unknown) fields.facts.push(`${key}=${rest}`);
  return fields;
}

/** A glyph is read by position, since it may be `#` or the separator. Sil brackets one line, as in `[+1,1d4]`. */
function splitCells(text: string, separator: string, [first]: readonly CellMeaning[]): string[] {
  const split = (cells: string, at = separator): string[] => cells.split(at).map((cell) => cell.trim());
  if (first === "glyph") {
    // A monster drawn as a space has lost it where its line was trimmed.
    const isBlank = text.startsWith(separator) && /^.\s*\w/.test(text);
    const [glyph = ""] = isBlank ? [] : text;
    const [more = "", ...others] = split(uncommented(text.slice(glyph.length)));
    return [`${glyph}${more}` || " ", ...others];
  }
  // The games stop reading after a line's last number, so a remark may follow it. That becomes a cell of its own.
  const plain = uncommented(text)
    .replace(/[|;,]$/, "")
    .replace(/(?<=:\d{1,9}) (?=[(/]|[a-z]{2})/i, separator);
  return plain.startsWith("[") && plain.endsWith("]") ? split(plain.slice(1, -1), ",") : split(plain);
}

function addCells(
  { values, facts }: Fields,
  origin: SourceLine,
  key: string,
  cells: readonly string[],
  meanings: readonly CellMeaning[],
  findings: Findings,
): void {
  for (const [index, meaning] of meanings.entries()) {
    const text = cells[index] ?? "";
    if (meaning === null) continue;
    if (isTag(meaning)) facts.push(...(text === "" ? [] : [`${meaning.slice(1)}=${text}`]));
    else if (text !== "" || !values.has(meaning)) values.set(meaning, { text, origin });
  }
  if (cells.slice(meanings.length).every((cell) => cell === "")) return;
  facts.push(`${key}=${cells.join(":")}`);
  findings.warnOnce(origin, `cells ${key}`, () => {
    const read = meanings.map(
      (meaning) => meaning?.replace("+", "").replace(/[A-Z]/g, " $&").toLowerCase() ?? "unused",
    );
    return `"${key}" has more cells than are known. They are read as ${read.join(", ")}, and all are kept as a tag.`;
  });
}

function isTag(meaning: CellMeaning): meaning is `+${string}` {
  return meaning?.startsWith("+") ?? false;
}

function addNamedCells(fields: Fields, line: SourceLine, table: NamedCells, findings: Findings): void {
  const addFlag = (token: string, prefix: string): void => {
    const bare = token.replace(/^[!~-](?=\D)/, "");
    fields[bare === token ? "flags" : "flagsOff"].push(table.spellings[prefix + bare] ?? prefix + bare);
  };
  for (const [whole, written = "", inside] of line.rest.replace(/\s#.*/s, "").matchAll(NAMED_CELL)) {
    const name = written.toUpperCase();
    const [meanings, prefix] = [table.arguments[name], table.flagPrefixes[name]];
    if (inside === undefined) addFlag(name, "");
    else if (meanings) addCells(fields, line, name, splitCells(inside, ",", meanings), meanings, findings);
    else if (prefix !== undefined) for (const token of tokensIn(inside)) addFlag(token, prefix);
    else fields.facts.push(`${name.toLowerCase()}=${whole.slice(name.length + 1, -1)}`);
  }
}

/** A record's fields on top of its template's. Flags and spells add up. Anything else of its own replaces the template's. */
export function inherit(template: Fields | undefined, own: Fields): Fields {
  const off = new Set(own.flagsOff);
  const given = [...own.values].filter(([field, { text }]) => text !== "" || !template?.values.has(field));
  return {
    ...own,
    values: new Map([...(template?.values ?? []), ...given]),
    flags: [...new Set([...(template?.flags ?? []), ...own.flags])].filter((flag) => !off.has(flag)),
    spells: [...new Set([...own.spells, ...(template?.spells ?? [])])],
    blows: own.blows.length > 0 ? own.blows : (template?.blows ?? []),
    companions: own.companions.length > 0 ? own.companions : (template?.companions ?? []),
  };
}
