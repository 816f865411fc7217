import { Failure } from "../lua/contract.ts";
import { BUDGETS, HOST_STEP } from "../lua/limits.ts";
import { type LuaFunction, type LuaValue, Several } from "../lua/values.ts";
import { addTo } from "../protocol/grouping.ts";
import { memo } from "../protocol/memo.ts";
import {
  formatOrigin,
  Mistake,
  modOrigin,
  type Origin,
  type Problem,
  problemAt,
  type Severity,
} from "../protocol/problem.ts";
import { Action } from "../sim/actions/action.ts";
import { type Hook, originOfKey } from "../schema/hook.ts";
import type { Typed } from "../schema/types.ts";
import type { DialogueRequest } from "../sim/dialogue/state.ts";
import { choiceType } from "../sim/kinds/handles.ts";
import { CROWD, crowdingMod } from "../sim/life/makers.ts";
import { LIMITS } from "../protocol/limits.ts";
import { FAILED, GONE, type Handler, type Scripts } from "../sim/scripts.ts";
import { worldStateKey } from "../sim/state-key.ts";
import type { ScriptRequest } from "../sim/time/script-runs.ts";
import { IS_GONE } from "./binding/bind.ts";
import { problemOf } from "./output.ts";
import { ScriptRequests } from "./script-requests.ts";
import type { Session } from "./session.ts";
import { type HookBill, isStopped, TurnBudget } from "./turn-budget.ts";

const NO_HANDLERS: readonly Handler[] = [];
const PASS: ScriptRequest = { type: "perform", action: undefined };
/** The name of what `guarded` gives. */
export const GUARDED = "a definition's function";
/** What a call costs the turn before its first instruction, so that endless empty hooks run out too. */
const CALL_COST = 80;

/** Runs hooks for the simulation: within budgets, reporting failures, and switching off those that keep failing. */
export class HookRunner implements Scripts {
  /** How many hooks are running within one another. */
  depth = 0;
  /** What the innermost running hook was called with. */
  args: readonly unknown[] = [];
  /** The value of `bridge.calls` when the innermost running hook began. */
  firstCall = 0;
  /** Set by tools that study a run. They hear of all that a turn's budget is billed, and of each failure. */
  onBill: ((hook: Hook, instructions: number) => void) | undefined;
  onFailure: ((hook: Hook, problem: Problem) => void) | undefined;

  private readonly handlersByEvent = new Map<string, Handler[]>();
  private budget = new TurnBudget();
  private running: HookBill | undefined;
  /** The coroutine of the script that is running. */
  private script: object | undefined;
  private requests = new ScriptRequests("behaviour", 0);
  private retried: Hook | undefined;
  private lastRun: HookBill | undefined;
  /**
   * By hook, a panel's last failure and the moments at which it has failed. Front ends draw panels as often as they
   * like, so this is no part of the world, and one moment counts once.
   */
  private readonly panelFailures = new Map<string, { readonly problem: Problem; readonly moments: Set<string> }>();

  constructor(private readonly session: Session) {}

  run(hook: Hook, args: readonly unknown[]): void {
    this.call(hook, args);
  }

  runForText(hook: Hook, args: readonly unknown[]): string | undefined {
    const result = this.call(hook, args);
    return typeof result === "string" ? result.slice(0, LIMITS.textLength) : undefined;
  }

  runUnlessGone(hook: Hook, args: readonly unknown[]): boolean {
    return !(this.call(hook, args, IS_GONE) instanceof Failure);
  }

  ask<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED {
    const result = this.call(hook, args);
    if (result === FAILED) return FAILED;
    // Nearly every call is a `think` that passes or acts.
    if (returns === choiceType && (result === undefined || result instanceof Action)) return result as Value;
    return this.checked(hook, result, returns, (problem) => this.fail(hook, problem));
  }

