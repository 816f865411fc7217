// A player's conversations and quests, to and from a snapshot.
import { modOf } from "../../protocol/ids.ts";
import type { Conversation } from "../dialogue/state.ts";
import type { Entity } from "../entity.ts";
import type { Player } from "../world.ts";
import type { Rename } from "./handles.ts";
import type { StoryRecord } from "./record.ts";
import type { Reviver, ValueSaver } from "./values.ts";

export function captureStory(
  { conversations = [], chosen, quests }: Player,
  saver: ValueSaver,
): StoryRecord | undefined {
  if (conversations.length === 0 && !chosen?.size && !quests?.size) return undefined;
  return {
    conversations: conversations.map(({ dialogue, speaker, look, node, coroutine, line }) => ({
      dialogue,
      speaker: speaker?.id,
      look: look && { name: look.name, glyph: look.glyph, colour: look.colour },
      node,
      coroutine: coroutine && saver.add(coroutine, modOf(dialogue), `the script of dialogue "${dialogue}"`),
      line: line && {
        serial: line.serial,
        paragraphs: [...line.paragraphs],
        isRefusal: line.isRefusal,
        choices: line.choices.map(({ text, value, disabled }) => ({ text, value, disabled })),
      },
    })),
    chosen: [...(chosen ?? [])].map(([dialogue, keys]) => [dialogue, [...keys]]),
    quests: [...(quests ?? [])].map(([id, { stages, status }]) => ({ id, stages: [...stages], status })),
  };
}

export function restoreStory(
  story: StoryRecord | undefined,
  reviver: Reviver & { readonly rename: Rename },
): Pick<Player, "conversations" | "chosen" | "quests"> {
  if (story === undefined) return {};
  const { rename } = reviver;
  return {
    conversations: story.conversations.map(({ dialogue, speaker, look, node, coroutine, line }): Conversation => ({
      dialogue: rename("dialogue", dialogue),
      speaker: speaker === undefined ? undefined : (reviver.handle(`entity ${speaker}`) as Entity),
      look,
      node,
      coroutine: coroutine === undefined ? undefined : reviver.coroutine(coroutine),
      line,
    })),
    chosen: new Map(story.chosen.map(([dialogue, keys]) => [rename("dialogue", dialogue), new Set(keys)])),
    quests: new Map(
      story.quests.map(({ id, stages, status }) => [rename("quest", id), { stages: [...stages], status }]),
    ),
  };
}
