import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { DebugTarget, Driver } from "../../../../src/protocol/studio.ts";
import type { Pacer } from "./pacer.ts";
import type { Preview } from "./preview.ts";
import { notify } from "../../../ui/notices.tsx";

/** Where the preview's Lua is stopped, and the way to step it. */
export class Debugger {
  /** Which function of the call stack is selected. The innermost is 0. */
  readonly stackDepth = signal(0);
  /** The line that the selected function is on. */
  readonly stoppedAt = computed(() => this.#preview.pause.value?.stack[this.stackDepth.value]?.origin);
  readonly #preview: Preview;
  readonly #pacer: Pacer;
  readonly #driver: ReadonlySignal<Driver>;

  constructor(preview: Preview, pacer: Pacer, driver: ReadonlySignal<Driver>) {
    this.#driver = driver;
    this.#preview = preview;
    this.#pacer = pacer;
  }

  async move(move: DebugTarget): Promise<void> {
    this.#pacer.giveWay();
    await this.#preview.debug(move, this.#driver.peek());
    // A stop on an error is asked for from a list of problems, where the debugger's status is out of sight.
    const refusal = typeof move !== "string" && this.#preview.frame.peek()?.refusal;
    if (refusal) notify({ text: refusal });
    if (move === "continue" && !this.#preview.pause.peek()) this.#pacer.run();
  }
}
