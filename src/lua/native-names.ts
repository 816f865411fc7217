import type { Native } from "./vm.ts";

/** The natives that every sandbox with the same API has, by the names that a save knows them by. */
export class NativeNames {
  readonly #byName = new Map<string, Native>();
  readonly #names = new Map<Native, string>();

  /** The first to have a name keeps it. */
  add(name: string, native: Native): void {
    if (this.#byName.has(name) || this.#names.has(native)) return;
    this.#byName.set(name, native);
    this.#names.set(native, name);
  }

  find(name: string): Native | undefined {
    return this.#byName.get(name);
  }

  nameOf(native: Native): string | undefined {
    return this.#names.get(native);
  }
}
