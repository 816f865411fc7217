import type { Random } from "../grid/random.ts";
import type { LevelAddress, LevelPlan, SpawnedThing } from "../protocol/plan.ts";
import type { Origin } from "../protocol/problem.ts";
import type { Content } from "../schema/definition.ts";
import type { LevelMaker } from "./maker.ts";
import type { LevelOutline } from "./level-outline.ts";
import type { StepRecorder } from "./steps.ts";

/** What every step of making one level shares. */
export interface LevelJob {
  readonly maker: LevelMaker;
  readonly content: Content;
  readonly outline: LevelOutline;
  readonly seed: string;
  /** The seed of the whole game, which no `random_seed` replaces, and where the level is in that game. */
  readonly gameSeed: string;
  readonly address: LevelAddress;
  /** The level's `streamKey`. */
  readonly key: string;
  readonly recorder: StepRecorder | undefined;
  /** One of the level's streams, from its start. Each purpose has its own, so a new monster moves no wall. */
  stream(purpose: string): Random;
  /** What a game has on this level once the things of `plan` have spawned. */
  populate(plan: LevelPlan): readonly SpawnedThing[];
  warn(origin: Origin, message: string): void;
}
