import { type Problem, problemAt } from "../../protocol/problem.ts";
import { type DefinitionOf, kind } from "../../schema/definition.ts";
import { lineOf, located } from "../../schema/located.ts";
import { defaulted, optional, required, t, type ValueOf } from "../../schema/types.ts";
import { checkQuestPart, conditionType, effectType } from "./conditions.ts";
import { entityType } from "./handles.ts";

const stageType = located(
  t.record(
    {
      id: required(t.string(), "The name by which code and saves know it."),
      text: required(t.union(t.string(), t.hook({ player: entityType }, t.string())), "What the journal says."),
      effect: optional(effectType, "What happens when the quest reaches it."),
      done_when: optional(conditionType, "The quest advances by itself once this holds."),
      ends: optional(t.choice("done", "failed"), "Reaching it ends the quest so."),
    },
    "QuestStage",
  ),
);

export type QuestStage = ValueOf<typeof stageType>;

export const QUEST = kind({
  name: "quest",
  doc: "A task in stages. Each player's journal lists those of all mods.",
  example: `define.quest("rats", {
  title = "Rats in the Cellar",
  stages = {
    { id = "hunt", text = "Clear the cellar." },
    { id = "cleared", text = "The cellar is quiet.", ends = "done" },
  },
})`,
  fields: {
    title: required(t.string(), "Its heading in the journal."),
    description: defaulted(t.string(), "", "What the journal says of it at every stage."),
    stages: required(t.list(stageType), "In order. A quest can skip some, but never goes back."),
  },
  validate(quest, content) {
    const origin = quest.originOf("stages");
    const { stages } = quest.fields;
    if (stages.length === 0) return [problemAt(origin, "a quest needs at least one stage.")];
    const seen = new Set<string>();
    return stages.flatMap((stage): Problem[] => {
      const isTwin = seen.has(stage.id);
      seen.add(stage.id);
      if (isTwin) return [problemAt(lineOf(stage, "id") ?? origin, `this quest has a stage "${stage.id}" already.`)];
      return [stage.effect, stage.done_when].flatMap((part) => checkQuestPart(content, part, origin));
    });
  },
});

export type Quest = DefinitionOf<typeof QUEST>;
