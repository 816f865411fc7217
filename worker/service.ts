import { transfer } from "comlink";
import { runBot } from "../src/lab/bot-run.ts";
import type { Command, StartOptions } from "../src/protocol/command.ts";
import type { Frame, Outcome } from "../src/protocol/frame.ts";
import type { ModSet } from "../src/protocol/mods.ts";
import type { Problem } from "../src/protocol/problem.ts";
import type { Opened, Simulation } from "../src/protocol/service.ts";

export interface RunResult {
  readonly problems: readonly Problem[];
  /** Absent when the game could not start. */
  readonly end?: { readonly turn: number; readonly outcome: Outcome; readonly hash: string };
}

/** All that a worker answers. */
export interface Service<Step = Command> extends Simulation<Step> {
  /** The bot plays a game of its own. With `verify` it plays twice, once reloading from a snapshot every turn. */
  run(mods: ModSet, start: StartOptions, turns: number, verify: boolean): RunResult;
}

export function createService<Step>(simulation: Simulation<Step>): Service<Step> {
  return {
    ...simulation,
    open: (record, options) => sendOpened(simulation.open(record, options)),
    reload: (mods, options) => sendOpened(simulation.reload(mods, options)),
    command: (command, view) => sendFrame(simulation.command(command, view)),
    view: (view) => sendFrame(simulation.view(view)),
    seek: (step, view) => sendFrame(simulation.seek(step, view)),
    run(mods, start, turns, verify) {
      const { report, problems, end } = runBot(mods, { start }, { turns, verify });
      return {
        problems: [...new Set([...report.problems, ...problems])],
        end: end && { turn: end.turn, outcome: end.outcome, hash: end.hash },
      };
    },
  };
}

export function sendFrame<Sent extends Frame>(frame: Sent): Sent {
  return transfer(frame, buffersOf(frame));
}

function sendOpened(opened: Opened): Opened {
  return transfer(opened, buffersOf(opened.frame));
}

function buffersOf(frame: Frame | undefined): Transferable[] {
  const buffers = new Set([frame?.map?.terrain.buffer, frame?.map?.light.buffer]);
  return [...buffers].filter((buffer) => buffer instanceof ArrayBuffer);
}
