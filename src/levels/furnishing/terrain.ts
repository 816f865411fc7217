import { findRegions } from "../../grid/carving/regions.ts";
import { pointAt } from "../../grid/geometry.ts";
import type { Random } from "../../grid/random.ts";
import { DOORWAY, FLOOR, WALL } from "../../grid/sketch.ts";
import type { LevelPlan } from "../../protocol/plan.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import { doorPaints, isInGap } from "../geometry/repair.ts";
import { imagesOf, originalOf } from "../geometry/symmetry.ts";
import { drawFrom, type Pool } from "./pools.ts";
import type { FurnishingSite } from "./site.ts";

/** Anything smaller is a bend in a corridor. */
const SMALLEST_ROOM = 4;

/** Fills the roles from the styles. What is drawn for a cell is drawn for its mirror images too. */
export function dressTerrain(site: FurnishingSite): Pick<LevelPlan, "palette" | "terrain" | "secrets" | "background"> {
  const { job, floorplan, styles } = site;
  const { sketch, symmetry } = floorplan;
  const { cells } = sketch;
  const random = job.stream("terrain");
  const palette: string[] = [];
  const indexOf = (id: string): number => (palette.includes(id) ? palette.indexOf(id) : palette.push(id) - 1);
  const draw = (pool: Pool): number => {
    const id = drawFrom(pool, random);
    // Floors and walls are never empty, so this is a doorway with no door: the floor, which is drawn first.
    return id === undefined ? 0 : indexOf(id);
  };
  const floor = draw(styles.floors);
  const wall = draw(styles.walls);
  const paints = Uint16Array.from(sketch.palette, ({ name }, paint) =>
    paint === WALL ? wall : paint <= DOORWAY ? floor : indexOf(name),
  );
  const terrain = new Uint16Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) terrain[cell] = paints[cells[cell] ?? WALL] ?? wall;
  if (job.outline.recipe.fields.multiple_floors === true) floorRooms(site, terrain, () => draw(styles.floors));

  for (let cell = cells.indexOf(DOORWAY); cell >= 0; cell = cells.indexOf(DOORWAY, cell + 1)) {
    const original = originalOf(sketch, symmetry, cell);
    terrain[cell] = original < cell && cells[original] === DOORWAY ? (terrain[original] ?? 0) : draw(styles.doors);
  }
  for (const [cell, id] of site.fittings) terrain[cell] = indexOf(id);

  const doors = doorPaints(job.content, sketch);
  const secrets = [...site.traps].map(([cell, trap]) => ({ ...pointAt(sketch, cell), terrain: trap }));
  for (const cell of site.hidden) {
    if (site.fittings.has(cell) || site.traps.has(cell)) continue;
    secrets.push({ ...pointAt(sketch, cell), terrain: palette[terrain[cell] ?? 0] ?? "" });
    terrain[cell] = doors[cells[cell] ?? WALL] === 1 ? wall : floor;
  }
  const { background } = job.content.get(TERRAIN, palette[floor] ?? "").fields;
  return { palette, terrain, secrets, ...(background !== undefined && { background }) };
}

/** A room is floor that doors and gaps part from the rest. */
function floorRooms(
  { floorplan: { sketch, symmetry } }: FurnishingSite,
  terrain: Uint16Array,
  draw: () => number,
): void {
  const rooms = sketch.blank(sketch.width, sketch.height);
  for (let cell = 0; cell < terrain.length; cell++) {
    if (sketch.cells[cell] === FLOOR && !isInGap(sketch, cell)) rooms.cells[cell] = FLOOR;
  }
  const { labels, sizes } = findRegions(rooms);
  const floors: number[] = [];
  for (let cell = 0; cell < terrain.length; cell++) {
    const room = labels[cell] ?? -1;
    if ((sizes[room] ?? 0) < SMALLEST_ROOM) continue;
    terrain[cell] = floors[room] ??= floors[labels[originalOf(sketch, symmetry, cell)] ?? -1] ?? draw();
  }
}

export function scatterDecor(site: FurnishingSite, open: Int32Array, random: Random): void {
  const { sketch, symmetry } = site.floorplan;
  const copies = imagesOf(sketch, symmetry, 0).length;
  for (let count = Math.round((open.length * site.styles.decorDensity) / copies); count > 0; count--) {
    const images = imagesOf(sketch, symmetry, random.pick(open) ?? 0);
    const decor = drawFrom(site.styles.decor, random);
    if (decor === undefined || !images.every((cell) => site.isPlain(cell))) continue;
    for (const cell of images) site.fittings.set(cell, decor);
  }
}
