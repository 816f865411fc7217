import { type DefinitionOf, kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { cellType } from "./cell.ts";
import { PICTURE_FIELDS } from "./entity.ts";
import { entityType, orderType } from "./handles.ts";
import { idleField } from "./idle-fields.ts";

export const TERRAIN = kind({
  name: "terrain",
  doc: "What a cell is made of.",
  example: `define.terrain("moss", { name = "moss", glyph = ",", colour = "#6a8f4a" })`,
  fields: {
    name: required(t.string(), "What the player calls it."),
    glyph: required(t.glyph(), "The character that shows it."),
    colour: defaulted(t.colour(), "#b0a590", "The colour of the glyph."),
    background: optional(t.colour(), "The colour behind the glyph."),
    ...PICTURE_FIELDS,
    solid: defaulted(t.boolean(), false, "Nothing walks through it."),
    opaque: defaulted(t.boolean(), false, "Nothing sees through it."),
    dangerous: defaulted(t.boolean(), false, "Travel and careful paths go round it."),
    opens_to: optional(t.id("terrain"), "Makes a solid terrain a door, which turns into this when opened."),
    closes_to: optional(t.id("terrain"), "Makes it an open door, which turns into this when closed."),
    on_enter: optional(t.hook({ entity: entityType }), "Runs when an entity has moved onto the cell."),
    on_bump: optional(
      t.hook({ player: entityType, cell: cellType }, orderType),
      "Runs when a player walks into the solid cell, in place of opening it or being stopped. It returns what the player does.",
    ),
  },
  validate: (terrain) =>
    terrain.fields.solid
      ? []
      : idleField(
          terrain,
          "on_bump",
          'this terrain is not solid, so its "on_bump" never runs. Add solid = true, or use "on_enter".',
        ),
});

export type Terrain = DefinitionOf<typeof TERRAIN>;
