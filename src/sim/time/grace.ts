// A wind-up is a warning, so it does not land until its targets have had their moves, whatever the speeds are.
import { isPlainObject } from "../../schema/given.ts";
import type { Values } from "../../schema/types.ts";
import { Entity, type Grace } from "../entity.ts";
import type { Mark } from "../marks.ts";
import { around } from "../space/queries.ts";
import { areEnemies } from "../space/senses.ts";
import type { World } from "../world.ts";
import { clockName } from "./clock-state.ts";
import { acts, TICKS_PER_TURN } from "./schedule.ts";

/** How often a wind-up checks whether a player has moved, on clocks that do not schedule players. */
const POLL_TICKS = TICKS_PER_TURN / 10;

/** The graces that each target has yet to use. It is rebuilt from the wind-ups of a snapshot. */
const unused = new WeakMap<Entity, Grace[]>();

export function grantGrace(target: Entity, moves: number, since: number): Grace {
  const grace = { target, moves, since };
  const others = unused.get(target);
  if (others === undefined) unused.set(target, [grace]);
  else others.push(grace);
  return grace;
}

/** Those whom an action's params name or point at, and the enemies on its marks; failing those, whoever is about. */
export function targetsOf(world: World, actor: Entity, params: Values, marks: readonly Mark[]): Entity[] {
  const { level } = actor;
  const marked = marks
    .flatMap(({ cell }) => level?.blockers[cell] ?? [])
    .filter((other) => other.player !== undefined || areEnemies(actor, other));
  const aimedAt = [...namedIn(actor, Object.values(params)), ...atCell(actor, params), ...marked].filter(
    (other) => other !== actor && other.blocks,
  );
  // A player would lose many turns by waiting for a slow monster.
  if (actor.player !== undefined) return [...new Set(aimedAt)].filter(({ player }) => player !== undefined);
  if (aimedAt.length > 0) return [...new Set(aimedAt)];
  const players = world.players.map(({ entity }) => entity).filter((player) => player.level === level);
  return [...new Set([...players, ...around(actor, { enemy: true }).found.slice(0, 1)])];
}

function namedIn(actor: Entity, value: unknown): Entity[] {
  if (value instanceof Entity) return [value];
  if (Array.isArray(value)) return value.flatMap((inner) => namedIn(actor, inner));
  return isPlainObject(value) ? [...atCell(actor, value), ...namedIn(actor, Object.values(value))] : [];
}

/** Whoever stands at a table's `x` and `y`, which count from 1. */
function atCell({ level }: Entity, { x, y }: Values): Entity[] {
  if (level === undefined || typeof x !== "number" || typeof y !== "number") return [];
  const point = { x: x - 1, y: y - 1 };
  const standing = level.contains(point) ? level.blockers[level.cellOf(point)] : undefined;
  return standing === undefined ? [] : [standing];
}

/** Call it when an entity has made a move, before its `readyAt` changes. */
export function countMove(world: World, entity: Entity): void {
  const graces = unused.get(entity);
  if (graces === undefined) return;
  for (const grace of graces) {
    grace.moves -= 1 + movesLetSlip(world, grace, world.time - 1);
    grace.since = world.time;
  }
  const left = graces.filter(({ moves }) => moves > 0);
  if (left.length > 0) unused.set(entity, left);
  else unused.delete(entity);
}

/** Puts off an actor's go if its wind-up still owes a move. */
export function awaitTargets(world: World, actor: Entity): boolean {
  if (actor.windUp === undefined || actor.fields.held) return false;
  const target = owedBy(world, actor).find((other) => !waitsFor(world, other, actor));
  if (target === undefined) return false;
  const now = Math.max(actor.readyAt, world.time);
  // A turn at most, as the target may be gone or held by then.
  const ticks = acts(world, target) ? Math.min(target.readyAt - now, TICKS_PER_TURN) : POLL_TICKS;
  actor.readyAt = now + Math.max(1, ticks);
  world.schedule.add(world, actor);
  return true;
}

/** The targets that are owed a move, and can take it. */
function owedBy(world: World, actor: Entity): Entity[] {
  // Monsters act after the orders of a turn, and a player among them.
  const time = actor.player === undefined ? world.time : world.time - 1;
  const isOwed = (grace: Grace): boolean => {
    const { target } = grace;
    const isAble = target.player === undefined ? acts(world, target) : target.player.outcome === "playing";
    return (
      isAble && !target.fields.held && target.level === actor.level && grace.moves > movesLetSlip(world, grace, time)
    );
  };
  return (actor.windUp?.graces ?? []).filter(isOwed).map(({ target }) => target);
}

/** Whether one's own wind-up waits for the other, however indirectly. Two that waited for each other would never land. */
function waitsFor(world: World, one: Entity, other: Entity): boolean {
  const waiting = new Set([one]);
  for (const each of waiting) for (const target of owedBy(world, each)) waiting.add(target);
  return waiting.has(other);
}

/** Only the `speed` clock waits for a player. On the others, each turn in which they could move and did not is a move. */
function movesLetSlip(world: World, { target, since }: Grace, time: number): number {
  const clock = clockName(world);
  if (target.player === undefined || clock === "speed") return 0;
  const turnOf = (tick: number): number => Math.floor(tick / TICKS_PER_TURN);
  const firstFree = turnOf(target.readyAt);
  // Orders come at any moment on this clock, and on the others as a turn begins.
  if (clock === "continuous") return Math.max(0, turnOf(time - Math.max(since, firstFree * TICKS_PER_TURN)));
  return Math.max(0, turnOf(time) - Math.max(turnOf(since) + 1, firstFree) + 1);
}
