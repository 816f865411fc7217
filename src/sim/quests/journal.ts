import type { CommandView, PanelView, Widget } from "../../protocol/panel.ts";
import type { Content } from "../../schema/definition.ts";
import { QUEST, type Quest } from "../kinds/quest.ts";
import type { Player, World } from "../world.ts";
import { QUEST_COLOUR, type QuestProgress, stageText } from "./progress.ts";

/** The engine's own command. No mod's id is without a colon. */
export const JOURNAL: CommandView = { id: "journal", label: "Journal", keys: ["J"], hidden: false, passive: true };

const FAINT = "#a6967e";

/** A game with quests has the journal among its commands, with its key unless a mod has taken that. */
export function withJournal(content: Content, commands: CommandView[]): CommandView[] {
  if (content.all(QUEST).length === 0) return commands;
  const keys = JOURNAL.keys.filter((key) => !commands.some((command) => command.keys.includes(key)));
  return [...commands, { ...JOURNAL, keys }];
}

/** The quests of every mod: those under way, and then those that have ended, each the newest first. */
export function journalOf(world: World, player: Player): PanelView {
  const entries = [...(player.quests ?? [])].toReversed();
  const widgets = entries
    .sort(([, a], [, b]) => Number(a.status !== "active") - Number(b.status !== "active"))
    .flatMap(([id, progress]) => {
      const quest = world.content.find(QUEST, id);
      return quest === undefined ? [] : entryOf(world, player, quest, progress);
    });
  const empty: Widget = { type: "text", text: "You have no quests yet." };
  return {
    id: JOURNAL.id,
    title: JOURNAL.label,
    place: "screen",
    keys: [],
    widgets: widgets.length > 0 ? widgets : [empty],
  };
}

function entryOf(world: World, player: Player, { fields }: Quest, { stages, status }: QuestProgress): Widget[] {
  const lines = stages.flatMap((id, at): Widget[] => {
    const stage = fields.stages.find((each) => each.id === id);
    const isPresent = at === stages.length - 1 && (status === "active" || stage?.ends !== undefined);
    // A function tells how things stand now, which says nothing of a stage that is over.
    if (stage === undefined || (!isPresent && typeof stage.text !== "string")) return [];
    const text = stageText(world, player, stage);
    return [
      isPresent
        ? { type: "text", text: `> ${text}`, colour: QUEST_COLOUR }
        : { type: "text", text: `- ${text}`, colour: FAINT },
    ];
  });
  return [
    { type: "heading", text: status === "active" ? fields.title : `${fields.title} (${status})` },
    ...(fields.description === "" ? [] : [{ type: "text", text: fields.description } as const]),
    ...lines,
  ];
}
