import { computed, signal } from "@preact/signals";
import type { DebugTarget } from "../../../../src/protocol/studio.ts";
import type { Pacer } from "./pacer.ts";
import type { Preview } from "./preview.ts";

/** Where the preview's Lua is stopped, and the way to step it. */
export class Debugger {
  /** Which function of the call stack is selected. The innermost is 0. */
  readonly stackDepth = signal(0);
  /** The line that the selected function is on. */
  readonly stoppedAt = computed(() => this.#preview.pause.value?.stack[this.stackDepth.value]?.origin);
  readonly #preview: Preview;
  readonly #pacer: Pacer;

  constructor(preview: Preview, pacer: Pacer) {
    this.#preview = preview;
    this.#pacer = pacer;
  }

  async move(move: DebugTarget): Promise<void> {
    this.#pacer.giveWay();
    await this.#preview.debug(move);
    if (move === "continue" && !this.#preview.pause.peek()) this.#pacer.run();
  }
}
