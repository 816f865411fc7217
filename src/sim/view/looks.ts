import { SOLID } from "../../grid/cells.ts";
import type { EntityView, TerrainLook } from "../../protocol/frame.ts";
import type { Content } from "../../schema/definition.ts";
import { pluralName } from "../../schema/naming.ts";
import { byId, type Entity } from "../entity.ts";
import type { Level, PaletteEntry } from "../level.ts";
import { areEnemies } from "../space/senses.ts";
import { entityTileView, isJoinedTo, tileView } from "./tiles.ts";

const FELT_COLOUR = "#a8a0c8";

/** A look without its tile. `floor` is the background of a terrain that has none. */
export function lookOf({ id, terrain, flags }: PaletteEntry, floor: string | undefined): TerrainLook {
  const solid = (flags & SOLID) !== 0;
  if (terrain === undefined) return { name: `${id} (not loaded)`, glyph: solid ? "#" : ".", colour: "#77706a", solid };
  const { name, glyph, colour, icon, background = floor } = terrain.fields;
  return { name, glyph, colour, solid, ...(background !== undefined && { background }), ...(icon && { icon }) };
}

/** The looks of a level's terrains, with their tiles. */
export function looksOf(content: Content, { palette, facts }: Level): TerrainLook[] {
  return palette.map((paint) => {
    const [look, { terrain }] = [lookOf(paint, facts.background), paint];
    const tile = terrain && tileView(content, terrain, terrain.fields.tile);
    if (!terrain || !tile) return look;
    if (!tile.cells?.isJoined) return { ...look, tile };
    const joins = palette.flatMap((other, index) => (other.terrain && isJoinedTo(terrain, other.terrain) ? index : []));
    return { ...look, tile, joins };
  });
}

export function inDrawingOrder(a: Entity, b: Entity): number {
  return Number(a.blocks) - Number(b.blocks) || byId(a, b);
}

export function entityView(content: Content, entity: Entity, viewer: Entity, seen: boolean): EntityView {
  const { id, x, y, kind, asleep, count, fields } = entity;
  const tile = entityTileView(content, entity);
  return {
    id,
    x,
    y,
    kind,
    definition: entity.source.id,
    name: count > 1 ? `${count} ${pluralName(fields)}` : fields.name,
    glyph: fields.glyph,
    colour: fields.colour,
    ...(fields.icon && { icon: fields.icon }),
    ...(tile && { tile }),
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
