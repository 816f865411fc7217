import type { Random } from "../../grid/random.ts";
import type { PlannedThing } from "../../protocol/plan.ts";
import { Mistake } from "../../protocol/problem.ts";
import { ITEM } from "../../sim/kinds/item.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { drawFrom } from "./pools.ts";
import type { FurnishingSite } from "./site.ts";

/** One treasure from the level's style. */
export function drawTreasure({ job, styles }: FurnishingSite, random: Random): PlannedThing | undefined {
  const id = drawFrom(styles.treasure, random);
  if (id === undefined) return undefined;
  const { tags } = job.content.get(ITEM, id).fields;
  const [, most] = Object.entries(styles.furnishing.piles).find(([tag]) => tags.includes(tag)) ?? [];
  if (most === undefined) return { kind: "item", id };
  const count = random.int(1, Math.min(Number(most) * styles.difficulty, LIMITS.stack));
  return { kind: "item", id, fields: { count } };
}

export function drawTreasures(site: FurnishingSite, count: number, random: Random): PlannedThing[] {
  return Array.from({ length: count }, () => drawTreasure(site, random)).filter((thing) => thing !== undefined);
}

export function keyTo({ styles }: FurnishingSite, lock: string): PlannedThing {
  const id = styles.furnishing.key;
  if (id === undefined) throw new Mistake(`the game has no key for the lock "${lock}". Name one in define.furnishing.`);
  return { kind: "item", id, fields: { unlocks: lock } };
}
