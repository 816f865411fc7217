import type { Failure } from "../lua/contract.ts";
import type { ConsoleLine } from "../protocol/mods.ts";
import { formatProblem, type Origin, type Problem, problemAt } from "../protocol/problem.ts";
import { LIMITS } from "../protocol/limits.ts";

export function problemOf({ origin, message, traceback }: Failure): Problem {
  return { ...problemAt(origin, message.slice(0, LIMITS.lineLength)), traceback };
}

/** The problems and printed lines of the present step, or of one view. */
export class ModOutput {
  /** Set by the debugger, which hears of a problem each time that it happens. */
  onReport: ((problem: Problem) => void) | undefined;
  private problems: Problem[] = [];
  private lines: ConsoleLine[] = [];
  private readonly reported = new Set<string>();

  /** A problem is reported once, however often it happens. */
  report(problem: Problem): void {
    this.onReport?.(problem);
    const key = formatProblem(problem);
    if (this.problems.length >= LIMITS.problems || this.reported.has(key)) return;
    this.reported.add(key);
    this.problems.push(problem);
  }

  print({ mod, file, line }: Origin, text: string): void {
    const room = LIMITS.consoleLines - this.lines.length;
    if (room < 0) return;
    const shown = room === 0 ? `(More than ${LIMITS.consoleLines} lines at once: the rest is left out.)` : text;
    const cut = shown.length > LIMITS.lineLength ? `${shown.slice(0, LIMITS.lineLength)}…` : shown;
    this.lines.push({ mod, file, line, text: cut });
  }

  take(): { problems: Problem[]; console: ConsoleLine[] } {
    const taken = { problems: this.problems, console: this.lines };
    [this.problems, this.lines] = [[], []];
    return taken;
  }

  /** Lets problems that were reported before be reported again. */
  forget(): void {
    this.reported.clear();
  }
}
