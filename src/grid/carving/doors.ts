import { clip, type Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import { DOORWAY, FLOOR, type Sketch } from "../sketch.ts";
import type { Pen } from "./pen.ts";

export interface DoorOptions {
  readonly chance: number;
  /** Any gap between two walls, or only those that open into a room. */
  readonly where: "gaps" | "rooms";
}

/** Paints floor that lies in a gap in a wall. No door is put beside another, nor on a pinned cell. */
export function addDoors(pen: Pen, rect: Rect, { chance, where }: DoorOptions, random: Random): void {
  const { sketch } = pen;
  const { x: left, y: top, width, height } = clip(rect, sketch);
  const pinned = sketch.pinnedCells();

  function isClear(x: number, y: number): boolean {
    const paint = sketch.get(x, y);
    return sketch.solidPaints[paint] === 0 && paint !== DOORWAY && paint !== pen.paint;
  }

  for (let y = top; y < top + height; y++) {
    for (let x = left, cell = y * sketch.width + left; x < left + width; x++, cell++) {
      if (sketch.cells[cell] !== FLOOR) continue;
      // The way through the gap.
      const dx = sketch.isOpenAt(x - 1, y) ? 1 : 0;
      const dy = 1 - dx;
      if (sketch.isOpenAt(x - dy, y - dx) || sketch.isOpenAt(x + dy, y + dx)) continue;
      if (!isClear(x - dx, y - dy) || !isClear(x + dx, y + dy)) continue;
      if (where === "rooms" && !isInRoom(sketch, x - dx, y - dy) && !isInRoom(sketch, x + dx, y + dy)) continue;
      if (pinned[cell] === 0 && random.chance(chance)) pen.mark(cell);
    }
  }
}

/** Whether an open cell is one of a block of four. */
function isInRoom(sketch: Sketch, x: number, y: number): boolean {
  return [-1, 1].some((dx) =>
    [-1, 1].some((dy) => sketch.isOpenAt(x + dx, y) && sketch.isOpenAt(x, y + dy) && sketch.isOpenAt(x + dx, y + dy)),
  );
}
