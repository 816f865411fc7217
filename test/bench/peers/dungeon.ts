import { drawLayout, loadLayouts } from "../../../scripts/layout-gallery.ts";
import { type Cells, OPAQUE, SOLID } from "../../../src/grid/cells.ts";
import { Random } from "../../../src/grid/random.ts";

export const SIZE = { width: 80, height: 50 };

export interface Dungeon extends Cells {
  /** Its open cells, shuffled. */
  readonly open: readonly number[];
  readonly isOpen: (x: number, y: number) => boolean;
}

/** The input that both sides get: 80×50, with its doors open. */
export function dungeon(layout: "rogue" | "cave"): Dungeon {
  const params = layout === "cave" ? { cave_type: 2 } : {};
  const sketch = drawLayout(loadLayouts(), { layout: `layouts:${layout}`, params, ...SIZE, seed: "bench" });
  const flags = sketch.cells.map((_, cell) => (sketch.isOpen(cell) ? 0 : SOLID | OPAQUE));
  const open = Random.fromSeed("bench", "cells").shuffle([...flags.keys()].filter((cell) => flags[cell] === 0));
  return { ...SIZE, flags, open, isOpen: (x, y) => x >= 0 && x < SIZE.width && flags[y * SIZE.width + x] === 0 };
}
