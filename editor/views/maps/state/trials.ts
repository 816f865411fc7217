import * as z from "zod/mini";
import { mergeRecipes } from "../../../../src/formats/recipe/recipe-merge.ts";
import { notify } from "../../../ui/notices.tsx";
import { type Shared, sharedBetweenTabs } from "../../../ui/shared-between-tabs.ts";

const SET_ASIDE_TEXT = z.object({ at: z.number(), text: z.string() });
const MOST_SET_ASIDE = 12;

/** A text that a trial had until it was reverted or replaced. */
type SetAsideText = z.infer<typeof SET_ASIDE_TEXT>;

/** Changes to a read-only recipe. They are kept beside it, so that trying a change makes no draft. */
export class Trial {
  /** Null while the recipe is as its mod has it. */
  readonly text: Shared<string | null>;
  /** Newest first. */
  readonly setAside: Shared<readonly SetAsideText[]>;

  constructor(
    private readonly id: string,
    private readonly original: () => string,
  ) {
    const unstored = `Your changes to ${id} cannot be stored, and will go with this tab. Copy its text, or share it.`;
    const onUnstored = (): void => void notify({ tone: "error", text: unstored });
    this.text = sharedBetweenTabs(`maps/trial/${id}`, {
      schema: z.nullable(z.string()),
      initial: null,
      merge: (base, earlier, later) => this.#merge(base, earlier, later),
      onOverruled: (text) => this.#keepOverruled(text),
      onUnstored,
    });
    this.setAside = sharedBetweenTabs<readonly SetAsideText[]>(`maps/set-aside/${id}`, {
      schema: z.array(SET_ASIDE_TEXT),
      initial: [],
      merge: (_base, earlier, later) => newest([...earlier, ...later]),
      onUnstored,
    });
  }

  write(text: string): void {
    this.text.set(this.#unlessOriginal(text));
  }

  /** Puts a text in the place of the trial, which is set aside. */
  replace(text: string): void {
    this.#keep(this.text.current.peek());
    this.write(text);
  }

  revert(): void {
    const reverted = this.text.current.peek();
    this.replace(this.original());
    // Whatever is changed between now and the Undo stays.
    const run = (): void => this.text.set(this.#merge(null, reverted, this.text.current.peek()));
    notify({ topic: "maps", text: `${this.id} is as its mod has it again.`, action: { label: "Undo", run } });
  }

  #keepOverruled(version: string | null): void {
    if (version === null) return;
    this.#keep(version);
    const text = `Another tab changed the same line of ${this.id} at the same moment. Your version is under Recipe actions.`;
    notify({ tone: "error", text });
  }

  #keep(text: string | null): void {
    if (text !== null) this.setAside.set(newest([{ at: Date.now(), text }, ...this.setAside.current.peek()]));
  }

  #merge(base: string | null, earlier: string | null, later: string | null): string | null {
    const original = this.original();
    return this.#unlessOriginal(mergeRecipes(base ?? original, earlier ?? original, later ?? original));
  }

  #unlessOriginal(text: string): string | null {
    return text === this.original() ? null : text;
  }
}

function newest(versions: readonly SetAsideText[]): SetAsideText[] {
  return versions
    .toSorted((a, b) => b.at - a.at)
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index)
    .slice(0, MOST_SET_ASIDE);
}
