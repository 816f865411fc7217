import type { Origin, Problem } from "../protocol/problem.ts";
import type { Hook } from "../schema/hook.ts";
import type { Typed } from "../schema/types.ts";
import type { Action } from "./actions/action.ts";
import type { DialogueRequest } from "./dialogue/state.ts";
import type { Entity } from "./entity.ts";
import type { ScriptRequest } from "./time/script-runs.ts";

/** What a hook that failed, or is switched off, gives in place of a result. */
export const FAILED = Symbol("failed");

/** What a script gives that has used an entity which has gone. It ends there, and that is no failure. */
export const GONE = Symbol("gone");

export interface Handler {
  readonly hook: Hook;
  /** It skips events that name no player, at no cost. */
  readonly onlyPlayers: boolean;
}

/** How the simulation runs mods' code. A failure is reported and counted there, and never thrown. */
export interface Scripts {
  run(hook: Hook, args: readonly unknown[]): void;
  /** Like `run`, and gives its result if that is text. */
  runForText(hook: Hook, args: readonly unknown[]): string | undefined;
  /** Like `run`, but using an entity that has gone ends the hook and is no failure. False if it ended so. */
  runUnlessGone(hook: Hook, args: readonly unknown[]): boolean;
  /** Runs a hook and checks its result. */
  ask<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED;
  /** Like `ask`, but using an entity that has gone ends the hook, which then gives nothing. */
  askUnlessGone<Value>(
    hook: Hook,
    args: readonly unknown[],
    returns: Typed<Value | undefined>,
  ): Value | undefined | typeof FAILED;
  /** Lets a coroutine of a `script` go on, `depth` parts deep. Gives what it asks for or, if it has ended, returned. */
  resume(
    script: Hook,
    coroutine: object,
    args: readonly unknown[],
    depth: number,
  ): ScriptRequest | Action | undefined | typeof FAILED | typeof GONE;
  /** Lets the coroutine of a dialogue's `script` go on. Gives its next line, or nothing if it has ended or failed. */
  converse(script: Hook, coroutine: object, args: readonly unknown[]): DialogueRequest | undefined;
  /** Asks a condition that a script has given. A failure is the script's. */
  holds(script: Hook, condition: object, self: Entity): boolean | typeof FAILED | typeof GONE;
  newCoroutine(fn: object, finished?: object): object;
  isSuspended(coroutine: object): boolean;
  /** Innermost first. */
  waitsAt(coroutine: object): readonly Origin[];
  /** Like `ask`, for a call whose last failure has been counted. Another does not count against the hook. */
  retry<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED;
  /** Like `ask`, for a hook that may not change anything. */
  look<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED;
  /** Like `look`, for a panel, which is switched off if it keeps failing. No command may depend on it. */
  draw<Value>(hook: Hook, args: readonly unknown[], returns: Typed<Value>): Value | typeof FAILED;
  /** Highest priority first. */
  handlers(event: string): readonly Handler[];
  /** A table for saved state. With a mod, only that mod can write to it. */
  newTable(mod?: string): object;
  /** Bills native work that mods caused to the running hook or, between hooks, to the turn's budget. */
  spend(steps: number): void;
  /** Gives the running hook, if any, and notes that it has set off one more consequence. */
  noteConsequence(): Hook | undefined;
  /** Whether a hook can run, and its mod is still within the turn's budget. */
  hasTimeFor(hook: Hook): boolean;
  /** Whether a hook's code has a `return` of what could be a number. */
  mayReturnNumber(hook: Hook): boolean;
  /** A mod has gone past the turn's budget, or a hook has been stopped. */
  readonly overworked: boolean;
  /** Fails a hook that feeds an endless chain of events, and keeps it from running until `renewBudget`. */
  stop(hook: Hook, reason: string): void;
  renewBudget(): void;
  report(problem: Problem): void;
}

/** Is told of each behaviour that is asked, for the Workshop's Why? panel. */
export interface Probe {
  thinks(entity: Entity): void;
  /** `key` names the behaviour's entry, and `answer` is an action, `FAILED` or nothing. */
  answered(key: string, answer: unknown): void;
  /** The turns that the action took, or why it was refused. */
  performed(result: number | string): void;
}
