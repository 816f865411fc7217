import { Failure } from "../lua/contract.ts";
import { BUDGETS } from "../lua/limits.ts";
import { type LuaValue, Several } from "../lua/values.ts";
import { formatOrigin, Mistake, type Problem, problemAt } from "../protocol/problem.ts";
import { Action } from "../sim/actions/action.ts";
import { type Hook, originOfKey } from "../sim/content/hook.ts";
import type { Typed } from "../sim/content/types.ts";
import { choiceType } from "../sim/kinds/handles.ts";
import { crowdingMod } from "../sim/life/makers.ts";
import { LIMITS } from "../sim/limits.ts";
import { FAILED, type Handler, type Scripts } from "../sim/scripts.ts";
import { problemOf } from "./output.ts";
import type { Session } from "./session.ts";

const NO_HANDLERS: readonly Handler[] = [];
/** What a call costs the turn before its first instruction, so that endless empty hooks run out too. */
const CALL_COST = 40;
/** A hook that sets off this many events in a turn answers for what their handlers cost. */
const FLOOD = 500;

/** Runs hooks for the simulation: within budgets, reporting failures, and switching off those that keep failing. */
export class HookRunner implements Scripts {
  exhausted = false;
  /** How many hooks are running within one another. */
  depth = 0;
  /** What the innermost running hook was called with. */
  args: readonly unknown[] = [];
  /** Set by tools that study a run. They hear of all that a turn's budget is billed, and of each failure. */
  onBill: ((hook: Hook, instructions: number) => void) | undefined;
  onFailure: ((hook: Hook, problem: Problem) => void) | undefined;

  private readonly handlersByEvent = new Map<string, Handler[]>();
  private readonly guards = new Map<Hook, object>();
  private turnSpent = 0;
  private readonly spentBy = new Map<Hook, number>();
  private readonly causedBy = new Map<Hook, number>();
  private running: Hook | undefined;
  private lastRun: Hook | undefined;
  /** Panels are drawn by some front ends and not others, so their failures cannot be part of the world. */
  private readonly lookFailures = new Map<string, number>();

  constructor(private readonly session: Session) {}

  run(hook: Hook, args: readonly unknown[]): void {
    this.call(hook, args);
  }

  ask<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED {
    const result = this.call(hook, args);
    if (result === FAILED) return FAILED;
    // Nearly every call is a `think` that passes or acts.
    if (returns === choiceType && (result === undefined || result instanceof Action)) return result as Value;
    return this.checked(hook, result, returns, this.session.world.failures);
  }

  look<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED {
    const { session, lookFailures } = this;
    if (isOff(hook, lookFailures)) return FAILED;
    const { activity } = session;
    session.activity = "looking";
    try {
      const result = session.bridge.look(hook, args, BUDGETS.panel);
      if (result instanceof Failure) return this.fail(hook, problemOf(result), lookFailures);
      return this.checked(hook, result, returns, lookFailures);
    } finally {
      session.activity = activity;
    }
  }

  /**
   * What Lua gets for a function in a definition, such as a spell's `cast`. In play it runs as a hook of its own, so
   * its failure is its own and gives the caller nil.
   */
  guarded(hook: Hook): object {
    let guarded = this.guards.get(hook);
    if (guarded === undefined) {
      guarded = this.session.sandbox.wrap("a definition's function", (args) => {
        const { activity, currentWorld, bridge } = this.session;
        const inPlay = activity === "playing" && currentWorld !== undefined;
        const result = inPlay ? this.call(hook, args) : bridge.call(hook, args, BUDGETS.load);
        if (result instanceof Failure) throw new Mistake(`${formatOrigin(result.origin)}: ${result.message}`);
        return result === FAILED ? undefined : result;
      });
      this.guards.set(hook, guarded);
    }
    return guarded;
  }

  /** Adds a handler after those that the event has. */
  listen(event: string, handler: Handler): void {
    const handlers = this.handlersByEvent.get(event) ?? [];
    handlers.push(handler);
    this.handlersByEvent.set(event, handlers);
  }

  handlers(event: string): readonly Handler[] {
    return this.handlersByEvent.get(event) ?? NO_HANDLERS;
  }

  newTable(mod?: string): object {
    return this.session.sandbox.newTable(mod);
  }

  spend(instructions: number): void {
    const { activity, sandbox } = this.session;
    if (this.depth > 0 || activity !== "playing") sandbox.charge(instructions);
    else if (this.lastRun !== undefined) this.bill(this.lastRun, instructions);
  }

