import { distancesFrom } from "../../grid/carving/distances.ts";
import type { Point } from "../../grid/geometry.ts";
import type { Sketch } from "../../grid/sketch.ts";
import { findChokepoints } from "../../levels/geometry/chokepoints.ts";
import type { Floorplan } from "../../levels/geometry/floorplan.ts";
import { lockNameOf, withContents } from "../../levels/measures/measuring.ts";
import { graphSize } from "../../protocol/level-graph.ts";
import type { MapOverlays } from "../../protocol/maps.ts";
import { bars } from "../../protocol/one-way.ts";
import type { LevelPlan } from "../../protocol/plan.ts";
import type { Content } from "../../schema/definition.ts";
import { deadEnds } from "../../grid/carving/dead-ends.ts";

export function mapOverlaysOf(content: Content, plan: LevelPlan, { sketch, entry, goal }: Floorplan): MapOverlays {
  const distances = distancesFrom(sketch, [entry]);
  return {
    distances,
    route: routeTo(sketch, distances, goal),
    deadEnds: deadEnds(sketch),
    chokepoints: [...new Set(findChokepoints(sketch, entry).chokepoints.map(({ cell }) => cell))],
    locks: locksOf(content, plan),
    ...(graphSize(sketch.graph) > 0 && { graph: sketch.graph }),
  };
}

function routeTo(sketch: Sketch, distances: Int32Array, goal: number): number[] {
  const { width } = sketch;
  const ways = sketch.oneWays();
  const route = [goal];
  for (let cell = goal, steps = distances[goal] ?? 0; steps > 0; steps--) {
    const x = cell % width;
    const beside = [cell - width, cell + width, x > 0 ? cell - 1 : cell, x < width - 1 ? cell + 1 : cell];
    const leadsHere = (from: number): boolean =>
      !bars(ways.get(cell), x - (from % width), Math.floor(cell / width) - Math.floor(from / width));
    cell = beside.find((next) => distances[next] === steps - 1 && leadsHere(next)) ?? cell;
    route.push(cell);
  }
  return route.reverse();
}

function locksOf(content: Content, plan: LevelPlan): MapOverlays["locks"] {
  const locks = new Map<string, { lock: string; keys: Point[]; locked: Point[] }>();
  function note(lock: string | undefined, list: "keys" | "locked", { x, y }: Point): void {
    if (lock === undefined) return;
    const entry = locks.get(lock) ?? { lock, keys: [], locked: [] };
    locks.set(lock, entry);
    entry[list].push({ x, y });
  }
  for (const door of plan.locks) note(door.lock, "locked", door);
  for (const holder of plan.things) {
    for (const thing of withContents(holder)) {
      note(lockNameOf(content, thing, "lock"), "locked", holder);
      note(lockNameOf(content, thing, "unlocks"), "keys", holder);
    }
  }
  return [...locks.values()];
}
