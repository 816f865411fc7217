import { LIMITS } from "../../protocol/limits.ts";
import { COMPASS } from "../../protocol/one-way.ts";
import { optional, t, type ValueOf } from "../../schema/types.ts";

const PLACEMENT_FIELDS = {
  terrain: optional(t.string(), `A role ("floor", "wall" or "door") or the id of a terrain. Under a thing: floor.`),
  monster: optional(t.id("monster"), "A monster that stands here."),
  item: optional(t.id("item"), "An item that lies here."),
  random: optional(t.choice("monster", "treasure", "chest", "decor", "trap"), "Something from the level's own styles."),
  fields: optional(t.map(t.any()), "Values of the monster, or else of the item, such as `hp`, `asleep` or `count`."),
  contents: optional(t.list(t.id("item")), "What the monster carries, or else what the item holds."),
  counts: optional(
    t.list(t.integer({ min: 1, max: LIMITS.stack })),
    "How many of each of `contents`, in order. Unset: 1.",
  ),
  lock: optional(t.string(), "Locks the item or chest, or else the door, with a lock of this name."),
  key: optional(t.string(), "The key to the lock of this name. A monster here carries it."),
  hidden: optional(t.boolean(), "The terrain is a secret: a door looks like wall, and anything else like floor."),
  one_way: optional(t.choice(...COMPASS), "Nobody steps onto the cell against this direction."),
  opens_from: optional(t.choice(...COMPASS), "A door that opens only from this side, and is then an ordinary one."),
  mark: optional(t.choice("entry", "exit"), "The level's entry, or its onward exit, is here."),
  anchor: optional(
    t.string(),
    "Names the cell, for `level:anchors`. In a legend, a number after the name is its `order`.",
  ),
  order: optional(t.integer({ min: 0, max: 1_000_000 }), "Its place among the anchors of that name."),
  weight: optional(t.number({ min: 0 }), "Its share among the choices of a `one_of`. Unset: 1."),
};

const PLACEMENT = t.record(PLACEMENT_FIELDS, "Placement");

/** What to put on one cell: an argument of `grid:place`, and an entry of a vault's legend. Text is a terrain. */
export const SPEC = t.union(
  t.string(),
  t.record(
    {
      ...PLACEMENT_FIELDS,
      one_of: optional(t.list(t.union(t.string(), PLACEMENT)), "Weighted choices. One is added to the other fields."),
    },
    "Spec",
  ),
);

/** A spec whose choice has been made. */
export type Placement = Partial<ValueOf<typeof PLACEMENT>>;
export type Spec = string | (Placement & { readonly one_of?: readonly (string | Placement)[] });
