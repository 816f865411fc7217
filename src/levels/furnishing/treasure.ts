import { distancesFrom } from "../../grid/carving/distances.ts";
import type { Random } from "../../grid/random.ts";
import { DOORWAY } from "../../grid/sketch.ts";
import type { PlannedThing } from "../../protocol/plan.ts";
import type { Content } from "../../schema/definition.ts";
import { engineField } from "../../schema/namesakes.ts";
import { FURNISHING } from "../kinds/styles.ts";
import { checkFields, MOST_THINGS } from "../placing.ts";
import { drawTreasure, drawTreasures, keyTo } from "./loot.ts";
import { buildCloset, findNook, type Nook } from "./nook.ts";
import { drawFrom } from "./pools.ts";
import { CellDeck, type FurnishingSite } from "./site.ts";

const CONCENTRATED = 1;
const HIDDEN = 2;
const LOCKED_CHEST = 4;
const LOCKED_DOORS = 8;
const TRAPPED = 16;
const SPARSE = 32;
const RICH = 64;
const OPTIONS = [CONCENTRATED, HIDDEN, LOCKED_CHEST, LOCKED_DOORS, TRAPPED, SPARSE, RICH];
const CHANCE_OF_OPTION = 0.2;
const TREASURES_TO_A_CHEST = 6;
const MOST_CHESTS = 12;

/** Where a level keeps its treasure, decided before anything is put on it. */
export interface Hoard {
  readonly options: number;
  /** Cells for chests, the best first. */
  readonly spots: readonly number[];
  /** The cells behind its locked or hidden door, and that door. */
  readonly closedOff: ReadonlySet<number>;
  readonly doorLock: string | undefined;
}

/** Chooses the treasure options and the place for the chests, and locks or hides the door to it. */
export function planHoard(site: FurnishingSite, open: Int32Array): Hoard {
  const { job, floorplan, styles } = site;
  const { recipe } = job.outline;
  const random = job.stream("hoard");
  const asked = recipe.fields.treasureoptions ?? 0;
  let options = asked || OPTIONS.reduce((sum, option) => (random.chance(CHANCE_OF_OPTION) ? sum + option : sum), 0);
  if (styles.treasure.length === 0) options = 0;
  if (styles.doors.length === 0) options &= ~(HIDDEN | LOCKED_DOORS);
  if (asked === 0 && !engineField(styles.furnishing, "hidden_doors")) options &= ~HIDDEN;
  if (styles.furnishing.key === undefined) options &= ~(LOCKED_CHEST | LOCKED_DOORS);
  if ((options & ~(SPARSE | RICH)) === 0) return { options, spots: [], closedOff: new Set(), doorLock: undefined };

  // Options that came by chance use the doors that there are, and leave the layout's shape alone.
  const wantsDoor = (options & (HIDDEN | LOCKED_DOORS)) !== 0;
  let nook = wantsDoor || !floorplan.goalIsMarked ? findNook(site, wantsDoor && asked === 0, random) : undefined;
  if (wantsDoor && asked !== 0) {
    nook ??= buildCloset(site, open, random);
    if (nook === undefined) job.warn(recipe.originOf("treasureoptions"), "the level has no place for a treasure door.");
  }
  const spots = spotsIn(site, nook, open);
  if (!wantsDoor || nook === undefined) return { options, spots, closedOff: new Set(), doorLock: undefined };

  const doorLock = (options & LOCKED_DOORS) === 0 ? undefined : `door of ${job.key}`;
  floorplan.sketch.cells[nook.gap] = DOORWAY;
  site.taken[nook.gap] = 1;
  if (doorLock !== undefined) site.locks.set(nook.gap, doorLock);
  if ((options & HIDDEN) !== 0) site.hidden.add(nook.gap);
  return { options, spots, closedOff: new Set([nook.gap, ...nook.cells]), doorLock };
}

