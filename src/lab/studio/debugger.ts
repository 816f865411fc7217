import type { Session } from "../../api/session.ts";
import { BUDGETS } from "../../lua/limits.ts";
import type { Activation, Evaluation } from "../../lua/debugging/contract.ts";
import { formatOrigin, type Problem } from "../../protocol/problem.ts";
import type { Breakpoint, DebugMove, Position, ScriptWaiting } from "../../protocol/studio.ts";
import type { StudioReplayer } from "./workshop-steps.ts";
import { isSameScript, type ScriptCall } from "./script-calls.ts";
import { type Halt, type Listener, type StepEvent, trace } from "./tracing.ts";

export interface Pause extends Halt {
  readonly conditionError?: string;
}

/** A search gives up after this many steps, so that one for a line that never runs ends soon. */
export const FURTHEST = 1000;

/** Finds places to stop in recorded steps, in either direction. */
export class Debugger {
  breakpoints: readonly Breakpoint[] = [];
  #conditionError: string | undefined;

  /** The first breakpoint that one step meets. */
  breakIn(replayer: StudioReplayer, step: number): Pause | undefined {
    return this.breakpoints.length === 0 ? undefined : this.#noted(trace(replayer, step, this.#atBreakpoint));
  }

  stopAt(replayer: StudioReplayer, { step, event }: Position): Pause | undefined {
    const halt = trace(replayer, step, (heard, index, session) => {
      if (index === event) this.#atBreakpoint(heard, index, session);
      return index === event;
    });
    return this.#noted(halt);
  }

  /** Stops on the line of an error, the last time that it ran before the error. Undefined if it does not happen again. */
  stopAtError(replayer: StudioReplayer, step: number, error: Problem): Pause | undefined {
    const line = formatOrigin(error);
    let [latest, onLine, found]: (number | undefined)[] = [];
    const listen: Listener = ({ origin, returning }, index) => {
      latest = index;
      if (!returning && origin.line === error.line && formatOrigin(origin) === line) onLine = index;
      return found !== undefined;
    };
    trace(replayer, step, listen, ({ output }) => {
      output.onReport = (problem) => {
        // A wrong result is reported on its function's first line, which does not run. It is seen on the return.
        if (problem.message === error.message && formatOrigin(problem) === line) found ??= onLine ?? latest;
      };
      return () => (output.onReport = undefined);
    });
    return found === undefined ? undefined : this.stopAt(replayer, { step, event: found });
  }

  /** Undefined if the script came to that line before the recording begins. */
  stopAtWait(replayer: StudioReplayer, { script, ...from }: ScriptWaiting): Pause | undefined {
    const found = backward(replayer, from, (event) => {
      const call = event.script();
      return isSameScript(call, script) && !call?.isCondition && !event.resuming;
    });
    return found && this.stopAt(replayer, found);
  }

  /**
   * With no pause, `from` is the end of a step. Undefined when the recording has no such place. Steps up to `searched`
   * are known to have none.
   */
  move(replayer: StudioReplayer, move: DebugMove, from: Pause | number, searched?: number): Pause | undefined {
    const pause = typeof from === "number" ? undefined : from;
    const after = searched ?? from;
    const start = typeof after === "number" ? { step: after, event: Infinity } : after;
    const arrives = arrivalOf(move, pause);
    if (arrives === undefined && this.breakpoints.length === 0) return undefined;
    const script = followedScript(move, pause);
    const stops: Listener = (event, index, session) => {
      // Other monsters run the same lines meanwhile, so their breakpoints are passed too.
      if (event.resuming || (script && !isSameScript(event.script(), script))) return false;
      return arrives?.(event) === true || this.#atBreakpoint(event, index, session);
    };
    if (move !== "back" && move !== "reverse") return this.#noted(forward(replayer, start, stops));
    const found = backward(replayer, start, stops);
    return found && this.stopAt(replayer, found);
  }

  readonly #atBreakpoint: Listener = (event, _, session) => {
    this.#conditionError = undefined;
    const { mod, file, line } = event.origin;
    const met = this.breakpoints.find((each) => each.line === line && each.file === file && each.mod === mod);
    if (met === undefined || event.returning || event.resuming) return false;
    const [innermost] = met.condition ? event.stack(1) : [];
    if (innermost === undefined) return true;
    // A part of a script has `self` only if it uses it.
    const script = event.script();
    const extra = script && new Map([["self", session.world.entities.get(script.entity)]]);
    const { truthy, error } = evaluateIn(session, innermost, met.condition ?? "", extra);
    this.#conditionError = error;
    return truthy || error !== undefined;
  };

  #noted(halt: Halt | undefined): Pause | undefined {
    const conditionError = this.#conditionError;
    this.#conditionError = undefined;
    return halt && { ...halt, conditionError };
  }
}

/** Runs Lua as if it stood in a stopped function, where it can change nothing. */
export function evaluateIn(
  session: Session,
  { origin, locals, upvalues }: Activation,
  source: string,
  extra: Activation["locals"] = new Map(),
): Evaluation {
  const bindings = new Map([...extra, ...upvalues, ...locals]);
  return session.look(() =>
    session.sandbox.debugTools.evaluate({ source, mod: origin.mod, bindings, budget: BUDGETS.panel, looks: true }),
  );
}

/** The script that a move keeps to, however many goes that takes. */
export function followedScript(move: DebugMove, pause: Pause | undefined): ScriptCall | undefined {
  return move === "over" || move === "out" || move === "back" ? pause?.script : undefined;
}

/** Where a move ends, breakpoints aside. */
function arrivalOf(move: DebugMove, pause: Pause | undefined): ((event: StepEvent) => boolean) | undefined {
  if (move === "continue" || move === "reverse") return undefined;
  if (move === "into" || pause === undefined) return () => true;
  const { script, returned } = pause;
  const depth = pause.depth + (script?.depth ?? 0);
  const depthOf = (event: StepEvent): number => event.depth() + ((script && event.script()?.depth) ?? 0);
  if (move !== "out") return (event) => depthOf(event) <= depth;
  // Out of the outermost function there is no caller to see, so it stops on the return, with its value.
  if (depth === 1) return (event) => depthOf(event) === 1 && (event.returning || returned !== undefined);
  return (event) => depthOf(event) < depth;
}

function forward(replayer: StudioReplayer, from: Position, stops: Listener): Halt | undefined {
  const first = from.event === Infinity ? from.step + 1 : from.step;
  for (let step = first; step <= Math.min(replayer.recording.last, first + FURTHEST); step++) {
    const after = step === from.step ? from.event : -1;
    const halt = trace(replayer, step, (event, index, session) => index > after && stops(event, index, session));
    if (halt !== undefined) return halt;
  }
  return undefined;
}

/** Lua runs only forwards, so each stretch between two snapshots is run whole, and its last stop is kept. */
function backward(replayer: StudioReplayer, from: Position, stops: Listener): Position | undefined {
  const earliest = Math.max(replayer.recording.firstRunnable, from.step - FURTHEST);
  let found: Position | undefined;
  for (let end = from.step, begin = end; end >= earliest && found === undefined; end = begin - 1) {
    if (end < from.step) begin = Math.max(earliest, Math.min(end, replayer.recording.partAt(end - 1).first + 1));
    for (let step = begin; step <= end; step++) {
      trace(replayer, step, (event, index, session) => {
        if (step === from.step && index >= from.event) return true;
        if (stops(event, index, session)) found = { step, event: index };
        return false;
      });
    }
  }
  return found;
}
