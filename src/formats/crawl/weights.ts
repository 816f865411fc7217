export const DEFAULT_WEIGHT = 10;

/** Joins the choices that are the same, drops those that never come, and brings the weights to their lowest terms. */
export function merged<Choice extends { readonly weight: number }>(
  choices: readonly Choice[],
  keyOf: (choice: Choice) => string,
): Choice[] {
  const possible = choices.filter(({ weight }) => weight > 0);
  // Most glyphs have one meaning, and keys are slow to make.
  if (possible.length === 1) return possible.map((choice) => ({ ...choice, weight: 1 }));
  const joined = new Map<string, Choice>();
  for (const choice of possible) {
    const key = keyOf(choice);
    joined.set(key, { ...choice, weight: choice.weight + (joined.get(key)?.weight ?? 0) });
  }
  const divisor = [...joined.values()].reduce((common, { weight }) => greatestDivisor(common, weight), 0);
  return [...joined.values()].map((choice) => ({ ...choice, weight: choice.weight / divisor }));
}

function greatestDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestDivisor(other, one % other);
}

/** `w:5 cloak / hat` as choices, each with its words. `q:5` and its like are left among the words. */
export function alternatives(text: string): { words: string[]; weight: number }[] {
  return text.split("/").flatMap((choice) => {
    // After a semicolon come a monster's or a shop's items.
    const [thing = "", ...carried] = choice.replace(/\bspells:\S+/, "spells:").split(";");
    const all = thing.split(/\s+/).filter(Boolean);
    const weights = all.map((word) => /^w(?:eight)?:(\d{1,6})$/.exec(word)?.[1]);
    const words = [
      ...all.filter((_, index) => weights[index] === undefined),
      ...(carried.length > 0 ? ["equipment:"] : []),
    ];
    return all.length === 0 ? [] : { words, weight: Number(weights.find(Boolean) ?? DEFAULT_WEIGHT) };
  });
}
