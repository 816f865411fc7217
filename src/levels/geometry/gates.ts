// A gate is a cell that not everyone can pass in both directions: a locked or hidden door, or a one-way way.
import { findRegions } from "../../grid/carving/regions.ts";
import { DIRECTIONS } from "../../grid/cells.ts";
import { cellOf, contains, pointAt } from "../../grid/geometry.ts";
import { WALL } from "../../grid/sketch.ts";
import { graphSize } from "../../protocol/level-graph.ts";
import type { Content } from "../../schema/definition.ts";
import type { LevelSketch } from "../placing.ts";
import { barriersOf } from "./exits.ts";

/**
 * Runs `change`, which digs and builds, so that it opens no way round a gate and makes none the only way. Meanwhile the
 * gates are wall, and a protected fence runs between the parts that they divide. Only a level with a graph or a one-way
 * way is treated so: in any other, a layout protects what must stay shut.
 */
export function keepingGates<Result>(content: Content, sketch: LevelSketch, change: () => Result): Result {
  const ways = sketch.oneWays();
  if (ways.size === 0 && graphSize(sketch.graph) === 0) return change();
  const { cells, protectedCells } = sketch;
  const barriers = barriersOf(content, sketch);
  const placed = sketch.placements.map((placement) => cellOf(sketch, placement));
  const gates = new Map(placed.filter((cell) => ways.has(cell) || barriers?.[cell]).map((cell) => [cell, cells[cell]]));
  for (const cell of gates.keys()) cells[cell] = WALL;
  const fence = fenceOf(sketch, gates.keys());
  for (let cell = 0; cell < cells.length; cell++) {
    if (protectedCells[cell] === 1) fence[cell] = 0;
    else protectedCells[cell] = fence[cell] ?? 0;
  }
  const result = change();
  for (let cell = 0; cell < cells.length; cell++) if (fence[cell] === 1) protectedCells[cell] = 0;
  for (const [cell, paint = WALL] of gates) cells[cell] = paint;
  return result;
}

/** 1 round each gate, and wherever the rock that is nearest to one region touches that of another. */
function fenceOf(sketch: LevelSketch, gates: Iterable<number>): Uint8Array {
  const { width, height } = sketch;
  const owners = nearestRegions(sketch);
  const fence = new Uint8Array(owners.length);
  for (let y = 0; y < height - 1; y++) {
    for (let cell = y * width; cell < (y + 1) * width - 1; cell++) {
      const owner = owners[cell];
      if (owner === owners[cell + 1] && owner === owners[cell + width] && owner === owners[cell + width + 1]) continue;
      fence[cell] = fence[cell + 1] = fence[cell + width] = fence[cell + width + 1] = 1;
    }
  }
  for (const gate of gates) {
    const { x, y } = pointAt(sketch, gate);
    fence[gate] = 1;
    for (const { dx, dy } of DIRECTIONS) if (contains(sketch, x + dx, y + dy)) fence[gate + dy * width + dx] = 1;
  }
  return fence;
}

function nearestRegions(sketch: LevelSketch): Int32Array {
  const { width } = sketch;
  const { labels } = findRegions(sketch);
  const queue = new Int32Array(labels.length);
  let tail = 0;
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell] !== -1) queue[tail++] = cell;
  const claim = (cell: number, owner: number): void => {
    if (labels[cell] === -1) labels[(queue[tail++] = cell)] = owner;
  };
  for (let head = 0; head < tail; head++) {
    const cell = queue[head] ?? 0;
    const owner = labels[cell] ?? 0;
    if (cell % width > 0) claim(cell - 1, owner);
    if (cell % width < width - 1) claim(cell + 1, owner);
    if (cell >= width) claim(cell - width, owner);
    if (cell + width < labels.length) claim(cell + width, owner);
  }
  return labels;
}
