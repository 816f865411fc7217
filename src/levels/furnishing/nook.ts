import { DIRECTIONS } from "../../grid/cells.ts";
import { cellOf, contains, type Point, pointAt } from "../../grid/geometry.ts";
import type { Random } from "../../grid/random.ts";
import { DOORWAY, FLOOR, WALL } from "../../grid/sketch.ts";
import { findChokepoints } from "../geometry/chokepoints.ts";
import { isInGap } from "../geometry/repair.ts";
import { imagesOf } from "../geometry/symmetry.ts";
import type { FurnishingSite } from "./site.ts";

const CLOSETS_TRIED = 300;
const LARGEST_NOOK = 150;
/** Clockwise round a block of 3 by 3. */
const RING: readonly Point[] = [-2, -1, 0, 1]
  .map((x) => ({ x, y: -2 }))
  .concat([-2, -1, 0, 1].map((y) => ({ x: 2, y })))
  .concat([2, 1, 0, -1].map((x) => ({ x, y: 2 })))
  .concat([2, 1, 0, -1].map((y) => ({ x: -2, y })));
const BLOCK: readonly Point[] = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** A dead-end part of a level with one gap for a way in, and nothing in it that anyone needs. */
export interface Nook {
  readonly gap: number;
  readonly cells: readonly number[];
}

/** Rooms are liked better than the ends of corridors. With `needsDoor`, the gap holds a door already. */
export function findNook(site: FurnishingSite, needsDoor: boolean, random: Random): Nook | undefined {
  const { sketch, entry, distances } = site.floorplan;
  const { order, chokepoints } = findChokepoints(sketch, entry);
  const takenBefore = new Int32Array(order.length + 1);
  for (let index = 0; index < order.length; index++) {
    takenBefore[index + 1] = (takenBefore[index] ?? 0) + (site.taken[order[index] ?? 0] ?? 0);
  }
  const largest = Math.min(LARGEST_NOOK, order.length / 3);
  const nooks = chokepoints.filter(({ cell, first, size }) => {
    if (size > largest || takenBefore[first] !== takenBefore[first + size] || site.taken[cell] === 1) return false;
    const paint = sketch.cells[cell];
    if (paint !== DOORWAY && (needsDoor || paint !== FLOOR)) return false;
    return (distances[cell] ?? -1) > 1 && sketch.cells[order[first] ?? 0] === FLOOR && isInGap(sketch, cell);
  });
  const nook = random.weighted(
    nooks,
    ({ cell, size }) => Math.min(size, 12) * (sketch.cells[cell] === DOORWAY ? 20 : 1),
  );
  return nook && { gap: nook.cell, cells: [...order.subarray(nook.first, nook.first + nook.size)] };
}

/** Walls in one cell behind a door, in rock if it can, and does the same at each mirror image. */
export function buildCloset(site: FurnishingSite, open: Int32Array, random: Random): Nook | undefined {
  const { sketch, symmetry, distances } = site.floorplan;
  let best: { inside: number; gap: number }[] | undefined;
  let mostRock = -1;
  for (let tries = 0; tries < CLOSETS_TRIED && mostRock < BLOCK.length; tries++) {
    const approach = random.pick(open) ?? 0;
    const { dx, dy } = DIRECTIONS[random.int(0, 3)] ?? { dx: 1, dy: 0 };
    const from = pointAt(sketch, approach);
    const centre = { x: from.x + 2 * dx, y: from.y + 2 * dy };
    if ((distances[approach] ?? -1) < 0 || !BLOCK.every(({ x, y }) => contains(sketch, centre.x + x, centre.y + y)))
      continue;
    const rock = BLOCK.filter(({ x, y }) => !sketch.isOpenAt(centre.x + x, centre.y + y)).length;
    if (rock <= mostRock) continue;
    const gaps = imagesOf(sketch, symmetry, approach + dy * sketch.width + dx);
    const closets = imagesOf(sketch, symmetry, cellOf(sketch, centre)).map((inside, index) => ({
      inside,
      gap: gaps[index] ?? 0,
    }));
    const apart = closets.slice(1).every(({ inside }) => {
      const { x, y } = pointAt(sketch, inside);
      return Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) > 4;
    });
    if (apart && closets.every(({ inside, gap }) => cutsNothing(site, inside, gap))) [best, mostRock] = [closets, rock];
  }
  for (const { inside, gap } of best ?? []) {
    for (const { x, y } of BLOCK) sketch.cells[inside + y * sketch.width + x] = WALL;
    sketch.cells[inside] = FLOOR;
    sketch.cells[gap] = DOORWAY;
  }
  const [first] = best ?? [];
  return first && { gap: first.gap, cells: [first.inside] };
}

/** A block cuts no route if it is rock already, or if the open cells round it are all in one run. */
function cutsNothing(site: FurnishingSite, inside: number, gap: number): boolean {
  const { sketch } = site.floorplan;
  const centre = pointAt(sketch, inside);
  const paintAt = ({ x, y }: Point): number => sketch.get(centre.x + x, centre.y + y);
  const isFree = (offset: Point): boolean => {
    const cell = inside + offset.y * sketch.width + offset.x;
    return paintAt(offset) <= FLOOR && site.taken[cell] !== 1 && cell !== site.floorplan.goal;
  };
  if (sketch.cells[2 * gap - inside] !== FLOOR || !BLOCK.every(isFree) || !RING.every(isFree)) return false;
  if (BLOCK.every((offset) => paintAt(offset) === WALL)) return true;
  const open = RING.map((offset) => paintAt(offset) === FLOOR);
  return open.filter((isOpen, index) => isOpen && open.at(index - 1) === false).length <= 1;
}
