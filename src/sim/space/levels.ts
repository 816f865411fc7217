import type { Point } from "../../protocol/command.ts";
import { type LevelAddress, levelKey, type LevelPlan, type PlannedThing } from "../../protocol/plan.ts";
import { problemAt } from "../../protocol/problem.ts";
import { byId, type Entity } from "../entity.ts";
import { announce } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import { factsOf, Level, paintOf } from "../level.ts";
import { removeEntity } from "../life/removal.ts";
import { type Destination, spawn } from "../life/spawn.ts";
import { LIMITS } from "../limits.ts";
import type { World } from "../world.ts";
import { hasRoomFor } from "./overlays.ts";
import { putNear } from "./placement.ts";
import { lookAround } from "./senses.ts";

/** Adds a level with its terrain, and none of its things. */
export function layLevel(world: World, address: LevelAddress, plan: LevelPlan): Level {
  const facts = factsOf(plan, address, fingerprint(plan));
  const palette = plan.palette.map((id) => paintOf(world.content, id));
  const level = new Level(world.content, facts, palette, plan.terrain.slice());
  level.exits = [...plan.exits];
  for (const lock of plan.locks) level.setLock(level.cellOf(lock), lock.lock);
  for (const secret of plan.secrets) level.secrets.set(level.cellOf(secret), secret.terrain);
  world.levels.set(level.key, level);
  return level;
}

/** FNV-1a over all that a designer would see as the level's shape. */
function fingerprint({ width, name, darkness, outdoor, palette, terrain }: LevelPlan): number {
  const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);
  const ofText = (text: string): number => Array.from(text).reduce((hash, char) => mix(hash, char.charCodeAt(0)), 1);
  const paints = palette.map(ofText);
  return terrain.reduce(
    (hash, index) => mix(hash, paints[index] ?? 0),
    ofText(`${width} ${name} ${darkness} ${outdoor}`),
  );
}

function spawnPlanned(world: World, thing: PlannedThing, destination: Destination): void {
  const kind = world.content.kind(thing.kind);
  const definition = kind && world.content.find(kind, thing.id);
  if (definition === undefined || world.entities.size >= LIMITS.entities) return;
  const entity = spawn(world, definition, destination, thing.fields);
  if (entity === undefined) return;
  for (const inner of thing.contents ?? []) spawnPlanned(world, inner, { holder: entity });
}

/** Moves an entity to a level, making it first if need be. False when the level cannot be made or has no room. */
export function sendTo(world: World, entity: Entity, address: LevelAddress): boolean {
  const existing = world.levels.get(levelKey(address));
  const plan = existing === undefined ? planWithinLimits(world, address) : undefined;
  const level = existing ?? (plan && layLevel(world, address, plan));
  if (level === undefined) return false;

  const left = entity.level?.key;
  const way: Point = level.exits.find((exit) => levelKey(exit.to) === left) ?? level.facts.entry;
  const arrived = putNear(world, entity, level, way);
  if (arrived && entity.player !== undefined) world.schedule.rebuild(world);
  for (const thing of plan?.things ?? []) {
    spawnPlanned(world, thing, { level, point: thing });
    // A large level has more things than one action may have consequences.
    world.consequences.drain();
  }
  if (!arrived) return false;
  if (entity.player !== undefined) lookAround(entity.player);
  announce(world, EVENTS.arrive, { entity, level, first: existing === undefined });
  return true;
}

function planWithinLimits(world: World, address: LevelAddress): LevelPlan | undefined {
  const plan = world.planner.plan(world.seed, address);
  if (plan === undefined || hasRoomFor(world, plan.terrain.length)) return plan;
  const kind = world.content.kind(address.kind);
  const origin = (kind && world.content.find(kind, address.id)?.origin) ?? world.game.origin;
  world.scripts.report(problemAt(origin, `levels and their layers can have at most ${LIMITS.cells} cells in all.`));
  return undefined;
}

/**
 * Lays a level anew if the loaded mods would draw it differently. Those who are on it stay, as near to their cells as
 * the new walls allow. False when it cannot be made.
 */
export function redrawLevel(world: World, old: Level): boolean {
  const plan = world.planner.plan(world.seed, old.facts.address);
  if (plan === undefined) return false;
  if (fingerprint(plan) === old.facts.fingerprint) return true;
  const level = layLevel(world, old.facts.address, plan);
  for (const entity of old.entities().sort(byId)) {
    const placed = putNear(world, entity, level, entity) || putNear(world, entity, level, plan.entry);
    if (!placed && entity.player !== undefined) return false;
    if (!placed) removeEntity(world, entity);
  }
  world.schedule.rebuild(world);
  return true;
}
