import type { Answer, Command, Direction, Order } from "../../protocol/command.ts";
import type { PromptView } from "../../protocol/panel.ts";
import { leaveConversation, leaveConversations, openConversation, reply as replyTo } from "../dialogue/conversation.ts";
import { canSwapWith } from "../dialogue/view.ts";
import { choiceType, orderType } from "../kinds/handles.ts";
import { COMMAND, type GameCommand } from "../kinds/interface.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { JOURNAL } from "../quests/journal.ts";
import { checkQuests } from "../quests/progress.ts";
import { FAILED } from "../scripts.ts";
import { around } from "../space/queries.ts";
import { directionTo } from "../space/routes.ts";
import { distance, lookAround } from "../space/senses.ts";
import { travelStep } from "../space/travel.ts";
import { type ClockCommand, isClockCommand } from "../../protocol/clock.ts";
import { actAlone } from "../time/acting.ts";
import { isInterrupt, orderClock, whyNotAwaited } from "../time/clock-commands.ts";
import { clockOf } from "../time/clocks.ts";
import type { Player, World } from "../world.ts";
import { Action } from "./action.ts";
import { BROKEN, readAnswers } from "./prompts.ts";
import { move } from "./walking.ts";

/** What came of a command, besides its effect on the world. */
export interface CommandReply {
  readonly refusal?: string;
  readonly prompt?: PromptView;
  readonly travelling?: boolean;
  /** The order whose screen is to be shown. */
  readonly opened?: Order;
}

type Choice = Action | string | undefined | typeof FAILED;

/** Carries out a player's command, then lets the world run until it needs another or `lastTurn` has passed. */
export function obey(world: World, command: Command | Action, lastTurn = Infinity): CommandReply {
  const player = world.players[command instanceof Action ? 0 : (command.player ?? 0)];
  const clock = clockOf(world);
  if (player === undefined) return { refusal: "There is no such player." };
  if (!(command instanceof Action)) {
    if (isClockCommand(command)) return orderClock(world, player, command, lastTurn);
    if (command.type === "bot" && clock.playForAll) return orderClock(world, player, command, lastTurn);
    // Opening a screen is no move, so it can be done out of turn and after the end.
    if (command.type === "run" && command.id === JOURNAL.id) return { opened: { command: command.id, answers: [] } };
    const passive = command.type === "run" && world.content.find(COMMAND, command.id);
    if (passive && !passive.fields.run) return run(world, player, passive, command.answers ?? []);
  }
  if (player.outcome !== "playing") return { refusal: "The game is over." };
  const { entity } = player;
  const [{ hp }, { time }] = [entity, world];
  player.disturbed = false;
  player.shown = undefined;
  world.scripts.renewBudget();
  const reply = mayAct(world, player, command) ? act(world, player, command) : { refusal: whyNotAwaited(world) };
  clock.advance(world, Math.min(lastTurn, world.turn + LIMITS.idleTurns));
  // So that the warning of a slow command comes with its own frame.
  world.scripts.renewBudget();

  if (command instanceof Action || reply.refusal !== undefined || reply.prompt !== undefined) return reply;
  const goesOn =
    (command.type === "travel" && distance(entity, command) > 0) ||
    (command.type === "run" && world.time > time && world.content.find(COMMAND, command.id)?.fields.repeats === true);
  const isCalm = goesOn && !player.disturbed && entity.hp >= hp;
  return {
    opened: player.shown ?? reply.opened,
    travelling: isCalm && around(entity, { enemy: true, asleep: false }).found.length === 0,
  };
}

type PlayerCommand = Exclude<Command, ClockCommand> | Action;

function isTalk(command: PlayerCommand): boolean {
  return !(command instanceof Action) && (command.type === "reply" || command.type === "end_dialogue");
}

/** Talk takes no time, so it need not wait for the player's go. */
function mayAct(world: World, player: Player, command: PlayerCommand): boolean {
  return isTalk(command) || clockOf(world).awaits(world, player) || isInterrupt(world, player, command);
}

