import { Mistake } from "../../protocol/problem.ts";
import { modOf } from "../content/ids.ts";
import { optional, t } from "../content/types.ts";
import type { Entity } from "../entity.ts";
import { TIMER } from "../kinds/timer.ts";
import { LIMITS } from "../limits.ts";
import type { World } from "../world.ts";

export interface Timer {
  readonly id: string;
  /** The turn on which it runs. */
  due: number;
  readonly owner: Entity | undefined;
  readonly data: object;
}

const REPEAT = optional(t.integer({ min: 1 }), "Turns until it runs again.");

export function startTimer(world: World, timer: Timer): void {
  if (world.timers.size >= LIMITS.timers) {
    world.scripts.spend(world.timers.size);
    const prefix = `${modOf(timer.id)}:`;
    if ([...world.timers].filter(({ id }) => id.startsWith(prefix)).length >= LIMITS.timers) {
      throw new Mistake(`at most ${LIMITS.timers} timers of one mod can be pending.`);
    }
  }
  world.timers.add(timer);
}

/** Cancels an owner's timers: all, or those of one id. */
export function cancelTimers(world: World, owner: Entity | undefined, id?: string): void {
  for (const timer of world.timers) {
    if (timer.owner === owner && (id === undefined || timer.id === id)) world.timers.delete(timer);
  }
}

/** A timer waits while its mod, or its owner's, is not loaded. */
export function runTimers(world: World): void {
  for (const timer of Array.from(world.timers)) {
    const { id, due, owner, data } = timer;
    if (due > world.turn || !world.timers.has(timer) || (owner && owner.definition === undefined)) continue;
    const run = world.content.find(TIMER, id)?.fields.run;
    if (run === undefined) continue;
    const again = world.scripts.ask(run, [data, owner], REPEAT);
    if (typeof again === "number") timer.due = world.turn + again;
    else world.timers.delete(timer);
    world.consequences.drain();
  }
}
