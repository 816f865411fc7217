import { computed, effect, signal, untracked } from "@preact/signals";
import * as z from "zod/mini";
import { PLAYER } from "../../../../src/formats/stage/side.ts";
import { type Fight, type SideIndex, USUAL_FIGHTS, USUAL_TURNS } from "../../../../src/protocol/arena.ts";
import { ArenaPool } from "../../../../worker/tools-client.ts";
import { remembered } from "../../../ui/remembered.ts";
import type { Workshop } from "../state/workshop.ts";
import { SeriesRunner } from "./series-runner.ts";
import { type Cleanup, cleanups, later } from "../../../ui/cleanup.ts";

export const ARENA_TITLE = "Arena";
export const SERIES_LENGTHS = [100, USUAL_FIGHTS, 10_000] as const;

const MOST_WORKERS = 6;
const REMATCH_PAUSE_MS = 700;

const FORM = z.object({
  sides: z.tuple([z.string(), z.string()]),
  fights: z.literal(SERIES_LENGTHS),
  seed: z.string(),
});

type Form = z.infer<typeof FORM>;

/** The Arena tool's form for each draft, its series of fights, and the fight that is watched in the preview. */
export class Arena {
  readonly runner: SeriesRunner;
  readonly refightsOnEdit = remembered("workshop/arena-on-edit", z.boolean(), false);
  readonly #workshop: Workshop;
  readonly #forms = remembered("workshop/arena", z.record(z.string(), FORM), {});
  readonly #chosenFight = signal<Fight | undefined>(undefined);
  /** The draft that the runner's results are of. */
  #draftKey: string | undefined;

  readonly form = computed((): Form => {
    const { draftKey, preview } = this.#workshop;
    const kept = this.#forms.value[draftKey.value ?? ""];
    return kept ?? { sides: [PLAYER, preview.idsOf("monster")[0] ?? ""], fights: USUAL_FIGHTS, seed: "1" };
  });

  /** The mods have been edited since the displayed fights were run. */
  readonly isStale = computed(() => {
    const result = this.runner.current.value;
    return result !== undefined && result.series.mods.mods !== this.#workshop.liveMods.value;
  });

  /** The fight that the preview is playing. */
  readonly watched = computed(() => {
    const fight = this.#chosenFight.value;
    return this.#workshop.preview.running.value?.setup.showing?.start === fight?.start ? fight : undefined;
  });

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    // One core is left to the page and the preview, unless there are only two.
    const cores = navigator.hardwareConcurrency;
    this.runner = new SeriesRunner(new ArenaPool(Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores)));
  }

  changeForm(change: Partial<Form>): void {
    const kept = Object.entries(this.#forms.peek()).filter(([key]) => this.#workshop.project.drafts.find(key));
    const key = this.#workshop.draftKey.peek() ?? "";
    this.#forms.value = { ...Object.fromEntries(kept), [key]: { ...this.form.peek(), ...change } };
    this.runner.refusal.value = undefined;
  }

  setSide(side: SideIndex, text: string): void {
    const [left, right] = this.form.peek().sides;
    this.changeForm({ sides: side === 0 ? [text, right] : [left, text] });
  }

  fight(): void {
    const mods = this.#workshop.liveMods.peek();
    const { sides, fights, seed } = this.form.peek();
    if (mods) void this.runner.start({ mods: { mods }, matchup: { sides, seed, turns: USUAL_TURNS }, fights });
  }

  watch(fight: Fight): void {
    this.#chosenFight.value = fight;
    this.#workshop.watchGame(`Fight ${fight.index + 1}`, fight.start, fight.driver);
  }

  /** Keeps the arena in step with the draft and the preview. */
  follow(): Cleanup {
    const { draftKey, liveMods, shownTool, preview, pacer } = this.#workshop;
    const isOver = computed(() => (preview.frame.value?.turn ?? 0) >= (this.watched.value?.turns ?? Infinity));
    return cleanups(
      effect(() => {
        if (draftKey.value !== this.#draftKey) this.runner.clear();
        this.#draftKey = draftKey.value;
      }),
      effect(() => {
        const isDue = this.refightsOnEdit.value && shownTool.value === ARENA_TITLE && this.isStale.value;
        return isDue && liveMods.value ? later(REMATCH_PAUSE_MS, () => this.fight()) : undefined;
      }),
      effect(() => {
        // A watched fight stops on the turn that it ended on. Under edited mods it may last longer.
        if (isOver.value && !this.isStale.peek()) untracked(() => pacer.giveWay());
      }),
      () => this.runner.stop(),
    );
  }
}
