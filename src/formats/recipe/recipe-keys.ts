import type { Schema, Schemas } from "../../protocol/schema.ts";

export const SMALLEST_SIDE = 10;
export const LARGEST_SIDE = 1000;

/** The schema of a key. `valueType` is never set: it only tells TypeScript what the value is. */
type Key<Value> = Schema & { readonly valueType?: Value };

function word<Value = string>(doc: string): Key<Value> {
  return { type: "string", optional: true, doc };
}

function whole(min: number, max: number, doc: string): Key<number> {
  return { type: "integer", min, max, optional: true, doc };
}

function decimal(min: number, max: number, doc: string): Key<number> {
  return { type: "number", min, max, optional: true, doc };
}

function flag(doc: string): Key<boolean> {
  return { type: "boolean", optional: true, doc };
}

/** Every key of a recipe, with its range and meaning, in the order that a form shows them. */
const KEYS = {
  layoutstyle: word("The layout that draws the level. Unset: a random one."),
  xsize: whole(SMALLEST_SIDE, LARGEST_SIDE, "The width in cells. Unset: the layout's own, or random from 10 to 70."),
  ysize: whole(SMALLEST_SIDE, LARGEST_SIDE, "The height in cells. Unset: the layout's own, or random from 10 to 70."),
  symmetry: whole(0, 4, "1 none, 2 left-right mirror, 3 top-bottom mirror, 4 both. 0 leaves it to the layout."),
  expand2x: flag("Builds small and spreads out, so that corridors are 3 wide and thin walls stay thin."),
  layoutoptions1: whole(0, 511, "A sum of options, for a layout that has this param."),
  layoutoptions2: whole(0, 1000, "A second option, such as the rings of an onion."),
  maze_type: whole(0, 3, "0 mostly open, 1 sparse, 2 braided, 3 closed. Unset: random."),
  cave_type: whole(0, 3, "0 rough, 1 curving corridors, 2 chambers, 3 wide halls. Unset: random."),
  floorstyle: word("The style that gives the floor. Unset: a random one."),
  wallstyle: word("The style that gives the walls; none leaves out inner walls and doors. Unset: a random one."),
  doorstyle: word("The style that gives each door; none leaves doorways open. Unset: a random one."),
  monsterstyle: word("The style that gives each monster, or none. Unset: a random one."),
  treasurestyle: word("The style that gives each treasure, or none. Unset: the game's own."),
  decorstyle: word("The style that gives each piece of decor, or none. Unset: a random one."),
  exitstyle: word("The style that gives each exit, or none. Unset: a random one."),
  multiple_floors: flag("Draws a floor for each room, and not one for the level."),
  treasureoptions: whole(
    0,
    127,
    "A sum of 1 concentrated, 2 hidden doors, 4 locked chest, 8 locked doors, 16 trapped, 32 half, 64 twice. 0 is random.",
  ),
  vaults: whole(0, 100, "How many vaults to try to fit in. Unset: none, or 1 if vault_tags asks for some."),
  vault_tags: word<string | readonly string[]>(
    "Its vaults have any of these tags, and none of those with a - in front. Unset: any vault.",
  ),
  difficulty: whole(0, 10_000, "Fixes the difficulty. 0: the level's number times difficulty_increase."),
  difficulty_increase: decimal(0, 100, "Difficulty for each level. Unset: 1."),
  darkness: whole(0, 5, "How many cells shorter sight is."),
  outdoor: flag("The level is fully lit."),
  dungeon_name: word("The name that the player sees."),
  dungeon_level: whole(0, 10_000, "The number of the first level. Unset: 1."),
  dungeon_depth: whole(0, 10_000, "A level whose number is below this leads to a further one."),
  orientation: whole(0, 6, "How exits look: 1 descending, 2 ascending, 3 to 6 level. 0 is random."),
  final_map: word("The drawn map that the last level leads to."),
  exit_on_final_map: flag("Whether the final map gets a way back when it draws none. Unset: yes."),
  fixed_map: word("A drawn map that stands in for the layout."),
  random_seed: word("Fixes the levels, unless a seed is asked for."),
  seed_name: word("Seeds its levels in place of its id, so that a copy has the same ones. It is not inherited."),
};

export const RECIPE_KEYS: Schemas = KEYS;

export type RecipeValues = { readonly [Name in keyof typeof KEYS]?: (typeof KEYS)[Name]["valueType"] };

/** The keys whose value names a layout or a style, and the kind that it is of. */
export const NAMED_KINDS: ReadonlyMap<string, string> = new Map([
  ["layoutstyle", "layout"],
  ["floorstyle", "floor_style"],
  ["wallstyle", "wall_style"],
  ["doorstyle", "door_style"],
  ["monsterstyle", "monster_style"],
  ["treasurestyle", "treasure_style"],
  ["decorstyle", "decor_style"],
  ["exitstyle", "exit_style"],
]);

/** The keys whose value names a drawn map. */
export const MAP_KEYS = ["final_map", "fixed_map"] as const;

/** A level needs a layout and a floor. */
export function acceptsNone(key: string): boolean {
  return key !== "layoutstyle" && key !== "floorstyle";
}

/** Keys of Crossfire's that mean nothing here, unless the layout has a param of that name. */
export const IGNORED_RECIPE_KEYS: ReadonlySet<string> = new Set([
  "decoroptions",
  "layoutoptions3",
  "origin_map",
  "origin_x",
  "origin_y",
  "final_exit_archetype",
  "cheststyle",
  "link_source_map",
  "rotate",
]);
