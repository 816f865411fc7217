import type { Numeric } from "../../protocol/numeric.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { type Content, type Definition, kind, type Kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t, type Typed } from "../../schema/types.ts";
import { TERRAIN, type Terrain } from "../../sim/kinds/terrain.ts";

/** Ids to draw from. A bare id has the weight 1. */
export type Bag = readonly (string | { readonly id: string; readonly weight: Numeric })[];

function bagOf(kindName: string): Typed<Bag> {
  const id = t.id(kindName);
  const weight = defaulted(t.number({ min: 0 }), 1, "Its share of the draws.");
  return t.list(t.union(id, t.record({ id: required(id, "What to draw."), weight })));
}

const frequency = defaulted(t.number({ min: 0 }), 1, "Its share when a recipe names no style. 0 is never.");
const choices = required(bagOf("terrain"), `Terrains to draw from: ids, or \`{ id = "moss", weight = 3 }\`.`);
const scalar = [t.string(), t.number(), t.boolean()] as const;
const queries = defaulted(
  t.list(t.map(t.union(...scalar, t.list(t.union(...scalar))))),
  [],
  "Whatever matches one of these joins the style. Each gives fields, with a value or a list of values to accept. `false` accepts an unset field.",
);

/** What a terrain must be like to serve in a style, as the end of a sentence and as a test. */
interface TerrainRule {
  readonly must: string;
  holds(terrain: Terrain["fields"]): boolean;
}

const WALKABLE: TerrainRule = { must: "must not be solid", holds: (terrain) => !terrain.solid };
const WALL: TerrainRule = { must: "must be solid and no door", holds: (it) => it.solid && it.opens_to === undefined };
const DOOR: TerrainRule = {
  must: "must be solid and have opens_to",
  holds: (it) => it.solid && it.opens_to !== undefined,
};

function checkBag(style: Definition<unknown>, field: string, bag: Bag, rule: TerrainRule, content: Content): Problem[] {
  const ids = bag.flatMap((choice) => (typeof choice === "string" ? choice : choice.weight > 0 ? choice.id : []));
  const complaints = ids
    .filter((id) => !rule.holds(content.get(TERRAIN, id).fields))
    .map((id) => `terrain "${id}" ${rule.must} to serve in ${style.kind} "${style.id}".`);
  if (ids.length === 0) complaints.push(`${style.kind} "${style.id}" has nothing to draw. Add a terrain to ${field}.`);
  return complaints.map((message) => problemAt(style.originOf(field), message));
}

export const FLOOR_STYLE = kind({
  name: "floor_style",
  doc: "Terrains for a recipe's floorstyle. One is drawn for the level, or with multiple_floors for each room.",
  example: `define.floor_style("marsh", { choices = { "mud", { id = "reeds", weight = 2 } } })`,
  fields: { choices, frequency },
  validate: (style, content) => checkBag(style, "choices", style.fields.choices, WALKABLE, content),
});

export const WALL_STYLE = kind({
  name: "wall_style",
  doc: "Terrains for a recipe's wallstyle. One is drawn for the level.",
  example: `define.wall_style("ice", { choices = { "ice_wall" } })`,
  fields: { choices, frequency },
  validate: (style, content) => checkBag(style, "choices", style.fields.choices, WALL, content),
});

export const DOOR_STYLE = kind({
  name: "door_style",
  doc: "Terrains for a recipe's doorstyle. One is drawn for each door.",
  example: `define.door_style("gates", { choices = { "portcullis" } })`,
  fields: { choices, frequency },
  validate: (style, content) => checkBag(style, "choices", style.fields.choices, DOOR, content),
});

export const DECOR_STYLE = kind({
  name: "decor_style",
  doc: "Terrains for a recipe's decorstyle, scattered over the floor. Decor never blocks.",
  example: `define.decor_style("fungal", { choices = { "toadstools" }, density = 0.08 })`,
  fields: {
    choices,
    density: defaulted(t.number({ min: 0, max: 1 }), 0.03, "The share of the floor that it covers."),
    frequency,
  },
  validate: (style, content) => checkBag(style, "choices", style.fields.choices, WALKABLE, content),
});

