import { withArticle } from "../../protocol/article.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { pluralName } from "../../schema/naming.ts";
import { ITEM } from "../kinds/item.ts";
import { spill } from "../life/carrying.ts";
import { removeEntity } from "../life/removal.ts";
import { spawn } from "../life/spawn.ts";
import { logMessage } from "../messages.ts";
import type { Player, World } from "../world.ts";
import { stacksOf } from "./conditions.ts";

/** Of an item that does not stack, one gift makes at most this many. */
const MOST_APART = 100;

export function takeItems(world: World, player: Player, id: string, count: number): void {
  let left = count;
  for (const stack of stacksOf(player, id)) {
    const taken = Math.min(left, stack.count);
    left -= taken;
    if (taken < stack.count) stack.count -= taken;
    else {
      spill(world, stack);
      removeEntity(world, stack);
    }
  }
  if (left < count) logMessage(world, player, `You hand over ${some(world, id, count - left)}.`, undefined);
}

export function giveItems(world: World, player: Player, id: string, count: number): void {
  const item = world.content.get(ITEM, id);
  const [piles, each] = item.fields.stacks ? [1, count] : [Math.min(count, MOST_APART), 1];
  let given = 0;
  for (; given < piles && world.entities.size < LIMITS.entities; given++)
    spawn(world, item, { holder: player.entity }, { count: each });
  if (given > 0) logMessage(world, player, `You receive ${some(world, id, given * each)}.`, undefined);
}

function some({ content }: World, id: string, count: number): string {
  const { fields } = content.get(ITEM, id);
  if (count > 1) return `${count} ${pluralName(fields)}`;
  return fields.proper_name ? fields.name : withArticle(fields.name);
}
