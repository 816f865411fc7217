import { Mistake } from "../../protocol/problem.ts";
import type { Json } from "../../protocol/schema.ts";
import { type EditLine, type EditRecord, LONGEST_LINE } from "../edit-file/edit-file.ts";
import { writeLine } from "../edit-file/edit-writer.ts";
import { parseLuaLiteral } from "../lua/lua-literal.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";
import type { LineMeaning } from "./edit-columns.ts";
import { commentOf, rewriteCells } from "./edit-line-text.ts";
import { sameJson } from "./json.ts";
import { rewriteLiteral } from "./lua-rewrite.ts";

/** An edit file while one of its records is changed. Lines keep their numbers until the text is asked for. */
export class RecordText {
  /** For each line of the file, the lines that stand in its place. */
  readonly #rows: string[][];
  readonly #before: readonly string[];

  /** `meanings` has the letters of lines in their usual order. */
  constructor(
    text: string,
    readonly record: EditRecord,
    private readonly meanings: readonly LineMeaning[],
  ) {
    this.#before = text.split("\n");
    this.#rows = this.#before.map((line) => [line]);
  }

  get text(): string {
    return this.#rows.flat().join("\n");
  }

  linesOf(key: string): EditLine[] {
    return this.record.lines.filter((line) => line.key === key);
  }

  /** Whether any line of the record matches. */
  hasLine(pattern: RegExp): boolean {
    const rest = this.#before.slice(this.record.line);
    const next = rest.findIndex((line) => /^\s*N\s*:/i.test(line));
    return rest.slice(0, next < 0 ? undefined : next).some((line) => pattern.test(line));
  }

  /** Writes `from`, with these cells, in the place of `at`. */
  put(at: EditLine, cells: readonly string[], from = at): void {
    this.#replace(at.line, rewriteCells(this.#textOf(from.line), from.key, cells));
  }

  remove({ line, key }: EditLine): void {
    this.#replace(line, commentOf(this.#textOf(line), key));
  }

  /** By default a line goes after those whose letters usually come before its own. */
  add(key: string, cells: readonly string[], after?: number): void {
    const keys = this.meanings.map((meaning) => meaning.key);
    const earlier = keys.slice(0, keys.indexOf(key) + 1);
    const usual = this.record.lines.findLast((line) => earlier.includes(line.key))?.line ?? this.record.line;
    this.#append(after ?? usual, writeLine(key, cells));
  }

  /** Sets a field's `X` line, or with `undefined` takes it away. */
  setExtra(field: string, value: Json | undefined): void {
    const { record } = this;
    const extra = record.extras.find((each) => each.field === field);
    if (!extra) {
      const last = [...record.lines, ...record.extras].reduce((most, { line }) => Math.max(most, line), record.line);
      if (value !== undefined) this.#append(last, `X: ${field} = ${writeLuaLiteral(value)}`);
      return;
    }
    const line = this.#textOf(extra.line);
    const head = /^[^=]*=\s*/.exec(line)?.[0] ?? "";
    const rest = line.slice(head.length);
    const end = [...rest.matchAll(/\s*--|\s*$/g)].find(({ index }) => {
      const read = parseLuaLiteral(rest.slice(0, index));
      return "value" in read && sameJson(read.value, extra.value);
    })?.index;
    const comment = rest.slice(end ?? rest.length);
    if (value === undefined) this.#replace(extra.line, comment.trim().replace(/^--/, "#"));
    else this.#replace(extra.line, head + rewriteLiteral(rest.slice(0, end), value, undefined) + comment);
  }

  #textOf(line: number): string {
    return this.#before[line - 1] ?? "";
  }

  #replace(line: number, text: string): void {
    this.#rows[line - 1]?.splice(0, 1, ...(text === "" ? [] : [fitting(text)]));
  }

  #append(line: number, text: string): void {
    const indent = /^\s*/.exec(this.#textOf(line))?.[0] ?? "";
    this.#rows[line - 1]?.push(indent + fitting(text));
  }
}

function fitting(line: string): string {
  if (line.length <= LONGEST_LINE) return line;
  throw new Mistake(`A line of an edit file may have at most ${LONGEST_LINE} characters.`);
}
