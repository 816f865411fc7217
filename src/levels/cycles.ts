// `grid:cycles`: plans a level as a graph of cycles, and then carves and fills it.
import type { Barrier, Leg, Pattern } from "../grid/cyclic/pattern.ts";
import { CyclicPlan, type Link, type Room } from "../grid/cyclic/plan.ts";
import { type Plot, plotsOf, SMALLEST_PLOT } from "../grid/cyclic/plots.ts";
import { carveLink, carveRoom, dig, ROOM_SHAPES, type RoomShape } from "../grid/cyclic/rooms.ts";
import { DOORWAY, FLOOR, type Sketch, WALL } from "../grid/sketch.ts";
import { joinedGraphs, type LevelGraph } from "../protocol/level-graph.ts";
import { type Compass, opposite } from "../protocol/one-way.ts";
import { Mistake } from "../protocol/problem.ts";
import { engineField } from "../schema/namesakes.ts";
import type { Canvas } from "./canvas.ts";
import { isInGap } from "./geometry/repair.ts";
import { checkRoomSpec, compiled, CYCLE_PATTERN, type RoomThing } from "./kinds/cycle-pattern.ts";
import type { Placement, Spec } from "./kinds/spec.ts";
import { FURNISHING } from "./kinds/styles.ts";

/** More rooms than this would hold more things than a level may. */
const MOST_PLOTS = 8000;
const FEWEST_PLOTS = 12;
const PLANS_TRIED = 40;
/** After so many cycles, a step is recorded only when their number has doubled. */
const CYCLES_SHOWN = 16;
const USUAL = { guard: { random: "monster" }, treasure: { random: "chest" } } as const;

export interface CycleOptions {
  /** Ids. Without any, all that have a weight and that the game can play. */
  readonly patterns: readonly string[];
  readonly cycles: number | undefined;
  readonly cycle_size: number;
  readonly room_size: number;
  readonly side_rooms: number;
  readonly halls: number;
  readonly doors: number;
  readonly shapes: Readonly<Record<RoomShape, number>>;
  readonly guard: Spec | undefined;
  readonly treasure: Spec | undefined;
}

type Plan = CyclicPlan<RoomThing>;

/** Draws over the whole canvas, and gives the rooms. `mod` wrote the options, and `step` is told of each stage. */
export function drawCycles(canvas: Canvas, options: CycleOptions, mod: string, step?: (stage: string) => void): Room[] {
  const { sketch, random, content } = canvas;
  for (const spec of [options.guard, options.treasure]) if (spec !== undefined) checkRoomSpec(content, spec, mod);
  sketch.cells.fill(WALL);
  sketch.placements = [];
  const show = (plan: Plan, stage: string): void => {
    if (step === undefined) return;
    sketch.graph = joinedGraphs(graphOf(plan));
    step(stage);
  };

  const { plan, plots } = firstCycle(canvas, options);
  const size = (): number => random.int(Math.ceil(options.cycle_size * 0.6), options.cycle_size);
  do {
    const { length } = plan.goals;
    if (length <= CYCLES_SHOWN || (length & (length - 1)) === 0) show(plan, `cycle ${length}`);
  } while (plan.goals.length < (options.cycles ?? plots) && plan.addCycle(size()));
  plan.addSideRooms(options.side_rooms);
  show(plan, "side rooms");

  const boxes = carveRooms(canvas, plan, options.shapes);
  show(plan, "rooms");
  const doorways = plan.links.flatMap((link) => {
    const mayMerge = link.barrier === undefined && boxes.has(link.from) && boxes.has(link.to);
    const ends = carveLink(sketch, link, mayMerge && random.chance(options.halls), random);
    return link.barrier === undefined && random.chance(options.doors) ? random.pick(ends) : [];
  });
  const seams = digToSeams(canvas, plan.entry);
  show(plan, "passages");

  fill(canvas, plan, options, mod);
  for (const cell of doorways) if (takesDoor(sketch, cell)) sketch.cells[cell] = DOORWAY;
  sketch.graph = joinedGraphs(graphOf(plan), seams);
  return plan.rooms.filter(({ rect }) => rect.width > 1);
}

/** Cuts the canvas anew, and more finely, until a first cycle fits. */
function firstCycle(canvas: Canvas, options: CycleOptions): { plan: Plan; plots: number } {
  const { sketch, random } = canvas;
  const { leftRight, topBottom } = canvas.symmetry;
  // Rooms keep off a seam, where they would run into their own images.
  const rect = { x: 0, y: 0, width: sketch.width - (leftRight ? 2 : 1), height: sketch.height - (topBottom ? 2 : 1) };
  const patterns = patternsFor(canvas, options.patterns);
  const wanted = Math.round((rect.width * rect.height) / ((options.room_size + 2) * (options.room_size + 2)));
  const count = Math.min(Math.max(wanted, FEWEST_PLOTS), MOST_PLOTS / (leftRight ? 2 : 1) / (topBottom ? 2 : 1));
  const isAtSeams = ({ x, y, width, height }: Plot): boolean =>
    (!leftRight || x + width === rect.width) && (!topBottom || y + height === rect.height);
  for (let tries = 0; tries < PLANS_TRIED && Math.min(rect.width, rect.height) >= SMALLEST_PLOT; tries++) {
    const plots = plotsOf(rect, count + tries, random);
    const start = random.pick(plots.filter(isAtSeams));
    if (start === undefined) continue;
    // A key from another level must not open these locks.
    const plan = new CyclicPlan(start, patterns, random.bits().toString(36), random);
    const size = Math.min(Math.round(options.cycle_size * 1.3), Math.ceil(plots.length / 3));
    if (plan.addFirstCycle(size)) return { plan, plots: plots.length };
  }
  const names = patterns.map(({ name }) => name).join(", ");
  throw new Mistake(`no cycle of ${names} fits in ${sketch.width}×${sketch.height} cells. Make the level larger.`);
}

