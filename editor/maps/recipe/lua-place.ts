import { computed, signal } from "@preact/signals";
import type { Origin } from "../../../src/protocol/problem.ts";
import { generator, lastGood, outcome } from "../design.ts";

/** The layout that the recipe names or, failing that, the one that drew the level. */
export const shownLayout = computed(() => {
  const id = outcome.value?.info?.layout ?? lastGood.value?.map?.layout;
  return generator.stock.value?.choices.layouts.find((layout) => layout.id === id);
});

export const showsLua = signal(false);

/** A line that was asked for, and the layout that was on show then. With another layout it no longer counts. */
const asked = signal<{ readonly origin: Origin; readonly layout: string | undefined } | undefined>(undefined);

/** The line that the Lua pane is to go to. Each request is a new object. */
export const askedLine = computed(() =>
  asked.value?.layout === shownLayout.value?.id ? asked.value?.origin : undefined,
);

export function pointAtLua(origin: Origin): void {
  asked.value = { origin: { ...origin }, layout: shownLayout.peek()?.id };
}

export function openLua(origin: Origin): void {
  pointAtLua(origin);
  showsLua.value = true;
}
