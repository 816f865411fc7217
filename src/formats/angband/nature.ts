import type { SourceMonster } from "./source-monster.ts";

/** Each type with the flags that give it, the words of the templates that do, and failing those its usual glyphs. */
const TYPES: readonly (readonly [type: string, flags: string, templates: string, glyphs: string])[] = [
  ["Undead", "UNDEAD", "", "GLsVWz"],
  ["Demon", "DEMON RAUKO", "", "uU"],
  ["Dragon", "DRAGON", "", "dD"],
  ["Giant", "GIANT TROLL", "ogre", "OPT"],
  ["Goblinoid", "ORC", "kobold yeek", "oky"],
  ["Humanoid", "HUMAN MAN ELF", "humanoid person townsfolk", "hpt@"],
  ["Animal", "ANIMAL SPIDER WOLF SERPENT", "", "abBcCfFIJKMqrRSwYZ"],
  ["Celestial", "", "ainu", "A"],
  ["Elemental", "", "elemental vortex xorn", "EvX"],
  ["Construct", "STONE", "golem", "g$"],
  ["Plant", "", "tree mold mushroom", "m,&"],
  ["Ooze", "", "jelly", "ijQ"],
];

export function typeOf({ flags, template, glyph }: SourceMonster): string {
  const row =
    TYPES.find(([, names]) => names.split(" ").some((name) => flags.includes(name))) ??
    TYPES.find(([, , templates]) => template !== undefined && templates.split(" ").includes(template)) ??
    TYPES.find(([, , , glyphs]) => glyphs.includes(glyph));
  return row?.[0] ?? "Aberration";
}

export function isBodiless({ flags }: SourceMonster, type: string): boolean {
  return type === "Elemental" || flags.includes("PASS_WALL");
}

const ELEMENTS = ["FIRE", "WATER", "AIR", "EARTH"];

/** By its level and type. On the planes, by the element that its attacks, or else its flags, name most. */
export function ecologyOf(
  { level, serial }: SourceMonster,
  type: string,
  attacks: readonly string[],
  flags: readonly string[],
): string {
  if (level <= 5) return type === "Animal" || type === "Plant" ? "Wilderlands" : "Fortress";
  if (level <= 10) return type === "Undead" || type === "Ooze" ? "Mausoleum" : "Keep";
  if (level > 15) return "Abyss";
  const mentions = (names: readonly string[], element: string): number =>
    names.filter((name) => name.split("_").includes(element)).length;
  // Those of no element are shared out by their numbers.
  const score = (element: string): number =>
    10 * mentions(attacks, element) +
    2 * mentions(flags, element) +
    Number(element === ELEMENTS[serial % ELEMENTS.length]);
  const element = ELEMENTS.reduce((best, each) => (score(each) > score(best) ? each : best));
  return `Plane of ${element.charAt(0)}${element.slice(1).toLowerCase()}`;
}
