import type { Point } from "../../protocol/command.ts";
import { addTo } from "../../protocol/grouping.ts";
import type { OverlayQuery, OverlayView } from "../../protocol/studio.ts";
import type { Run } from "../../runtime/run.ts";
import type { Entity } from "../../sim/entity.ts";
import type { Level } from "../../sim/level.ts";
import { pathTo } from "../../sim/space/routes.ts";
import { distance, visibleCells } from "../../sim/space/senses.ts";
import { spotsOf, type StepSummary } from "./step-summary.ts";

/** Sight and paths are drawn for this many monsters, the nearest to the player. */
const MOST_MINDS = 60;

/** The latest steps up to the one shown and, after a replayed edit, the same steps as they went before. */
export interface Past {
  readonly steps: readonly StepSummary[];
  readonly before: readonly StepSummary[];
}

export function overlaysOf(run: Run, past: Past, { sight, paths, selected }: OverlayQuery): OverlayView {
  const { world } = run;
  const player = world.players[0]?.entity;
  const level = player?.level;
  if (player === undefined || level === undefined) return { aims: [], ghosts: [] };
  const awake = [...(level.byKind.get("monster") ?? [])]
    .filter((monster) => !monster.asleep && monster !== player)
    .sort((a, b) => distance(a, player) - distance(b, player) || a.id - b.id)
    .slice(0, MOST_MINDS);
  const chosen = selected === undefined ? undefined : world.entities.get(selected);
  // A slow monster has no go in some steps.
  const spots = past.steps.slice(-3).flatMap((step) => (step.level === level.key ? spotsOf(step) : []));
  const targets = new Map(spots.filter(({ thought }) => thought).map(({ id, target }) => [id, target]));
  const aims = awake.flatMap((monster) => {
    const target = targets.get(monster.id);
    if (target === undefined) return [];
    const cells = paths ? run.session.look(() => pathTo(world, monster, level, target, [])) : undefined;
    return { id: monster.id, target, path: (cells ?? []).map((cell) => level.pointOf(cell)) };
  });
  const ghosts = ghostsOf(past, level.key).map((ghost) => ({
    ...ghost,
    glyph: world.entities.get(ghost.id)?.fields.glyph ?? "×",
  }));
  return { aims, ghosts, ...(sight && { sight: seenBy(chosen?.level === level ? [chosen] : awake, level) }) };
}

function seenBy(viewers: readonly Entity[], level: Level): Uint8Array {
  const seen = new Uint8Array(level.flags.length);
  for (const viewer of viewers) for (const cell of visibleCells(viewer, level)) seen[cell] = 1;
  return seen;
}

function ghostsOf({ steps, before }: Past, level: string): { id: number; trail: Point[] }[] {
  const now = trailsOf(steps.slice(0, before.length), level);
  return [...trailsOf(before, level)]
    .filter(([id, trail]) => JSON.stringify(trail) !== JSON.stringify(now.get(id)))
    .slice(0, MOST_MINDS)
    .map(([id, trail]) => ({ id, trail }));
}

function trailsOf(steps: readonly StepSummary[], level: string): Map<number, Point[]> {
  const trails = new Map<number, Point[]>();
  for (const { id, x, y } of steps.filter((step) => step.level === level).flatMap(spotsOf)) {
    if (x >= 0) addTo(trails, id, { x, y });
  }
  return trails;
}
