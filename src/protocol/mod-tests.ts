import type { ConsoleLine } from "./mods.ts";
import type { Origin, Problem } from "./problem.ts";

export interface TestResult extends Origin {
  readonly name: string;
  /** Why it failed, if it did. */
  readonly problem?: Problem;
  readonly printed: readonly ConsoleLine[];
}