  /** Bills work that the running hook has ordered for later to the turn's budget, in that hook's name. */
  reserve(instructions: number): void {
    if (this.running !== undefined) this.bill(this.running, instructions);
  }

  noteConsequence(): void {
    if (this.running !== undefined) this.causedBy.set(this.running, (this.causedBy.get(this.running) ?? 0) + 1);
  }

  halt(reason: string): void {
    if (this.exhausted) return;
    this.exhausted = true;
    const floods = [...this.causedBy].filter(([, count]) => count >= FLOOD);
    const crowding = floods.length === 0 ? crowdingMod(this.session.world) : undefined;
    if (crowding !== undefined) {
      const message = `${reason}, for this mod has made so many monsters. No more hooks ran in that turn.`;
      return this.report(problemAt({ mod: crowding, file: "init.lua", line: 1 }, message));
    }
    const [[greediest] = []] = (floods.length > 0 ? floods : [...this.spentBy]).sort(([, a], [, b]) => b - a);
    if (greediest === undefined) return;
    const message = `${reason}, and this hook did the most. No more hooks ran in that turn.`;
    this.fail(greediest, problemAt(greediest.origin, message), this.session.world.failures);
  }

  renewBudget(): void {
    this.exhausted = false;
    this.turnSpent = 0;
    this.lastRun = undefined;
    this.spentBy.clear();
    this.causedBy.clear();
  }

  report(problem: Problem): void {
    this.session.output.report(problem);
  }

  private call(hook: Hook, args: readonly unknown[]): LuaValue | typeof FAILED {
    const { bridge, sandbox, world } = this.session;
    if (this.exhausted || isOff(hook, world.failures)) return FAILED;
    const [spentBefore, turnBefore] = [sandbox.spent, this.turnSpent];
    const { running: outer, args: outerArgs } = this;
    this.running = hook;
    this.args = args;
    let result: LuaValue | typeof FAILED;
    try {
      // Each hook within another gets a quarter as much, so a runaway handler leaves its caller enough to go on.
      result = bridge.call(hook, args, BUDGETS.hook >> (2 * Math.min(4, this.depth++)));
    } finally {
      this.depth--;
      this.running = outer;
      this.args = outerArgs;
    }
    // If it was the outer hook's budget that ran out, this ends that hook, and the inner one is not to blame.
    if (outer !== undefined && result instanceof Failure && result.exhausted) sandbox.charge(1);
    this.lastRun = hook;
    if (result instanceof Failure) {
      // An error in a function that an add-on handed over must not switch off the hook that called it.
      const foreign = !result.exhausted && !this.session.content.sees(hook.origin.mod, result.origin.mod);
      result = this.fail(hook, problemOf(result), foreign ? new Map<string, number>() : world.failures);
    }
    this.bill(hook, CALL_COST + Math.max(0, sandbox.spent - spentBefore - (this.turnSpent - turnBefore)));
    return result;
  }

  private bill(hook: Hook, instructions: number): void {
    this.spentBy.set(hook, (this.spentBy.get(hook) ?? 0) + instructions);
    this.onBill?.(hook, instructions);
    this.turnSpent += instructions;
    if (this.turnSpent > BUDGETS.turn) this.halt(`one turn took more than ${BUDGETS.turn} instructions`);
  }

  private checked<Value>(
    hook: Hook,
    result: unknown,
    returns: Typed<Value>,
    failures: Map<string, number>,
  ): Value | typeof FAILED {
    const { bridge, catalogue } = this.session;
    const first = result instanceof Several ? result.values[0] : result;
    try {
      // `return condition and act.wait()` gives false for "nothing".
      return bridge.check(
        returns,
        first === false ? undefined : first,
        hook.origin.mod,
        "what this function returned",
        catalogue,
      );
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      return this.fail(hook, problemAt(hook.origin, error.message), failures);
    }
  }

  private fail(hook: Hook, problem: Problem, failures: Map<string, number>): typeof FAILED {
    const count = (failures.get(hook.key) ?? 0) + 1;
    failures.set(hook.key, count);
    this.onFailure?.(hook, problem);
    this.report(problem);
    if (count === LIMITS.failures) this.report(switchedOff(hook.key));
    return FAILED;
  }
}

export function switchedOff(key: string): Problem {
  const message = `this function has failed ${LIMITS.failures} times, and is switched off until the mods are reloaded.`;
  return problemAt(originOfKey(key), message, "warning");
}

function isOff(hook: Hook, failures: ReadonlyMap<string, number>): boolean {
  return failures.size > 0 && (failures.get(hook.key) ?? 0) >= LIMITS.failures;
}
