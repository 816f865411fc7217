import { Mistake } from "../../protocol/problem.ts";
import { isPlainObject } from "../../schema/given.ts";
import type { Entity } from "../entity.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { World } from "../world.ts";

/** Makes one field of an entity differ from its definition's. Call `refreshFields` afterwards. */
export function override(world: World, entity: Entity, field: string, value: unknown): void {
  const overrides = (entity.overrides ??= new Map<string, unknown>());
  const growth = bytesOf(value) - bytesOf(overrides.get(field));
  if (world.overrideBytes + growth > LIMITS.overrideBytes) {
    throw new Mistake(`the fields set on entities can take at most ${LIMITS.overrideBytes / 1e6} MB in all.`);
  }
  overrides.set(field, value);
  entity.overrideBytes += growth;
  world.overrideBytes += growth;
}

function bytesOf(value: unknown): number {
  if (value === undefined) return 0;
  if (typeof value === "string") return 16 + 2 * value.length;
  const items: unknown[] = Array.isArray(value) ? value : isPlainObject(value) ? Object.entries(value) : [];
  return items.reduce<number>((sum, item) => sum + bytesOf(item), 16);
}
