import type { Substitution, Variation } from "../../formats/vault/variation.ts";
import type { Random } from "../../grid/random.ts";

/** Changes a drawing in place, by each variation in turn. */
export function vary(rows: readonly string[][], variations: readonly Variation[], random: Random): void {
  for (const variation of variations) {
    if (variation.type === "substitute") substitute(rows, variation, random);
    else shuffle(rows, variation.groups, random);
  }
}

function substitute(rows: readonly string[][], rule: Substitution, random: Random): void {
  const { count, alike, choices } = rule;
  const characters = new Set(rule.characters);
  const cells: [row: string[], x: number][] = [];
  for (const row of rows) row.forEach((character, x) => characters.has(character) && cells.push([row, x]));
  const choose = (): string => random.weighted(choices, ({ weight }) => weight)?.character ?? " ";
  const shared = alike ? choose() : undefined;
  for (const [row, x] of count === undefined ? cells : random.shuffle(cells).slice(0, count))
    row[x] = shared ?? choose();
}

function shuffle(rows: readonly string[][], groups: readonly (readonly string[])[], random: Random): void {
  const shuffled = random.shuffle([...groups]).flat();
  // A character that is named twice goes by its first place.
  const pairs = groups.flat().map((character, index) => [character, shuffled[index] ?? character] as const);
  const swaps = new Map(pairs.toReversed());
  for (const row of rows) row.forEach((character, x) => (row[x] = swaps.get(character) ?? character));
}
