import type { Point } from "../../protocol/command.ts";
import { jsonText } from "../../protocol/json-text.ts";
import { type LevelAddress, levelKey, type LevelPlan, type PlannedThing } from "../../protocol/plan.ts";
import { problemAt } from "../../protocol/problem.ts";
import type { Entity } from "../entity.ts";
import { announce } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import { factsOf, Level, paletteEntryOf } from "../level.ts";
import { spawn } from "../life/spawn.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { standInsOf } from "../streams.ts";
import type { World } from "../world.ts";
import { leaveKeysBehind, unlockAll } from "./keys.ts";
import { hasRoomFor } from "./overlays.ts";
import { putNear } from "./placement.ts";
import { lookAround } from "./senses.ts";

/**
 * Handlers hear of so many things at once, so that a follower takes no cell that the plan has a use for. A large level
 * has more things than one action may have consequences.
 */
const SPAWN_BATCH = 500;

/** Adds a level with its terrain, and none of its things. */
export function layLevel(world: World, address: LevelAddress, plan: LevelPlan): Level {
  const facts = factsOf(plan, address, fingerprint(plan));
  const palette = plan.palette.map((id) => paletteEntryOf(world.content, id));
  const level = new Level(world.content, facts, palette, plan.terrain.slice());
  level.exits = [...plan.exits];
  level.anchors = plan.anchors ?? [];
  for (const lock of plan.locks) level.setLock(level.cellOf(lock), lock.lock);
  for (const way of plan.oneWays ?? []) level.setOneWay(level.cellOf(way), way);
  for (const secret of plan.secrets) level.secrets.set(level.cellOf(secret), secret.terrain);
  world.levels.set(level.key, level);
  return level;
}

/** FNV-1a over the whole plan. */
export function fingerprint({ terrain, spawnSeed: _, ...rest }: LevelPlan): number {
  const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);
  const text = jsonText(rest);
  let hash = terrain.reduce((sum, paint) => mix(sum, paint), 1);
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** Told of each thing of a plan as it spawns. */
type SpawnWatcher = (entity: Entity, thing: LevelPlan["things"][number]) => void;

/** Gives a function that spawns the things of a plan, one a call. Each, with all that it sets off, has its own streams. */
export function spawnerFor(
  world: World,
  level: Level,
  { spawnSeed = "" }: LevelPlan,
  watch?: SpawnWatcher,
): (thing: LevelPlan["things"][number]) => void {
  const next = standInsOf(spawnSeed);
  return (thing) => {
    const standIns = next();
    world.consequences.within(
      (work) => world.streams.drawFrom(standIns, work),
      () => {
        const entity = spawnPlanned(world, thing, level, thing);
        if (entity !== undefined) watch?.(entity, thing);
      },
    );
  };
}

/** A key outlasts a holder that finds no room. Where the world is too full for the key too, its locks open. */
export function spawnPlanned(
  world: World,
  thing: PlannedThing,
  level: Level,
  point: Point,
  holder?: Entity,
): Entity | undefined {
  const definition = world.content.lookUp(thing.kind, thing.id);
  const destination = holder === undefined ? { level, point } : { holder };
  const hasRoom = definition !== undefined && world.entities.size < LIMITS.entities;
  const entity = hasRoom ? spawn(world, definition, destination, thing.fields) : undefined;
  if (entity === undefined) {
    const lock = lockOpenedBy(world, thing);
    if (lock !== undefined) unlockAll(world, level, lock);
    for (const inner of thing.contents ?? []) {
      if (lockOpenedBy(world, inner) !== undefined) spawnPlanned(world, inner, level, point);
    }
    return undefined;
  }
  entity.planned = entity.level !== undefined;
  for (const inner of thing.contents ?? []) spawnPlanned(world, inner, level, point, entity);
  return entity;
}

function lockOpenedBy({ content }: World, { kind, id, fields }: PlannedThing): string | undefined {
  const lock = fields?.["unlocks"] ?? content.lookUp(kind, id)?.fields["unlocks"];
  return typeof lock === "string" ? lock : undefined;
}

/** Moves an entity to a level, making it first if need be. False when the level cannot be made or has no room. */
export function sendTo(world: World, entity: Entity, address: LevelAddress, watch?: SpawnWatcher): boolean {
  const existing = world.levels.get(levelKey(address));
  const plan = existing === undefined ? planWithinLimits(world, address) : undefined;
  const level = existing ?? (plan && layLevel(world, address, plan));
  if (level === undefined) return false;

  const { level: left, x, y } = entity;
  const arrived = putNear(world, entity, level, wayIn(level, left?.key));
  if (arrived && left !== undefined) leaveKeysBehind(world, entity, left, { x, y });
  if (arrived && entity.player !== undefined) world.schedule.rebuild(world);
  if (plan !== undefined) {
    const spawnThing = spawnerFor(world, level, plan, watch);
    for (const [index, thing] of plan.things.entries()) {
      spawnThing(thing);
      if ((index + 1) % SPAWN_BATCH === 0) world.consequences.drain();
    }
    world.consequences.drain();
  }
  if (!arrived) return false;
  const first = existing === undefined || (entity.player !== undefined && level.known.size === 0);
  if (entity.player !== undefined) lookAround(entity.player);
  announce(world, EVENTS.arrive, { entity, level, first });
  return true;
}

/** Where one arrives on a level from the one with this key. */
export function wayIn(level: Level, from: string | undefined): Point {
  return level.exits.find((exit) => levelKey(exit.to) === from) ?? level.facts.entry;
}

/** Makes a level before anyone goes there. */
export function makeLevel(world: World, address: LevelAddress): Level | undefined {
  const plan = planWithinLimits(world, address);
  if (plan === undefined) return undefined;
  const level = layLevel(world, address, plan);
  plan.things.forEach(spawnerFor(world, level, plan));
  return level;
}

function planWithinLimits(world: World, address: LevelAddress): LevelPlan | undefined {
  const plan = world.planLevel(address);
  if (plan === undefined || hasRoomFor(world, plan.terrain.length)) return plan;
  const { origin } = world.content.lookUp(address.kind, address.id) ?? world.game;
  world.scripts.report(problemAt(origin, `levels and their layers can have at most ${LIMITS.cells} cells in all.`));
  return undefined;
}
