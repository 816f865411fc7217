import type { Reply } from "../../protocol/dialogue.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { Mistake, problemAt } from "../../protocol/problem.ts";
import { own } from "../../schema/given.ts";
import { Hook } from "../../schema/hook.ts";
import { lineOf } from "../../schema/located.ts";
import { optional } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { type Dialogue, type Next, paragraphsType } from "../kinds/dialogue.ts";
import { logMessage } from "../messages.ts";
import { applyEffect } from "../quests/progress.ts";
import { FAILED } from "../scripts.ts";
import type { Player, World } from "../world.ts";
import { dialogueOf, follow, offersOf, onceKey } from "./choices.ts";
import type { Conversation, Line } from "./state.ts";

const TEXT = optional(paragraphsType, "Nothing says nothing.");
const REPLY_COLOUR = "#a6967e";

export interface Opening {
  readonly dialogue: string;
  readonly speaker?: Entity | undefined;
  readonly node?: string | undefined;
}

/** It begins once the present action is done, or after the conversations that the player has already. */
export function startDialogue(world: World, player: Player, { dialogue, speaker, node }: Opening): void {
  const queue = (player.conversations ??= []);
  const isTwin = (other: Conversation): boolean =>
    other.line === undefined && other.dialogue === dialogue && other.speaker === speaker && other.node === node;
  if (queue.some(isTwin)) return;
  if (queue.length >= LIMITS.conversations)
    throw new Mistake(`a player can have at most ${LIMITS.conversations} dialogues waiting.`);
  queue.push({ dialogue, speaker, node, look: speaker && lookOf(speaker), coroutine: undefined, line: undefined });
  player.disturbed = true;
  world.consequences.add(() => beginNext(world, player));
}

function lookOf({ fields: { name, glyph, colour } }: Entity): Conversation["look"] {
  return { name, glyph, colour };
}

/** Begins waiting conversations until one has a line to show. */
export function beginNext(world: World, player: Player): void {
  for (let left = LIMITS.conversations; left > 0 && !player.isReplying; left--) {
    const conversation = player.conversations?.[0];
    if (conversation === undefined) return;
    const dialogue = dialogueOf(world, conversation);
    if (dialogue !== undefined && conversation.line !== undefined) return;
    goOn(player, conversation, () => dialogue && begin(world, player, conversation, dialogue));
  }
}

function begin(world: World, player: Player, conversation: Conversation, dialogue: Dialogue): Line | undefined {
  const { script, start } = dialogue.fields;
  if (script === undefined) return enter(world, player, conversation, dialogue, conversation.node ?? start);
  conversation.coroutine = world.scripts.newCoroutine(script.fn);
  return resume(world, player, conversation, dialogue, [player.entity, conversation.speaker]);
}

/** Runs a conversation up to its next line. With none, it is over. */
function goOn(player: Player, conversation: Conversation, toNextLine: () => Line | undefined): void {
  player.isReplying = true;
  try {
    conversation.line = toNextLine();
  } finally {
    player.isReplying = false;
  }
  if (conversation.line === undefined) player.conversations?.shift();
}

function enter(
  world: World,
  player: Player,
  conversation: Conversation,
  dialogue: Dialogue,
  first: Next | undefined,
): Line | undefined {
  const passed = new Set<string>();
  for (let next = first; ;) {
    const name = follow(world, player, conversation, dialogue, next);
    const node = name === undefined ? undefined : own(dialogue.fields.nodes, name);
    if (name === undefined || node === undefined || conversation.skipped?.has(name)) return undefined;
    if (passed.has(name)) {
      const message = `this dialogue came back to the node "${name}" with no text and no choice on the way, and was ended.`;
      world.scripts.report(problemAt(lineOf(node) ?? dialogue.origin, message));
      return undefined;
    }
    passed.add(name);
    conversation.skipped?.add(name);
    conversation.node = name;
    const { effect, text } = node;
    if (effect !== undefined) applyEffect(world, effect, player, conversation.speaker);
    const given = text instanceof Hook ? world.scripts.ask(text, [player.entity, conversation.speaker], TEXT) : text;
    const paragraphs = given === FAILED ? [] : [given ?? []].flat();
    if (paragraphs.length > 0 || offersOf(world, player, conversation, dialogue).length > 0)
      return say(world, player, conversation, dialogue, { paragraphs, choices: [] });
    next = node.next;
  }
}

