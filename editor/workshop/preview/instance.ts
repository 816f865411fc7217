import { computed, effect, signal, untracked } from "@preact/signals";
import * as z from "zod/mini";
import { fileRole } from "../../../src/formats/mod-paths.ts";
import { SimulationClient } from "../../../worker/client.ts";
import { knowledgeSource } from "../../language/knowledge-source.ts";
import { draftStore } from "../../storage/drafts.ts";
import { notify } from "../../ui/notices.tsx";
import { remembered } from "../../ui/remembered.ts";
import type { FileAddress } from "../file-address.ts";
import { draft, visit } from "../workspace.ts";
import { Pacer } from "./pacer.ts";
import { Preview, type Setup } from "./preview.ts";

const TYPING_PAUSE_MS = 150;
/** A name is typed letter by letter, and each letter makes another monster. Only the last should be summoned. */
const SUMMONING_PAUSE_MS = 900;

const PLACE = z.union([z.literal("start"), z.object({ kind: z.enum(["recipe", "branch"]), id: z.string() })]);
const CHOICE = z.object({ seed: z.string(), place: z.optional(PLACE) });

const choices = remembered("workshop/preview", z.record(z.string(), CHOICE), {});
const draftKey = computed(() => draft.value?.key);

/** A new object with each choice, even an unchanged one: that is what restarts the game. */
export const setup = computed((): Setup | undefined => {
  const key = draftKey.value;
  return key === undefined ? undefined : { key, ...(choices.value[key] ?? { seed: "1" }) };
});

/** What the player does when the preview takes a turn. */
export const driver = signal<"waits" | "bot">("waits");

// These belong to the page and not to the view, so the game is still there after a visit to another view.
const client = new SimulationClient(({ message, gaveUp }) => {
  notify({ tone: "error", topic: "preview", text: message });
  if (gaveUp) preview.lose();
});
export const pacer: Pacer = new Pacer(step, () => preview.frame.peek());
export const preview: Preview = new Preview(client, () => pacer.show());

export function step(): Promise<void> {
  return preview.command(driver.peek() === "bot" ? { type: "bot" } : { type: "move", dx: 0, dy: 0 });
}

export function restart(change: Partial<z.infer<typeof CHOICE>> = {}): void {
  const now = setup.peek();
  if (!now) return;
  const kept = Object.entries(choices.peek()).filter(([key]) => draftStore.find(key));
  choices.value = { ...Object.fromEntries(kept), [now.key]: { seed: now.seed, place: now.place, ...change } };
}

/** Keeps the preview in step with the Workshop, until the function that it returns is called. */
export function followWorkshop(): () => void {
  knowledgeSource.value = () => preview.knowledge();
  const watch = (): void => pacer.setWatched(!document.hidden);
  watch();
  document.addEventListener("visibilitychange", watch);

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
    if (value && value !== earlier && fileRole(value.file.path) === "recipe")
      untracked(() => void showRecipe(value.file));
  });

  return () => {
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

async function showRecipe(file: FileAddress): Promise<void> {
  const wanted = setup.peek();
  if (!wanted) return;
  await preview.update(wanted);
  const id = await preview.recipeIn(file);
  const isStillWanted = setup.peek() === wanted;
  if (id && isStillWanted && preview.running.peek()?.start.at?.id !== id) restart({ place: { kind: "recipe", id } });
}
