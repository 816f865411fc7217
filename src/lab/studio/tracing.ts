import type { Session } from "../../api/session.ts";
import type { Activation, TraceEvent } from "../../lua/debugging/contract.ts";
import type { LuaValue } from "../../lua/values.ts";
import type { Position } from "../../protocol/studio.ts";
import { type ScriptCall, ScriptCalls } from "./script-calls.ts";
import type { StudioReplayer } from "./workshop-steps.ts";

/** A step that was made again, and stopped between two lines. */
export interface Halt extends Position {
  readonly session: Session;
  readonly depth: number;
  readonly script: ScriptCall | undefined;
  readonly stack: readonly Activation[];
  /** Present when the function is about to return. */
  readonly returned: readonly LuaValue[] | undefined;
  /** That of the replayer. Once it has moved on, the stopped world is gone. */
  readonly generation: number;
}

export interface StepEvent extends TraceEvent {
  /** The script that it happens in, if any. */
  script(): ScriptCall | undefined;
}

/** Hears each event of a step with its number, and stops the step there by returning true. */
export type Listener = (event: StepEvent, index: number, session: Session) => boolean;

const DEEPEST_STACK = 50;

class Stopped extends Error {
  constructor(readonly halt: Halt) {
    super("The debugger stopped this step.");
  }
}

/** Makes a step again under a line hook. Nothing blocks: a stop ends the step, and leaves its world as it was then. */
export function trace(
  replayer: StudioReplayer,
  step: number,
  listen: Listener,
  /** Is called just before the step, and what it returns just after. */
  prepare?: (session: Session) => () => void,
): Halt | undefined {
  let traced: Session | undefined;
  let cleanUp: (() => void) | undefined;
  let calls: ScriptCalls | undefined;
  let count = 0;
  const currentScript = (): ScriptCall | undefined => calls?.current;
  const hear = (session: Session, event: TraceEvent): void => {
    if (!listen(Object.assign(event, { script: currentScript }), count++, session)) return;
    const [script, running] = [currentScript(), event.stack(DEEPEST_STACK)];
    throw new Stopped({
      step,
      event: count - 1,
      session,
      depth: event.depth(),
      script,
      stack: script && running.length < DEEPEST_STACK ? script.stack(running, DEEPEST_STACK) : running,
      returned: event.returning ? event.returned() : undefined,
      generation: replayer.generation + 1,
    });
  };
  try {
    replayer.again(step, (session) => {
      traced = session;
      calls = new ScriptCalls(session);
      cleanUp = prepare?.(session);
      session.sandbox.debugTools.trace((event) => hear(session, event));
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    replayer.forgetPosition();
    error.halt.session.output.take();
    return error.halt;
  } finally {
    traced?.sandbox.debugTools.endTrace();
    calls?.end();
    cleanUp?.();
  }
}
