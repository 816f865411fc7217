import { Mistake, type Origin, type Problem, problemAt } from "../protocol/problem.ts";
import { SchemaMismatch } from "../schema/mismatch.ts";
import type { WrittenDefinition } from "./contributions.ts";

/** An error in loading. The next attempt leaves out its `record` of a data file or, with none, its whole `mod`. */
export interface Fault {
  readonly problem: Problem;
  readonly mod: string;
  readonly record?: string;
  /** The error was found in `mod`, but a later mod's patch may have caused it. */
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

  /** While this is set, faults are not marked `indirect`: no other mod can have caused them. */
  direct = false;

  /** The records of data files that the next attempt to load will leave out. */
  readonly badRecords = new Set<WrittenDefinition>();

  get count(): number {
    return this.faults.length + this.warnings.length;
  }

  /** `about` is the definition whose own text holds the problem. */
  add(problem: Problem, mod: string, about?: WrittenDefinition): void {
    const indirect = !this.direct;
    if (problem.severity === "warning") this.warnings.push(problem);
    else if (about?.fromFile && about.origin.mod === mod) {
      this.faults.push({ problem, mod, record: recordKey(about.origin), indirect });
      this.badRecords.add(about);
    } else this.faults.push({ problem, mod, indirect });
  }

  /** Runs a check of what the mod at `origin` wrote. `what` names it in the message. */
  guard<Value>(
    origin: Origin,
    what: string,
    about: WrittenDefinition | undefined,
    run: () => Value,
  ): Value | undefined {
    try {
      return run();
    } catch (error) {
      this.caught(error, origin, what, about);
      return undefined;
    }
  }

  /** Records a `Mistake` that a check threw, as `guard` does. Any other error is thrown on. */
  caught(error: unknown, origin: Origin, what: string, about: WrittenDefinition | undefined): void {
    if (!(error instanceof Mistake)) throw error;
    const mismatch = error instanceof SchemaMismatch ? error.within(what) : undefined;
    const place = mismatch?.origin?.mod === origin.mod ? mismatch.origin : origin;
    this.add(problemAt(place, error.message), origin.mod, about);
  }
}
