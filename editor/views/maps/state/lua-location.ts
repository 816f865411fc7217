import { computed, signal } from "@preact/signals";
import { parseRecipe } from "../../../../src/formats/recipe/recipe.ts";
import type { RecipeChoices } from "../../../../src/protocol/maps.ts";
import type { Origin } from "../../../../src/protocol/problem.ts";
import type { Levels } from "./levels.ts";

type Layout = RecipeChoices["layouts"][number];

/** Whether the Lua pane is open, and the layout or the line that it shows. */
export class LuaLocation {
  readonly isOpen = signal(false);
  /** A line that was asked for, and the layout that was shown then. With another layout it no longer counts. */
  readonly #asked = signal<{ readonly origin: Origin; readonly layout: string | undefined } | undefined>(undefined);
  #lastNamed: { readonly name: unknown; readonly layout: Layout } | undefined;

  /**
   * The layout that the recipe names or, failing that, the one that drew the level. If an edit to its Lua undefines the
   * named layout, it is still given, or the editor would leave the file in the middle of that edit.
   */
  readonly layout = computed(() => {
    const { generator, lastGood } = this.levels;
    const find = (id: string | undefined): Layout | undefined =>
      generator.content.value?.choices.layouts.find((layout) => layout.id === id);
    const source = generator.outcome.value?.job.design.source;
    const name = source?.type === "text" ? parseRecipe(source.text).values.get("layoutstyle") : undefined;
    const named = find(generator.outcome.value?.info?.layout);
    if (named) this.#lastNamed = { name, layout: named };
    const last = this.#lastNamed;
    return named ?? (name !== undefined && name === last?.name ? last.layout : find(lastGood.value?.map?.layout));
  });

  /** The line that the pane is to go to. Each request is a new object. */
  readonly askedLine = computed(() =>
    this.#asked.value?.layout === this.layout.value?.id ? this.#asked.value?.origin : undefined,
  );

  constructor(private readonly levels: Levels) {}

  pointAt(origin: Origin): void {
    this.#asked.value = { origin: { ...origin }, layout: this.layout.peek()?.id };
  }

  open(origin: Origin): void {
    this.pointAt(origin);
    this.isOpen.value = true;
  }
}
