import { computed, signal } from "@preact/signals";
import { parseRecipe } from "../../../../src/formats/recipe/recipe.ts";
import type { RecipeChoices } from "../../../../src/protocol/maps.ts";
import type { Origin } from "../../../../src/protocol/problem.ts";
import { generator, lastGood } from "./design.ts";

let held: { readonly name: unknown; readonly layout: RecipeChoices["layouts"][number] } | undefined;

/**
 * The layout that the recipe names or, failing that, the one that drew the level. A name that has just lost its
 * layout keeps it, or the editor would leave a file in the middle of an edit.
 */
export const shownLayout = computed(() => {
  const find = (id: string | undefined): RecipeChoices["layouts"][number] | undefined =>
    generator.content.value?.choices.layouts.find((layout) => layout.id === id);
  const source = generator.outcome.value?.job.design.source;
  const name = source?.type === "text" ? parseRecipe(source.text).values.get("layoutstyle") : undefined;
  const named = find(generator.outcome.value?.info?.layout);
  if (named) held = { name, layout: named };
  return named ?? (name !== undefined && name === held?.name ? held.layout : find(lastGood.value?.map?.layout));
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
