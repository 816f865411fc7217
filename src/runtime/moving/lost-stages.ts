import { type Problem, problemAt } from "../../protocol/problem.ts";
import { QUEST } from "../../sim/kinds/quest.ts";
import type { World } from "../../sim/world.ts";

/** Warns of each quest that is under way at a stage which it no longer has. */
export function lostStages({ players, content }: World): Problem[] {
  return players.flatMap(({ quests = [] }) =>
    [...quests].flatMap(([id, { stages, status }]) => {
      const [quest, stage] = [content.find(QUEST, id), stages.at(-1)];
      if (quest === undefined || status !== "active" || quest.fields.stages.some((each) => each.id === stage))
        return [];
      const message = `this game is at the stage "${stage}" of the quest "${id}", which no longer has it. Put the stage back, or call quests.advance in a migration's "run".`;
      return problemAt(quest.originOf("stages"), message, "warning");
    }),
  );
}