function act(world: World, player: Player, command: PlayerCommand): CommandReply {
  const isLeaving = !isTalk(command) && player.conversations?.[0] !== undefined;
  if (isLeaving) {
    // A question changes nothing, and the player may yet cancel it.
    const asked = questionOf(world, player, command);
    if (asked !== undefined) return asked;
    leaveConversations(world, player);
  }
  const isStopped = isLeaving && (player.outcome !== "playing" || !mayAct(world, player, command));
  const reply = isStopped
    ? {}
    : command instanceof Action
      ? perform(world, player, command)
      : carryOut(world, player, command);
  if (reply.prompt !== undefined && !isLeaving) return reply;
  world.consequences.drain();
  checkQuests(world);
  lookAround(player);
  return reply.prompt === undefined ? reply : { refusal: "That cannot be chosen any more." };
}

/** The prompt that a command still has open, or the refusal of an answer. */
function questionOf(world: World, player: Player, command: PlayerCommand): CommandReply | undefined {
  if (command instanceof Action || command.type !== "run") return undefined;
  const definition = world.content.find(COMMAND, command.id);
  const read = definition && readAnswers(world, player, definition, command.answers ?? []);
  return read === undefined || "values" in read ? undefined : read;
}

function carryOut(world: World, player: Player, command: Exclude<Command, ClockCommand>): CommandReply {
  const { entity } = player;
  switch (command.type) {
    case "move":
      return perform(world, player, stepOf(world, player, command));
    case "travel": {
      const step = entity.level && travelStep(player, entity.level, command);
      if (step === undefined)
        return { refusal: distance(entity, command) === 0 ? "You are already there." : "You know no way there." };
      player.isPassing = distance(entity, command) > 1;
      const reply = perform(world, player, stepOf(world, player, step));
      player.isPassing = false;
      return reply;
    }
    case "run": {
      const definition = world.content.find(COMMAND, command.id);
      return definition === undefined ? { refusal: BROKEN } : run(world, player, definition, command.answers ?? []);
    }
    case "reply":
      return { refusal: replyTo(world, player, command.choice) };
    case "end_dialogue": {
      const speaker = openConversation(world, player)?.conversation.speaker;
      leaveConversation(world, player);
      if (!command.swap || !canSwapWith(entity, speaker)) return {};
      if (!clockOf(world).awaits(world, player)) return { refusal: whyNotAwaited(world) };
      return perform(world, player, new Action("move", () => move(world, entity, directionTo(entity, speaker))));
    }
    case "bot": {
      // A bot that acts for free would otherwise stop time.
      clockOf(world).spend(world, entity, actAlone(world, entity) || 1);
      return {};
    }
    default:
      return { refusal: "That is no command of this game." };
  }
}

/** A game's command as an action, so that a computer gives the same orders as a person. */
export function orderAction(id: string, answers: readonly Answer[]): Action {
  return new Action(id, (world, { player }) => {
    const command = world.content.get(COMMAND, id);
    if (player === undefined) return "Only a player can give commands.";
    const read = readAnswers(world, player, command, answers);
    if (!("values" in read)) return "refusal" in read ? read.refusal : `It needs another answer: ${read.prompt.text}`;
    const { run: hook } = command.fields;
    const choice = hook && world.scripts.ask(hook, [player.entity, ...read.values], orderType);
    return choice instanceof Action ? choice.perform(world, player.entity) : choice === FAILED ? BROKEN : (choice ?? 0);
  });
}

function stepOf(world: World, { entity }: Player, { dx, dy }: Direction): Choice {
  const step = { dx: Math.sign(dx), dy: Math.sign(dy) };
  const hook = world.game.fields.move;
  if (hook !== undefined) return world.scripts.ask(hook, [entity, step.dx, step.dy], choiceType);
  return new Action("move", () => move(world, entity, step, "deliberate"));
}

function perform(world: World, { entity }: Player, choice: Choice): CommandReply {
  if (choice === undefined || entity.dead) return {};
  const result = choice instanceof Action ? choice.perform(world, entity) : choice;
  if (typeof result !== "number") return { refusal: result === FAILED ? BROKEN : result };
  clockOf(world).spend(world, entity, result);
  return {};
}

function run(world: World, player: Player, command: GameCommand, given: readonly Answer[]): CommandReply {
  const read = readAnswers(world, player, command, given);
  if (!("values" in read)) return read;
  const { run: hook, opens } = command.fields;
  const reply = hook ? perform(world, player, world.scripts.ask(hook, [player.entity, ...read.values], orderType)) : {};
  if (opens === undefined || reply.refusal !== undefined) return reply;
  return { opened: { command: command.id, answers: read.answers } };
}
