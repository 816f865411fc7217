import type { Reply } from "../../protocol/dialogue.ts";
import { own } from "../../schema/given.ts";
import {
  type Branch,
  branchesOf,
  choicesOf,
  DIALOGUE,
  type Dialogue,
  type DialogueChoice,
  type Next,
} from "../kinds/dialogue.ts";
import { canAfford, holds } from "../quests/conditions.ts";
import type { Player, World } from "../world.ts";
import type { Conversation, ScriptChoice } from "./state.ts";

/** A choice that is on offer, with what it stands for. */
export type Offer = Reply & { readonly disabled?: string | undefined } & (
    { readonly choice: DialogueChoice } | { readonly value: ScriptChoice["value"] }
  );

/** The dialogue of a conversation, unless an edit has taken away the place that it is at. */
export function dialogueOf(world: World, { dialogue: id, node, coroutine }: Conversation): Dialogue | undefined {
  const dialogue = world.content.find(DIALOGUE, id);
  if (dialogue === undefined) return undefined;
  if (coroutine !== undefined)
    return dialogue.fields.script && world.scripts.isSuspended(coroutine) ? dialogue : undefined;
  return node === undefined || own(dialogue.fields.nodes, node) !== undefined ? dialogue : undefined;
}

/** It changes nothing. */
export function offersOf(world: World, player: Player, conversation: Conversation, dialogue: Dialogue): Offer[] {
  const { node, line } = conversation;
  if (node === undefined) return numbered(line?.choices ?? []);
  const chosen = player.chosen?.get(dialogue.id);
  return numbered(choicesOf(dialogue, node).map((choice) => ({ text: choice.text, choice }))).filter(
    (offer) =>
      !(offer.choice.once && chosen?.has(onceKey(node, offer))) &&
      canAfford(player, offer.choice.effect) &&
      isOpen(world, player, conversation, offer.choice) &&
      !leadsOnlyToPrice(world, player, conversation, dialogue, offer.choice),
  );
}

/** Whether all that would follow is a node that the player cannot pay for. A choice's own effect might change that. */
function leadsOnlyToPrice(
  world: World,
  player: Player,
  conversation: Conversation,
  dialogue: Dialogue,
  { effect, next }: DialogueChoice,
): boolean {
  const isTooDear = (branch: Branch): boolean =>
    !canPayFor(player, dialogue, branch) && isOpen(world, player, conversation, branch);
  return (
    effect === undefined &&
    branchesOf(next).some(isTooDear) &&
    follow(world, player, conversation, dialogue, next) === undefined
  );
}

function canPayFor(player: Player, { fields }: Dialogue, { next }: Branch): boolean {
  return canAfford(player, own(fields.nodes, next)?.effect);
}

function numbered<Choice extends { readonly text: string }>(choices: readonly Choice[]): (Choice & Reply)[] {
  const twins = new Map<string, number>();
  return choices.map((choice) => {
    const nth = twins.get(choice.text) ?? 0;
    twins.set(choice.text, nth + 1);
    return { ...choice, nth };
  });
}

/** How a save remembers a choice that can be made once. Its place in the list may change with any patch. */
export function onceKey(node: string, { text, nth }: Reply): string {
  return `${node}\n${nth}\n${text}`;
}

/** The node of the first branch that holds, of those that the player can pay for. */
export function follow(
  world: World,
  player: Player,
  conversation: Conversation,
  dialogue: Dialogue,
  next: Next | undefined,
): string | undefined {
  return branchesOf(next).find(
    (branch) => canPayFor(player, dialogue, branch) && isOpen(world, player, conversation, branch),
  )?.next;
}

/** A condition that fails closes the way, also as an `unless`. */
function isOpen(
  world: World,
  player: Player,
  { speaker }: Conversation,
  { when, unless }: Omit<Branch, "next">,
): boolean {
  return (
    (when === undefined || holds(world, when, player, speaker) === true) &&
    (unless === undefined || holds(world, unless, player, speaker) === false)
  );
}
