import { pointAt } from "../../grid/geometry.ts";
import { DOORWAY, FLOOR, WALL } from "../../grid/sketch.ts";
import { branchAddress, type LevelAddress, type LevelPlan, type PlannedExit } from "../../protocol/plan.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import type { Floorplan } from "../geometry/floorplan.ts";
import type { LevelJob } from "../job.ts";
import { drawsMark } from "../kinds/vault.ts";
import { MOST_THINGS } from "../placing.ts";
import type { LevelStyles } from "./level-styles.ts";
import { keyTo } from "./loot.ts";
import { furnishPlaced } from "./placed.ts";
import { drawFrom, type Pool } from "./pools.ts";
import { CellDeck, FurnishingSite } from "./site.ts";
import { dressTerrain, scatterDecor } from "./terrain.ts";
import { type Hoard, isInTheOpen, layKey, placeTreasure, planHoard } from "./treasure.ts";

/** No monster starts within this many steps of the entry, if the level has room for that. */
const BREATHING_SPACE = 7;

/** Monsters come last, so that a new one changes nothing else. */
export function furnish(job: LevelJob, floorplan: Floorplan, styles: LevelStyles): LevelPlan {
  const { sketch } = floorplan;
  const { fields } = job.outline.recipe;
  const site = new FurnishingSite(job, floorplan, styles);
  const exits = fitExits(site);
  furnishPlaced(site, job.stream("placed"));

  let open = openCells(site);
  if (open.length > 0) {
    const hoard = planHoard(site, open);
    // A closet may have been built.
    if (hoard.closedOff.size > 0) open = openCells(site);
    scatterDecor(site, open, job.stream("decor"));
    const chestLock = placeTreasure(site, hoard, open);
    if (hoard.doorLock !== undefined) layKey(site, hoard, hoard.doorLock, open);
    const carried = placeMonsters(site, hoard, open, chestLock);
    if (chestLock !== undefined && !carried) layKey(site, hoard, chestLock, open);
  }
  const anchors = sketch.placements.flatMap(({ x, y, spec: { anchor, order, vault = 0 } }) =>
    anchor === undefined ? [] : { x, y, name: anchor, order, vault },
  );
  const oneWays = [...sketch.oneWays()]
    .filter(([cell, { isShortcut }]) => !isShortcut || styles.doors.length > 0 || sketch.cells[cell] !== DOORWAY)
    .map(([cell, way]) => ({ ...pointAt(sketch, cell), ...way }));
  return {
    name: job.outline.name,
    width: sketch.width,
    height: sketch.height,
    ...dressTerrain(site),
    entry: pointAt(sketch, floorplan.entry),
    exits,
    things: site.things,
    // Without a door style, a doorway is only floor.
    locks: [...site.locks]
      .filter(([cell]) => !site.fittings.has(cell) && (styles.doors.length > 0 || sketch.cells[cell] !== DOORWAY))
      .map(([cell, lock]) => ({ ...pointAt(sketch, cell), lock })),
    difficulty: styles.difficulty,
    darkness: fields.darkness ?? 0,
    outdoor: fields.outdoor ?? false,
    ...(anchors.length > 0 && { anchors }),
    ...(oneWays.length > 0 && { oneWays }),
  };
}

function fitExits(site: FurnishingSite): PlannedExit[] {
  const { job, floorplan, styles } = site;
  const { back, onward, recipe, map, isFinalMap } = job.outline;
  const random = job.stream("exit terrain");
  const exits: PlannedExit[] = [];

  function fit(role: PlannedExit["role"], cell: number, to: LevelAddress | undefined, pool: Pool): void {
    const terrain = drawFrom(pool, random);
    if (to === undefined || terrain === undefined) return;
    site.fittings.set(cell, terrain);
    exits.push({ ...pointAt(floorplan.sketch, cell), role, to });
  }

  const oneWay =
    isFinalMap && recipe.fields.exit_on_final_map === false && map !== undefined && !drawsMark(map, "entry");
  if (floorplan.sketch.cells[floorplan.entry] === DOORWAY) floorplan.sketch.cells[floorplan.entry] = FLOOR;
  fit("back", floorplan.entry, oneWay ? undefined : back, styles.back);
  fit("onward", floorplan.goal, onward, styles.onward);
  for (const { branch, cell } of floorplan.sides) {
    const id = branch.fields.entrance?.terrain;
    fit("side", cell, branchAddress(branch.id), id === undefined ? styles.side : [{ id, weight: 1 }]);
  }
  return exits;
}

/** The cells where things may be scattered: safe to stand on, no door, and not protected. */
function openCells({ job, floorplan }: FurnishingSite): Int32Array {
  const { cells, palette, protectedCells } = floorplan.sketch;
  const suitable = Uint8Array.from(palette, ({ name }, paint) => {
    if (paint <= DOORWAY) return Number(paint === FLOOR);
    const { solid, dangerous, closes_to } = job.content.get(TERRAIN, name).fields;
    return Number(!solid && !dangerous && closes_to === undefined);
  });
  const open = new Int32Array(cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (suitable[cells[cell] ?? WALL] === 1 && protectedCells[cell] === 0) open[count++] = cell;
  }
  return open.subarray(0, count);
}

/** Gives whether one of them carries the key to `lock`. */
function placeMonsters(site: FurnishingSite, hoard: Hoard, open: Int32Array, lock: string | undefined): boolean {
  const { job, floorplan, styles } = site;
  const random = job.stream("monsters");
  const usual = Math.round(open.length / Number(styles.furnishing.cells_per_monster));
  const room = Math.min(MOST_THINGS / 2, MOST_THINGS - site.things.length);
  // A typed array's `filter` would take a twentieth of the whole level's time.
  const away = new Int32Array(open.length);
  let distant = 0;
  for (let index = 0; index < open.length; index++) {
    const steps = floorplan.distances[open[index] ?? 0] ?? -1;
    if (steps < 0 || steps >= BREATHING_SPACE) away[distant++] = open[index] ?? 0;
  }
  const deck = new CellDeck(distant > 0 ? away.subarray(0, distant) : open.slice(), random);
  let carried = false;
  for (let count = Math.min(Math.max(1, usual), room); count > 0; count--) {
    const carries: boolean = lock !== undefined && !carried;
    const cell = deck.deal((it) => site.taken[it] === 0 && (!carries || isInTheOpen(site, hoard, it)));
    const id = drawFrom(styles.monsters, random);
    if (cell === undefined || id === undefined) break;
    site.put(cell, { kind: "monster", id, ...(carries && lock !== undefined && { contents: [keyTo(site, lock)] }) });
    carried ||= carries;
  }
  return carried;
}
