import { Mistake } from "../../protocol/problem.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { noSuchStage } from "../../sim/kinds/conditions.ts";
import { entityType } from "../../sim/kinds/handles.ts";
import { QUEST, type Quest } from "../../sim/kinds/quest.ts";
import { advanceQuest, finishQuest, type QuestProgress, startQuest } from "../../sim/quests/progress.ts";
import type { Player } from "../../sim/world.ts";
import { type ApiFunction, apiFunction } from "../binding/declare.ts";
import type { Session } from "../session.ts";

const quest = required(t.id("quest"), "The quest.");
const anyone = optional(entityType, "Whose; by default every player's.");
const someone = optional(entityType, "Whose; by default the first player's.");

interface Whose {
  readonly quest: string;
  readonly player: Entity | undefined;
}

function playersOf({ world }: Session, entity: Entity | undefined): readonly Player[] {
  if (entity === undefined) return world.players;
  if (entity.player !== undefined) return [entity.player];
  throw new Mistake(
    `only players have quests, and this ${entity.fields.name} is none. Leave it out to mean every player.`,
  );
}

/** Whether it changed for anyone. */
function change(session: Session, args: Whose, one: (player: Player, quest: Quest) => boolean): boolean {
  const definition = session.content.get(QUEST, args.quest);
  session.sandbox.charge(100 + definition.fields.stages.length, 100);
  return playersOf(session, args.player).filter((player) => one(player, definition)).length > 0;
}

function progressOf(session: Session, args: Whose): QuestProgress | undefined {
  return playersOf(session, args.player)[0]?.quests?.get(args.quest);
}

export const QUESTS: readonly ApiFunction[] = [
  apiFunction({
    name: "quests.start",
    doc: "Puts a quest in the journal, at its first stage.",
    example: `quests.start("base:last_light")`,
    when: "changing",
    params: { quest, player: anyone },
    returns: required(t.boolean(), "False if it had begun already."),
    run: (args, session) => change(session, args, (player, it) => startQuest(session.world, player, it)),
  }),
  apiFunction({
    name: "quests.advance",
    doc: "Takes a quest to a later stage, starting it if need be. Past its last stage, it is done.",
    example: `quests.advance("base:last_light", "abyss")`,
    when: "changing",
    params: { quest, stage: optional(t.string(), "By default the next."), player: anyone },
    returns: required(t.boolean(), "False if it was there or beyond already, or had ended."),
    run(args, session) {
      const known = session.content.get(QUEST, args.quest).fields.stages.map(({ id }) => id);
      if (args.stage !== undefined && !known.includes(args.stage))
        throw new Mistake(noSuchStage(args.quest, args.stage, known));
      return change(session, args, (player, it) => advanceQuest(session.world, player, it, args.stage));
    },
  }),
  apiFunction({
    name: "quests.finish",
    doc: "Ends a quest at the stage where it is.",
    example: `quests.finish("base:last_light", "failed")`,
    when: "changing",
    params: { quest, status: defaulted(t.choice("done", "failed"), "done", "How it ends."), player: anyone },
    returns: required(t.boolean(), "False if it had ended already."),
    run: (args, session) => change(session, args, (player, it) => finishQuest(session.world, player, it, args.status)),
  }),
  apiFunction({
    name: "quests.reset",
    doc: "Takes a quest out of the journal, so that it can be started again.",
    example: `quests.reset("base:last_light")`,
    when: "changing",
    params: { quest, player: anyone },
    returns: required(t.boolean(), "False if it was not there."),
    run: (args, session) => change(session, args, (player, { id }) => player.quests?.delete(id) ?? false),
  }),
  apiFunction({
    name: "quests.stage",
    doc: "The stage that a quest is at, or ended at.",
    example: `if quests.stage("base:last_light") == "abyss" then print("nearly there") end`,
    params: { quest, player: someone },
    returns: optional(t.string(), "Nothing if it has not begun."),
    run: (args, session) => progressOf(session, args)?.stages.at(-1),
  }),
  apiFunction({
    name: "quests.status",
    doc: "How a quest stands.",
    example: `if quests.status("base:last_light") == "done" then print("won") end`,
    params: { quest, player: someone },
    returns: t.choice("unstarted", "active", "done", "failed"),
    run: (args, session) => progressOf(session, args)?.status ?? "unstarted",
  }),
];
