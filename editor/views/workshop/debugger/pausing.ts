import { computed, effect, untracked } from "@preact/signals";
import type { DebugMove } from "../../../../src/protocol/studio.ts";
import { fileOf } from "../origins.ts";
import { pacer, preview, workshop } from "../preview/instance.ts";
import { shownTool } from "../tools/shown.ts";
import { openFile } from "../../../project/drafts/workspace.ts";

export const { stackDepth, stoppedAt } = workshop.debugger;
export const debug = workshop.debugger.move.bind(workshop.debugger);

/** Changes only when the debugger moves, and not with each new frame of one pause. */
const position = computed(() => preview.pause.value && `${preview.pause.value.step} ${preview.pause.value.event}`);

export const MOVE_KEYS: Readonly<Record<DebugMove, string>> = {
  reverse: "Shift+F8",
  back: "Shift+F10",
  over: "F10",
  into: "F11",
  out: "Shift+F11",
  continue: "F8",
};

/** Shows each pause as it comes, until the function that it returns is called. */
export function followPauses(): () => void {
  let wasPaused = false;
  const stopPauses = effect(() => {
    const isPaused = position.value !== undefined;
    stackDepth.value = 0;
    if (isPaused) untracked(() => pacer.giveWay());
    if (isPaused && !wasPaused) shownTool.value = "Debugger";
    wasPaused = isPaused;
  });
  const stopLines = effect(() => {
    const origin = stoppedAt.value;
    untracked(() => {
      const file = origin && fileOf(origin);
      if (file) openFile(file, { line: origin.line });
    });
  });
  const press = (event: KeyboardEvent): void => {
    const name = `${event.shiftKey ? "Shift+" : ""}${event.key}`;
    const move = MOVES.find((each) => MOVE_KEYS[each] === name);
    if (move === undefined || !preview.pause.peek()) return;
    event.preventDefault();
    event.stopPropagation();
    void debug(move);
  };
  addEventListener("keydown", press, true);
  return () => {
    stopPauses();
    stopLines();
    removeEventListener("keydown", press, true);
  };
}

export const MOVES: readonly DebugMove[] = ["continue", "over", "into", "out", "back", "reverse"];