function patternsFor({ content, hasDoors }: Canvas, ids: readonly string[]): Pattern<RoomThing>[] {
  const furnishing = content.all(FURNISHING).at(-1)?.fields;
  const hasKeys = furnishing?.key !== undefined;
  const hasSecrets = furnishing === undefined || engineField(furnishing, "hidden_doors");
  const needsKey = ({ short, long, beyond }: Pattern<RoomThing>): boolean =>
    [short, long, beyond].some((legs) => legs.some(({ barrier }) => barrier?.gate === "lock"));
  const asked = ids.map((id) => compiled(content.get(CYCLE_PATTERN, id)));
  const usual = (): Pattern<RoomThing>[] =>
    content
      .all(CYCLE_PATTERN)
      .map(compiled)
      .filter((pattern) => pattern.weight > 0 && (hasKeys || !needsKey(pattern)));
  const patterns = asked.length > 0 ? asked.map((it) => ({ ...it, weight: it.weight || 1 })) : usual();
  if (patterns.length === 0)
    throw new Mistake('there is no cycle_pattern. Define one, or depend on the mod "layouts".');
  if (hasDoors && hasSecrets) return patterns;

  // Opening a barrier harms no guarantee.
  const stands = ({ gate }: Barrier): boolean => gate === "one_way" || (hasDoors && gate !== "hidden");
  const opened = (legs: readonly Leg<RoomThing>[]): Leg<RoomThing>[] =>
    legs.map(({ barrier, holds }) => ({
      barrier: barrier && stands(barrier) ? barrier : undefined,
      holds: hasDoors || holds?.key === undefined ? holds : { thing: holds.thing ?? "treasure" },
    }));
  return patterns.map((it) => ({ ...it, short: opened(it.short), long: opened(it.long), beyond: opened(it.beyond) }));
}

/** Gives the rooms that are plain boxes. Only an empty room on the way to another can be a mere junction. */
function carveRooms({ sketch, random }: Canvas, plan: Plan, weights: CycleOptions["shapes"]): Set<Room> {
  const special = new Set([plan.entry, ...plan.goals]);
  const boxes = new Set<Room>();
  for (const room of plan.rooms) {
    const isBare = room.holds === undefined && room.links.length > 1 && !special.has(room);
    const shape = random.weighted(ROOM_SHAPES, (it) => (it === "junction" && !isBare ? 0 : weights[it])) ?? "box";
    carveRoom(sketch, room, shape, random);
    if (shape === "box") boxes.add(room);
  }
  return boxes;
}

/** Mirrored parts are joined at the entry's room alone, so that each keeps its own locks. */
function digToSeams({ sketch, symmetry }: Canvas, { centre }: Room): LevelGraph {
  const seams = [
    ...(symmetry.leftRight ? [["x", { x: sketch.width - 2, y: centre.y }] as const] : []),
    ...(symmetry.topBottom ? [["y", { x: centre.x, y: sketch.height - 2 }] as const] : []),
  ];
  for (const [axis, gap] of seams) {
    sketch.set(gap.x, gap.y, FLOOR);
    dig(sketch, gap, axis, centre);
  }
  return { nodes: [], edges: seams.map(([, to]) => ({ from: centre, to })) };
}

function takesDoor(sketch: Sketch, cell: number): boolean {
  const { cells, width } = sketch;
  return isInGap(sketch, cell) && [1, -1, width, -width].every((step) => cells[cell + step] !== DOORWAY);
}

function fill(canvas: Canvas, plan: Plan, options: CycleOptions, mod: string): void {
  for (const link of plan.links) {
    if (link.barrier && link.gap) canvas.place(link.gap.x, link.gap.y, specOfBarrier(link, link.barrier), mod);
  }
  const exit = plan.exit();
  for (const goal of plan.goals) if (goal !== exit) goal.holds ??= { thing: "treasure" };
  canvas.place(plan.entry.centre.x, plan.entry.centre.y, { mark: "entry" }, mod);
  canvas.place(exit.centre.x, exit.centre.y, { mark: "exit" }, mod);
  for (const { centre, holds: { key, thing } = {} } of plan.rooms) {
    if (key === undefined && thing === undefined) continue;
    const given =
      typeof thing === "string" ? { spec: options[thing] ?? USUAL[thing], mod } : (thing ?? { spec: {}, mod });
    const spec = typeof given.spec === "string" ? { terrain: given.spec } : given.spec;
    canvas.place(centre.x, centre.y, key === undefined ? spec : { ...spec, key }, given.mod);
  }
}

function specOfBarrier({ from: { plot }, gap = plot }: Link, { gate, lock }: Barrier): Placement {
  if (gate === "lock") return { lock };
  if (gate === "hidden") return { hidden: true };
  let towards: Compass = gap.y < plot.y ? "north" : "south";
  if (gap.x < plot.x) towards = "west";
  else if (gap.x >= plot.x + plot.width) towards = "east";
  return gate === "one_way" ? { one_way: towards } : { opens_from: opposite(towards) };
}

function graphOf({ rooms, links }: Plan): LevelGraph {
  return {
    nodes: rooms.map(({ centre: { x, y }, label, holds }) => ({ x, y, label, key: holds?.key })),
    edges: links.map(({ from, to, gap, barrier, cycle }) => ({
      from: from.centre,
      to: to.centre,
      via: gap,
      gate: barrier?.gate,
      lock: barrier?.lock,
      group: cycle,
    })),
  };
}
