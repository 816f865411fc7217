import { transfer } from "comlink";
import { runBot } from "../src/lab/bot-run.ts";
import type { StartOptions } from "../src/protocol/command.ts";
import type { Frame, Outcome } from "../src/protocol/frame.ts";
import type { ModSet } from "../src/protocol/mods.ts";
import type { Problem } from "../src/protocol/problem.ts";
import type { Opened, Simulation, Verdict } from "../src/protocol/service.ts";
import { createSimulation } from "../src/runtime/simulation.ts";

export interface RunResult {
  readonly problems: readonly Problem[];
  /** Absent when the game could not start. */
  readonly end?: { readonly turn: number; readonly outcome: Outcome; readonly hash: string };
}

/** All that a worker answers. Neither `verify` nor `run` touches the running game. */
export interface Service extends Simulation {
  /** The bot plays twice, once reloading from a snapshot every turn. */
  verify(mods: ModSet, start: StartOptions, turns: number): Verdict;
  /** The bot plays once. */
  run(mods: ModSet, start: StartOptions, turns: number): RunResult;
}

export function createService(simulation: Simulation = createSimulation()): Service {
  return {
    check: (mods) => simulation.check(mods),
    start: (mods, options) => sendOpened(simulation.start(mods, options)),
    restore: (mods, snapshot, options) => sendOpened(simulation.restore(mods, snapshot, options)),
    reload: (mods, options) => sendOpened(simulation.reload(mods, options)),
    command: (command, view) => sendFrame(simulation.command(command, view)),
    view: (view) => sendFrame(simulation.view(view)),
    snapshot: () => simulation.snapshot(),
    definitions: (kind) => simulation.definitions(kind),
    trail: (kind, id) => simulation.trail(kind, id),
    declarations: () => simulation.declarations(),
    verify(mods, start, turns) {
      const { problems, end } = play(mods, start, turns, true);
      return { turn: end?.turn ?? 0, problems };
    },
    run: (mods, start, turns) => play(mods, start, turns, false),
  };
}

function play(mods: ModSet, start: StartOptions, turns: number, verify: boolean): RunResult {
  const { report, problems, end } = runBot(mods, { start }, { turns, verify });
  return {
    problems: [...new Set([...report.problems, ...problems])],
    end: end && { turn: end.turn, outcome: end.outcome, hash: end.hash },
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
