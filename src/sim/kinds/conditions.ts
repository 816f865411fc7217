// Conditions and effects that dialogues and quests can give as data, in place of a function.
import { groupBy } from "../../protocol/grouping.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import type { Content } from "../../schema/definition.ts";
import { isPlainObject } from "../../schema/given.ts";
import { Hook } from "../../schema/hook.ts";
import { lineOf, located } from "../../schema/located.ts";
import { optional, t, type Typed, type ValueOf } from "../../schema/types.ts";
import { entityType } from "./handles.ts";

const counts: Typed<Readonly<Record<string, number>>> = {
  type: "map",
  kind: "item",
  of: t.integer({ min: 1, max: LIMITS.stack }),
};
const items = t.union(t.id("item"), t.list(t.id("item")), counts);

export const SPEAKERS = { player: entityType, speaker: optional(entityType, "Whom the player is talking to.") };
export const anyAnswer = optional(t.any(), "Whether it holds.");
const anyRefusal = optional(t.any(), "From a choice, text refuses it, and is what the speaker says.");

const CONDITION = located(
  t.record(
    {
      quest: optional(t.id("quest"), "By itself: the player is on this quest."),
      stage: optional(t.union(t.string(), t.list(t.string())), "The quest is at this stage, or at one of these."),
      status: optional(t.choice("unstarted", "active", "done", "failed"), "The quest stands so."),
      has: optional(items, "The player carries this item, or so many of each: `{ gold = 50 }`."),
    },
    "Condition",
  ),
);

const EFFECT = located(
  t.record(
    {
      quest: optional(t.id("quest"), "By itself: starts this quest."),
      stage: optional(t.string(), "Advances the quest to this stage."),
      status: optional(t.choice("done", "failed"), "Ends the quest so."),
      take: optional(
        items,
        "Takes this item, or so many of each. A choice or a node is open only to a player who has them.",
      ),
      give: optional(items, "Gives the player this item, or so many of each: `{ gold = 50 }`."),
    },
    "Effect",
  ),
);

export const conditionType = t.union(t.hook(SPEAKERS, anyAnswer), CONDITION);
export const effectType = t.union(t.hook(SPEAKERS, anyRefusal), EFFECT);

export type Condition = ValueOf<typeof conditionType>;
export type Effect = ValueOf<typeof effectType>;

export function countsOf(given: ValueOf<typeof items> | undefined): [id: string, count: number][] {
  if (typeof given !== "string" && !Array.isArray(given)) return Object.entries(given ?? {});
  return [...groupBy([given].flat(), (id: string) => id)].map(([id, same]) => [id, same.length]);
}

/** A misspelt stage would make a condition that never holds. `origin` is for a record that has no line of its own. */
export function checkQuestPart(content: Content, part: Condition | Effect | undefined, origin: Origin): Problem[] {
  if (part === undefined || part instanceof Hook) return [];
  const { quest, stage = [], status } = part;
  const wrong = (field: string, message: string): Problem => problemAt(lineOf(part, field) ?? origin, message);
  if (quest === undefined) {
    const field = part.stage === undefined ? status && "status" : "stage";
    return field === undefined ? [] : [wrong(field, `"${field}" needs a "quest" beside it.`)];
  }
  const stages: unknown = content.lookUp("quest", quest)?.fields["stages"];
  const known = Array.isArray(stages) ? stages.filter(isPlainObject).map(({ id }) => String(id)) : [];
  return [stage]
    .flat()
    .flatMap((name) => (known.includes(name) ? [] : wrong("stage", noSuchStage(quest, name, known))));
}

export function noSuchStage(quest: string, stage: string, known: readonly string[]): string {
  const hint = didYouMean(stage, known) || ` Its stages are ${known.map((id) => `"${id}"`).join(", ")}.`;
  return `the quest "${quest}" has no stage "${stage}".${hint}`;
}
