import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import { FIXED } from "../space/traffic.ts";
import type { World } from "../world.ts";
import type { LevelRecord } from "./record.ts";

type TrafficRecord = Pick<LevelRecord, "held" | "popular" | "goes">;

function monstersOf(level: Level): Entity[] {
  return [...(level.byKind.get("monster") ?? [])];
}

export function captureTraffic(level: Level): TrafficRecord {
  const { traffic } = level;
  const { firmness, popular, goes } = traffic;
  const held = [...new Set([...traffic.held, ...monstersOf(level).map((monster) => level.cellOf(monster))])]
    .filter((cell) => firmness[cell] !== 0)
    .sort((a, b) => a - b);
  const byAge = [...goes].sort(([a], [b]) => a.id - b.id);
  return {
    ...(held.length > 0 && { held: held.map((cell) => [cell, firmness[cell] ?? 0]) }),
    ...(popular.length > 0 && { popular: [...popular] }),
    ...(goes.size > 0 && {
      goes: byAge.map(([{ id }, go]) => [id, go.stayed, go.goal ?? null, go.behind ?? null, go.refuge ?? null]),
    }),
  };
}

/** Call it once the entities are in place, since placing them holds cells too. */
export function restoreTraffic(
  world: World,
  level: Level,
  { held = [], popular = [], goes = [] }: TrafficRecord,
): void {
  const { traffic } = level;
  for (const monster of monstersOf(level)) traffic.hold(level.cellOf(monster), 0);
  traffic.held = held.map(([cell]) => cell);
  for (const [cell, firmness] of held) traffic.hold(cell, Math.min(FIXED, firmness));
  traffic.popular = popular;
  for (const [id, stayed, goal, behind, refuge] of goes) {
    const monster = world.entities.get(id);
    if (monster?.level === level)
      traffic.goes.set(monster, {
        stayed,
        goal: goal ?? undefined,
        behind: behind ?? undefined,
        refuge: refuge ?? undefined,
      });
  }
}
