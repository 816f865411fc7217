// Between turns, a level's traffic is brought up to date: who is holding up whom, and where the crowds are heading.
import { DIRECTIONS, OCCUPIED } from "../../grid/cells.ts";
import type { Point } from "../../protocol/command.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import type { World } from "../world.ts";
import { areEnemies, distance } from "./senses.ts";
import { BUSY, FIXED, isFixture, QUEUED } from "./traffic.ts";

/** So many monsters with one goal share a flood. Fewer are served quicker by a search each. */
const CROWD = 12;
const MOST_CROWDS = 6;
/** Monsters whose goals are this near to each other are in one queue. */
const SAME_WAY = 3;

/** What the monster on a cell is doing. One that `WAITS` turns out to be `STALLED`, or in a queue that `MOVES`. */
const [NEW, MOVES, STANDS, WAITS, FOLLOWED, STALLED] = [0, 1, 2, 3, 4, 5];

/** By cell, and valid only for the monsters of the running update. Maps by entity took several times as long. */
let doing = new Uint8Array(0);
let ahead = new Int32Array(0);
let goals = new Float64Array(0);

export function updateTraffic(world: World, level: Level): void {
  const { traffic } = level;
  const { firmness } = traffic;
  const size = level.flags.length;
  if (doing.length < size) [doing, ahead, goals] = [new Uint8Array(size), new Int32Array(size), new Float64Array(size)];
  const held = releaseVacated(level);
  const walkers: number[] = [];
  for (const monster of traffic.walkers) {
    const cell = level.cellOf(monster);
    traffic.settle(monster, cell);
    doing[cell] = NEW;
    if (firmness[cell] === FIXED) traffic.walkers.delete(monster);
    else walkers.push(cell);
  }
  const waiting = readGoes(level);
  // One that has had no go yet is expected to move, unless it has someone to fight.
  for (const cell of walkers) if (doing[cell] === NEW) doing[cell] = isEngaged(level, cell) ? STANDS : MOVES;
  const obstructing = obstructors(world, level, waiting);

  for (const cell of walkers) {
    const before = firmness[cell] ?? 0;
    const firmer = Math.min(BUSY, before + 1);
    let now = Math.max(0, before - 1);
    if (doing[cell] === STALLED) now = before > QUEUED || obstructing.has(cell) ? firmer : QUEUED;
    else if (doing[cell] === STANDS) now = before === BUSY || isEngaged(level, cell) ? BUSY : firmer;
    if (now !== before) traffic.hold(cell, now);
    if (now > 0) held.push(cell);
  }
  traffic.held = held;
}

/** Frees the cells that have been left, and gives those that stay held while the next in a queue steps up. */
function releaseVacated(level: Level): number[] {
  const { traffic } = level;
  const kept: number[] = [];
  for (const cell of traffic.held.filter((each) => !level.has(each, OCCUPIED))) {
    const before = traffic.firmness[cell] ?? 0;
    const isKept = before >= BUSY - 1 && isBeside(level, cell, (other) => !isFixture(other));
    traffic.hold(cell, isKept ? before - 1 : 0);
    if (isKept) kept.push(cell);
  }
  return kept;
}

/** Notes what each did with its last go, and which goals are popular. Gives the cells of those who wait. */
function readGoes(level: Level): number[] {
  const { traffic } = level;
  const waiting: number[] = [];
  const crowds = new Map<number, number>();
  traffic.goes.forEach(({ stayed, goal, behind }, monster) => {
    const cell = level.cellOf(monster);
    if (traffic.firmness[cell] === FIXED) return;
    if (goal !== undefined) crowds.set(goal, (crowds.get(goal) ?? 0) + 1);
    doing[cell] = stayed && behind === undefined ? STANDS : MOVES;
    if (!stayed || behind === undefined || !level.has(behind, OCCUPIED)) return;
    if (traffic.firmness[behind] === FIXED) doing[behind] = STANDS;
    doing[cell] = WAITS;
    ahead[cell] = behind;
    goals[cell] = goal ?? NaN;
    waiting.push(cell);
  });
  traffic.popular = [...crowds]
    .filter(([, size]) => size >= CROWD)
    .sort(([a, sizeOfA], [b, sizeOfB]) => sizeOfB - sizeOfA || a - b)
    .slice(0, MOST_CROWDS)
    .map(([goal]) => goal);
  return waiting;
}

/** Follows each queue to its head. Gives the cells of those who, by waiting, hold up one that is going elsewhere. */
function obstructors(world: World, level: Level, waiting: readonly number[]): Set<number> {
  const found = new Set<number>();
  for (const cell of waiting) {
    const next = ahead[cell] ?? 0;
    if (doing[next] === WAITS && liesApart(world, level, goals[cell] ?? NaN, goals[next] ?? NaN)) found.add(next);
  }
  const line: number[] = [];
  for (let head of waiting) {
    for (; doing[head] === WAITS; head = ahead[head] ?? 0) {
      doing[head] = FOLLOWED;
      line.push(head);
    }
    if (doing[head] === FOLLOWED) breakRing(level, line.slice(line.indexOf(head)), found);
    const outcome = doing[head] === MOVES ? MOVES : STALLED;
    for (let cell = line.pop(); cell !== undefined; cell = line.pop()) doing[cell] = outcome;
  }
  return found;
}

/** If all who wait for each other gave way at once, they would meet again. The oldest does only when no other has. */
function breakRing({ blockers, traffic }: Level, ring: number[], obstructing: Set<number>): void {
  const [oldest = 0, ...others] = ring.sort((a, b) => (blockers[a]?.id ?? 0) - (blockers[b]?.id ?? 0));
  obstructing.add(oldest);
  for (const other of others) {
    if (traffic.firmness[oldest] === BUSY) obstructing.add(other);
    else obstructing.delete(other);
  }
}

/** For two goals of `Go`, with NaN for none. */
function liesApart(world: World, level: Level, first: number, second: number): boolean {
  if (Object.is(first, second)) return false;
  const placeOf = (goal: number): Point | undefined => {
    if (goal >= 0) return level.pointOf(goal);
    const body = world.entities.get(-goal)?.outermost;
    return body?.level === level ? body : undefined;
  };
  const [a, b] = [placeOf(first), placeOf(second)];
  return a === undefined || b === undefined || distance(a, b) > SAME_WAY;
}

function isEngaged(level: Level, cell: number): boolean {
  const monster = level.blockers[cell];
  return monster !== undefined && isBeside(level, cell, (other) => areEnemies(monster, other));
}

function isBeside(level: Level, cell: number, matches: (monster: Entity) => boolean): boolean {
  const { x, y } = level.pointOf(cell);
  for (const { dx, dy } of DIRECTIONS) {
    const next = cell + dy * level.width + dx;
    const other = level.has(next, OCCUPIED) ? level.blockers[next] : undefined;
    if (other?.x === x + dx && other.y === y + dy && matches(other)) return true;
  }
  return false;
}
