import { findRegions } from "../../grid/carving/regions.ts";
import { DIRECTIONS } from "../../grid/cells.ts";
import { cellOf, type Point, pointAt } from "../../grid/geometry.ts";
import { WALL } from "../../grid/sketch.ts";
import { findTrap, type ZoneLink } from "../../grid/traps.ts";
import { addTo } from "../../protocol/grouping.ts";
import { bars } from "../../protocol/one-way.ts";
import type { Content } from "../../schema/definition.ts";
import { type LevelSketch, locksDoor } from "../placing.ts";
import { cellText, type Key, keysOf } from "./guarantees.ts";

const ORTHOGONAL = DIRECTIONS.slice(0, 4);

/** If a one-way way can trap a player who starts at `entry`, the guarantee that it breaks, as a clause. */
export function oneWayTrap(content: Content, sketch: LevelSketch, entry: number): string | undefined {
  const trap = trappingCell(content, sketch, entry);
  return trap && `there is no way back from beyond the one-way cell ${cellText(trap)}`;
}

export function trappingCell(content: Content, sketch: LevelSketch, entry: number): Point | undefined {
  const ways = sketch.oneWays();
  if ([...ways.values()].every(({ isShortcut }) => isShortcut)) return undefined;
  const locks = new Map(
    sketch.placements.filter(({ spec }) => locksDoor(spec)).map((at) => [cellOf(sketch, at), at.spec.lock]),
  );
  const gates = new Set([...ways.keys(), ...locks.keys()]);
  const { labels, count } = zonesBetween(sketch, gates);
  const zoneAt = (cell: number): number => labels[cell] ?? -1;

  const links = Array.from({ length: count }, (): ZoneLink[] => []);
  const comesFrom = links.map((): number[] => []);
  const drops: { from: number; to: number; cell: number }[] = [];
  function step(start: number, end: number, dx: number, dy: number): void {
    const [from, to, way] = [zoneAt(start), zoneAt(end), ways.get(end)];
    const isBarred = bars(way, dx, dy);
    // A monster may have opened a short cut.
    if (!isBarred || way?.isShortcut) comesFrom[to]?.push(from);
    if (isBarred) return;
    links[from]?.push({ to, lock: locks.get(end) });
    const left = ways.get(start);
    if (left?.isShortcut === false && bars(left, -dx, -dy)) drops.push({ from, to, cell: start });
  }
  for (const gate of gates) {
    const { x, y } = pointAt(sketch, gate);
    for (const { dx, dy } of ORTHOGONAL) {
      if (!sketch.isOpenAt(x + dx, y + dy)) continue;
      const next = gate + dy * sketch.width + dx;
      step(gate, next, dx, dy);
      if (!gates.has(next)) step(next, gate, -dx, -dy);
    }
  }

  const keys = new Map<number, Key[]>();
  for (const at of sketch.placements)
    for (const key of keysOf(content, at.spec)) addTo(keys, zoneAt(cellOf(sketch, at)), key);
  const trap = findTrap({ links, keysIn: (zone) => keys.get(zone) ?? [] }, comesFrom, zoneAt(entry), drops);
  return trap && pointAt(sketch, trap.cell);
}

/** Each gate is a zone, and so is each region between gates. */
function zonesBetween(sketch: LevelSketch, gates: ReadonlySet<number>): { labels: Int32Array; count: number } {
  const shut = sketch.blank(sketch.width, sketch.height);
  shut.cells.set(sketch.cells);
  for (const gate of gates) shut.cells[gate] = WALL;
  const { labels, sizes } = findRegions(shut);
  let count = sizes.length;
  for (const gate of gates) labels[gate] = count++;
  return { labels, count };
}
