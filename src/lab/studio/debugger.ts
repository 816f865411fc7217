import type { Session } from "../../api/session.ts";
import { BUDGETS } from "../../lua/limits.ts";
import type { Activation, Evaluation, TraceEvent } from "../../lua/debugging/contract.ts";
import type { Breakpoint, DebugMove, Position } from "../../protocol/studio.ts";
import { looking } from "./entry.ts";
import type { Recording } from "./recording.ts";
import type { Replayer } from "./replayer.ts";
import { type Halt, type Listener, trace } from "./tracing.ts";

export interface Pause extends Halt {
  readonly conditionError?: string;
}

/** A search gives up after this many steps, so that one for a line that never runs ends soon. */
const FURTHEST = 1000;

/** Finds places to stop in recorded steps, in either direction. */
export class Debugger {
  breakpoints: readonly Breakpoint[] = [];
  #conditionError: string | undefined;

  /** The first breakpoint that one step meets. */
  breakIn(replayer: Replayer, step: number): Pause | undefined {
    return this.breakpoints.length === 0 ? undefined : this.#noted(trace(replayer, step, this.#atBreakpoint));
  }

  stopAt(replayer: Replayer, { step, passage }: Position): Pause | undefined {
    return this.#noted(
      trace(replayer, step, (heard, index, session) => {
        if (index === passage) this.#atBreakpoint(heard, index, session);
        return index === passage;
      }),
    );
  }

  /** With no pause, `from` is the end of a step. Undefined when the recording has no such place. */
  move(replayer: Replayer, recording: Recording, move: DebugMove, from: Pause | number): Pause | undefined {
    const pause = typeof from === "number" ? undefined : from;
    const start = typeof from === "number" ? { step: from, passage: Infinity } : from;
    const arrives = arrivalOf(move, pause);
    if (arrives === undefined && this.breakpoints.length === 0) return undefined;
    const stops: Listener = (passage, index, session) =>
      arrives?.(passage) === true || this.#atBreakpoint(passage, index, session);
    if (move !== "back" && move !== "reverse") return this.#noted(forward(replayer, recording, start, stops));
    const found = backward(replayer, recording, start, stops);
    return found && this.stopAt(replayer, found);
  }

  readonly #atBreakpoint: Listener = (passage, _, session) => {
    this.#conditionError = undefined;
    const { mod, file, line } = passage.origin;
    const met = this.breakpoints.find((each) => each.line === line && each.file === file && each.mod === mod);
    if (met === undefined || passage.returning) return false;
    const [innermost] = met.condition ? passage.stack(1) : [];
    if (innermost === undefined) return true;
    const { truthy, error } = evaluateIn(session, innermost, met.condition ?? "");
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
  return looking({ session }, () =>
    session.sandbox.debugTools.evaluate({ source, mod: origin.mod, bindings, budget: BUDGETS.panel, looks: true }),
  );
}

/** Where a move ends, breakpoints aside. */
function arrivalOf(move: DebugMove, pause: Pause | undefined): ((passage: TraceEvent) => boolean) | undefined {
  if (move === "continue" || move === "reverse") return undefined;
  if (move === "into" || pause === undefined) return () => true;
  const { depth, returned } = pause;
  if (move !== "out") return (passage) => passage.depth() <= depth;
  // Out of the outermost function there is no caller to see, so it stops on the return, with its value.
  if (depth === 1) return (passage) => passage.depth() === 1 && (passage.returning || returned !== undefined);
  return (passage) => passage.depth() < depth;
}

function forward(replayer: Replayer, recording: Recording, from: Position, stops: Listener): Halt | undefined {
  const first = from.passage === Infinity ? from.step + 1 : from.step;
  for (let step = first; step <= Math.min(recording.last, first + FURTHEST); step++) {
    const after = step === from.step ? from.passage : -1;
    const halt = trace(replayer, step, (passage, index, session) => index > after && stops(passage, index, session));
    if (halt !== undefined) return halt;
  }
  return undefined;
}

/** Lua runs only forwards, so each stretch between two snapshots is run whole, and its last stop is kept. */
function backward(replayer: Replayer, recording: Recording, from: Position, stops: Listener): Position | undefined {
  const earliest = Math.max(recording.firstRunnable, from.step - FURTHEST);
  let found: Position | undefined;
  for (let end = from.step, begin = end; end >= earliest && found === undefined; end = begin - 1) {
    if (end < from.step) begin = Math.max(earliest, Math.min(end, recording.markAt(end - 1).step + 1));
    for (let step = begin; step <= end; step++) {
      trace(replayer, step, (passage, index, session) => {
        if (step === from.step && index >= from.passage) return true;
        if (stops(passage, index, session)) found = { step, passage: index };
        return false;
      });
    }
  }
  return found;
}
