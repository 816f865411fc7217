import type { HookCall } from "../../api/binding/bridge.ts";
import type { Session } from "../../api/session.ts";
import { BUDGETS } from "../../lua/limits.ts";
import { memo } from "../../protocol/memo.ts";
import { formatOrigin } from "../../protocol/problem.ts";
import type { ProfileView } from "../../protocol/studio.ts";
import { isPlainObject } from "../../schema/given.ts";
import { Hook } from "../../schema/hook.ts";

interface Tally {
  readonly hook: Hook;
  /** A timer may be gone by the time that the profile is read. */
  readonly isTimer: boolean;
  calls: number;
  total: number;
  most: number;
  budget: number;
}

const MOST_HOOKS = 200;
const TIMER = "timer function";

/** The first call starts the count. */
export const profilerOf = memo((session: Session) => new Profiler(session));

/** Counts the instructions of each hook that a session runs. */
class Profiler {
  /** By the line of the function: one that a loop or a factory made many times is one row. */
  readonly #tallies = new Map<string, Tally>();
  #counted = 0;
  #firstTurn: number | undefined;
  #turn = { turn: 0, total: 0 };
  #worstTurn = this.#turn;

  constructor(private readonly session: Session) {
    const { bridge, sandbox, scripts } = session;
    bridge.around = (call, run) => {
      const [before, countedBefore] = [sandbox.spent, this.#counted];
      const result = run();
      // The hooks that ran within it have budgets of their own.
      this.#count(call, sandbox.spent - before - (this.#counted - countedBefore));
      return result;
    };
    scripts.onBill = (hook, instructions) => this.#bill(hook, instructions);
  }

  view(): ProfileView {
    const names = hookNames(this.session);
    const tallies = [...this.#tallies.values()].sort((a, b) => b.total - a.total);
    const mods = new Map<string, number>();
    for (const { hook, total } of tallies) mods.set(hook.origin.mod, (mods.get(hook.origin.mod) ?? 0) + total);
    return {
      turns: this.session.world.turn - (this.#firstTurn ?? this.session.world.turn),
      turnBudget: BUDGETS.turn,
      worstTurn: { ...this.#worstTurn },
      mods: [...mods].map(([mod, total]) => ({ mod, total })).sort((a, b) => b.total - a.total),
      hooks: tallies.slice(0, MOST_HOOKS).map(({ hook, isTimer, ...counts }) => ({
        name: names.get(hook) ?? (isTimer ? TIMER : "function"),
        origin: hook.origin,
        ...counts,
      })),
    };
  }

  #count({ hook, budget, looks }: HookCall, spent: number): void {
    const tally = this.#tallyOf(hook);
    tally.calls++;
    this.#counted += spent;
    // Panels and layouts are billed to no turn.
    if (looks) tally.total += spent;
    if (spent / budget >= tally.most / tally.budget) [tally.most, tally.budget] = [spent, budget];
  }

  #bill(hook: Hook, instructions: number): void {
    const turn = this.session.currentWorld?.turn ?? 0;
    this.#firstTurn ??= turn;
    if (turn !== this.#turn.turn) this.#turn = { turn, total: 0 };
    this.#turn.total += instructions;
    if (this.#turn.total > this.#worstTurn.total) this.#worstTurn = this.#turn;
    this.#tallyOf(hook).total += instructions;
  }

  readonly #tallyOf = memo((hook: Hook): Tally => {
    const line = formatOrigin(hook.origin);
    const tally = this.#tallies.get(line) ?? {
      hook,
      isTimer: timerHooks(this.session).includes(hook),
      calls: 0,
      total: 0,
      most: 0,
      budget: BUDGETS.hook,
    };
    this.#tallies.set(line, tally);
    return tally;
  });
}

/** What each hook of a session is: a definition's field, an event's handler, or a pending timer. */
export function hookNames(session: Session): Map<Hook, string> {
  const { content, listeners } = session;
  const names = new Map(listeners.map(({ hook, event }) => [hook, `on "${event}"`]));
  const visit = (value: unknown, name: string): void => {
    if (value instanceof Hook && !names.has(value)) names.set(value, name);
    else if (Array.isArray(value)) for (const item of value) visit(item, name);
    else if (isPlainObject(value)) for (const [key, item] of Object.entries(value)) visit(item, `${name} ${key}`);
  };
  for (const { list } of content.byKind.values()) for (const { id, fields } of list) visit(fields, id);
  for (const hook of timerHooks(session)) if (!names.has(hook)) names.set(hook, TIMER);
  return names;
}

function timerHooks({ currentWorld }: Session): Hook[] {
  return [...(currentWorld?.timers ?? [])].flatMap(({ run }) => run ?? []);
}
