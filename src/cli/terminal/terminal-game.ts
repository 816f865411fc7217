import { Controls } from "../../controls/controls.ts";
import { Ticker } from "../../controls/ticker.ts";
import type { Frame } from "../../protocol/frame.ts";
import { formatProblem, Mistake, type Problem } from "../../protocol/problem.ts";
import type { Simulation } from "../../protocol/service.ts";
import { draw, SMALLEST } from "./draw.ts";
import { cellWidthOf } from "./map-lines.ts";
import { Terminal } from "./terminal.ts";

/** A game with free saves is stored this long after a command, or when the player leaves. */
const SAVE_AFTER_MS = 150;
/** How long after a failure saving is tried again. Each try may hold up the game for a moment. */
const RETRY_AFTER_MS = 10_000;

interface Ending {
  readonly frame: Frame;
  readonly problems: readonly Problem[];
}

/** Plays a running game in the terminal until the player leaves. If `save` throws a `Mistake`, play goes on. */
export function playInTerminal(simulation: Simulation, first: Frame, save: (frame: Frame) => void): Promise<Ending> {
  return new Promise((resolve, reject) => {
    // A panel that fails says so in every frame.
    const problems = new Map<string, Problem>();
    const note = (frame: Frame | undefined): void =>
      frame?.problems.forEach((problem) => problems.set(formatProblem(problem), problem));
    note(first);
    let scroll = 0;
    let cellWidth = 1;
    let saving: NodeJS.Timeout | undefined;
    let saveFailure: string | undefined;
    let isOver = false;

    const leave = (error?: unknown): void => {
      if (isOver) return;
      isOver = true;
      clearTimeout(saving);
      ticker.stop();
      controls.stop();
      terminal.close();
      if (error === undefined)
        resolve({ frame: simulation.view({ player: controls.state.frame.player }), problems: [...problems.values()] });
      else reject(error instanceof Error ? error : new Error("The game stopped."));
    };
    const guarded = <Result>(work: () => Result): Result | undefined => {
      try {
        return isOver ? undefined : work();
      } catch (error) {
        return void leave(error);
      }
    };
    const take = (get: () => Frame): Promise<Frame | undefined> => {
      const frame = guarded(get);
      note(frame);
      return Promise.resolve(frame);
    };
    const paint = (): void =>
      guarded(() => {
        const { state } = controls;
        // A prompt and a failed save share the last line, and the prompt wins.
        const refusal = state.refusal ?? (state.prompt ? undefined : saveFailure);
        // Cells stay wide, or the map would jump whenever a wide glyph came into sight or left it.
        cellWidth = Math.max(cellWidth, cellWidthOf(state.frame.map));
        const { columns: width, rows: height } = process.stdout;
        terminal.show(draw({ ...state, refusal }, { width, height, scroll, cellWidth }));
      });
    const trySave = (frame: Frame): void => {
      try {
        save(frame);
        saveFailure = undefined;
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        saveFailure = `Not saved yet: ${error.message}`;
        saving = setTimeout(store, RETRY_AFTER_MS);
      }
    };
    const store = (): void => {
      saving = undefined;
      guarded(() => trySave(controls.state.frame));
      paint();
    };

    const controls: Controls = new Controls(first, {
      command(command, view) {
        return take(() => {
          const frame = simulation.command(command, view);
          // Saved before it is shown, so that a player cannot undo a move by killing the process.
          if (frame.saves === "suspend" && saveFailure === undefined) trySave(frame);
          else saving ??= setTimeout(store, SAVE_AFTER_MS);
          return frame;
        });
      },
      view: (view) => take(() => simulation.view(view)),
      changed() {
        ticker.follow();
        paint();
      },
      quit: leave,
    });
    const ticker = new Ticker(controls);
    const press = (key: string): void => {
      const { frame, overlay, screen, look } = controls.state;
      const { columns, rows } = process.stdout;
      if (columns < SMALLEST.width || rows < SMALLEST.height) return;
      const isEnding = frame.outcome !== "playing" && !(overlay ?? screen ?? look);
      const scrolls = (isEnding || (overlay ?? screen ?? frame.dialogue) !== undefined) && key.startsWith("Page");
      scroll = scrolls ? Math.max(0, scroll + (key === "PageUp" ? -20 : 20)) : 0;
      if (scrolls) paint();
      else if (isEnding && (key === "Enter" || key === "Escape")) leave();
      else controls.press(key);
    };
    // Keys that arrive together are taken one by one, each after the frame that the last gave.
    const terminal = new Terminal({
      key: (key) => setImmediate(press, key),
      resize: paint,
      interrupt: () => setImmediate(leave),
    });
    ticker.resume();
    paint();
  });
}
