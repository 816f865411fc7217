// The entry, the exit and the locks, so placed that the level keeps the guarantees of a drawn map.
import { distancesFrom, farthest } from "../../grid/carving/distances.ts";
import { findRegions } from "../../grid/carving/regions.ts";
import { pointAt } from "../../grid/geometry.ts";
import { quote } from "../text/wording.ts";
import type { LegendChoice } from "../vault/vault-legend.ts";
import { TiledMistake } from "./element.ts";
import type { Site } from "./site.ts";
import type { MapObject } from "./tiled-map.ts";
import { sketchOf } from "./walls.ts";

/** Keys are followed through this many locks, one behind another. */
const DEEPEST_LOCKS = 40;

/** Takes the first entry that has room, and the first exit in reach of it. Gives the objects that it used. */
export function placeWays(site: Site, entries: readonly MapObject[], exits: readonly MapObject[]): Set<MapObject> {
  const { map, walls } = site;
  const sketch = sketchOf(map, walls);
  const { labels, sizes } = findRegions(sketch);
  if (sizes.length === 0) throw new TiledMistake(map, "every cell of the map is a wall. Choose fewer tiles as walls.");
  const used = new Set<MapObject>();
  const isFloor = (cell: number): boolean => walls[cell] === 0 && !site.isDoorAt(cell);
  function first(objects: readonly MapObject[], suits: (cell: number) => boolean): number | undefined {
    // One that stands in a walled-off room is not moved through the wall.
    const object = objects.find((it) => {
      const own = site.cellUnder(it);
      return (
        (own === undefined || walls[own] === 1 || labels[own] === labels[site.near(site.pointOf(it), suits) ?? -1]) &&
        site.near(site.pointOf(it), suits) !== undefined
      );
    });
    if (object) used.add(object);
    return object && site.settle(object, suits);
  }

  const drawn = first(entries, isFloor);
  const region =
    drawn === undefined ? sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size))) : labels[drawn];
  const isInRegion = (cell: number): boolean => labels[cell] === region;
  const hasRoom = (sizes[region ?? 0] ?? 0) > 1;
  site.exit = first(
    exits,
    (cell) => hasRoom && isInRegion(cell) && cell !== drawn && site.specAt(cell).lock === undefined,
  );
  site.entry =
    drawn ?? (site.exit === undefined ? middleOf(site, isInRegion) : farthest(distancesFrom(sketch, [site.exit])));
  if (drawn === undefined) site.notes.push(`The map has no start, so the entry is at ${site.cellText(site.entry)}.`);
  // Stairs take the place of a door.
  for (const cell of [site.entry, site.exit])
    if (cell !== undefined && site.isDoorAt(cell)) site.terrain[cell] = undefined;
  const cutOff = sizes.reduce((sum, size, label) => (label === region ? sum : sum + size), 0);
  if (cutOff > 0) site.notes.push(`Open cells that cannot be reached from the entry: ${cutOff}.`);
  site.add(site.entry, { mark: "entry" });
  if (site.exit !== undefined) site.add(site.exit, { mark: "exit" });
  return used;
}

function middleOf({ map, walls }: Site, suits: (cell: number) => boolean): number {
  let [best, least] = [0, Infinity];
  for (let cell = 0; cell < walls.length; cell++) {
    if (!suits(cell)) continue;
    const { x, y } = pointAt(map, cell);
    const distance = Math.abs(2 * x + 1 - map.width) + Math.abs(2 * y + 1 - map.height);
    if (distance < least) [best, least] = [cell, distance];
  }
  return best;
}

/** Takes off each lock whose key cannot be had: the level could not be made, or not be played through. */
export function dropStuckLocks(site: Site): void {
  const specs = [...site.specs];
  if (specs.every(([, { lock }]) => lock === undefined)) return;
  const sketch = sketchOf(site.map, site.walls);
  const keysOf = ({ key, fields }: LegendChoice): unknown[] => [key, fields?.["unlocks"]];
  const held = new Set<unknown>([undefined]);
  for (let depth = 0, before = 0; held.size > before && depth < DEEPEST_LOCKS; depth++) {
    before = held.size;
    const closed = new Uint8Array(site.walls.length);
    for (const [cell, { lock, item }] of specs)
      if (item === undefined && !held.has(lock) && cell !== site.entry) closed[cell] = 1;
    const steps = distancesFrom(sketch, [site.entry], closed);
    for (const [cell, spec] of specs) if ((steps[cell] ?? -1) >= 0) for (const key of keysOf(spec)) held.add(key);
  }
  for (const [cell, { lock, ...rest }] of specs) {
    if (lock === undefined || (held.has(lock) && cell !== site.entry)) continue;
    site.specs.set(cell, rest);
    const reason = `no key that "unlocks" it can be reached, so nothing at ${site.cellText(cell)} is locked.`;
    site.skipped.push({ name: `lock ${quote(lock)}`, reason });
  }
}
