import type { Point } from "../../protocol/command.ts";
import type { Entity } from "../entity.ts";
import { dispatch, GameEvent } from "../events.ts";
import { toCell } from "../kinds/cell.ts";
import { EVENTS } from "../kinds/events.ts";
import type { Level } from "../level.ts";
import { react } from "../life/mind.ts";
import type { World } from "../world.ts";
import { stepsFrom } from "./searches.ts";

export interface Noise {
  readonly level: Level;
  readonly at: Point;
  readonly radius: number;
  readonly source: Entity | undefined;
  readonly label: string | undefined;
}

/** Those in earshot hear it once the present action is done, the nearest first. Gives the cells that it reached. */
export function makeNoise(world: World, { level, at, radius, source, label }: Noise): number {
  const steps = stepsFrom(level, level.cellOf(at), "as sound");
  const cells = steps.within(radius);
  const cell = toCell(at);
  for (const reached of cells) {
    const entity = level.blockers[reached];
    if (entity === undefined || entity === source) continue;
    const event = new GameEvent(EVENTS.hear, { entity, cell, source, label, radius, steps: steps.at(reached) });
    world.consequences.add(() => hear(world, event, level));
  }
  return cells.length;
}

/** Handlers come first, so that a game's own rules can wake a sleeper before its behaviours are told. */
function hear(world: World, event: GameEvent<{ entity: Entity }>, level: Level): void {
  const { entity } = event.values;
  const isThere = (): boolean => entity.valid && !entity.dead && entity.level === level;
  if (isThere()) dispatch(world, event);
  if (isThere()) react(world, entity, "on_noise", event);
}
