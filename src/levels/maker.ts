import type { Random } from "../grid/random.ts";
import type { Problem } from "../protocol/problem.ts";
import type { Content } from "../schema/definition.ts";
import type { Hook } from "../schema/hook.ts";

/** What making a level needs from the loaded mods. */
export interface LevelMaker {
  readonly content: Content;
  /** Runs Lua on a budget that grows with `area`, with `math.random` drawing from `random`. Gives its failure. */
  runLayout(hook: Hook, args: readonly unknown[], random: Random, area: number): Problem | undefined;
}
