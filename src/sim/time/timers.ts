import { Mistake } from "../../protocol/problem.ts";
import { modOf } from "../content/ids.ts";
import { optional, t } from "../content/types.ts";
import type { Entity } from "../entity.ts";
import { TIMER } from "../kinds/timer.ts";
import { LIMITS } from "../limits.ts";
import { FAILED } from "../scripts.ts";
import type { World } from "../world.ts";

export interface Timer {
  readonly id: string;
  /** The turn on which it runs. */
  due: number;
  /** The turns that it was last set for. */
  turns: number;
  readonly owner: Entity | undefined;
  readonly data: object;
}

/** The pending timers, in the order in which they were started. */
export class Timers {
  readonly #all = new Set<Timer>();
  readonly #byOwner = new Map<Entity | undefined, Map<string, Set<Timer>>>();
  readonly #countByMod = new Map<string, number>();

  [Symbol.iterator](): Iterator<Timer> {
    return this.#all.values();
  }

  has(timer: Timer): boolean {
    return this.#all.has(timer);
  }

  countOf(mod: string): number {
    return this.#countByMod.get(mod) ?? 0;
  }

  add(timer: Timer): void {
    const { id, owner } = timer;
    const byId = this.#byOwner.get(owner) ?? new Map<string, Set<Timer>>();
    this.#byOwner.set(owner, byId.set(id, (byId.get(id) ?? new Set()).add(timer)));
    this.#countByMod.set(modOf(id), this.countOf(modOf(id)) + 1);
    this.#all.add(timer);
  }

  delete(timer: Timer): void {
    if (!this.#all.delete(timer)) return;
    const { id, owner } = timer;
    this.#byOwner.get(owner)?.get(id)?.delete(timer);
    this.#countByMod.set(modOf(id), this.countOf(modOf(id)) - 1);
  }

  /** Cancels an owner's timers of one id. */
  cancel(owner: Entity | undefined, id: string): void {
    for (const timer of this.#byOwner.get(owner)?.get(id) ?? []) this.delete(timer);
  }

  cancelAll(owner: Entity): void {
    for (const id of this.#byOwner.get(owner)?.keys() ?? []) this.cancel(owner, id);
    this.#byOwner.delete(owner);
  }
}

const REPEAT = optional(t.integer({ min: 1 }), "Turns until it runs again.");

export function startTimer(world: World, timer: Omit<Timer, "due">): void {
  if (world.timers.countOf(modOf(timer.id)) >= LIMITS.timers) {
    throw new Mistake(`at most ${LIMITS.timers} timers of one mod can be pending.`);
  }
  const { id, turns, owner, data } = timer;
  world.timers.add({ id, due: world.turn + turns, turns, owner, data });
}

/**
 * A timer that cannot run stays due, and goes first on a later turn: its mod or its owner's is not loaded, its function
 * is switched off, or its mod's timers have used up this turn's budget.
 */
export function runTimers(world: World): void {
  const { timers, scripts } = world;
  const due = [...timers].filter((timer) => timer.due <= world.turn).sort((a, b) => a.due - b.due);
  if (due.length > 0) scripts.renewBudget();
  for (const timer of due) {
    const { id, owner, data } = timer;
    if (!timers.has(timer) || (owner && owner.definition === undefined)) continue;
    const run = world.content.find(TIMER, id)?.fields.run;
    if (run === undefined || !scripts.hasTimeFor(run)) continue;
    const answer = scripts.ask(run, [data, owner], REPEAT);
    // One that failed could not say whether it repeats. If its function ever gives an answer, it keeps its pace.
    const again = answer !== FAILED ? answer : scripts.canAnswer(run) ? timer.turns : undefined;
    if (again === undefined) timers.delete(timer);
    else [timer.due, timer.turns] = [world.turn + again, again];
    world.consequences.drain();
  }
}
