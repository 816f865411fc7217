import type { Substitution, Variation } from "./variation.ts";

interface Range {
  readonly least: number;
  readonly most: number;
}

const NONE: Range = { least: 0, most: 0 };

/** Bounds on how many cells each character has in a drawing, however its variations fall. */
export class CharacterCounts {
  readonly #ranges = new Map<string, Range>();

  constructor(rows: Iterable<Iterable<string>>) {
    const counts = new Map<string, number>();
    for (const row of rows) for (const character of row) counts.set(character, (counts.get(character) ?? 0) + 1);
    for (const [character, count] of counts) this.#ranges.set(character, { least: count, most: count });
  }

  /** Those that the drawing may hold, the space among them. */
  get possible(): string[] {
    return [...this.#ranges.keys()].filter((character) => this.mayHave(character));
  }

  mayHave(character: string): boolean {
    return this.#of(character).most > 0;
  }

  alwaysHas(character: string): boolean {
    return this.#of(character).least > 0;
  }

  /** False if the drawing cannot hold any character that the variation changes. */
  apply(variation: Variation): boolean {
    if (!charactersChangedBy(variation).some((character) => this.mayHave(character))) return false;
    if (variation.type === "substitute") this.#substitute(variation);
    else this.#shuffle(variation.groups);
    return true;
  }

  #of(character: string): Range {
    return this.#ranges.get(character) ?? NONE;
  }

  #add(character: string, least: number, most: number): void {
    const before = this.#of(character);
    this.#ranges.set(character, { least: before.least + least, most: before.most + most });
  }

  #substitute({ characters, count = Infinity, choices }: Substitution): void {
    const total = (end: keyof Range): number => characters.reduce((sum, it) => sum + this.#of(it)[end], 0);
    const [fewest, all] = [total("least"), total("most")];
    const left = count >= all ? 0 : all - count;
    for (const character of characters) {
      const { least, most } = this.#of(character);
      this.#ranges.set(character, { least: Math.max(0, least - count), most: Math.min(most, left) });
    }
    const results = new Set(choices.map(({ character }) => character));
    for (const it of results) this.#add(it, results.size === 1 ? Math.min(count, fewest) : 0, Math.min(count, all));
  }

  #shuffle(groups: readonly (readonly string[])[]): void {
    const before = new Map(groups.flat().map((character) => [character, this.#of(character)]));
    const hasRepeats = before.size < groups.flat().length;
    for (const character of before.keys()) this.#ranges.set(character, NONE);
    for (const place of groups[0]?.keys() ?? []) {
      const column = groups.map((group) => group[place] ?? " ");
      const ranges = column.map((character) => before.get(character) ?? NONE);
      const least = hasRepeats ? 0 : Math.min(...ranges.map((range) => range.least));
      const most = Math.max(...ranges.map((range) => range.most));
      for (const character of column) this.#add(character, least, most);
    }
  }
}

export function charactersChangedBy(variation: Variation): readonly string[] {
  return variation.type === "shuffle" ? variation.groups.flat() : variation.characters;
}

export function charactersMadeBy(variation: Variation): readonly string[] {
  return variation.type === "shuffle" ? variation.groups.flat() : variation.choices.map(({ character }) => character);
}
