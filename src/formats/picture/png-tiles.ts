import type { Look, TerrainLook } from "../../protocol/frame.ts";
import type { GeneratedMap, MapThing } from "../../protocol/maps.ts";
import type { Image } from "./png.ts";

export const TILE_SIZE = 16;
/** Tiles shrink so that a picture's sides stay within this. */
const LARGEST_PICTURE = 3000;
const UNLIT = "#15110d";

/** Eight rows of eight bits. Shapes stand in for glyphs, which would need a font. */
const SHAPES = {
  wall: [0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00],
  floor: [0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00],
  feature: [0x00, 0x00, 0x20, 0x04, 0x00, 0x10, 0x00, 0x00],
  obstacle: [0x00, 0x7e, 0x42, 0x42, 0x42, 0x42, 0x7e, 0x00],
  door: [0x00, 0x18, 0x18, 0x7e, 0x7e, 0x18, 0x18, 0x00],
  up: [0x00, 0x0e, 0x38, 0x60, 0x60, 0x38, 0x0e, 0x00],
  down: [0x00, 0x70, 0x1c, 0x06, 0x06, 0x1c, 0x70, 0x00],
  trap: [0x00, 0x00, 0x18, 0x24, 0x42, 0x00, 0x00, 0x00],
  monster: [0x00, 0x3c, 0x7e, 0x5a, 0x7e, 0x7e, 0x5a, 0x00],
  item: [0x00, 0x00, 0x18, 0x3c, 0x3c, 0x18, 0x00, 0x00],
} as const;

const SHAPE_OF_GLYPH: ReadonlyMap<string, keyof typeof SHAPES> = new Map([
  ["+", "door"],
  ["<", "up"],
  [">", "down"],
  ["^", "trap"],
  [".", "floor"],
  ["·", "floor"],
]);

export interface Tile extends Pick<Look, "colour" | "background"> {
  readonly shape: keyof typeof SHAPES;
}

export function tileOfTerrain({ glyph, colour, background, solid }: TerrainLook): Tile {
  const usual = solid ? (glyph === "#" ? "wall" : "obstacle") : "feature";
  const shape = SHAPE_OF_GLYPH.get(glyph) ?? usual;
  return { shape, colour, background: background ?? (shape === "wall" ? colour : UNLIT) };
}

export function tileOfThing({ kind, colour }: MapThing): Tile {
  return { shape: kind === "monster" ? "monster" : "item", colour };
}

/** Tiles in rows of `columns`. A tile with no background is clear there. */
export function drawTileset(tiles: readonly Tile[], columns: number): Image {
  const image = blank(columns * TILE_SIZE, Math.ceil(tiles.length / columns) * TILE_SIZE);
  for (const [index, tile] of tiles.entries())
    penOf(image, tile, TILE_SIZE)(index % columns, Math.floor(index / columns));
  return image;
}

export function drawMap(map: GeneratedMap): Image {
  const { width, height, terrain } = map;
  const size = [TILE_SIZE, 8, 4].find((side) => side * Math.max(width, height) <= LARGEST_PICTURE) ?? 2;
  const image = blank(width * size, height * size);
  const pens = map.looks.map((look) => penOf(image, tileOfTerrain(look), size));
  for (const [cell, look] of terrain.entries()) pens[look]?.(cell % width, Math.floor(cell / width));
  if (!map.exits.some(({ role }) => role === "back"))
    penOf(image, { shape: "up", colour: "#ffffff" }, size)(map.entry.x, map.entry.y);
  for (const thing of map.things) penOf(image, tileOfThing(thing), size)(thing.x, thing.y);
  return image;
}

function blank(width: number, height: number): Image {
  return { width, height, pixels: new Uint8Array(4 * width * height) };
}

/** Gives a function that draws the tile at a column and a row. */
function penOf(image: Image, { shape, colour, background }: Tile, size: number): (column: number, row: number) => void {
  const view = new DataView(image.pixels.buffer);
  const [ink, paper] = [colour, background].map((hex) =>
    hex === undefined ? undefined : Number.parseInt(`${hex.slice(1)}ff`, 16),
  );
  return (column, row) => {
    for (let y = 0; y < size; y++) {
      const bits = SHAPES[shape][Math.floor(((y + 0.5) * 8) / size)] ?? 0;
      for (let x = 0; x < size; x++) {
        const pixel = (bits & (0x80 >> Math.floor(((x + 0.5) * 8) / size))) === 0 ? paper : ink;
        if (pixel !== undefined) view.setUint32(4 * ((row * size + y) * image.width + column * size + x), pixel);
      }
    }
  };
}
