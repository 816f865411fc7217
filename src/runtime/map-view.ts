import { DOOR, OCCUPIED, SOLID } from "../grid/cells.ts";
import type { MapView, Tint } from "../protocol/frame.ts";
import { describeOneWay, ONE_WAY_ARROWS, ONE_WAY_COLOUR } from "../protocol/one-way.ts";
import type { Content } from "../schema/definition.ts";
import type { Entity } from "../sim/entity.ts";
import { LAYER, MARK } from "../sim/kinds/overlays.ts";
import type { Level } from "../sim/level.ts";
import { canSee, distance, sightRadius, squaredDistance, visibleCells } from "../sim/space/senses.ts";
import { entityView, feltView, inDrawingOrder, looksOf } from "../sim/view/looks.ts";
import { prefersTiles } from "../sim/view/tiles.ts";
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
  const reach = (viewer.fields.light ?? sightRadius(viewer, level)) + 1;
  for (const cell of visibleCells(viewer, level)) {
    const away = Math.sqrt(squaredDistance(viewer, level.pointOf(cell)));
    light[cell] = Math.max(1, 255 * (1 - (FALLOFF * away) / reach));
    terrain[cell] = (level.terrain[cell] ?? 0) + 1;
  }

  const isSeen = (entity: Entity): boolean =>
    light[level.cellOf(entity)] !== 0 && (!entity.fields.invisible || canSee(viewer, entity));
  const isKnown = (entity: Entity): boolean =>
    reveal || isSeen(entity) || (entity.noticedBy & (1 << player.index)) !== 0;
  const entities = (reveal ? level.entities() : noticeable(viewer, level))
    .filter((entity) => isKnown(entity) || (entity.blocks && distance(viewer, entity) <= viewer.fields.feels))
    .sort(inDrawingOrder)
    .map((entity) =>
      isKnown(entity) ? entityView(content, entity, viewer, isSeen(entity)) : feltView(entity, viewer),
    );
  const { key, width, height, facts } = level;
  const tints = [...oneWayTints(level, terrain), ...tintsOf(content, level, (cell) => reveal || light[cell] !== 0)];
  return {
    key,
    name: facts.name,
    width,
    height,
    looks: looksOf(content, level),
    ...(prefersTiles(content) && { prefersTiles: true }),
    terrain,
    light,
    flicker: viewer.fields.flicker,
    entities,
    tints,
    player: viewer.id,
  };
}

/** Things are remembered from any distance, but monsters are not, so those far away cost nothing. */
function noticeable(viewer: Entity, level: Level): Entity[] {
  const found = [...level.piles.values()].flatMap((pile) => [...pile]);
  const reach = Math.max(sightRadius(viewer, level), viewer.fields.feels);
  level.scan(viewer, reach, OCCUPIED, (monster) => found.push(monster));
  return found;
}

/** They are remembered with the terrain, which is `known`. A door keeps its glyph, and a hidden one shows nothing. */
function oneWayTints(level: Level, known: Uint16Array): Tint[] {
  return [...level.oneWays].flatMap(([cell, way]) => {
    const flags = level.palette[(known[cell] ?? 0) - 1]?.flags ?? SOLID;
    if ((flags & SOLID) !== 0) return [];
    const glyph = (flags & DOOR) === 0 ? ONE_WAY_ARROWS[way.towards] : undefined;
    return { ...level.pointOf(cell), name: describeOneWay(way), colour: ONE_WAY_COLOUR, glyph, strength: 0.6 };
  });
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
  for (const { id, cell } of level.marks.all) add(cell, content.find(MARK, id)?.fields, 1);
  return tints;
}
