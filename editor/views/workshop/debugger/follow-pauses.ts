import { computed, effect, untracked } from "@preact/signals";
import type { DebugMove } from "../../../../src/protocol/studio.ts";
import type { Workshop } from "../state/workshop.ts";
import { type Cleanup, cleanups, listen } from "../../../ui/cleanup.ts";

export const MOVES: readonly DebugMove[] = ["continue", "over", "into", "out", "back", "reverse"];

export const MOVE_KEYS: Readonly<Record<DebugMove, string>> = {
  reverse: "Shift+F8",
  back: "Shift+F10",
  over: "F10",
  into: "F11",
  out: "Shift+F11",
  continue: "F8",
};

/** Shows each pause as it comes and handles the stepping keys. */
export function followPauses(workshop: Workshop): Cleanup {
  const { project, preview, pacer, origins, shownTool } = workshop;
  const { stackDepth, stoppedAt } = workshop.debugger;
  // Changes only when the debugger moves, and not with each new frame of one pause.
  const position = computed(() => preview.pause.value && `${preview.pause.value.step} ${preview.pause.value.event}`);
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
      const file = origin && origins.fileOf(origin);
      if (file) project.workspace.openFile(file, { line: origin.line });
    });
  });
  const press = (event: KeyboardEvent): void => {
    const name = `${event.shiftKey ? "Shift+" : ""}${event.key}`;
    const move = MOVES.find((each) => MOVE_KEYS[each] === name);
    if (move === undefined || !preview.pause.peek()) return;
    event.preventDefault();
    event.stopPropagation();
    void workshop.debugger.move(move);
  };
  return cleanups(stopPauses, stopLines, listen(window, "keydown", press, true));
}
