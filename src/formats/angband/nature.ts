import type { ImportRules, MonsterType } from "./import-rules.ts";
import type { SourceMonster } from "./source-monster.ts";

/** By its flags, or else its template, or else its glyph. The last type takes the rest. */
export function typeOf({ types }: ImportRules, { flags, template, glyph }: SourceMonster): MonsterType {
  return (
    types.find((type) => flags.some((flag) => type.flags?.test(flag))) ??
    types.find(({ templates }) => template !== undefined && templates?.test(template)) ??
    types.find(({ glyphs }) => glyphs?.includes(glyph)) ??
    types.at(-1)!
  );
}

export function isBodiless({ flags }: SourceMonster, { bodiless = false }: MonsterType): boolean {
  return bodiless || flags.includes("PASS_WALL");
}

/** The first that fits its level and type. Among elements, the one that its attacks, or else its flags, name most. */
export function ecologyOf(
  { ecologies }: ImportRules,
  { level, serial }: SourceMonster,
  type: MonsterType,
  attacks: readonly string[],
  flags: readonly string[],
): string {
  const fitting = ecologies.filter(
    ({ deepest = level, types }) => level <= deepest && (types?.includes(type.name) ?? true),
  );
  const [first = ecologies.at(-1)!] = fitting;
  if (first.element === undefined) return first.name;
  const elemental = fitting.filter(({ element }) => element !== undefined);
  const mentions = (names: readonly string[], element = ""): number =>
    names.filter((name) => name.split("_").includes(element)).length;
  // Monsters of no element are shared out by their numbers.
  const score = (each: typeof first): number =>
    10 * mentions(attacks, each.element) +
    2 * mentions(flags, each.element) +
    Number(each === elemental[serial % elemental.length]);
  return elemental.reduce((best, each) => (score(each) > score(best) ? each : best), first).name;
}
