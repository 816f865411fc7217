import { Hook } from "../../schema/hook.ts";
import { t } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { announce } from "../events.ts";
import { countsOf, type Effect } from "../kinds/conditions.ts";
import { EVENTS } from "../kinds/events.ts";
import { QUEST, type Quest, type QuestStage } from "../kinds/quest.ts";
import { logMessage } from "../messages.ts";
import { FAILED } from "../scripts.ts";
import type { Player, World } from "../world.ts";
import { holds } from "./conditions.ts";
import { giveItems, takeItems } from "./items.ts";

export const QUEST_COLOUR = "#ffc86e";

export type Ending = "done" | "failed";

/** How far one player is in one quest. */
export interface QuestProgress {
  /** The stages that it has been at. The last is the present one. */
  readonly stages: string[];
  status: "active" | Ending;
}

export function startQuest(world: World, player: Player, quest: Quest): boolean {
  return !player.quests?.has(quest.id) && advanceQuest(world, player, quest);
}

/** To a later stage or, without one, to the next. False if the quest is there or beyond already, or has ended. */
export function advanceQuest(world: World, player: Player, quest: Quest, to?: string): boolean {
  const { stages } = quest.fields;
  const before = player.quests?.get(quest.id);
  if (before !== undefined && before.status !== "active") return false;
  // The furthest that it has been, since an update may have dropped the stage that it is at.
  const at = stages.findLastIndex(({ id }) => before?.stages.includes(id));
  const index = to === undefined ? at + 1 : stages.findIndex(({ id }) => id === to);
  if (index <= at) return false;
  const stage = stages[index];
  if (stage === undefined) return finishQuest(world, player, quest, "done");

  const progress: QuestProgress = before ?? { stages: [], status: "active" };
  (player.quests ??= new Map<string, QuestProgress>()).set(quest.id, progress);
  progress.stages.push(stage.id);
  progress.status = stage.ends ?? "active";
  tell(world, player, quest, progress, stage);
  return true;
}

/** One that has not begun ends at its first stage, without that stage's effect. */
export function finishQuest(world: World, player: Player, quest: Quest, ending: Ending): boolean {
  const first = quest.fields.stages.slice(0, 1).map(({ id }) => id);
  const progress = player.quests?.get(quest.id) ?? { stages: first, status: "active" };
  if (progress.status !== "active") return false;
  (player.quests ??= new Map<string, QuestProgress>()).set(quest.id, progress);
  progress.status = ending;
  tell(world, player, quest, progress, undefined);
  return true;
}

/** Logs a change, runs the effect of the stage that was reached, and raises the event. */
function tell(
  world: World,
  player: Player,
  quest: Quest,
  progress: QuestProgress,
  reached: QuestStage | undefined,
): void {
  const { status, stages } = progress;
  const heading = { active: stages.length === 1 ? "New quest" : "Quest", done: "Quest done", failed: "Quest failed" };
  const text = reached === undefined ? "" : stageText(world, player, reached);
  const { title } = quest.fields;
  const stop = /[.!?…]$/.test(title) ? "" : ".";
  logMessage(world, player, `${heading[status]}: ${title}${stop} ${text}`.trimEnd(), QUEST_COLOUR);
  const effect = reached?.effect;
  if (effect !== undefined) world.consequences.add(() => applyEffect(world, effect, player, undefined));
  announce(world, EVENTS.quest, { player: player.entity, quest: quest.id, stage: stages.at(-1) ?? "", status });
}

export function stageText(world: World, player: Player, { text }: QuestStage): string {
  const given = text instanceof Hook ? world.scripts.look(text, [player.entity], t.string()) : text;
  return given === FAILED ? "" : given;
}

/** Gives the text, if any, that a function has returned. */
export function applyEffect(
  world: World,
  effect: Effect,
  player: Player,
  speaker: Entity | undefined,
): string | undefined {
  if (effect instanceof Hook) return world.scripts.runForText(effect, [player.entity, speaker]);
  for (const [id, count] of countsOf(effect.take)) takeItems(world, player, id, count);
  for (const [id, count] of countsOf(effect.give)) giveItems(world, player, id, count);
  if (effect.quest === undefined) return undefined;
  const { stage, status } = effect;
  const quest = world.content.get(QUEST, effect.quest);
  if (stage !== undefined) advanceQuest(world, player, quest, stage);
  if (status !== undefined) finishQuest(world, player, quest, status);
  if ((stage ?? status) === undefined) startQuest(world, player, quest);
  return undefined;
}

/** Advances each quest for as long as its stage's `done_when` holds. */
export function checkQuests(world: World): void {
  for (const player of world.players) {
    if (player.quests === undefined || player.outcome !== "playing") continue;
    for (const id of Array.from(player.quests.keys())) {
      const quest = world.content.find(QUEST, id);
      // An effect may reset the quest, so this goes through it once at most.
      for (
        let left = quest?.fields.stages.length ?? 0;
        quest && left > 0 && isStageDone(world, player, quest);
        left--
      ) {
        advanceQuest(world, player, quest);
        world.consequences.drain();
      }
    }
  }
  world.consequences.drain();
}

function isStageDone(world: World, player: Player, { id, fields }: Quest): boolean {
  const progress = player.quests?.get(id);
  if (progress?.status !== "active") return false;
  const condition = fields.stages.find((stage) => stage.id === progress.stages.at(-1))?.done_when;
  return condition !== undefined && holds(world, condition, player, undefined) === true;
}
