import { modOf } from "../../protocol/ids.ts";
import { isNumeric } from "../../protocol/numeric.ts";
import { Mistake, problemAt } from "../../protocol/problem.ts";
import type { Hook } from "../../schema/hook.ts";
import { optional, t } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { TIMER } from "../kinds/timer.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { World } from "../world.ts";

/** The id that a mod's timers share if they are plain functions. No definition can have it. */
export function functionTimerId(mod: string): string {
  return `${mod}:(function)`;
}

export interface Timer {
  readonly id: string;
  /** For one that is a plain function. */
  readonly run?: Hook | undefined;
  /** The turn on which it runs. */
  due: number;
  /** The turns that it was last set for. */
  turns: number;
  /** Its function has asked to be run again. */
  repeats: boolean;
  /** Its runs that have failed in a row. */
  failures: number;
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

  /** Cancels an owner's timers of one id or, with `run`, those of them that are that function. */
  cancel(owner: Entity | undefined, id: string, run?: Hook): void {
    for (const timer of this.#byOwner.get(owner)?.get(id) ?? [])
      if (timer.run === (run ?? timer.run)) this.delete(timer);
  }

  cancelAll(owner: Entity): void {
    for (const id of this.#byOwner.get(owner)?.keys() ?? []) this.cancel(owner, id);
    this.#byOwner.delete(owner);
  }
}

const REPEAT = optional(t.integer({ min: 1 }), "Turns until it runs again.");

/** No game lasts this many turns, and adding the present one leaves it exact. */
const NEVER = 2 ** 52;

export function startTimer(world: World, timer: Pick<Timer, "id" | "run" | "turns" | "owner" | "data">): void {
  if (world.timers.countOf(modOf(timer.id)) >= LIMITS.timers) {
    throw new Mistake(`at most ${LIMITS.timers} timers of one mod can be pending.`);
  }
  const { id, run, turns, owner, data } = timer;
  world.timers.add({ id, run, due: world.turn + turns, turns, repeats: false, failures: 0, owner, data });
}

/**
 * A timer that cannot run stays due, and goes first on a later turn: its mod or its owner's is not loaded, it or its
 * function is switched off, or its mod's timers have used up this turn's budget.
 */
export function runTimers(world: World): void {
  const { timers, scripts } = world;
  const due = [...timers].filter((timer) => timer.due <= world.turn).sort((a, b) => a.due - b.due);
  if (due.length > 0) scripts.renewBudget();
  for (const timer of due) {
    const { id, owner, failures } = timer;
    if (!timers.has(timer) || failures >= LIMITS.failures || (owner && owner.definition === undefined)) continue;
    const isLoaded = timer.run !== undefined && world.content.mods.some((mod) => mod.id === modOf(id));
    const run = isLoaded ? timer.run : world.content.find(TIMER, id)?.fields.run;
    if (run === undefined || !scripts.hasTimeFor(run)) continue;
    runTimer(world, timer, run);
    world.consequences.drain();
  }
}

function runTimer({ timers, scripts, turn }: World, timer: Timer, run: Hook): void {
  const args = [timer.data, timer.owner];
  // One timer with bad data must not switch off the function that healthy ones share. A plain function holds on to
  // the entities around it, which may well have gone by now.
  const answer = scripts[timer.failures > 0 ? "retry" : timer.run ? "askUnlessGone" : "ask"](run, args, REPEAT);
  if (isNumeric(answer)) Object.assign(timer, { turns: Math.min(Number(answer), NEVER), repeats: true, failures: 0 });
  // A timer that failed on its first run is kept if its code has a `return` that could be a number.
  else if (answer === undefined || !(timer.repeats || scripts.mayReturnNumber(run))) return timers.delete(timer);
  else if (++timer.failures === LIMITS.failures) {
    const message = `a timer has failed ${LIMITS.failures} times in a row, and is switched off until the mods are reloaded.`;
    scripts.report(problemAt(run.origin, message, "warning"));
  }
  timer.due = turn + timer.turns;
}

/** Gives every hook and timer that has failed a fresh start. */
export function forgetFailures(world: World): void {
  world.failures.clear();
  for (const timer of world.timers) timer.failures = 0;
}
