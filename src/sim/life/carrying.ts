import { Mistake } from "../../protocol/problem.ts";
import type { Entity } from "../entity.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { letFall } from "../space/keys.ts";
import { putInside } from "../space/placement.ts";
import type { World } from "../world.ts";
import { removeEntity } from "./removal.ts";

/** Puts a thing in a holder, and gives the stack that it is then part of. */
export function give(world: World, thing: Entity, holder: Entity): Entity {
  if (thing.player !== undefined) throw new Mistake("a player cannot be put inside another entity.");
  thing.planned = false;
  const stack = stackFor(world, thing, holder);
  if (stack === undefined) {
    putInside(world, thing, holder);
    return thing;
  }
  stack.count += thing.count;
  removeEntity(world, thing);
  return stack;
}

/** A stack that has no room for all of a thing is left as it is. */
function stackFor(world: World, thing: Entity, holder: Entity): Entity | undefined {
  if (!thing.fields.stacks || !isPlain(thing)) return undefined;
  const stacks = holder.contents.stacksOf(thing.definition);
  if (stacks.length > 1) world.scripts.spend(stacks.length);
  const hasRoom = ({ count }: Entity): boolean => count + thing.count <= LIMITS.stack;
  return stacks.find((other) => other !== thing && other.was === thing.was && hasRoom(other) && isPlain(other));
}

/** Merging would lose whatever else one has. */
function isPlain({ overrides, data, statuses, group, contents }: Entity): boolean {
  return !overrides && !data && !statuses?.size && !group && contents.size === 0;
}

/** Lets all that an entity holds fall where it stands. */
export function spill(world: World, holder: Entity): void {
  const body = holder.outermost;
  const { level } = body;
  if (level !== undefined) for (const thing of Array.from(holder.contents)) letFall(world, thing, level, body);
}

export function keyFor(holder: Entity, lock: string): Entity | undefined {
  return [...holder.contents].find((thing) => thing.fields.unlocks === lock);
}
