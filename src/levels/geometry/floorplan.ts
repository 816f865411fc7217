import { distancesFrom } from "../../grid/carving/distances.ts";
import { mirror } from "../../grid/carving/mirror.ts";
import { expand2x } from "../../grid/carving/scale.ts";
import { resized } from "../../grid/carving/stamp.ts";
import { cellOf, pointAt } from "../../grid/geometry.ts";
import type { Random } from "../../grid/random.ts";
import { DOORWAY, Sketch } from "../../grid/sketch.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { Content } from "../../schema/definition.ts";
import { Canvas } from "../canvas.ts";
import type { LevelJob } from "../job.ts";
import type { Branch } from "../kinds/branch.ts";
import type { Vault } from "../kinds/vault.ts";
import { layoutParams, onParamLine } from "../layout-params.ts";
import type { LevelSketch, Placed } from "../placing.ts";
import { vaultCount } from "../recipe-check.ts";
import { hasDoors, isNone } from "../recipe-fields.ts";
import { seedNameOfBranch } from "../seed-names.ts";
import { VaultPool } from "../vault-pool.ts";
import { wholeMap } from "./drawn.ts";
import { barriersOf, ExitPlaces } from "./exits.ts";
import { keepingGates } from "./gates.ts";
import { brokenGuarantee, cellText, explore } from "./guarantees.ts";
import { oneWayTrap } from "./one-way-traps.ts";
import { connectMirrored, doorPaints, dropBuried, removeInnerWalls, removeStrayDoors, sealBorder } from "./repair.ts";
import { chooseShape, type LevelShape } from "./shape.ts";
import { type Symmetry, symmetryOf } from "./symmetry.ts";
import { fitVaults } from "./vaults.ts";

const ATTEMPTS = 8;

/** A level that keeps the guarantees, before it is furnished. */
export interface Floorplan {
  readonly sketch: LevelSketch;
  /** The id of the layout, or of the drawn map. */
  readonly source: string;
  readonly symmetry: Symmetry;
  readonly vaults: readonly string[];
  readonly entry: number;
  /** Where the onward exit is, or on a last level would be. */
  readonly goal: number;
  /** The layout or the drawing chose that place. */
  readonly goalIsMarked: boolean;
  readonly sides: readonly { readonly branch: Branch; readonly cell: number }[];
  /** Steps from the entry with no key and no search; -1 where there is no such way. */
  readonly distances: Int32Array;
}

type Exits = Pick<Floorplan, "entry" | "goal" | "goalIsMarked" | "sides" | "distances">;

export function makeFloorplan(job: LevelJob): Floorplan | Problem {
  return job.outline.map === undefined ? generatedFloorplan(job) : drawnFloorplan(job, job.outline.map);
}

function generatedFloorplan(job: LevelJob): Floorplan | Problem {
  const shape = chooseShape(job);
  if ("message" in shape) return shape;
  const { layout, symmetry } = shape;
  const { fields } = job.outline.recipe;
  const { params } = layoutParams(job.content, job.outline.recipe, layout);
  const fate = { symmetry, hasDoors: hasDoors(fields) && !isNone(fields.wallstyle) };

  let broken = "";
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    job.recorder?.clear();
    const pool = new VaultPool(job, symmetry.leftRight || symmetry.topBottom);
    const drawing = { maker: job.maker, random: job.stream(`layout ${attempt}`), recorder: job.recorder, vaults: pool };
    const canvas = new Canvas(new Sketch<Placed>(shape.part.width, shape.part.height), { ...drawing, ...fate });
    const failure = canvas.draw(layout, params);
    if (failure !== undefined) return onParamLine(job.outline.recipe, params, failure);

    const sketch = assemble(job, canvas.sketch, shape);
    if (isNone(fields.wallstyle)) removeInnerWalls(sketch);
    dropBuried(job.content, sketch, hasDoors(fields));
    connectMirrored(sketch, symmetry);
    if (!isNone(fields.wallstyle) && vaultCount(job.content, job.outline.recipe) > 0)
      keepingGates(job.content, sketch, () => fitVaults(pool, sketch, job.stream(`vaults ${attempt}`)));
    const vaults = pool.placed.map(({ id }) => id);
    if (vaults.length > 0) {
      dropBuried(job.content, sketch, hasDoors(fields));
      job.recorder?.record("vaults", undefined, () => sketch);
    }
    const stray = removeStrayDoors(job.content, sketch);
    job.recorder?.record("repair", undefined, () => sketch);
    const exits =
      stray === undefined
        ? placeExits(job, sketch, job.stream(`exits ${attempt}`))
        : `the locked or hidden door at ${cellText(stray)} stands in no gap in a wall`;
    if (typeof exits !== "string") return { sketch, source: layout.id, symmetry, vaults, ...exits };
    broken = exits;
  }
  const message = `layout "${layout.id}" broke a guarantee in all ${ATTEMPTS} tries with seed "${job.seed}": ${broken}.`;
  return problemAt(layout.fields.generate.origin, message);
}

