import { signal } from "@preact/signals";
import type { Entry, Values } from "./sound-list.ts";

const MOST_STEPS = 100;

/** The changes to each sound that are being tried and are not saved, with the steps that led to them. */
export class Trials {
  readonly #steps = signal<ReadonlyMap<string, readonly Values[]>>(new Map());
  /** What was just saved. It stands in for an entry's fields until they have loaded again. */
  readonly #saved = new WeakMap<Values, Values>();

  /** Only those that differ from what is saved. */
  changes(entry: Entry): Values {
    const saved = this.#savedFields(entry);
    const tried = Object.entries(this.#stepsOf(entry).at(-1) ?? {});
    return Object.fromEntries(tried.filter(([name, value]) => saved[name] !== value));
  }

  isChanged(entry: Entry): boolean {
    return Object.keys(this.changes(entry)).length > 0;
  }

  fields(entry: Entry): Values {
    return { ...this.#savedFields(entry), ...this.changes(entry) };
  }

  canGoBack(entry: Entry): boolean {
    return this.#stepsOf(entry).length > 0;
  }

  /** With `isSameStep` it takes the place of the last change, as a slider does while it is dragged. */
  change(entry: Entry, values: Values, isSameStep = false): void {
    const earlier = this.#stepsOf(entry).slice(-MOST_STEPS, isSameStep ? -1 : undefined);
    this.#set(entry, [...earlier, { ...this.changes(entry), ...values }]);
  }

  goBack(entry: Entry): void {
    this.#set(entry, this.#stepsOf(entry).slice(0, -1));
  }

  /** Going back brings the changes again. */
  discard(entry: Entry): void {
    this.#set(entry, [...this.#stepsOf(entry), {}]);
  }

  markSaved(entry: Entry): void {
    this.#saved.set(entry.fields, this.fields(entry));
    this.discard(entry);
  }

  #savedFields({ fields }: Entry): Values {
    return this.#saved.get(fields) ?? fields;
  }

  #stepsOf({ key }: Entry): readonly Values[] {
    return this.#steps.value.get(key) ?? [];
  }

  #set({ key }: Entry, steps: readonly Values[]): void {
    this.#steps.value = new Map([...this.#steps.value, [key, steps]]);
  }
}