/** The back of the nook or, without one, the cells round the level's goal. */
function spotsIn(site: FurnishingSite, nook: Nook | undefined, open: Int32Array): number[] {
  const { sketch, goal } = site.floorplan;
  const distances = distancesFrom(sketch, [nook?.gap ?? goal]);
  const steps = (cell: number): number => distances[cell] ?? -1;
  const near = nook?.cells ?? Array.from(open.filter((cell) => steps(cell) >= 0 && steps(cell) <= MOST_CHESTS));
  const sign = nook === undefined ? 1 : -1;
  return near
    .filter((cell) => site.isPlain(cell))
    .sort((one, other) => sign * (steps(one) - steps(other)))
    .slice(0, MOST_CHESTS);
}

/** Puts down the chests and the loose treasure, and gives the lock that a monster should have the key to. */
export function placeTreasure(site: FurnishingSite, hoard: Hoard, open: Int32Array): string | undefined {
  const { job, styles } = site;
  const { options, spots } = hoard;
  if (styles.treasure.length === 0) return undefined;
  const random = job.stream("treasure");
  const usual = Math.max(2, Math.min(open.length / Number(styles.furnishing.cells_per_treasure), MOST_THINGS / 5));
  const amount = Math.round(usual * ((options & SPARSE) === 0 ? 1 : 0.5) * ((options & RICH) === 0 ? 1 : 2));
  const share = (options & CONCENTRATED) === 0 ? Math.min(Math.ceil(amount / 2), 2 * TREASURES_TO_A_CHEST) : amount;
  const hoarded = spots.length === 0 ? 0 : share;

  const { chest } = styles.furnishing;
  const lock = (options & LOCKED_CHEST) !== 0 && chest !== undefined && hoarded > 0 ? `chest of ${job.key}` : undefined;
  const trapped = (options & TRAPPED) !== 0;
  const fields = {
    ...(lock !== undefined && { lock }),
    ...(trapped && trappedFields(job.content)),
  };
  const cells = spots.slice(0, Math.ceil(hoarded / TREASURES_TO_A_CHEST));
  for (const [index, cell] of cells.entries()) {
    const contents = drawTreasures(site, Math.floor((hoarded + index) / cells.length), random);
    const things: PlannedThing[] = chest === undefined ? contents : [{ kind: "item", id: chest, fields, contents }];
    for (const thing of things) site.put(cell, thing);
  }
  if (trapped) for (const cell of cells) setTrapBeside(site, cell, random);

  const deck = new CellDeck(open.slice(), random);
  for (let count = hoarded; count < amount; count++) {
    const cell = deck.deal((it) => site.taken[it] === 0);
    const thing = drawTreasure(site, random);
    if (cell === undefined || thing === undefined) break;
    site.put(cell, thing);
    if (trapped && random.chance(0.25)) setTrapBeside(site, cell, random);
  }
  return lock;
}

function trappedFields(content: Content): PlannedThing["fields"] {
  const furnishing = content.all(FURNISHING).at(-1);
  return (
    furnishing &&
    checkFields(content, "item", furnishing.fields.trapped_chest, furnishing.originOf("trapped_chest").mod)
  );
}

function setTrapBeside(site: FurnishingSite, cell: number, random: Random): void {
  const { width } = site.floorplan.sketch;
  const beside = [
    cell - width,
    cell + width,
    ...(cell % width > 0 ? [cell - 1] : []),
    ...((cell + 1) % width > 0 ? [cell + 1] : []),
  ];
  const spot = random.pick(beside.filter((it) => site.isPlain(it)));
  const trap = drawFrom(site.styles.traps, random);
  if (spot === undefined || trap === undefined) return;
  site.traps.set(spot, trap);
  site.taken[spot] = 1;
}

/** Whether a cell can be reached with no key and no search. */
export function isInTheOpen(site: FurnishingSite, hoard: Hoard, cell: number): boolean {
  return (site.floorplan.distances[cell] ?? -1) >= 0 && !hoard.closedOff.has(cell);
}

/** Lays a key where it can be had at once. With nowhere else left, that is the entry. */
export function layKey(site: FurnishingSite, hoard: Hoard, lock: string, open: Int32Array): void {
  const deck = new CellDeck(open.slice(), site.job.stream(`key to ${lock}`));
  const free = deck.deal((cell) => site.taken[cell] === 0 && isInTheOpen(site, hoard, cell));
  site.put(free ?? site.floorplan.entry, keyTo(site, lock));
}
