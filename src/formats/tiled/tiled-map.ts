// A map as it is read, with its outside files in place and its groups dissolved.
import type { Point, Rect, Size } from "../../grid/geometry.ts";
import type { Colour, Place, Properties } from "./element.ts";

/** A tile's number has these in its highest bits. The diagonal flip comes first. */
export const FLIPS = { across: 0x80000000, down: 0x40000000, diagonal: 0x20000000 };
/** The rest of it, which is Tiled's global tile id. */
export const GID_BITS = 0x0fffffff;

export interface Picture extends Place {
  /** Without its folders. */
  readonly name: string;
  /** Undefined if it is not to be had. */
  readonly bytes: Uint8Array | undefined;
  /** The colour that counts as clear. */
  readonly clear: Colour | undefined;
}

export interface Tile extends Size {
  readonly tileset: string;
  /** Within its tileset. */
  readonly id: number;
  readonly class: string;
  /** With those of its tileset. */
  readonly properties: Properties;
  /** Its collision shapes, from its top left corner. */
  readonly shapes: readonly Shape[];
  readonly picture: Picture | undefined;
  /** Its part of the picture. */
  readonly area: Rect;
  readonly offset: Point;
  /** The point of it that an object's place names, as shares of its size. */
  readonly origin: Point;
}

/** In pixels. */
export interface Shape {
  readonly points: readonly Point[];
  readonly isClosed: boolean;
}

/** A parallelogram in pixels: where a picture's top left corner goes, and its top and left edges from there. */
export interface Frame {
  readonly corner: Point;
  readonly across: Point;
  readonly down: Point;
}

export interface MapObject extends Place {
  readonly id: string;
  readonly name: string;
  /** Its own, or else its tile's. */
  readonly class: string;
  /** With those of its template, but not of its tile. */
  readonly properties: Properties;
  readonly isVisible: boolean;
  readonly isText: boolean;
  readonly shape: Shape;
  readonly tile?: Tile & { readonly frame: Frame };
}

/** What a layer has from itself and from the groups round it. */
export interface LayerFacts extends Place {
  readonly name: string;
  /** Its name and class, and those of its groups, innermost first. */
  readonly labels: readonly string[];
  readonly properties: Properties;
  readonly isVisible: boolean;
  /** Multiplies its pixels. Each part is from 0 to 1. */
  readonly tint: Colour;
  /** In pixels. */
  readonly offset: Point;
}

export interface TileLayer extends LayerFacts {
  readonly type: "tiles";
  /** For each cell of the map. The whole cells of the layer's offset are in this, and `offset` is the rest. */
  readonly numbers: Uint32Array;
}

export interface ObjectLayer extends LayerFacts {
  readonly type: "objects";
  /** In drawing order, and with the layer's offset in their places. */
  readonly objects: readonly MapObject[];
}

interface ImageLayer extends LayerFacts {
  readonly type: "image";
  readonly picture: Picture;
  readonly repeats: boolean;
}

/** Cells and pixels count from the top left of what is drawn, also in an infinite map. */
export interface TiledMap extends Size, Place {
  /** In pixels. */
  readonly cell: Size;
  readonly background: Colour | undefined;
  readonly properties: Properties;
  /** From the bottom up. */
  readonly layers: readonly (TileLayer | ObjectLayer | ImageLayer)[];
  /** Each tile that a layer uses, by its gid, in ascending order. */
  readonly tiles: ReadonlyMap<number, Tile>;
}

export function tileLayersOf({ layers }: Pick<TiledMap, "layers">): TileLayer[] {
  return layers.filter((layer) => layer.type === "tiles");
}

export function objectLayersOf({ layers }: TiledMap): ObjectLayer[] {
  return layers.filter((layer) => layer.type === "objects");
}
