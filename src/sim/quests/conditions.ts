import { Hook } from "../../schema/hook.ts";
import type { Entity } from "../entity.ts";
import { anyAnswer, type Condition, countsOf, type Effect } from "../kinds/conditions.ts";
import { FAILED } from "../scripts.ts";
import type { Player, World } from "../world.ts";

/** Undefined for a function that failed. It changes nothing. */
export function holds(
  world: World,
  condition: Condition,
  player: Player,
  speaker: Entity | undefined,
): boolean | undefined {
  if (condition instanceof Hook) {
    const answer = world.scripts.look(condition, [player.entity, speaker], anyAnswer);
    return answer === FAILED ? undefined : answer !== undefined;
  }
  const { quest, stage, has } = condition;
  const progress = quest === undefined ? undefined : player.quests?.get(quest);
  const status = condition.status ?? (quest !== undefined && stage === undefined ? "active" : undefined);
  return (
    (status === undefined || status === (progress?.status ?? "unstarted")) &&
    (stage === undefined || [stage].flat().some((each) => each === progress?.stages.at(-1))) &&
    carries(player, countsOf(has))
  );
}

/** Whether the player has all that an effect would take. */
export function canAfford(player: Player, effect: Effect | undefined): boolean {
  return effect === undefined || effect instanceof Hook || carries(player, countsOf(effect.take));
}

function carries(player: Player, wanted: readonly [string, number][]): boolean {
  return wanted.every(([id, count]) => stacksOf(player, id).reduce((sum, stack) => sum + stack.count, 0) >= count);
}

/** Those in bags too, and last what is equipped. */
export function stacksOf({ entity }: Player, id: string): Entity[] {
  const all = [...entity.contents];
  for (const holder of all) for (const inner of holder.contents) all.push(inner);
  const stacks = all.filter(({ kind, source }) => kind === "item" && source.id === id);
  return stacks.sort((a, b) => Number(a.equipped) - Number(b.equipped));
}
