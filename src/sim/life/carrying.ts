import { Mistake } from "../../protocol/problem.ts";
import type { Entity } from "../entity.ts";
import { putInside, putNear } from "../space/placement.ts";
import type { World } from "../world.ts";
import { removeEntity } from "./removal.ts";

/** Lua's integers are 32 bits wide. */
const LARGEST_STACK = 2_000_000_000;

/** Puts a thing in a holder, and gives the stack that it is then part of. */
export function give(world: World, thing: Entity, holder: Entity): Entity {
  if (thing.player !== undefined) throw new Mistake("a player cannot be put inside another entity.");
  thing.planned = false;
  const stack = holder.contents.find((other) => other !== thing && stacksWith(thing, other));
  if (stack === undefined) {
    putInside(world, thing, holder);
    return thing;
  }
  stack.count = Math.min(LARGEST_STACK, stack.count + thing.count);
  removeEntity(world, thing);
  return stack;
}

function stacksWith(a: Entity, b: Entity): boolean {
  // Merging would lose whatever else one of them has.
  const plain = ({ overrides, data, statuses, group, contents }: Entity): boolean =>
    !overrides && !data && !statuses?.size && !group && contents.length === 0;
  return a.fields.stacks && a.definition === b.definition && a.was === b.was && plain(a) && plain(b);
}

/** Lets all that an entity holds fall where it stands. */
export function spill(world: World, holder: Entity): void {
  const body = holder.outermost;
  const { level } = body;
  if (level !== undefined) for (const thing of Array.from(holder.contents)) putNear(world, thing, level, body);
}

export function keyFor(holder: Entity, lock: string): Entity | undefined {
  return holder.contents.find((thing) => thing.fields.unlocks === lock);
}
