import type { Origin } from "./problem.ts";
import type { Json } from "./schema.ts";

/** What a character of a stage stands for. */
export interface StageEntry {
  /** The id of a monster, an item or a corpse. `@` needs none. */
  readonly id?: string;
  readonly terrain?: string;
  /** As `level:spawn` takes them: fields that differ, and `hp`, `count`, `asleep` or `was`. */
  readonly values?: Readonly<Record<string, Json>>;
}

/** A drawn level to start on: what a test gives to `scenario`, as data. */
export interface Stage {
  /** In the characters of the game's `scenario_legend` and of `legend`. `@` is the player. */
  readonly rows: readonly string[];
  readonly legend: Readonly<Record<string, StageEntry>>;
  /** Lua that runs once the game has started, with the rights of the game's mod and `player` at hand. */
  readonly setup?: string;
  /** A monster that is spawned without a faction takes that of the monster, or the corpse, whose hook spawned it. */
  readonly keepsSides?: boolean;
  /** For a stage from a file: where its rows begin, and the line of each entry of the legend. */
  readonly written?: { readonly origin: Origin; readonly lines: Readonly<Record<string, number>> };
}