function resume(
  world: World,
  player: Player,
  conversation: Conversation,
  dialogue: Dialogue,
  args: readonly unknown[],
): Line | undefined {
  const [{ script }, { coroutine }] = [dialogue.fields, conversation];
  const request = script && coroutine && world.scripts.converse(script, coroutine, args);
  return request && say(world, player, conversation, dialogue, request);
}

function say(
  world: World,
  player: Player,
  conversation: Conversation,
  dialogue: Dialogue,
  line: Omit<Line, "serial">,
): Line {
  if (conversation.speaker?.valid) conversation.look = lookOf(conversation.speaker);
  const name = dialogue.fields.title ?? conversation.look?.name;
  for (const text of line.paragraphs)
    logMessage(world, player, name === undefined ? text : `${name}: ${text}`, undefined);
  return { serial: ++world.serial.message, paragraphs: line.paragraphs, choices: line.choices };
}

/** The conversation whose line the player is being shown. */
export function openConversation(
  world: World,
  player: Player,
): { conversation: Conversation; dialogue: Dialogue } | undefined {
  const conversation = player.conversations?.[0];
  const dialogue = conversation?.line && dialogueOf(world, conversation);
  return conversation && dialogue && { conversation, dialogue };
}

/** Takes a choice or, from a line that has none, goes on. Gives the reason if it cannot. */
export function reply(world: World, player: Player, given: Reply | undefined): string | undefined {
  const open = openConversation(world, player);
  if (open === undefined) return "Nobody is talking to you.";
  const { conversation, dialogue } = open;
  const offers = offersOf(world, player, conversation, dialogue);
  const offer = offers.find(({ text, nth }) => text === given?.text && nth === given.nth);
  if (offer === undefined && (given !== undefined || offers.length > 0)) return "That cannot be chosen.";
  if (offer?.disabled !== undefined) return offer.disabled;
  if (offer !== undefined) logMessage(world, player, `> ${offer.text}`, REPLY_COLOUR);

  const { node } = conversation;
  goOn(player, conversation, () => {
    if (node === undefined)
      return resume(world, player, conversation, dialogue, offer && "value" in offer ? [offer.value] : []);
    const choice = offer && "choice" in offer ? offer.choice : undefined;
    const refusal = choice?.effect && applyEffect(world, choice.effect, player, conversation.speaker);
    if (refusal !== undefined)
      return { ...say(world, player, conversation, dialogue, { paragraphs: [refusal], choices: [] }), isRefusal: true };
    if (offer && choice?.once) {
      const chosen = (player.chosen ??= new Map<string, Set<string>>());
      chosen.set(dialogue.id, (chosen.get(dialogue.id) ?? new Set<string>()).add(onceKey(node, offer)));
    }
    return enter(world, player, conversation, dialogue, (choice ?? own(dialogue.fields.nodes, node))?.next);
  });
  world.consequences.add(() => beginNext(world, player));
  world.consequences.drain();
  return undefined;
}

/**
 * Ends the open conversation. The lines up to its next question are still said and their effects happen, so that
 * leaving can neither lose a reward nor collect one twice.
 */
export function leaveConversation(world: World, player: Player): void {
  const conversation = player.conversations?.[0];
  if (conversation?.node !== undefined) conversation.skipped = new Set([conversation.node]);
  for (let left = LIMITS.skippedLines; left > 0; left--) {
    const open = openConversation(world, player);
    if (open === undefined || open.conversation !== conversation || reply(world, player, undefined) !== undefined)
      break;
  }
  if (conversation !== undefined && player.conversations?.[0] === conversation) player.conversations.shift();
  beginNext(world, player);
  world.consequences.drain();
}

/** A player who does anything else walks away from all that were waiting for them. */
export function leaveConversations(world: World, player: Player): void {
  for (let left = player.conversations?.length ?? 0; left > 0; left--) leaveConversation(world, player);
}
