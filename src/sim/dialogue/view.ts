import type { DialogueView } from "../../protocol/dialogue.ts";
import { own } from "../../schema/given.ts";
import { Hook } from "../../schema/hook.ts";
import type { Entity } from "../entity.ts";
import { areEnemies, distance } from "../space/senses.ts";
import type { Player, World } from "../world.ts";
import { offersOf } from "./choices.ts";
import { openConversation } from "./conversation.ts";

/** It changes nothing. */
export function dialogueView(world: World, player: Player): DialogueView | undefined {
  const open = player.outcome === "playing" ? openConversation(world, player) : undefined;
  const line = open?.conversation.line;
  if (open === undefined || line === undefined) return undefined;
  const { conversation, dialogue } = open;
  const { node, look, speaker } = conversation;
  // Plain text is read from the definition again, so that an edit shows at once.
  const text = node === undefined || line.isRefusal ? undefined : own(dialogue.fields.nodes, node)?.text;
  return {
    dialogue: dialogue.id,
    node,
    serial: line.serial,
    speaker: { ...look, name: dialogue.fields.title ?? look?.name ?? "" },
    paragraphs: text === undefined || text instanceof Hook ? line.paragraphs : [text].flat(),
    choices: offersOf(world, player, conversation, dialogue).map(({ text, nth, disabled }) => ({
      text,
      nth,
      disabled,
    })),
    canSwap: canSwapWith(player.entity, speaker),
  };
}

export function canSwapWith(player: Entity, speaker: Entity | undefined): speaker is Entity {
  if (speaker?.level === undefined || speaker.level !== player.level || !speaker.blocks) return false;
  return (
    distance(player, speaker) === 1 && !speaker.fields.stationary && !speaker.player && !areEnemies(player, speaker)
  );
}
