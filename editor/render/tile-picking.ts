// Which of a tile's cells is drawn. It goes only by what the frame holds, so it tells the player nothing new.
import { cellOffset } from "../../src/formats/picture/sheet-grid.ts";
import type { EntityView, MapView } from "../../src/protocol/frame.ts";
import type { SheetCells } from "../../src/protocol/look.ts";
import { SIDE } from "./sprites.ts";

/** Scatters two whole numbers, so that variants form no stripes. It is no part of the game's randomness. */
function scatter(a: number, b: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}

/** `time` is undefined for what stands still. */
function frameAt({ frames, frameTime }: SheetCells, time: number | undefined): number {
  return time === undefined ? 0 : Math.floor(time / frameTime) % frames;
}

/** When a tile next shows another frame. */
export function nextFrameAt({ frames, frameTime }: SheetCells, time: number | undefined): number {
  return time === undefined || frames === 1 ? Infinity : (Math.floor(time / frameTime) + 1) * frameTime;
}

export function entityOffset({ id, tile }: EntityView, time: number | undefined): number {
  return tile?.cells ? cellOffset(tile.cells, scatter(id, 0) % tile.cells.variants, 0, frameAt(tile.cells, time)) : 0;
}

export function terrainOffset(map: MapView, cell: number, time: number | undefined): number {
  const look = map.looks[(map.terrain[cell] ?? 0) - 1];
  const cells = look?.tile?.cells;
  if (!cells) return 0;
  const [x, y] = [cell % map.width, Math.floor(cell / map.width)];
  const variant = scatter(x + (map.corner?.x ?? 0), y + (map.corner?.y ?? 0)) % cells.variants;
  return cellOffset(cells, variant, look.joins ? joinedSides(map, x, y, look.joins) : 0, frameAt(cells, time));
}

/** An unknown cell counts as alike. So does the edge, which would otherwise give away the level's size. */
function joinedSides({ width, terrain }: MapView, x: number, y: number, joins: readonly number[]): number {
  const side = (across: number, down: number, bit: number): number => {
    const known = across < 0 || across >= width ? 0 : (terrain[down * width + across] ?? 0);
    return known === 0 || joins.includes(known - 1) ? bit : 0;
  };
  return (
    side(x, y - 1, SIDE.north) | side(x + 1, y, SIDE.east) | side(x, y + 1, SIDE.south) | side(x - 1, y, SIDE.west)
  );
}
