import { ICONS } from "../../protocol/icons.ts";
import { defaulted, optional, placed, required, t, type ValuesOf } from "../../schema/types.ts";
import { tileType } from "./sheet.ts";

export const PICTURE_FIELDS = {
  icon: placed(
    80,
    optional(t.choice(...ICONS), "Drawn in its colour in place of the glyph, while tiles are shown."),
    "Looks",
  ),
  tile: placed(
    90,
    optional(tileType, 'A PNG of this mod, such as "tiles/wolf.png", or a cell of a sheet. It replaces the icon.'),
    "Looks",
  ),
};

/** The fields of every kind that can be spawned. */
export const ENTITY_FIELDS = {
  name: placed(10, required(t.string(), "What the player calls one."), "Looks"),
  plural: placed(
    40,
    optional(
      t.string(),
      "What the player calls several. By default, and after a change of `name`, the English plural of that.",
    ),
    "Looks",
  ),
  proper_name: defaulted(t.boolean(), false, 'The name takes no "the" or "a".'),
  description: placed(70, defaulted(t.string(), "", "What the player reads about it."), "Looks"),
  glyph: placed(50, required(t.glyph(), "The character that shows it."), "Looks"),
  colour: placed(60, defaulted(t.colour(), "#d8cdb8", "The colour of the glyph."), "Looks"),
  ...PICTURE_FIELDS,
  underline: optional(t.colour(), "The colour of a mark under its glyph."),
  note: optional(t.string(), 'What that mark means, such as "unique". It is shown with its name.'),
  tags: defaulted(t.list(t.string()), [], "Free words that queries and styles can ask for."),
  flags: placed(10, defaulted(t.list(t.id("flag")), [], "Its traits.")),
};

/** The fields by which levels are furnished. */
export const SPAWN_FIELDS = {
  level: placed(10, defaulted(t.integer({ min: 0, max: 1000 }), 1, "The difficulty at which it belongs.")),
  frequency: defaulted(t.number({ min: 0, max: 1e6 }), 1, "Its weight in random picks; 0 is never."),
  branches: defaulted(t.list(t.id("branch")), [], "The only branches where it is picked; empty is all."),
};

/** The fields of what acts and can be hurt. */
export const ACTOR_FIELDS = {
  max_hp: placed(20, defaulted(t.integer({ min: 1 }), 10, "Its health when unhurt.")),
  speed: placed(30, defaulted(t.integer({ min: 1, max: 200 }), 10, "10 is one action a turn, and 20 is two.")),
  melee_damage: defaulted(t.dice(), "1", "What its melee attack deals, unless a handler of `attack` says otherwise."),
  sight: defaulted(t.integer({ min: 0, max: 100 }), 8, "How many cells far it sees."),
  feels: defaulted(t.integer({ min: 0, max: 100 }), 0, "A player feels the monsters within this many steps, unseen."),
  felt_glyph: defaulted(t.glyph(), "?", "The character that shows it when it is felt."),
  light: optional(t.number({ min: 0, max: 100 }), "How far a player's light is drawn. It does not change sight."),
  flicker: defaulted(t.number({ min: 0, max: 1 }), 0, "How much a player's light wavers."),
  faction: defaulted(t.integer({ min: 0 }), 1, "Faction 0, the players', is the enemy of every other."),
  peaceful: defaulted(t.boolean(), false, "Its faction makes it nobody's enemy; a feud still does."),
  starts_asleep: defaulted(t.boolean(), false, "It spawns asleep, and costs no time until it is woken."),
  held: defaulted(t.boolean(), false, "It loses its turns."),
  stationary: defaulted(t.boolean(), false, "It never walks."),
  opens_doors: defaulted(t.boolean(), false, "It opens doors by walking into them."),
  passes_walls: defaulted(t.boolean(), false, "It walks through every cell but the level's edge."),
  invisible: defaulted(t.boolean(), false, "Only those with `sees_invisible` see it."),
  sees_invisible: defaulted(t.boolean(), false, "It sees the invisible."),
  behaviours: placed(
    30,
    defaulted(t.list(t.entry("behaviour")), [], "Its mind: each is asked in turn until one acts."),
  ),
  corpse: optional(t.id("corpse"), "What it leaves when it dies."),
  corpse_effects: placed(40, defaulted(t.list(t.entry("corpse_effect")), [], "What its corpse does.")),
};

/** The fields of what lies about and can be carried. */
export const OBJECT_FIELDS = {
  portable: defaulted(t.boolean(), true, "It can be picked up."),
  stacks: defaulted(t.boolean(), false, "Like ones with no `data` merge in a holder, and `count` says how many."),
  lock: optional(t.string(), "The name of the lock that keeps its contents in."),
  unlocks: optional(t.string(), "The name of the lock that it opens."),
  modifies: optional(t.changes("monster"), "What it changes in its holder while it is `equipped`."),
};

/** What the engine reads of any entity. A kind that lacks a field has that field's default. */
export const ENGINE_FIELDS = { ...ENTITY_FIELDS, ...ACTOR_FIELDS, ...OBJECT_FIELDS };

export type EntityFields = ValuesOf<typeof ENGINE_FIELDS>;