  askUnlessGone<Value>(
    hook: Hook,
    args: readonly unknown[],
    returns: Typed<Value | undefined>,
  ): Value | undefined | typeof FAILED {
    const result = this.call(hook, args, IS_GONE);
    if (result === FAILED) return FAILED;
    if (result instanceof Failure) return void this.endedAtGone(result, "The timer has ended.");
    return this.checked(hook, result, returns, (problem) => this.fail(hook, problem));
  }

  resume(script: Hook, coroutine: object, args: readonly unknown[], depth: number): ReturnType<Scripts["resume"]> {
    const requests = new ScriptRequests("behaviour", depth);
    const result = this.runScript(script, coroutine, args, requests);
    if (result === FAILED) return FAILED;
    if (result instanceof Failure) return this.endedAtGone(result, "The script starts again.");
    // A bare `coroutine.yield()` passes.
    if (this.isSuspended(coroutine)) return requests.wait ?? PASS;
    // A part of a script may well end in a call that gives something, such as `walk_to`.
    const first = result instanceof Several ? result.values[0] : result;
    return first instanceof Action ? first : undefined;
  }

  converse(script: Hook, coroutine: object, args: readonly unknown[]): DialogueRequest | undefined {
    const requests = new ScriptRequests("dialogue", 1);
    const result = this.runScript(script, coroutine, args, requests);
    if (result instanceof Failure) this.endedAtGone(result, "The dialogue has ended.");
    if (result === FAILED || !this.isSuspended(coroutine)) return undefined;
    if (requests.line === undefined)
      this.fail(
        script,
        problemAt(this.waitsAt(coroutine)[0] ?? script.origin, "a dialogue can wait only in say and ask."),
      );
    return requests.line;
  }

  /** Notes what the running script asks for, before the API's function `name` suspends it. */
  request(name: string, request: ScriptRequest | DialogueRequest): void {
    const { script } = this;
    this.requests.note(name, request, script && (this.session.sandbox.isRunning(script) ? "script" : "coroutine"));
  }

  holds(script: Hook, condition: object, self: object): boolean | typeof FAILED | typeof GONE {
    const result = this.call(script, [self], IS_GONE, condition);
    if (result === FAILED) return FAILED;
    if (result instanceof Failure) return this.endedAtGone(result, "The script starts again.");
    const first = result instanceof Several ? result.values[0] : result;
    return first !== undefined && first !== false;
  }

  newCoroutine(fn: object, finished?: object): object {
    return this.session.sandbox.newCoroutine(fn as LuaFunction, finished);
  }

  isSuspended(coroutine: object): boolean {
    return this.session.sandbox.isSuspended(coroutine);
  }

  waitsAt(coroutine: object): readonly Origin[] {
    return this.session.sandbox.waitsAt(coroutine);
  }

  look<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED {
    return this.looked(hook, args, returns, (problem) => this.report(problem));
  }

  draw<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED {
    const { panelFailures } = this;
    const failed = (problem: Problem): void => {
      const moments = panelFailures.get(hook.key)?.moments ?? new Set<string>();
      if (moments.size < LIMITS.failures) moments.add(worldStateKey(this.session.world));
      panelFailures.set(hook.key, { problem, moments });
      this.report(problem);
      if (moments.size === LIMITS.failures) this.report(switchedOff(hook.key));
    };
    const earlier = panelFailures.get(hook.key);
    if (earlier?.moments.size !== LIMITS.failures) return this.looked(hook, args, returns, failed);
    failed(earlier.problem);
    return FAILED;
  }

  /**
   * What Lua gets for a function in a definition, such as a spell's `cast`. In play it runs as a hook of its own, so
   * its failure is its own and gives the caller nil.
   */
  readonly guarded = memo((hook: Hook): object =>
    this.session.sandbox.wrap(
      GUARDED,
      (args) => {
        const { activity, currentWorld, bridge } = this.session;
        const inPlay = activity === "playing" && currentWorld !== undefined;
        const result = inPlay ? this.call(hook, args) : bridge.call(hook, args, BUDGETS.load);
        if (result instanceof Failure) throw new Mistake(`${formatOrigin(result.origin)}: ${result.message}`);
        return result === FAILED ? undefined : result;
      },
      hook.fn as LuaFunction,
    ),
  );