export const EXIT_STYLE = kind({
  name: "exit_style",
  doc: "Terrains for a recipe's exitstyle. The recipe's orientation says which way the exits lead.",
  example: `define.exit_style("ropes", { up = { "rope_up" }, down = { "rope_down" } })`,
  fields: {
    up: required(bagOf("terrain"), "Exits that lead up."),
    down: required(bagOf("terrain"), "Exits that lead down."),
    level: optional(bagOf("terrain"), "Onward exits that lead neither up nor down. Unset: those of `down`."),
    frequency,
  },
  validate: (style, content) =>
    (["up", "down", "level"] as const).flatMap((way) => {
      const bag = style.fields[way];
      return bag === undefined ? [] : checkBag(style, way, bag, WALKABLE, content);
    }),
});

export const MONSTER_STYLE = kind({
  name: "monster_style",
  doc: "Monsters for a recipe's monsterstyle, narrowed to those nearest the level's difficulty.",
  example: `define.monster_style("haunted", { queries = { { type = "undead" }, { tags = "ghostly" } } })`,
  fields: {
    choices: defaulted(bagOf("monster"), [], "Monsters that belong by name."),
    queries,
    strays: defaulted(t.number({ min: 0, max: 1 }), 0, "How likely any other monster is, where a member counts 1."),
    fallback: optional(t.id("monster_style"), "The style to use while this one is empty. Unset: every monster."),
    frequency,
  },
});

export const TREASURE_STYLE = kind({
  name: "treasure_style",
  doc: "A treasure list for a recipe's treasurestyle. Items above the level's difficulty are rarer.",
  example: `define.treasure_style("cellar", { choices = { "gold" }, queries = { { tags = "potion" } } })`,
  fields: {
    choices: defaulted(bagOf("item"), [], "Items that belong by name."),
    queries,
    fallback: optional(t.id("treasure_style"), "The style to use while this one is empty. Unset: the game's own."),
  },
});

export const STYLE_KINDS: readonly Kind<unknown>[] = [
  FLOOR_STYLE,
  WALL_STYLE,
  DOOR_STYLE,
  DECOR_STYLE,
  EXIT_STYLE,
  MONSTER_STYLE,
  TREASURE_STYLE,
];

/** For a game that defines no furnishing. */
export const BARE_FURNISHING = {
  key: undefined,
  chest: undefined,
  trapped_chest: {},
  traps: [],
  treasure: undefined,
  hidden_doors: true,
  piles: {},
  cells_per_monster: 70,
  cells_per_treasure: 110,
};

export const FURNISHING = kind({
  name: "furnishing",
  doc: "What a game furnishes its levels with, besides styles. The last one loaded counts.",
  example: `define.furnishing("dungeon", { key = "key", chest = "chest", traps = { "dart_trap" } })`,
  fields: {
    key: optional(t.id("item"), "The item that opens a lock. Without it, treasure is never locked."),
    chest: optional(t.id("item"), "The item that holds treasure. Without it, treasure lies on the floor."),
    trapped_chest: defaulted(t.map(t.any()), {}, "The fields that make a chest a trapped one."),
    traps: defaulted(bagOf("terrain"), [], "Terrains to hide in the floor near trapped treasure."),
    treasure: optional(t.id("treasure_style"), "The treasure of a recipe that names no style."),
    hidden_doors: defaulted(
      t.boolean(),
      BARE_FURNISHING.hidden_doors,
      "Treasure may be behind a hidden door by chance. It is off in a plain dungeon, which has no way to search.",
    ),
    piles: defaulted(t.map(t.integer({ min: 1 })), {}, "For items with a tag, the most in one pile at difficulty 1."),
    cells_per_monster: defaulted(
      t.number({ min: 1 }),
      BARE_FURNISHING.cells_per_monster,
      "A level gets one monster for this many open cells.",
    ),
    cells_per_treasure: defaulted(
      t.number({ min: 1 }),
      BARE_FURNISHING.cells_per_treasure,
      "A level gets one treasure for this many open cells.",
    ),
  },
});
