import { computed, effect, signal, untracked } from "@preact/signals";
import type { Fight } from "../../../../src/protocol/arena.ts";
import { pacer, preview, watchStart } from "../preview/instance.ts";
import { isStale } from "./instance.ts";

const chosen = signal<Fight | undefined>(undefined);

/** The fight that the preview has. */
export const watched = computed(() =>
  preview.running.value?.setup.showing?.start === chosen.value?.start ? chosen.value : undefined,
);

export function watch(fight: Fight): void {
  chosen.value = fight;
  watchStart(`Fight ${fight.index + 1}`, fight.start, fight.driver);
}

/** A watched fight stops where the arena called it, until the function that this returns is called. */
export function stopAtEnds(): () => void {
  const isOver = computed(() => (preview.frame.value?.turn ?? 0) >= (watched.value?.turns ?? Infinity));
  return effect(() => {
    // Under edited mods it may last longer.
    if (isOver.value && !isStale.peek()) untracked(() => pacer.giveWay());
  });
}
