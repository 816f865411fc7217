import { kind } from "../../schema/definition.ts";
import { defaulted, optional, required, t, type ValueOf } from "../../schema/types.ts";

const side = t.integer({ min: 1, max: 512 });
const gap = t.integer({ min: 0, max: 512 });
const place = t.integer({ min: 1, max: 2048 });
const count = t.integer({ min: 1, max: 64 });

export const SHEET = kind({
  name: "sheet",
  doc: "A PNG that is cut into cells, for the `tile` of an entity or a terrain.",
  example: `define.sheet("tiles", { file = "tiles/sheet.png", size = 16 })`,
  fields: {
    file: required(t.string(), 'A PNG of this mod, such as "tiles/sheet.png".'),
    size: defaulted(side, 16, "The side of a cell, in pixels."),
    width: optional(side, "The width of a cell, in place of `size`."),
    height: optional(side, "The height of a cell, in place of `size`."),
    margin: defaulted(gap, 0, "The pixels before the first column, and above the first row."),
    spacing: defaulted(gap, 0, "The pixels between cells."),
    turns_tiles_on: defaulted(t.boolean(), true, "A player who has not chosen glyphs or tiles sees tiles."),
  },
});

const cellsType = t.record(
  {
    sheet: required(t.id("sheet"), "The sheet that holds it."),
    column: defaulted(place, 1, "The column of its first cell, from 1."),
    row: defaulted(place, 1, "The row of its first cell, from 1."),
    frames: defaulted(count, 1, "How many cells it shows in turn."),
    frame_time: defaulted(t.integer({ min: 50, max: 60_000 }), 400, "How many milliseconds a frame lasts."),
    variants: defaulted(count, 1, "How many drawings there are. Each cell of the map, or each entity, keeps to one."),
    joins: optional(
      t.union(required(t.boolean(), "Its like"), required(t.list(t.id("terrain")), "Listed terrains")),
      "For terrain: 16 cells, picked by the neighbours that it joins. A wall joins walls and doors, or those listed.",
    ),
    tinted: defaulted(t.boolean(), false, "Its pixels are multiplied by `colour`, so one grey drawing serves many."),
  },
  "Tile",
);

/** A form calls each member by its doc. */
export const tileType = t.union(required(t.string(), "A PNG"), required(cellsType, "A cell of a sheet"));

export type Tile = ValueOf<typeof tileType>;
