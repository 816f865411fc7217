import { Mistake, type Origin, type Problem, problemAt } from "../protocol/problem.ts";
import { Misfit } from "../schema/misfit.ts";
import type { Written } from "./contributions.ts";

/** An error that loading must start again without: a record of a data file if there is one, else a whole mod. */
export interface Fault {
  readonly problem: Problem;
  readonly mod: string;
  readonly record?: string;
  /** It shows in `mod`, but a later mod's patch may have caused it. */
  readonly indirect?: boolean;
}

/** Names a record of a data file across attempts to load. */
export function recordKey({ mod, file, line }: Origin): string {
  return `${mod}/${file}:${line}`;
}

/** What went wrong in one attempt to load. */
export class Faults {
  readonly faults: Fault[] = [];
  readonly warnings: Problem[] = [];

  /** Set it where a fault can only be that of the mod in which it shows. */
  direct = false;

  private readonly badRecords = new Set<Written>();

  /** Whether a definition is a record that the next attempt will be without. */
  costs(written: Written): boolean {
    return this.badRecords.has(written);
  }

  get count(): number {
    return this.faults.length + this.warnings.length;
  }

  /** `about` is the definition whose own text holds the problem. */
  add(problem: Problem, mod: string, about?: Written): void {
    const indirect = !this.direct;
    if (problem.severity === "warning") this.warnings.push(problem);
    else if (about?.fromFile && about.origin.mod === mod) {
      this.faults.push({ problem, mod, record: recordKey(about.origin), indirect });
      this.badRecords.add(about);
    } else this.faults.push({ problem, mod, indirect });
  }

  /** Runs a check of what the mod at `origin` wrote. `what` names it in the message. */
  guard<Value>(origin: Origin, what: string, about: Written | undefined, run: () => Value): Value | undefined {
    try {
      return run();
    } catch (error) {
      this.caught(error, origin, what, about);
      return undefined;
    }
  }

  /** For what such a check has thrown. */
  caught(error: unknown, origin: Origin, what: string, about: Written | undefined): void {
    if (!(error instanceof Mistake)) throw error;
    const misfit = error instanceof Misfit ? error.within(what) : undefined;
    const place = misfit?.origin?.mod === origin.mod ? misfit.origin : origin;
    this.add(problemAt(place, error.message), origin.mod, about);
  }
}