function drawnFloorplan(job: LevelJob, map: Vault): Floorplan | Problem {
  const origin = map.originOf("rows");
  let broken = "";
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const sketch = wholeMap(job.content, map, job.stream(`map ${attempt}`));
    dropBuried(job.content, sketch, hasDoors(job.outline.recipe.fields));
    job.recorder?.clear();
    job.recorder?.record("drawn map", origin, () => sketch);
    const exits = placeExits(job, sketch, job.stream(`exits ${attempt}`));
    if (typeof exits === "string") {
      broken = exits;
      continue;
    }
    const cutOff = distancesFrom(sketch, [exits.entry]).findIndex((steps, cell) => steps < 0 && sketch.isOpen(cell));
    if (cutOff >= 0) {
      const where = cellText(pointAt(sketch, cutOff));
      job.warn(origin, `cell ${where} of map "${map.id}" cannot be reached from its entry.`);
    }
    return { sketch, source: map.id, symmetry: symmetryOf(1), vaults: [], ...exits };
  }
  return problemAt(origin, `map "${map.id}" broke a guarantee with seed "${job.seed}": ${broken}.`);
}

/** From the part that the layout drew to the whole level. Expanding comes first, so that padding spoils no mirror. */
function assemble(
  { content, recorder }: LevelJob,
  part: LevelSketch,
  { width, height, symmetry, expand }: LevelShape,
): LevelSketch {
  let sketch = part;
  sealBorder(sketch);
  if (expand) {
    sketch = expanded(content, sketch);
    recorder?.record("expand2x", undefined, () => sketch);
  }
  if (sketch.width !== width || sketch.height !== height) sketch = resized(sketch, width, height);
  if (symmetry.leftRight) mirror(sketch, "left_right");
  if (symmetry.topBottom) mirror(sketch, "top_bottom");
  if (symmetry.leftRight || symmetry.topBottom) recorder?.record("symmetry", undefined, () => sketch);
  sealBorder(sketch);
  return sketch;
}

/** A door that names its terrain spreads as the role does, so that its doorway keeps one door. */
function expanded(content: Content, small: LevelSketch): LevelSketch {
  const doors = doorPaints(content, small);
  const named = new Map<number, number>();
  small.cells.forEach((paint, cell) => {
    if (paint === DOORWAY || doors[paint] === 0) return;
    named.set(cell, paint);
    small.cells[cell] = DOORWAY;
  });
  const large = expand2x(small);
  for (const [cell, paint] of named) {
    const { x, y } = pointAt(small, cell);
    large.set(2 * x, 2 * y, paint);
  }
  return large;
}

/** The exits, or the guarantee that is broken. */
function placeExits(job: LevelJob, sketch: LevelSketch, random: Random): Exits | string {
  const { content, outline } = job;
  const places = new ExitPlaces(content, sketch);
  const entry = places.entry(random);
  if (entry === undefined) return "there is no open cell for the entry";
  const barriers = barriersOf(content, sketch);
  const distances = distancesFrom(sketch, [entry], barriers);
  const explored = explore(content, sketch, [entry]);
  const unreached = barriers && explored.reached.map((it) => 1 - it);
  const withKeys = unreached ? distancesFrom(sketch, [entry], unreached) : distances;

  const goalIsMarked = sketch.exit !== undefined;
  const goal = sketch.exit === undefined ? places.onward(withKeys, random) : cellOf(sketch, sketch.exit);
  const broken = brokenGuarantee(sketch, explored) ?? oneWayTrap(content, sketch, entry);
  if (broken !== undefined) return broken;
  if (goal === undefined && outline.onward !== undefined) return "there is no open cell for the exit besides the entry";

  const sides = [];
  for (const branch of outline.sides) {
    const stream = job.stream(`side exit to ${seedNameOfBranch(branch)}`);
    const cell =
      places.drawnAs(branch.fields.entrance?.terrain, withKeys) ??
      places.side(distances, stream) ??
      places.side(withKeys, stream);
    if (cell === undefined) return `there is no open cell left for the way into "${branch.id}"`;
    sides.push({ branch, cell });
  }
  return { entry, goal: goal ?? entry, goalIsMarked, sides, distances };
}
