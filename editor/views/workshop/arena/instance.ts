import { computed, effect } from "@preact/signals";
import * as z from "zod/mini";
import { PLAYER } from "../../../../src/formats/stage/side.ts";
import { USUAL_FIGHTS, USUAL_TURNS } from "../../../../src/protocol/arena.ts";
import { ArenaPool } from "../../../../worker/tools-client.ts";
import { draftStore } from "../../../project/drafts/drafts.ts";
import { remembered } from "../../../ui/remembered.ts";
import { added } from "../state/setup.ts";
import { preview } from "../preview/instance.ts";
import { shownTool } from "../tools/shown.ts";
import { draft } from "../../../project/drafts/workspace.ts";
import { Bouts } from "./bouts.ts";
import { liveMods } from "../live-mods.ts";

export const ARENA_TITLE = "Arena";
export const SERIES_LENGTHS = [100, USUAL_FIGHTS, 10_000] as const;

const MOST_WORKERS = 6;
const REMATCH_PAUSE_MS = 700;

const CARD = z.object({
  sides: z.tuple([z.string(), z.string()]),
  fights: z.literal(SERIES_LENGTHS),
  seed: z.string(),
});

/** What the form asks for. */
export type Card = z.infer<typeof CARD>;

const cards = remembered("workshop/arena", z.record(z.string(), CARD), {});
const draftKey = computed(() => draft.value?.key ?? "");

export const refightsOnEdit = remembered("workshop/arena-on-edit", z.boolean(), false);

// One core is left to the page and the preview, unless there are only two.
const cores = navigator.hardwareConcurrency;
export const bouts = new Bouts(new ArenaPool(Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores)));

/** The ids of a kind, the draft's own first. */
export function idsOf(kind: string): string[] {
  const { report, mods } = preview.running.value ?? {};
  return [...new Set([...added(report, kind, mods?.[0]?.name), ...added(report, kind)])];
}

export const card = computed(
  (): Card =>
    cards.value[draftKey.value] ?? { sides: [PLAYER, idsOf("monster")[0] ?? ""], fights: USUAL_FIGHTS, seed: "1" },
);

export function changeCard(change: Partial<Card>): void {
  const kept = Object.entries(cards.peek()).filter(([key]) => draftStore.find(key));
  cards.value = { ...Object.fromEntries(kept), [draftKey.peek()]: { ...card.peek(), ...change } };
  bouts.refusal.value = undefined;
}

export function fight(): void {
  const mods = liveMods.peek();
  const { sides, fights, seed } = card.peek();
  if (mods) void bouts.start({ mods: { mods }, matchup: { sides, seed, turns: USUAL_TURNS }, fights });
}

/** The mods have been edited since the fights on show. */
export const isStale = computed(() => {
  const bout = bouts.current.value;
  return bout !== undefined && bout.series.mods.mods !== liveMods.value;
});

let followed = "";

/** Keeps the arena in step with the draft, until the function that it returns is called. */
export function followDraft(): () => void {
  const stopDrafts = effect(() => {
    if (draftKey.value !== followed) bouts.forget();
    followed = draftKey.value;
  });
  const stopEdits = effect(() => {
    const isDue = refightsOnEdit.value && shownTool.value === ARENA_TITLE && isStale.value && liveMods.value;
    const timer = isDue ? setTimeout(fight, REMATCH_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  });
  return () => {
    stopDrafts();
    stopEdits();
    bouts.rest();
  };
}
