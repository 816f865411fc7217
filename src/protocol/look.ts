import type { Point } from "./command.ts";
import type { Icon } from "./icons.ts";

/** How a terrain or an entity is drawn. Colours are `#rrggbb`. */
export interface Look {
  readonly name: string;
  readonly glyph: string;
  readonly colour: string;
  readonly background?: string;
  /** Drawn while tiles are shown: a picture, or failing that an icon. */
  readonly tile?: TileView;
  readonly icon?: Icon;
}

export interface TerrainLook extends Look {
  /** Nothing walks through it, and it is no door. */
  readonly solid: boolean;
  /** For a tile that joins up: the indexes, among the map's looks, of the terrains that it joins. */
  readonly joins?: readonly number[];
}

/** A PNG of a mod, or some cells of it. */
export interface TileView {
  readonly mod: string;
  readonly path: string;
  /** Code gave the entity this tile, so the PNG may be any mod's, and loading has not checked it. */
  readonly setInPlay?: true;
  readonly cells?: SheetCells;
}

/** How a sheet is cut into cells, in pixels. */
export interface SheetGrid {
  readonly width: number;
  readonly height: number;
  /** Before the first column and row. */
  readonly margin: number;
  /** Between cells. */
  readonly spacing: number;
}

/** The cells of one tile, which follow each other in reading order from `column` and `row`. Those count from 1. */
export interface SheetCells {
  readonly grid: SheetGrid;
  readonly column: number;
  readonly row: number;
  readonly frames: number;
  /** Milliseconds. */
  readonly frameTime: number;
  readonly variants: number;
  readonly isJoined: boolean;
  readonly isTinted: boolean;
}

/** What a map's tiles depend on, besides its looks. */
export interface MapTiling {
  /** A player who has not chosen between glyphs and tiles sees tiles. */
  readonly prefersTiles?: boolean;
  /** For a map of part of a level: the level's cell that is its first. Variants go by the level's cells. */
  readonly corner?: Point;
}
