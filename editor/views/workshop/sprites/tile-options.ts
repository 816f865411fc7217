import { isList, isObject, type JsonObject, objectOf } from "../../../../src/formats/editing/json.ts";
import type { Json } from "../../../../src/protocol/schema.ts";

/** What a tile says besides its sheet and its first cell. */
export interface TileOptions {
  readonly frames: number;
  readonly variants: number;
  readonly joins: boolean;
  readonly tinted: boolean;
}

/** The sheet that a cell is picked from. */
export interface SheetUse {
  /** The loaded sheets that have its file. */
  readonly ids: readonly string[];
  /** Some tile of it is tinted. */
  readonly isTinted: boolean;
}

/** What the form holds until the user changes it, for a definition that has the tile `present`. */
export function presentOptions(present: Json | undefined, sheet: SheetUse): TileOptions {
  const { frames = 1, variants = 1, joins, tinted } = objectOf(present);
  return {
    frames: Number(frames),
    variants: Number(variants),
    joins: Boolean(joins),
    // A tile that is on this sheet already stays as its author left it.
    tinted: tinted === true || (sheet.isTinted && !isOnSheet(present, sheet.ids)),
  };
}

export function isOnSheet(tile: Json | undefined, ids: readonly string[]): boolean {
  return isObject(tile) && ids.some((id) => id === tile["sheet"]);
}

/** The fields of a tile but for its sheet and its cell. What the form has no box for stays as it is. */
export function fieldsFor(present: Json | undefined, { joins, ...boxes }: TileOptions): JsonObject {
  const { frame_time, joins: joined } = objectOf(present);
  return {
    frames: boxes.frames,
    ...(frame_time !== undefined && { frame_time }),
    variants: boxes.variants,
    ...(joins ? { joins: isList(joined) ? joined : true } : joined === false && { joins }),
    tinted: boxes.tinted,
  };
}
