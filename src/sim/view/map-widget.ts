import { fieldOfView } from "../../grid/sight.ts";
import type { Point } from "../../protocol/command.ts";
import type { Widget } from "../../protocol/panel.ts";
import type { Content } from "../../schema/definition.ts";
import type { Level } from "../level.ts";
import type { Player } from "../world.ts";
import { entityView, inDrawingOrder, looksOf } from "./looks.ts";
import { prefersTiles } from "./tiles.ts";

const LIT = 200;

/** A square of any level: what a player knows of it, and all that can be seen within `sight` of its centre. */
export function mapWidget(
  content: Content,
  player: Player,
  level: Level,
  centre: Point,
  radius: number,
  sight: number | undefined,
): Widget {
  const side = 2 * radius + 1;
  const placed = ({ x, y }: Point): Point => ({ x: x - centre.x + radius, y: y - centre.y + radius });
  const inSight = new Set<number>();
  if (sight !== undefined && level.contains(centre)) {
    const cells = new Int32Array(2 * (2 * sight + 3) * (2 * sight + 3));
    for (const cell of cells.subarray(0, fieldOfView(level, centre.x, centre.y, sight, cells))) inSight.add(cell);
  }
  const known = level.known.get(player.index);
  const [terrain, light] = [new Uint16Array(side * side), new Uint8Array(side * side)];
  for (let at = 0; at < terrain.length; at++) {
    const point = { x: centre.x - radius + (at % side), y: centre.y - radius + Math.floor(at / side) };
    if (!level.contains(point)) continue;
    const cell = level.cellOf(point);
    terrain[at] = inSight.has(cell) ? (level.terrain[cell] ?? 0) + 1 : (known?.[cell] ?? 0);
    if (inSight.has(cell)) light[at] = LIT;
  }
  const viewer = player.entity;
  const entities = level
    .entities()
    .filter((entity) => inSight.has(level.cellOf(entity)) && (!entity.fields.invisible || viewer.fields.sees_invisible))
    .sort(inDrawingOrder)
    .map((entity) => ({ ...entityView(content, entity, viewer, true), ...placed(entity) }))
    .filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < side);
  const { key, facts } = level;
  const looks = looksOf(content, level);
  const tiling = { prefersTiles: prefersTiles(content), corner: { x: centre.x - radius, y: centre.y - radius } };
  const size = { width: side, height: side };
  const map = { key, name: facts.name, ...size, looks, terrain, light, entities, tints: [], player: viewer.id };
  return { type: "map", map: { ...map, ...tiling }, centre: placed(centre) };
}
