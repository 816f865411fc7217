import type { LevelPlan, PlannedThing } from "../../src/protocol/plan.ts";
import type { Content } from "../../src/schema/definition.ts";
import { TERRAIN } from "../../src/sim/kinds/terrain.ts";

// Judges a finished plan by the guarantees, and shares no code with what makes one.

export interface Promised {
  readonly onward?: boolean;
  readonly symmetry?: number;
  readonly openBorder?: boolean;
  /** Cells that a layout sealed on purpose. */
  readonly sealed?: (x: number, y: number) => boolean;
}

/** `#`, `.` and `D`, with secrets shown. */
export function drawing(content: Content, plan: LevelPlan): string[][] {
  const symbol = (id: string) => {
    const { solid, opens_to } = content.get(TERRAIN, id).fields;
    return opens_to ? "D" : solid ? "#" : ".";
  };
  const symbols = plan.palette.map(symbol);
  const rows = Array.from({ length: plan.height }, (_, y) =>
    Array.from(plan.terrain.subarray(y * plan.width, (y + 1) * plan.width), (index) => symbols[index]),
  );
  for (const { x, y, terrain } of plan.secrets) rows[y][x] = symbol(terrain);
  return rows;
}

/** Steps from the entry, where `blocked` cells count as wall. */
export function walk(plan: LevelPlan, rows: string[][], blocked: readonly { x: number; y: number }[] = []) {
  const steps = rows.map((row) => row.map((cell): number => (cell === "#" ? -2 : -1)));
  for (const { x, y } of blocked) steps[y][x] = -2;
  steps[plan.entry.y][plan.entry.x] = 0;
  const queue = [plan.entry];
  for (const { x, y } of queue) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      if (steps[next.y]?.[next.x] !== -1) continue;
      steps[next.y][next.x] = steps[y][x] + 1;
      queue.push(next);
    }
  }
  return steps;
}

export function brokenGuarantees(content: Content, plan: LevelPlan, promised: Promised = {}): string[] {
  const rows = drawing(content, plan);
  const { width, height, entry, exits, things } = plan;
  const broken = new Set<string>();
  const isWall = (x: number, y: number) => (rows[y]?.[x] ?? "#") === "#";

  const held = new Set<unknown>();
  const take = (thing: PlannedThing) => {
    held.add(thing.fields?.unlocks);
    if (thing.fields?.lock === undefined || held.has(thing.fields.lock)) thing.contents?.forEach(take);
  };
  let steps: number[][] = [];
  for (let before = -1; before < held.size;) {
    before = held.size;
    steps = walk(
      plan,
      rows,
      plan.locks.filter(({ lock }) => !held.has(lock)),
    );
    for (const thing of things) if (steps[thing.y][thing.x] >= 0) take(thing);
  }
  for (const lock of [...plan.locks.map((door) => door.lock), ...things.flatMap((thing) => thing.fields?.lock ?? [])]) {
    if (!held.has(lock)) broken.add("a key cannot be had");
  }

  const { symmetry = 1 } = promised;
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of row.entries()) {
      if (symmetry % 2 === 0 && isWall(x, y) !== isWall(width - 1 - x, y)) broken.add("not mirrored left to right");
      if (symmetry >= 3 && isWall(x, y) !== isWall(x, height - 1 - y)) broken.add("not mirrored top to bottom");
      if (cell === "#") continue;
      if (steps[y][x] < 0 && !promised.sealed?.(x, y)) broken.add("an open cell is out of reach");
      if (!promised.openBorder && (x === 0 || y === 0 || x === width - 1 || y === height - 1))
        broken.add("open border");
      if (cell !== "D") continue;
      const walls = [isWall(x - 1, y), isWall(x + 1, y), isWall(x, y - 1), isWall(x, y + 1)].map(Number).join("");
      if (walls !== "1100" && walls !== "0011") broken.add("a door stands in no gap");
    }
  }

  const onward = exits.filter(({ role }) => role === "onward");
  if (promised.onward !== undefined && onward.length !== Number(promised.onward)) broken.add("wrong count of exits");
  const ways = [entry, ...exits.filter(({ role }) => role !== "back")];
  if (new Set(ways.map(({ x, y }) => `${x} ${y}`)).size < ways.length) broken.add("two exits share a cell");
  if (ways.some(({ x, y }) => rows[y][x] !== "." || steps[y][x] < 0)) broken.add("an exit is out of reach");
  if (exits.some(({ role, x, y }) => role === "back" && (x !== entry.x || y !== entry.y))) broken.add("stray way back");
  if (things.some(({ x, y }) => rows[y][x] !== ".")) broken.add("a thing is in a wall or a door");
  if (plan.locks.some(({ x, y }) => rows[y][x] !== "D")) broken.add("a lock is on no door");
  const creatures = [entry, ...things.filter(({ kind }) => kind === "monster")];
  if (new Set(creatures.map(({ x, y }) => `${x} ${y}`)).size < creatures.length) broken.add("creatures share a cell");
  return [...broken];
}

/** For one who will not step on a terrain: how many other open cells are out of reach, and how many exits lie in it. */
export function dryWalk(content: Content, plan: LevelPlan, terrain: string) {
  const rows = drawing(content, plan);
  const cells = rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  const isWet = ({ x, y }: { x: number; y: number }) => plan.palette[plan.terrain[y * plan.width + x]] === terrain;
  const wet = cells.filter(isWet);
  const steps = walk(plan, rows, wet);
  const cutOff = cells.filter(({ x, y }) => steps[y][x] === -1).length;
  return { wet: wet.length, cutOff, exitsInIt: [plan.entry, ...plan.exits].filter(isWet).length };
}
