import { batch, computed, signal } from "@preact/signals";
import { jsonText } from "../../../../src/protocol/json-text.ts";
import { preview } from "../preview/instance.ts";

export const WATCH_TABS = ["Level", "Why?", "Inspect"] as const;

export const watchTab = signal<(typeof WATCH_TABS)[number]>("Level");

const chosen = signal<{ readonly id: number; readonly game: string } | undefined>(undefined);

/** Entities are numbered alike in games that start alike, so a selection outlives a reset. */
const game = computed(() => {
  const { setup, start } = preview.running.value ?? {};
  return jsonText([setup?.key, start]);
});

/** The entity that Why?, the inspector, the overlays and the console's `self` are about. */
export const selected = computed(() => (chosen.value?.game === game.value ? chosen.value.id : undefined));

export function select(id: number | undefined, thinks = true): void {
  batch(() => {
    chosen.value = id === undefined ? undefined : { id, game: game.peek() };
    if (id !== undefined && watchTab.peek() !== "Inspect") watchTab.value = thinks ? "Why?" : "Inspect";
  });
}
