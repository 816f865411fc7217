import { join } from "node:path";
import stringWidth from "string-width";
import { jsonText } from "../protocol/json-text.ts";
import type { ConsoleLine } from "../protocol/mods.ts";
import { padded } from "../protocol/panel-text.ts";
import { formatOrigin, hasErrors, type Origin, type Problem, problemAt } from "../protocol/problem.ts";

/** Longer tracebacks are mostly recursion. */
const TRACEBACK_LINES = 8;

/**
 * All that a command says. Results go to standard output, as text or as one JSON object. Problems, in text mode, and
 * whatever mods print go to standard error.
 */
export class Output {
  readonly #problems: Problem[] = [];
  readonly #fields: Record<string, unknown> = {};
  readonly #folders = new Map<string, string>();

  constructor(readonly isJson: boolean) {}

  get hasErrors(): boolean {
    return hasErrors(this.#problems);
  }

  /** A line of the result, for a person. Left out with `--json`. */
  line(text = ""): void {
    if (!this.isJson) process.stdout.write(`${plain(text)}\n`);
  }

  /** Rows of the result, in columns. Left out with `--json`. */
  table(rows: readonly (readonly string[])[]): void {
    const cells = rows.map((row) => row.map((cell) => plain(cell).replace(/\s/g, " ")));
    const widths = (cells[0] ?? []).map((_, at) =>
      cells.reduce((most, row) => Math.max(most, stringWidth(row[at] ?? "")), 0),
    );
    for (const row of cells) {
      const aligned = row.map((cell, at) => padded(cell, widths[at] ?? 0, stringWidth));
      this.line(aligned.join("  ").trimEnd());
    }
  }

  /** Fields of the JSON object. A later value replaces an earlier one. */
  fields(values: Readonly<Record<string, unknown>>): void {
    Object.assign(this.#fields, values);
  }

  /** A remark that is no part of the result. */
  note(text: string): void {
    process.stderr.write(`${plain(text).replaceAll("\n", "\n  ")}\n`);
  }

  /** Takes what a load, a run or a test gave: its problems, and what mods printed. */
  report(from: { readonly problems: readonly Problem[]; readonly console?: readonly ConsoleLine[] }): void {
    for (const line of from.console ?? []) this.note(`[${this.place(line)}] ${line.text}`);
    for (const problem of from.problems) {
      this.#problems.push(problem);
      if (!this.isJson) this.note(this.#describe(problem));
    }
  }

  /** An error that has no line. `file` is one that the user named. */
  fail(message: string, file = ""): void {
    this.report({ problems: [problemAt({ mod: "", file, line: 1 }, message)] });
  }

  /** From now on this mod's files are shown by their path on disk, which an editor can open. */
  locate(mod: string, folder: string): void {
    this.#folders.set(mod, folder);
  }

  place(origin: Origin): string {
    const folder = this.#folders.get(origin.mod);
    return folder === undefined ? formatOrigin(origin) : `${join(folder, origin.file)}:${origin.line}`;
  }

  close(): void {
    if (!this.isJson) return;
    const json = jsonText({ problems: this.#problems, ...this.#fields });
    // JSON leaves these as they are, and a terminal would obey them.
    const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    process.stdout.write(`${json.replace(/[\p{Cc}\p{Bidi_Control}]/gu, escape)}\n`);
  }

  #describe(problem: Problem): string {
    const place = problem.mod === "" && problem.file === "" ? "tallow" : this.place(problem);
    const callers = (problem.traceback ?? []).map((origin) => this.place(origin));
    const trail = callers.slice(callers[0] === place ? 1 : 0).slice(0, TRACEBACK_LINES);
    const heading = `${place}: ${problem.severity === "warning" ? "warning: " : ""}${problem.message}`;
    return [heading, ...trail.map((caller) => `called from ${caller}`)].join("\n");
  }
}

/** A mod's text must not move the cursor, change colours or reorder what is shown. */
function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "");
}
