import { SOLID } from "../../grid/cells.ts";
import type { EntityView, Look, TerrainLook } from "../../protocol/frame.ts";
import { Definition } from "../../schema/definition.ts";
import { pluralName } from "../../schema/naming.ts";
import { byId, type Entity } from "../entity.ts";
import type { PaletteEntry } from "../level.ts";
import { areEnemies } from "../space/senses.ts";

const FELT_COLOUR = "#a8a0c8";

/** `floor` is the background of a terrain that has none. */
export function lookOf({ id, terrain, flags }: PaletteEntry, floor: string | undefined): TerrainLook {
  const solid = (flags & SOLID) !== 0;
  if (terrain === undefined) return { name: `${id} (not loaded)`, glyph: solid ? "#" : ".", colour: "#77706a", solid };
  const { name, glyph, colour, background = floor } = terrain.fields;
  const picture = pictureOf(terrain.fields, terrain);
  return { name, glyph, colour, solid, ...(background !== undefined && { background }), ...picture };
}

/** A tile is a file of the mod that set it. */
function pictureOf(
  { icon, tile }: Pick<Look, "icon" | "tile">,
  definition: Definition | undefined,
): Pick<Look, "icon" | "tile"> {
  return { ...(icon && { icon }), ...(tile !== undefined && { tile: `${definition?.originOf("tile").mod}/${tile}` }) };
}

export function inDrawingOrder(a: Entity, b: Entity): number {
  return Number(a.blocks) - Number(b.blocks) || byId(a, b);
}

export function entityView(entity: Entity, viewer: Entity, seen: boolean): EntityView {
  const { id, x, y, kind, asleep, count, fields } = entity;
  return {
    id,
    x,
    y,
    kind,
    definition: entity.source.id,
    name: count > 1 ? `${count} ${pluralName(fields)}` : fields.name,
    glyph: fields.glyph,
    colour: fields.colour,
    ...pictureOf(fields, entity.definition),
    asleep,
    hostile: areEnemies(viewer, entity),
    seen,
    ...(entity.blocks && { health: { hp: entity.hp, max: fields.max_hp } }),
    ...(fields.underline !== undefined && { underline: fields.underline }),
    ...(fields.note !== undefined && { note: fields.note }),
  };
}

/** It tells where a monster is, and no more than its `felt_glyph` does of what it is. */
export function feltView(entity: Entity, viewer: Entity): EntityView {
  const { id, x, y, kind, fields } = entity;
  const look = { name: "something", glyph: fields.felt_glyph, colour: FELT_COLOUR };
  return {
    id,
    x,
    y,
    kind,
    ...look,
    definition: "",
    asleep: false,
    hostile: areEnemies(viewer, entity),
    seen: false,
    felt: true,
  };
}
