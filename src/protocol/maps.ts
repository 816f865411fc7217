import type { Point } from "./command.ts";
import type { Look, TerrainLook } from "./frame.ts";
import type { HeatMap } from "./heat-map.ts";
import type { LevelGraph } from "./level-graph.ts";
import type { Measure, Measures } from "./measures.ts";
import type { OneWayCell } from "./one-way.ts";
import type { LevelAddress, LevelPlan } from "./plan.ts";
import type { Origin, Problem } from "./problem.ts";
import type { Json, Schemas } from "./schema.ts";

export type MapSource =
  | { readonly type: "recipe" | "branch"; readonly id: string }
  /**
   * A recipe that need not be loaded. It gives the levels that the file `levels/NAME.recipe` of `mod` would, and its
   * problems name that file. Without `mod`, names mean what they do in the last mod loaded.
   */
  | { readonly type: "text"; readonly text: string; readonly mod?: string; readonly name?: string };

export interface MapRequest {
  readonly source: MapSource;
  readonly seed: string;
  /** Left out: the first level. */
  readonly depth?: number | undefined;
  /** These two take further time, so a contact sheet leaves them out. */
  readonly steps?: boolean;
  readonly overlays?: boolean;
}

export interface MapThing extends Look {
  readonly kind: string;
  readonly id: string;
  /** Where it differs from its definition, such as a chest's `lock`. */
  readonly fields: Readonly<Record<string, Json>>;
  readonly contents: readonly MapThing[];
}

/** A furnished level with its secrets shown. A cell's index is `y * width + x`. */
export interface GeneratedMap extends Pick<LevelPlan, "name" | "width" | "height" | "entry" | "exits" | "locks"> {
  readonly seed: string;
  readonly address: LevelAddress;
  /** The id of the layout, or of the drawn map. */
  readonly layout: string;
  readonly vaults: readonly string[];
  readonly difficulty: number;
  readonly looks: readonly (TerrainLook & { readonly id: string })[];
  /** An index into `looks` for each cell. */
  readonly terrain: Uint16Array;
  /** `#` wall, `.` open, `D` any door, `<` entry, `>` onward exit. */
  readonly rows: readonly string[];
  /** What a game has there, packs included, in drawing order. */
  readonly things: readonly (MapThing & Point)[];
  /** The same before the game has seen them spawn. A copy of the level needs these, as they bring the rest again. */
  readonly planned: readonly (MapThing & Point)[];
  /** The cells whose terrain a player has to find. */
  readonly secrets: readonly Point[];
  readonly oneWays?: readonly OneWayCell[];
  readonly measures: Measures;
}

/** The grid after one operation. Until a level is expanded and mirrored, it may be smaller than the map. */
export interface MapStep {
  readonly name: string;
  /** The line of Lua behind it. The engine's own steps have none. */
  readonly origin?: Origin;
  readonly width: number;
  readonly height: number;
  readonly looks: readonly TerrainLook[];
  /** An index into `looks` for each cell. */
  readonly terrain: Uint8Array;
  readonly graph?: LevelGraph;
}

/** All by orthogonal steps, through doors. Lists hold the indices of cells. */
export interface MapOverlays {
  /** From the entry to each cell; -1 where there is no way. */
  readonly distances: Int32Array;
  /** From the entry on, with both ends. */
  readonly route: readonly number[];
  readonly deadEnds: readonly number[];
  /** Cells without which some other cell could not be reached. */
  readonly chokepoints: readonly number[];
  readonly locks: readonly {
    readonly lock: string;
    readonly keys: readonly Point[];
    readonly locked: readonly Point[];
  }[];
  /** Present if the layout has told the engine one. */
  readonly graph?: LevelGraph;
}

export interface MapResult {
  /** Absent after an error. For a goal that no level met, it is the nearest, which a game would use. */
  readonly map?: GeneratedMap;
  /** Present if asked for, also when the generation failed: they then lead up to the failure. */
  readonly steps?: readonly MapStep[];
  readonly overlays?: MapOverlays;
  /** The level's recipe as the text of a file, also where a branch chose it or Lua defined it. */
  readonly recipeText?: string;
  readonly copy?: RecipeCopy;
  readonly problems: readonly Problem[];
}

/** A definition that a key of a recipe names. */
export interface NameInRecipe {
  readonly key: string;
  readonly kind: string;
  readonly id: string;
  /** The key is a param of the layout. */
  readonly isParam: boolean;
  /** Another loaded mod has one of that kind and name. */
  readonly hasRival: boolean;
}

/** What it takes for a copy of a level's recipe to give that level. */
export interface RecipeCopy {
  /** The bare name of the recipe. */
  readonly name: string;
  /** The keys that the copy must set. */
  readonly keys: Readonly<Record<string, string | number>>;
  readonly names: readonly NameInRecipe[];
  /** The params whose values no recipe file can hold. */
  readonly luaParams: readonly string[];
  /** Where the copy has the level. For a level of a branch, they may differ from the branch's. */
  readonly seed: string;
  readonly depth: number;
}

/** What can be known of a source without generating. */
export interface SourceInfo {
  /** The depths that it has. Absent when `problems` holds an error. */
  readonly depths?: { readonly first: number; readonly last: number };
  /** The recipe's `random_seed`, for when the user has chosen none. */
  readonly seed?: string | undefined;
  /** The id of the layout that the recipe names. */
  readonly layout?: string | undefined;
  readonly problems: readonly Problem[];
}

/** What the loaded mods offer a recipe's form. */
export interface RecipeChoices {
  /** For each key that names a definition, the names to offer, with `none` where it is allowed. */
  readonly names: Readonly<Record<string, readonly string[]>>;
  readonly measures: readonly Measure[];
  readonly layouts: readonly {
    readonly id: string;
    readonly description: string;
    readonly params: Schemas;
    /** For each param that names a definition, by its key in a recipe, the names to offer. */
    readonly names: Readonly<Record<string, readonly string[]>>;
    /** Where its `generate` is written. */
    readonly origin: Origin;
  }[];
}

export type SurveyRow = { readonly seed: string } & ({ readonly measures: Measures } | { readonly failure: Problem });

export interface SurveyRequest {
  readonly source: MapSource;
  readonly seeds: readonly string[];
  readonly depth?: number | undefined;
  /** The size of the heat map, if one is wanted. */
  readonly heat?: { readonly width: number; readonly height: number } | undefined;
}

export interface SurveyBatch {
  /** All that a row may have. */
  readonly measures: readonly Measure[];
  readonly heat?: HeatMap | undefined;
  readonly rows: readonly SurveyRow[];
  /** Each problem that is no row's `failure`, once. With an error in the source there are no rows. */
  readonly problems: readonly Problem[];
}

/** The seed at `index` of a series that starts with `seed`: 7, 8, 9, or oak, oak-2, oak-3. */
export function seedInSeries(seed: string, index: number): string {
  if (index === 0) return seed;
  return /^(0|[1-9]\d{0,14})$/.test(seed) ? String(Number(seed) + index) : `${seed}-${index + 1}`;
}
