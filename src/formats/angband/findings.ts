import { groupBy } from "../../protocol/grouping.ts";
import { type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import type { Skipped } from "../importing/reader.ts";
import { problemsIn } from "../importing/report.ts";
import { printable } from "../text/wording.ts";

/** What one import has to say of the files that it reads. */
export class Findings {
  readonly skipped: Skipped[] = [];
  readonly #problems: Problem[] = [];
  readonly #habits = new Map<string, { readonly origin: Origin; readonly word: () => string; count: number }>();

  error(origin: Origin, message: string): void {
    this.#problems.push(problemAt(origin, message));
  }

  warn(origin: Origin, message: string): void {
    this.#problems.push(problemAt(origin, message, "warning"));
  }

  /** For what a whole file may do: one warning, on the first line with this `topic`, that counts the others. */
  warnOnce(origin: Origin, topic: string, word: () => string): void {
    const habit = this.#habits.get(topic);
    if (habit === undefined) this.#habits.set(topic, { origin, word, count: 0 });
    else habit.count++;
  }

  skip(name: string, reason: string): void {
    this.skipped.push({ name: printable(name), reason });
  }

  /** File by file, in the order of their lines. */
  problems(): Problem[] {
    const habits = Array.from(this.#habits.values(), ({ origin, word, count }) =>
      problemAt(origin, `${word()}${count > 0 ? ` (And ${count} more like it.)` : ""}`, "warning"),
    );
    const byFile = groupBy([...this.#problems, ...habits], ({ file }) => file);
    return [...byFile].flatMap(([file, problems]) => problemsIn(file, problems));
  }
}
