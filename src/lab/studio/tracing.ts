import type { Session } from "../../api/session.ts";
import type { Activation, TraceEvent } from "../../lua/debugging/contract.ts";
import type { LuaValue } from "../../lua/values.ts";
import type { Position } from "../../protocol/studio.ts";
import type { Replayer } from "./replayer.ts";

/** A step that was made again, and stopped between two lines. */
export interface Halt extends Position {
  readonly session: Session;
  readonly depth: number;
  readonly stack: readonly Activation[];
  /** Present when the function is about to return. */
  readonly returned: readonly LuaValue[] | undefined;
  /** That of the replayer. Once it has moved on, the stopped world is gone. */
  readonly generation: number;
}

/** Hears each passage of a step with its number, and stops the step there by returning true. */
export type Listener = (passage: TraceEvent, index: number, session: Session) => boolean;

const DEEPEST_STACK = 50;

class Stopped extends Error {
  constructor(readonly halt: Halt) {
    super("The debugger stopped this step.");
  }
}

/** Makes a step again under a line hook. Nothing blocks: a stop ends the step, and leaves its world as it was then. */
export function trace(
  replayer: Replayer,
  step: number,
  listen: Listener,
  prepare?: (session: Session) => void,
): Halt | undefined {
  let traced: Session | undefined;
  let count = 0;
  const hear = (session: Session, passage: TraceEvent): void => {
    if (!listen(passage, count++, session)) return;
    throw new Stopped({
      step,
      passage: count - 1,
      session,
      depth: passage.depth(),
      stack: passage.stack(DEEPEST_STACK),
      returned: passage.returning ? passage.returned() : undefined,
      generation: replayer.generation + 1,
    });
  };
  try {
    replayer.again(step, (session) => {
      traced = session;
      prepare?.(session);
      session.sandbox.debugTools.trace((passage) => hear(session, passage));
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    replayer.spoil();
    error.halt.session.output.take();
    return error.halt;
  } finally {
    traced?.sandbox.debugTools.endTrace();
  }
}
