import { SOLID } from "../grid/cells.ts";
import type { EntityView, MapView, TerrainLook, Tint } from "../protocol/frame.ts";
import type { Content } from "../sim/content/definition.ts";
import { byId, type Entity } from "../sim/entity.ts";
import { LAYER, MARK } from "../sim/kinds/overlays.ts";
import type { Level, Paint } from "../sim/level.ts";
import { areEnemies, canSee, sightRadius, squaredDistance, visibleCells } from "../sim/space/senses.ts";
import type { Player } from "../sim/world.ts";

/** The share of the light that is lost at the edge of sight. */
const FALLOFF = 0.85;

/** A level as one player knows it. */
export function mapView(content: Content, player: Player, level: Level, reveal: boolean): MapView {
  const viewer = player.entity;
  const light = new Uint8Array(level.flags.length);
  const terrain = reveal
    ? level.terrain.map((paint) => paint + 1)
    : (level.known.get(player.index)?.slice() ?? new Uint16Array(light.length));
  const reach = sightRadius(viewer, level) + 1;
  for (const cell of visibleCells(viewer, level)) {
    light[cell] = 255 * (1 - (FALLOFF * Math.sqrt(squaredDistance(viewer, level.pointOf(cell)))) / reach);
    terrain[cell] = (level.terrain[cell] ?? 0) + 1;
  }

  const entities = level
    .entities()
    .flatMap((entity) => {
      const seen = light[level.cellOf(entity)] !== 0 && (!entity.fields.invisible || canSee(viewer, entity));
      const remembered = (entity.noticedBy & (1 << player.index)) !== 0;
      return seen || reveal || remembered ? { entity, seen } : [];
    })
    .sort((a, b) => Number(a.entity.blocks) - Number(b.entity.blocks) || byId(a.entity, b.entity))
    .map(({ entity, seen }) => entityView(entity, viewer, seen));
  const { key, width, height, facts, palette } = level;
  const tints = tintsOf(content, level, (cell) => reveal || light[cell] !== 0);
  return {
    key,
    name: facts.name,
    width,
    height,
    looks: palette.map((paint) => lookOf(paint, facts.background)),
    terrain,
    light,
    entities,
    tints,
    player: viewer.id,
  };
}

/** `floor` is the background of a terrain that has none. */
export function lookOf({ id, terrain, flags }: Paint, floor: string | undefined): TerrainLook {
  const solid = (flags & SOLID) !== 0;
  if (terrain === undefined) return { name: `${id} (not loaded)`, glyph: solid ? "#" : ".", colour: "#77706a", solid };
  const { name, glyph, colour, background = floor } = terrain.fields;
  return { name, glyph, colour, solid, ...(background !== undefined && { background }) };
}

function entityView(entity: Entity, viewer: Entity, seen: boolean): EntityView {
  const { id, x, y, kind, asleep, count, fields } = entity;
  return {
    id,
    x,
    y,
    kind,
    definition: entity.source.id,
    name: count > 1 ? `${count} ${fields.plural ?? fields.name}` : fields.name,
    glyph: fields.glyph,
    colour: fields.colour,
    asleep,
    hostile: areEnemies(viewer, entity),
    seen,
    ...(entity.blocks && { health: { hp: entity.hp, max: fields.max_hp } }),
  };
}

function tintsOf(content: Content, level: Level, shown: (cell: number) => boolean): Tint[] {
  const tints: Tint[] = [];
  const add = (cell: number, look: Pick<Tint, "name" | "colour" | "glyph"> | undefined, strength: number): void => {
    if (look === undefined || !shown(cell)) return;
    tints.push({ ...level.pointOf(cell), name: look.name, colour: look.colour, glyph: look.glyph, strength });
  };
  for (const [id, amounts] of level.layers) {
    const look = content.find(LAYER, id)?.fields;
    amounts.forEach((amount, cell) => amount > 0 && add(cell, look, Math.min(1, amount)));
  }
  for (const { id, cell } of level.marks) add(cell, content.find(MARK, id)?.fields, 1);
  return tints;
}
