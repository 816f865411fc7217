import type { Command } from "../../protocol/command.ts";
import { panelText } from "../../protocol/panel-text.ts";
import { type Choosable, choosablesIn, type PanelView } from "../../protocol/panel.ts";
import { Mistake } from "../../protocol/problem.ts";
import { type Action, WAIT } from "../../sim/actions/action.ts";
import { obey } from "../../sim/actions/commands.ts";
import { toAnswer } from "../../sim/actions/prompts.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { actionType, entityType, levelType } from "../../sim/kinds/handles.ts";
import { PANEL } from "../../sim/kinds/interface.ts";
import { answerType } from "../../sim/kinds/widgets.ts";
import { idleCommand } from "../../sim/time/idle.ts";
import { playing, ticksBehind } from "../../sim/time/rounds.ts";
import { drawPanel } from "../../sim/view/panels.ts";
import { type ApiClass, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { DIALOGUE_ORDERS, DIALOGUE_PROPERTIES } from "./scene-dialogue.ts";
import { firstPlayer, order, Scene, worldOf } from "./scene-orders.ts";
import { heard } from "./scene-sounds.ts";

const { method, readOnly } = membersOf<Scene>();

/** Seconds that are more than any game catches up on. */
const LONGEST_ABSENCE = 1e10;

const turns = defaulted(t.integer({ min: 1, max: 100_000 }), 1, "How many turns.");
const step = t.integer({ min: -1, max: 1 });
const refusal = optional(t.string(), "Why it was refused, if it was.");
const answers = optional(
  t.list(answerType),
  "For each prompt: an option's value (or its number, if none is a number), a cell, `{ dx, dy }`, a number, text or true.",
);
const seat = defaulted(t.integer({ min: 1 }), 1, "Which of the players.");
const panel = required(t.id("panel"), "The panel.");
const given = optional(t.list(t.any()), "What its `draw` gets after the player.");

function repeat(scene: Scene, session: Session, command: Command | Action, count: number): void {
  const world = worldOf(scene, session);
  const last = world.turn + count;
  while (world.turn < last && world.players[0]?.outcome === "playing") {
    session.sandbox.charge(100);
    obey(world, (command === WAIT && idleCommand(world)) || command, last);
  }
}

function drawn(scene: Scene, session: Session, id: string, given: readonly unknown[] = []): PanelView | undefined {
  const world = worldOf(scene, session);
  return drawPanel(world, firstPlayer(world), world.content.get(PANEL, id), given);
}

function wordsOf(choosable: Choosable): string {
  return "cells" in choosable ? choosable.cells.join(" ") : "label" in choosable ? choosable.label : choosable.text;
}

export const SCENE: ApiClass<Scene> = {
  name: "Scene",
  doc: "The world of one `scenario` or `new_game`. After each order, monsters act until it is the player's go again.",
  type: Scene,
  properties: {
    player: readOnly(required(entityType, "The first `@`."), ({ world }) => world.players[0]?.entity),
    level: readOnly(
      required(levelType, "The level that the player is on."),
      ({ world }) => world.players[0]?.entity.level,
    ),
    outcome: readOnly(
      required(t.choice("playing", "won", "lost"), "How the player's game stands."),
      ({ world }) => world.players[0]?.outcome,
    ),
    log: readOnly(required(t.list(t.string()), "The player's messages, oldest first."), ({ world }) =>
      world.players[0]?.log.map(({ text }) => text),
    ),
    ...DIALOGUE_PROPERTIES,
  },
  methods: {
    get: method({
      doc: "An entity that was drawn, even if it has since died.",
      example: `local kobold = scene:get("k")`,
      params: {
        character: required(t.string(), "Its character in the drawing."),
        which: defaulted(t.integer({ min: 1 }), 1, "Which of several, in reading order."),
      },
      returns: entityType,
      run({ drawn }, { character, which }) {
        const entity = drawn.get(character)?.[Number(which) - 1];
        if (entity === undefined)
          throw new Mistake(`the drawing has ${drawn.get(character)?.length ?? "no"} "${character}".`);
        return entity;
      },
    }),
    wait: method({
      doc: "The player waits while turns pass. On any other clock than `speed`, every person does.",
      example: `scene:wait(3)`,
      when: "testing",
      params: { turns },
      run: (scene, args, session) => repeat(scene, session, WAIT, args.turns),
    }),
    bot: method({
      doc: "The game's bot plays while turns pass.",
      example: `scene:bot(20)`,
      when: "testing",
      params: { turns },
      run: (scene, args, session) => repeat(scene, session, { type: "bot" }, args.turns),
    }),
    bot_move: method({
      doc: "The game's bot makes the player's next move, however long that takes.",
      example: `scene:bot_move()`,
      when: "testing",
      run: (scene, _, session) => void order(scene, session, { type: "bot" }),
    }),
    move: method({
      doc: "The player presses a direction key.",
      example: `scene:move(1, 0)`,
      when: "testing",
      params: { dx: required(step, "Across."), dy: required(step, "Down.") },
      returns: refusal,
      run: (scene, { dx, dy }, session) => order(scene, session, { type: "move", dx, dy }),
    }),
    act: method({
      doc: "The player does an action.",
      example: `scene:act(act.eat(scene:get("%")))`,
      when: "testing",
      params: { action: required(actionType, "The action.") },
      returns: refusal,
      run: (scene, { action }, session) => order(scene, session, action),
    }),
    command: method({
      doc: "The player gives one of the game's commands.",
      example: `scene:command("base:drop", { 1 })`,
      when: "testing",
      params: {
        command: required(t.id("command"), "The command."),
        answers,
        seat,
      },
      returns: refusal,
      run: (scene, args, session) =>
        order(scene, session, {
          type: "run",
          id: args.command,
          answers: args.answers?.map(toAnswer),
          player: Number(args.seat) - 1,
        }),
    }),
    end_turn: method({
      doc: "A player ends their turn, on a clock that has turns.",
      example: `local refusal = scene:end_turn()`,
      when: "testing",
      params: { seat },
      returns: refusal,
      run: (scene, args, session) => order(scene, session, { type: "end_turn", player: Number(args.seat) - 1 }),
    }),
    elapse: method({
      doc: "Time of day goes by, for a clock with an interval.",
      example: `scene:elapse(60)`,
      when: "testing",
      params: { seconds: required(t.number({ min: 0 }), "How much.") },
      run(scene, { seconds }, session) {
        const world = worldOf(scene, session);
        const now = world.clock.told?.latest ?? 0;
        obey(world, { type: "time", now });
        do obey(world, { type: "time", now: now + Math.round(Math.min(Number(seconds), LONGEST_ABSENCE) * 1000) });
        while (ticksBehind(world) > 0 && playing(world).length > 0);
      },
    }),
    panel: method({
      doc: "A panel as plain text, a line for each widget and row.",
      example: `assert(scene:panel("base:status"):find("Health"))`,
      when: "testing",
      params: { panel, given },
      returns: optional(t.string(), "Nothing if it hides itself."),
      run(scene, args, session) {
        const view = drawn(scene, session, args.panel, args.given);
        return view && panelText(view);
      },
    }),
    click: method({
      doc: "The player chooses the first button or row of a panel that holds some text and has a command.",
      example: `local clicked, refusal = pcall(scene.click, scene, "base:status", "Rest")`,
      when: "testing",
      params: {
        panel,
        text: required(t.string(), "Plain text, not a pattern."),
        given,
        answers: optional(t.list(answerType), "Answers to the prompts that it leaves open."),
      },
      returns: refusal,
      run(scene, args, session) {
        const all = choosablesIn(drawn(scene, session, args.panel, args.given)?.widgets ?? []);
        const found = all.find((each) => wordsOf(each).includes(args.text));
        if (found?.order === undefined) throw new Mistake(`the panel has nothing to click that says "${args.text}".`);
        const together = [...found.order.answers, ...(args.answers ?? []).map(toAnswer)];
        return found.disabled ?? order(scene, session, { type: "run", id: found.order.command, answers: together });
      },
    }),
    ...DIALOGUE_ORDERS,
    heard,
    said: method({
      doc: "Whether any of the player's messages holds this text.",
      example: `assert(scene:said("The Kobold turns and fights!"))`,
      params: { text: required(t.string(), "Plain text, not a pattern.") },
      returns: t.boolean(),
      run: ({ world }, { text }) => world.players[0]?.log.some((message) => message.text.includes(text)) ?? false,
    }),
  },
};
