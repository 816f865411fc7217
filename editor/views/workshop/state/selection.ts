import { batch, computed, signal } from "@preact/signals";
import { jsonText } from "../../../../src/protocol/json-text.ts";
import type { Preview } from "./preview.ts";

export const WATCH_TABS = ["Level", "Why?", "Inspect"] as const;

/** The entity that Why?, the inspector, the overlays and the console's `self` are about. */
export class Selection {
  readonly entity = computed(() => (this.#chosen.value?.game === this.#game.value ? this.#chosen.value.id : undefined));
  /** The tab that is open under the preview. */
  readonly tab = signal<(typeof WATCH_TABS)[number]>("Level");
  readonly #preview: Preview;
  readonly #chosen = signal<{ readonly id: number; readonly game: string } | undefined>(undefined);
  /** Entities are numbered alike in games that start alike, so a selection outlives a reset. */
  readonly #game = computed(() => {
    const { setup, start } = this.#preview.running.value ?? {};
    return jsonText([setup?.key, start]);
  });

  constructor(preview: Preview) {
    this.#preview = preview;
  }

  /** Opens Why? on an entity that has behaviours, and the inspector on any other. */
  select(id: number | undefined, hasBehaviours = true): void {
    batch(() => {
      this.#chosen.value = id === undefined ? undefined : { id, game: this.#game.peek() };
      if (id !== undefined && this.tab.peek() !== "Inspect") this.tab.value = hasBehaviours ? "Why?" : "Inspect";
    });
  }
}
