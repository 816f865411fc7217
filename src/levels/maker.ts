import type { Random } from "../grid/random.ts";
import type { LevelAddress, LevelPlan, SpawnedThing } from "../protocol/plan.ts";
import type { Problem } from "../protocol/problem.ts";
import type { Content } from "../schema/definition.ts";
import type { Hook } from "../schema/hook.ts";

/** What making a level needs from the loaded mods. */
export interface LevelMaker {
  readonly content: Content;
  /** Runs Lua on a budget that grows with `area`, with `math.random` drawing from `random`. Gives its failure. */
  runLayout(hook: Hook, args: readonly unknown[], random: Random, area: number): Problem | undefined;
  /** The same, and gives what the function returned. */
  runMeasure(hook: Hook, args: readonly unknown[], random: Random, area: number): { readonly value: unknown } | Problem;
  /** How many instructions those two have used so far. */
  readonly spent: () => number;
  /** What a new game would have on a level once the things of its plan had spawned. */
  populate(seed: string, address: LevelAddress, plan: LevelPlan): readonly SpawnedThing[];
}