  /** Adds a handler after those that the event has. */
  listen(event: string, handler: Handler): void {
    addTo(this.handlersByEvent, event, handler);
  }

  handlers(event: string): readonly Handler[] {
    return this.handlersByEvent.get(event) ?? NO_HANDLERS;
  }

  newTable(mod?: string): object {
    return this.session.sandbox.newTable(mod);
  }

  spend(steps: number): void {
    const { activity, sandbox } = this.session;
    if (this.depth > 0 || activity !== "playing") sandbox.charge(steps);
    else if (this.lastRun !== undefined) this.bill(this.lastRun, HOST_STEP * steps);
  }

  /** For work that the running hook orders for later. The result bills that hook, and tells whether it may be done. */
  payer(): (steps: number) => boolean {
    const hook = this.running?.hook;
    return (steps) => {
      if (hook === undefined) return true;
      const bill = this.budget.billOf(hook);
      this.bill(bill, HOST_STEP * steps);
      return !isStopped(bill);
    };
  }

  noteConsequence(): Hook | undefined {
    if (this.running !== undefined) this.running.events++;
    return this.running?.hook;
  }

  hasTimeFor(hook: Hook): boolean {
    const bill = this.budget.billOf(hook);
    return bill.mod.spent <= BUDGETS.turn && !isStopped(bill) && !isOff(hook, this.session.world.failures);
  }

  mayReturnNumber(hook: Hook): boolean {
    return this.session.bridge.mayReturnNumber(hook);
  }

  retry<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED {
    this.retried = hook;
    try {
      return this.ask(hook, args, returns);
    } finally {
      this.retried = undefined;
    }
  }

  get overworked(): boolean {
    return this.budget.overspender !== undefined || this.budget.hasStopped;
  }

  stop(hook: Hook, reason: string): void {
    const bill = this.budget.billOf(hook);
    if (bill.isStopped) return;
    this.budget.stop(bill);
    const message = `${reason}, and this hook kept them coming. It was stopped for the rest of that turn.`;
    this.fail(hook, problemAt(hook.origin, message));
  }

  renewBudget(): void {
    const { overspender, hasStopped } = this.budget;
    if (overspender !== undefined && !hasStopped) {
      this.report(this.blame(overspender, BUDGETS.turn, "The game is slow for it.", "warning").problem);
    }
    this.budget = new TurnBudget();
    this.lastRun = undefined;
  }

  report(problem: Problem): void {
    this.session.output.report(problem);
  }

  /** One script can run within another, as a dialogue may begin in the middle of an action. */
  private runScript(
    script: Hook,
    coroutine: object,
    args: readonly unknown[],
    requests: ScriptRequests,
  ): LuaValue | typeof FAILED {
    const outer = this.requests;
    this.requests = requests;
    try {
      return this.call(script, args, IS_GONE, coroutine);
    } finally {
      this.requests = outer;
    }
  }

  private endedAtGone(failure: Failure, outcome: string): typeof GONE {
    this.report({ ...problemOf(failure), message: `${failure.message} ${outcome}`, severity: "warning" });
    return GONE;
  }

