import type { Evaluation } from "../../lua/debugging/contract.ts";
import type { ConsoleLine } from "../../protocol/mods.ts";
import { sameBytes } from "../../protocol/same-bytes.ts";
import type { ConsoleReply, Snippet } from "../../protocol/studio.ts";
import { type Happened, takeHappened } from "../../runtime/apply.ts";
import type { Run } from "../../runtime/run.ts";
import { takeSnapshot } from "../../runtime/snapshot.ts";
import { evaluateIn, type Pause } from "./debugger.ts";
import { runSnippet, snippetBindings } from "./workshop-steps.ts";
import { Inspector, numbered } from "./inspector.ts";
import type { Timeline } from "./timeline.ts";

/** `printed` is what it printed in a world other than the head, which no frame would tell. */
export type Reply = Omit<ConsoleReply, "frame"> & {
  readonly printed: readonly ConsoleLine[];
  /** It changed the world, and so became a step. */
  readonly isStep?: boolean;
};

/** Runs a line in the world that is shown. One that changes the world becomes a step, so that it replays. */
export function evaluateLive(timeline: Timeline, snippet: Snippet): Reply {
  let reply: Reply = { values: [], printed: [] };
  if (timeline.cursor < timeline.recording.last) {
    reply = attempt(timeline.shown, snippet);
    const printed = takeHappened(timeline.shown).console;
    if (!reply.isStep) return { ...reply, printed };
    timeline.replayer.forgetPosition();
  }
  const make = (run: Run): Happened => {
    reply = attempt(run, snippet);
    return takeHappened(run);
  };
  timeline.extend({ type: "lua", ...snippet }, () => !reply.isStep, make);
  return reply;
}

/** Runs a line among the variables of a stopped function. */
export function evaluatePaused(run: Run, { stack, script }: Pause, { source, self, frame = 0 }: Snippet): Reply {
  const activation = stack[frame];
  if (activation === undefined) return { values: [], error: "That function has returned.", printed: [] };
  const reply = replyOf(run, evaluateIn(run.session, activation, source, snippetBindings(run, script?.entity ?? self)));
  const note = reply.error && "While the debugger is stopped, the console can look but change nothing.";
  return { ...reply, note, printed: run.session.output.take().console };
}

function attempt(run: Run, snippet: Snippet): Reply {
  const before = takeSnapshot(run).bytes;
  const reply = replyOf(run, runSnippet(run, snippet));
  return { ...reply, isStep: !sameBytes(takeSnapshot(run).bytes, before) };
}

function replyOf({ session }: Run, { values, error }: Evaluation): Reply {
  return { values: new Inspector(session, (_, depth) => depth < 2).values(numbered(values)), error, printed: [] };
}
