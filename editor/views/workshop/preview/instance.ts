import { batch, computed, effect, signal, untracked } from "@preact/signals";
import * as z from "zod/mini";
import { fileRole } from "../../../../src/formats/mod/mod-paths.ts";
import { isStagePath } from "../../../../src/formats/stage/stage-file.ts";
import type { StartOptions } from "../../../../src/protocol/command.ts";
import type { Driver } from "../../../../src/protocol/studio.ts";
import { StudioClient } from "../../../../worker/studio-client.ts";
import { knowledgeSource } from "../../../code/language/knowledge-source.ts";
import { draftStore } from "../../../project/drafts/drafts.ts";
import { notify } from "../../../ui/notices.tsx";
import { rememberedByTab } from "../../../ui/remembered-by-tab.ts";
import { breakpoints } from "../debugger/breakpoints.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import { draft, shownPane, visit } from "../../../project/drafts/workspace.ts";
import type { Setup } from "../state/setup.ts";
import { Pacer } from "../state/pacer.ts";
import { Preview } from "../state/preview.ts";

const TYPING_PAUSE_MS = 150;
/** A name is typed letter by letter, and each letter makes another monster. Only the last should be summoned. */
const SUMMONING_PAUSE_MS = 900;

const PLACE = z.union([z.literal("start"), z.object({ kind: z.enum(["recipe", "branch", "stage"]), id: z.string() })]);
const CHOICE = z.object({ seed: z.string(), place: z.optional(PLACE) });

const choices = rememberedByTab("workshop/preview", z.record(z.string(), CHOICE), {});
const draftKey = computed(() => draft.value?.key);
const showing = signal<(NonNullable<Setup["showing"]> & { readonly key: string }) | undefined>(undefined);

/** A new object with each choice, even an unchanged one: that is what restarts the game. */
export const setup = computed((): Setup | undefined => {
  const key = draftKey.value;
  if (key === undefined) return undefined;
  return {
    key,
    ...(choices.value[key] ?? { seed: "1" }),
    ...(showing.value?.key === key && { showing: showing.value }),
  };
});

/** What the player does when the preview takes a turn. */
export const driver = signal<Driver>("waits");

/** The chosen stage is open in the painter, in place of the game. */
export const isPainting = signal(false);

// These belong to the page and not to the view, so the game is still there after a visit to another view.
const client = new StudioClient(({ message, gaveUp }) => {
  notify({ tone: "error", topic: "preview", text: message });
  if (gaveUp) preview.lose();
});
export const pacer: Pacer = new Pacer(step, () => preview.frame.peek());
export const preview: Preview = new Preview(client, showChange);

export function step(): Promise<void> {
  return preview.advance(driver.peek());
}

/** A replay at its end has shown the change already, and a breakpoint would take the cursor from one who is typing. */
function showChange(): void {
  const { replay, shown, last } = preview.timeline.peek() ?? {};
  const isReplayed = replay !== undefined && shown?.step === last?.step;
  const isDebugging = breakpoints.peek().length > 0 && shown?.step !== 0;
  if (!isReplayed && !isDebugging && !isPainting.peek()) pacer.show();
}

/** Plays a game that a tool has set up, such as one of the arena's fights. */
export function watchStart(title: string, start: StartOptions, plays: Driver): void {
  const now = draftKey.peek();
  if (now === undefined) return;
  batch(() => {
    isPainting.value = false;
    driver.value = plays;
    shownPane.value = "Preview";
    showing.value = { key: now, title, start };
  });
  void catchUp().then(() => pacer.run());
}

/** Settles when the preview is running what has been chosen. */
export async function catchUp(): Promise<void> {
  const wanted = setup.peek();
  if (wanted) await preview.update(wanted);
}

export function restart(change: Partial<z.infer<typeof CHOICE>> = {}): void {
  const now = setup.peek();
  if (!now) return;
  const kept = Object.entries(choices.peek()).filter(([key]) => draftStore.find(key));
  batch(() => {
    if (Object.keys(change).length > 0) showing.value = undefined;
    if (change.place !== undefined) isPainting.value = false;
    choices.value = { ...Object.fromEntries(kept), [now.key]: { seed: now.seed, place: now.place, ...change } };
  });
}

/** Keeps the preview in step with the Workshop, until the function that it returns is called. */
export function followWorkshop(): () => void {
  const stopLoads = preview.running.subscribe(() => (knowledgeSource.value = () => preview.knowledge()));
  const watch = (): void => pacer.setWatched(!document.hidden);
  watch();
  document.addEventListener("visibilitychange", watch);

  const stopBreakpoints = effect(() => client.setBreakpoints(breakpoints.value));
  let started: Setup | undefined;
  const stopEdits = effect(() => {
    const [wanted, drafts] = [setup.value, draftStore.drafts.value];
    if (!wanted || drafts.length === 0) return untracked(putAway);
    const timers = [
      setTimeout(() => void preview.update(wanted), wanted === started ? TYPING_PAUSE_MS : 0),
      setTimeout(() => void preview.summonNew(), SUMMONING_PAUSE_MS),
    ];
    started = wanted;
    return () => timers.forEach(clearTimeout);
  });

  const earlier = visit.peek();
  const stopVisits = effect(() => {
    const { value } = visit;
    if (!value || value === earlier) return;
    if (fileRole(value.file.path) === "recipe") untracked(() => void showRecipe(value.file));
    else if (isStagePath(value.file.path)) untracked(() => showStage(value.file));
  });

  return () => {
    stopLoads();
    stopBreakpoints();
    stopEdits();
    stopVisits();
    document.removeEventListener("visibilitychange", watch);
    pacer.setWatched(false);
  };
}

/** The last draft has been deleted. */
function putAway(): void {
  pacer.giveWay();
  preview.output.loaded([]);
  preview.output.forgetRun();
}

function showStage({ source, path }: FileAddress): void {
  const { key, place } = setup.peek() ?? {};
  if (source === key && (typeof place !== "object" || place.id !== path))
    restart({ place: { kind: "stage", id: path } });
}

async function showRecipe(file: FileAddress): Promise<void> {
  const wanted = setup.peek();
  if (!wanted) return;
  await preview.update(wanted);
  const id = await preview.recipeIn(file);
  const isStillWanted = setup.peek() === wanted;
  if (id && isStillWanted && preview.running.peek()?.start.at?.id !== id) restart({ place: { kind: "recipe", id } });
}
