import type { Point } from "./command.ts";
import type { OneWayCell } from "./one-way.ts";
import type { Json } from "./schema.ts";

/** Which level: one of a branch, or one of a recipe's own chain. */
export interface LevelAddress {
  readonly kind: "branch" | "recipe";
  readonly id: string;
  readonly depth: number;
}

export function branchAddress(id: string, depth = 1): LevelAddress {
  return { kind: "branch", id, depth };
}

/** Names a level, and with the seed its random stream. */
export function levelKey({ kind, id, depth }: LevelAddress): string {
  return kind === "branch" ? `${id}/${depth}` : `recipe ${id}/${depth}`;
}

export interface PlannedExit extends Point {
  /** `back` is the entry, `onward` goes one level further, and `side` enters another branch. */
  readonly role: "back" | "onward" | "side";
  readonly to: LevelAddress;
}

/** An entity to spawn. */
export interface PlannedThing {
  readonly kind: string;
  readonly id: string;
  /** Values that differ from the definition's, such as a chest's `lock`; also `hp`, `count` and `asleep`. */
  readonly fields?: Readonly<Record<string, Json>>;
  readonly contents?: readonly PlannedThing[];
}

/** A thing on a level after the game's hooks have seen it spawn. */
export interface SpawnedThing extends PlannedThing, Point {
  readonly look?: { readonly name: string; readonly glyph: string; readonly colour: string };
}

/** A cell with a name. */
export interface Anchor extends Point {
  readonly name: string;
  readonly order?: number;
  /** Which of the level's vaults it belongs to, or 0 for its layout or its whole map. */
  readonly vault: number;
}

/** What play never changes about a level. */
export interface PlannedFacts {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Where a player arrives who comes by no exit. */
  readonly entry: Point;
  /** The floor's background. Draw it behind every terrain that has none, such as a door, an exit or decor. */
  readonly background?: string;
  readonly difficulty: number;
  /** How many cells shorter sight is here. */
  readonly darkness: number;
  /** Sight has no limit here but walls. */
  readonly outdoor: boolean;
}

/** A furnished level as plain data: what generation gives, and what the simulation builds a level from. */
export interface LevelPlan extends PlannedFacts {
  /** Terrain ids. */
  readonly palette: readonly string[];
  /** An index into `palette` for each cell, row by row. */
  readonly terrain: Uint16Array;
  readonly exits: readonly PlannedExit[];
  readonly things: readonly (PlannedThing & Point)[];
  /** Doors that stay shut until unlocked. A key is an item whose `unlocks` is the lock's name. */
  readonly locks: readonly (Point & { readonly lock: string })[];
  /** Cells that hide another terrain until found: a door behind a wall, a trap under a floor. */
  readonly secrets: readonly (Point & { readonly terrain: string })[];
  /** These two are left out when there are none. */
  readonly anchors?: readonly Anchor[];
  readonly oneWays?: readonly OneWayCell[];
  /** Seeds all that is drawn while its things spawn, so that their packs do not depend on the play so far. */
  readonly spawnSeed?: string;
}

/** Undefined for a level of a recipe's own chain. */
export function branchOf(address: LevelAddress): string | undefined {
  return address.kind === "branch" ? address.id : undefined;
}
