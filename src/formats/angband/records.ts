import { didYouMean } from "../../protocol/suggestion.ts";
import { MOST_RECORDS } from "../edit-file/edit-file.ts";
import { quote } from "../text/wording.ts";
import type { Dialect } from "./dialect.ts";
import type { Findings } from "./findings.ts";
import { type SourceLine, TooLarge } from "./lines.ts";

/** The lines from one opening line to the next. Those that the dialect knows have its spelling of their keys. */
export interface SourceRecord {
  readonly opening: SourceLine;
  readonly lines: SourceLine[];
  readonly unknown: SourceLine[];
}

/** With all of these twice, it is two records, of which the second has lost its opening line. */
const IN_EVERY_RECORD = ["colour", "depth", "speed", "health"] as const;

export function readRecords(lines: readonly SourceLine[], dialect: Dialect, findings: Findings): SourceRecord[] {
  const { cells, namedCells, lists, companions = {}, tags = {}, ignored, templates } = dialect;
  const openings = [dialect.opening, ...(templates && "opening" in templates ? [templates.opening] : [])];
  const tables = [cells, lists, companions, tags].flatMap((table) => Object.keys(table));
  const keys = [...openings, ...tables, ...(namedCells ? [namedCells.key] : []), ...ignored];
  const spellings = new Map(keys.map((key) => [key.toLowerCase(), key]));
  const words = keys.filter((key) => key.length > 2);

  const records: SourceRecord[] = [];
  for (const line of lines) {
    const [key, record] = [spellings.get(line.key.toLowerCase()), records.at(-1)];
    if (key !== undefined && ignored.includes(key)) continue;
    if (key !== undefined && openings.includes(key)) {
      if (records.length === MOST_RECORDS) throw new TooLarge(line, `a file may have at most ${MOST_RECORDS} records.`);
      records.push({ opening: { ...line, key }, lines: [], unknown: [] });
    } else if (record === undefined) {
      const written = quote(`${line.key}:${line.rest}`);
      findings.warn(line, `${written} is ignored: it comes before the first "${dialect.opening}:" line.`);
    } else if (key === undefined) {
      record.unknown.push(line);
      findings.warnOnce(line, `unknown ${line.key}`, () => {
        const hint = line.key.length > 1 ? didYouMean(line.key, words) : "";
        return `unknown line "${line.key}:" is only kept as a tag.${hint}`;
      });
    } else record.lines.push({ ...line, key });
  }
  return records;
}

/** Takes from a record the lines of another that follows it with no opening line. */
export function withoutStrays(record: SourceRecord, name: string, dialect: Dialect, findings: Findings): SourceRecord {
  const earliest = new Map(record.lines.toReversed().map((line) => [line.key, line]));
  const repeats = record.lines.filter((line) => dialect.cells[line.key] && earliest.get(line.key) !== line);
  const twice = new Set(repeats.flatMap(({ key }) => dialect.cells[key] ?? []));
  const [first] = repeats;
  const differs = repeats.some(({ key, rest }) => earliest.get(key)?.rest !== rest);
  if (first === undefined || !differs || !IN_EVERY_RECORD.every((field) => twice.has(field))) return record;
  const reason = `it has no "${dialect.opening}:" line to name it.`;
  findings.warn(first, `the record after ${quote(name)} is left out: ${reason}`);
  findings.skip(`The record after ${name}`, reason);
  return { ...record, lines: record.lines.slice(0, record.lines.indexOf(first)) };
}
