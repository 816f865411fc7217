import { computed, signal } from "@preact/signals";
import type { ConsoleLine } from "../../../../src/protocol/mods.ts";
import { formatOrigin, type Problem, problemKey } from "../../../../src/protocol/problem.ts";
import type { ConsoleReply } from "../../../../src/protocol/studio.ts";

export interface PrintedLine extends ConsoleLine {
  readonly serial: number;
  /** How many times in a row it was printed. */
  readonly count: number;
}

/** A line that was entered in the console, and what came of it. */
export interface Exchange extends Omit<ConsoleReply, "frame"> {
  readonly serial: number;
  readonly source: string;
}

const MOST_EXCHANGES = 50;
export const MOST_PROBLEMS = 200;
export const MOST_PRINTED = 500;
export const NOTE_MS = 20_000;

/** What the mods have reported and printed, in bounded room. */
export class Output {
  readonly printed = signal<readonly PrintedLine[]>([]);
  readonly exchanges = signal<readonly Exchange[]>([]);
  /** What the code editor has found by reading the files on screen, and running them has not. */
  readonly lintProblems = signal<readonly Problem[]>([]);
  /** What the last edit did to the running game. They are listed for a while, and mark no line. */
  readonly notes = signal<readonly Problem[]>([]);
  #notesTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #ofLoading = signal<readonly Problem[]>([]);
  readonly #ofRunning = signal<readonly Problem[]>([]);
  readonly #ofChecking = signal<readonly Problem[]>([]);
  #serial = 0;

  /** Errors first. */
  readonly problems = computed(() =>
    bounded([...this.#ofLoading.value, ...this.#ofRunning.value, ...this.#ofChecking.value]),
  );

  /** Each load reports afresh. */
  loaded(problems: readonly Problem[]): void {
    this.#ofLoading.value = bounded(problems);
    this.#showNotes([]);
    // The next check is a moment away. Until then old warnings keep the list still, but an old error would mislead.
    this.#ofChecking.value = this.#ofChecking.peek().filter(({ severity }) => severity === "warning");
  }

  checked(findings: readonly Problem[]): void {
    this.#ofChecking.value = findings;
  }

  ran(reported: readonly Problem[]): void {
    const notes = reported.filter(({ isNote }) => isNote);
    if (notes.length > 0) this.#showNotes(notes);
    const problems = reported.filter(({ isNote }) => !isNote);
    if (problems.length === 0) return;
    // A problem that comes again keeps its place in the list, and takes its new step.
    const renewed = this.#ofRunning
      .peek()
      .map((old) => problems.find((each) => problemKey(each) === problemKey(old)) ?? old);
    this.#ofRunning.value = bounded([...renewed, ...problems]);
  }

  /** The code that these problems came from has been replaced. */
  forgetRun(): void {
    this.#ofRunning.value = [];
  }

  print(lines: readonly ConsoleLine[]): void {
    if (lines.length === 0) return;
    const printed = [...this.printed.peek()];
    for (const line of lines) {
      const last = printed.at(-1);
      const isLatest = last?.serial === this.#serial - 1;
      if (isLatest && last.text === line.text && formatOrigin(last) === formatOrigin(line)) {
        printed[printed.length - 1] = { ...last, count: last.count + 1 };
      } else printed.push({ ...line, serial: this.#serial++, count: 1 });
    }
    this.printed.value = printed.slice(-MOST_PRINTED);
  }

  answer(exchange: Omit<Exchange, "serial">): void {
    this.exchanges.value = [...this.exchanges.peek(), { ...exchange, serial: this.#serial++ }].slice(-MOST_EXCHANGES);
  }

  clearPrinted(): void {
    this.exchanges.value = [];
    this.printed.value = [];
  }

  #showNotes(notes: readonly Problem[]): void {
    clearTimeout(this.#notesTimer);
    this.notes.value = notes;
    if (notes.length > 0) this.#notesTimer = setTimeout(() => this.#showNotes([]), NOTE_MS);
  }
}

/** Each once, errors first, and no more than fit the list. */
export function bounded(problems: readonly Problem[]): Problem[] {
  const distinct = new Map<string, Problem>();
  // The first that has a step stays, since the debugger can stop on it.
  for (const problem of problems)
    if (distinct.get(problemKey(problem))?.step === undefined) distinct.set(problemKey(problem), problem);
  const rank = ({ severity }: Problem): number => (severity === "error" ? 0 : 1);
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_PROBLEMS);
}
