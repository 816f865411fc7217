import { OCCUPIED } from "../../grid/cells.ts";
import { TERRAIN, type Terrain } from "../kinds/terrain.ts";
import type { Level } from "../level.ts";
import type { World } from "../world.ts";

/** How far to look for a wall or a floor that can serve as a disguise. */
const REACH = 3;

/** Turns a cell into the terrain that it hides. A lock stays. */
export function reveal(level: Level, cell: number): boolean {
  const [secret, lock] = [level.secrets.get(cell), level.locks.get(cell)];
  if (secret === undefined) return false;
  level.setTerrain(cell, secret);
  level.setLock(cell, lock);
  return true;
}

/**
 * Makes a terrain the secret of a cell: `id`, or else what is there. False on an exit, if something stands in a doorway, or if
 * nothing near would pass as a disguise.
 */
export function hide({ content }: World, level: Level, cell: number, id?: string, disguise?: string): boolean {
  const present = level.paletteEntryAt(cell)?.terrain;
  const given = content.find(TERRAIN, id ?? level.secrets.get(cell) ?? present?.id ?? "");
  if (given === undefined || level.exits.some((exit) => level.cellOf(exit) === cell)) return false;
  const secret = content.get(TERRAIN, given.fields.closes_to ?? given.id);
  const suits = (terrain: Terrain | undefined): terrain is Terrain =>
    terrain !== undefined && disguises(terrain, secret);
  const cover =
    disguise === undefined
      ? suits(present)
        ? present
        : commonest(level, cell, suits)
      : content.get(TERRAIN, disguise);
  if (cover === undefined) return false;
  const isTaken = level.has(cell, OCCUPIED) || level.piles.has(cell);
  if (cover.fields.solid && !present?.fields.solid && isTaken) return false;
  const lock = secret.fields.opens_to === undefined ? undefined : level.locks.get(cell);
  level.setTerrain(cell, cover.id);
  level.setLock(cell, lock);
  level.secrets.set(cell, secret.id);
  return true;
}

/** A door looks like wall, and anything else like floor. */
function disguises({ id, fields }: Terrain, secret: Terrain): boolean {
  const isPlain = (fields.opens_to ?? fields.closes_to ?? fields.on_enter ?? fields.on_bump) === undefined;
  const isWall = secret.fields.opens_to !== undefined;
  return id !== secret.id && isPlain && !fields.dangerous && fields.solid === isWall;
}

/** In the nearest ring of cells that has any. An exit's terrain would promise a way that is not there. */
function commonest(
  level: Level,
  cell: number,
  suits: (terrain: Terrain | undefined) => terrain is Terrain,
): Terrain | undefined {
  const centre = level.pointOf(cell);
  const counts = new Map<Terrain, number>();
  for (let ring = 1; ring <= REACH && counts.size === 0; ring++) {
    for (let y = centre.y - ring; y <= centre.y + ring; y++) {
      for (let x = centre.x - ring; x <= centre.x + ring; x++) {
        const terrain = level.contains({ x, y }) ? level.paletteEntryAt(level.cellOf({ x, y }))?.terrain : undefined;
        if (suits(terrain) && !level.exits.some((exit) => exit.x === x && exit.y === y))
          counts.set(terrain, (counts.get(terrain) ?? 0) + 1);
      }
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