  /** An error whose message ends with `excused` is returned, and not reported. `callee` runs in the hook's name. */
  private call(hook: Hook, args: readonly unknown[], excused?: string, callee = hook.fn): LuaValue | typeof FAILED {
    const { bridge, sandbox, world } = this.session;
    const { budget, running: outer, args: outerArgs, firstCall, script } = this;
    const bill = budget.billOf(hook);
    if (isStopped(bill) || isOff(hook, world.failures)) return FAILED;
    const [spentBefore, turnBefore] = [sandbox.spent, budget.spent];
    this.running = bill;
    this.args = args;
    this.firstCall = bridge.calls + 1;
    this.script = callee === hook.fn || sandbox.isFunction(callee) ? undefined : callee;
    this.depth++;
    let result: LuaValue | typeof FAILED;
    try {
      // A handler has a budget of its own, so that a slow one costs the hook that raised its event nothing.
      result = bridge.call(hook, args, BUDGETS.hook, outer !== undefined, callee);
    } finally {
      this.depth--;
      this.running = outer;
      this.args = outerArgs;
      this.firstCall = firstCall;
      this.script = script;
    }
    // If it was a test's budget that ran out, this ends the test, and the hook is not to blame.
    if (outer === undefined && result instanceof Failure && result.exhausted) sandbox.charge(1);
    this.lastRun = bill;
    if (result instanceof Failure && (excused === undefined || !result.message.endsWith(excused))) {
      // An error in a function that an add-on handed over must not switch off the hook that called it.
      const foreign = !result.exhausted && !this.session.content.sees(hook.origin.mod, result.origin.mod);
      result = this.fail(hook, problemOf(result), foreign ? new Map<string, number>() : world.failures);
    }
    bill.calls++;
    this.bill(bill, CALL_COST + Math.max(0, sandbox.spent - spentBefore - (budget.spent - turnBefore)));
    return result;
  }

  private bill(bill: HookBill, instructions: number): void {
    this.onBill?.(bill.hook, instructions);
    if (!this.budget.charge(bill, instructions)) return;
    const { mod } = bill.hook.origin;
    const outcome = "Its busiest hook was stopped for the rest of that turn.";
    const { hook, problem } = this.blame(mod, BUDGETS.turnLimit, outcome, "error");
    this.budget.stopGreediest(mod);
    if (hook === undefined) this.report(problem);
    else this.fail(hook, problem);
  }

  /** Blames a mod's overspending on the mod that spawned a crowd of monsters, if there is one, or else on a hook. */
  private blame(mod: string, limit: number, outcome: string, severity: Severity): { hook?: Hook; problem: Problem } {
    const spent = `"${mod}" took more than ${limit} instructions in one turn`;
    const culprit = this.budget.culprit(mod);
    const crowding = crowdingMod(this.session.world);
    if (culprit === undefined || (crowding !== undefined && culprit.calls >= CROWD)) {
      const origin = modOrigin(crowding ?? mod);
      return { problem: problemAt(origin, `${spent}, for this mod has made so many monsters. ${outcome}`, severity) };
    }
    const { hook } = culprit;
    const part = hook.origin.mod === mod ? "most of them for this hook" : "for the events that this hook set off";
    return { hook, problem: problemAt(hook.origin, `${spent}, ${part}. ${outcome}`, severity) };
  }

  private looked<Value>(
    hook: Hook,
    args: readonly unknown[],
    returns: Typed<Value>,
    failed: (problem: Problem) => void,
  ): Value | typeof FAILED {
    return this.session.look(() => {
      const result = this.session.bridge.look(hook, args, BUDGETS.panel);
      if (!(result instanceof Failure)) return this.checked(hook, result, returns, failed);
      failed(problemOf(result));
      return FAILED;
    });
  }

  private checked<Value>(
    hook: Hook,
    result: unknown,
    returns: Typed<Value>,
    failed: (problem: Problem) => void,
  ): Value | typeof FAILED {
    const { bridge, catalogue } = this.session;
    const first = result instanceof Several ? result.values[0] : result;
    try {
      // `return condition and act.wait()` gives false for "nothing".
      const given = first === false ? undefined : first;
      return bridge.check(returns, given, hook.origin.mod, "what this function returned", catalogue);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      failed(problemAt(hook.origin, error.message));
      return FAILED;
    }
  }

  private fail(hook: Hook, problem: Problem, failures = this.session.world.failures): typeof FAILED {
    const count = (failures.get(hook.key) ?? 0) + 1;
    if (hook !== this.retried) failures.set(hook.key, count);
    this.onFailure?.(hook, problem);
    this.report(problem);
    if (count === LIMITS.failures && hook !== this.retried) this.report(switchedOff(hook.key));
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
