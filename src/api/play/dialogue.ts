import { LIMITS } from "../../protocol/limits.ts";
import { Mistake } from "../../protocol/problem.ts";
import { own } from "../../schema/given.ts";
import { optional, required, sparse, t, type ValueOf } from "../../schema/types.ts";
import { startDialogue } from "../../sim/dialogue/conversation.ts";
import type { ScriptChoice } from "../../sim/dialogue/state.ts";
import type { Entity } from "../../sim/entity.ts";
import { DIALOGUE, noSuchNode, paragraphsType } from "../../sim/kinds/dialogue.ts";
import { entityType } from "../../sim/kinds/handles.ts";
import { type ApiFunction, apiFunction, type ApiMethod, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";

const valueType = t.union(t.string(), t.number({ min: -(2 ** 31), max: 2 ** 31 - 1 }), t.boolean());
const choicesType = sparse(
  t.list(
    t.union(
      t.string(),
      t.boolean(),
      t.record(
        {
          text: required(t.string(), "What the player says."),
          value: optional(valueType, "What `ask` gives for it, in place of its text."),
          disabled: optional(t.string(), "Why it cannot be chosen, which is shown."),
        },
        "AskChoice",
      ),
    ),
  ),
);
const text = required(paragraphsType, "What is said: one paragraph, or a list of them.");

function offered(given: ValueOf<typeof choicesType>): ScriptChoice[] {
  const choices = given.flatMap((choice): ScriptChoice[] => {
    if (choice === true) throw new Mistake('a choice of ask is text, a table with "text", or false; not true.');
    if (choice === false) return [];
    return [
      typeof choice === "string" ? { text: choice, value: choice } : { ...choice, value: choice.value ?? choice.text },
    ];
  });
  if (choices.length === 0) throw new Mistake("ask needs at least one choice. For a line without any, use say.");
  if (choices.length > LIMITS.choices) throw new Mistake(`ask can offer at most ${LIMITS.choices} choices.`);
  return choices;
}

function request(session: Session, name: string, said: ValueOf<typeof text>, choices: readonly ScriptChoice[]): void {
  const paragraphs = [said].flat();
  session.sandbox.charge(paragraphs.reduce((sum, each) => sum + each.length, 50));
  session.scripts.request(name, { type: "line", paragraphs, choices });
}

/** What a dialogue's `script` waits with. */
export const DIALOGUE_FUNCTIONS: readonly ApiFunction[] = [
  apiFunction({
    name: "say",
    doc: "In a dialogue's script: shows a line, and goes on once the player has read it.",
    example: `say("You are late.")`,
    params: { text },
    surplus: 'say takes one line. Join its parts with .., or give paragraphs as a list: say({ "One.", "Two." }).',
    waits: true,
    run: (args, session) => request(session, "say", args.text, []),
  }),
  apiFunction({
    name: "ask",
    doc: "In a dialogue's script: shows a line with choices, and waits for one. If the player leaves, the script ends here.",
    example: `if ask("Will you help?", { "Yes.", "No." }) == "Yes." then say("Bless you.") end`,
    params: {
      text,
      choices: required(
        choicesType,
        '`false` and `nil` are left out, so `rich and "I will pay."` is one that may not be offered.',
      ),
    },
    returns: required(valueType, "The text that was chosen, or its `value`."),
    waits: true,
    run: (args, session) => request(session, "ask", args.text, offered(args.choices)),
  }),
];

export const DIALOGUE_METHODS: Readonly<Record<string, ApiMethod<Entity>>> = {
  start_dialogue: membersOf<Entity>().method({
    doc: "Starts a dialogue for a player once the present action is done, or after the one that they are in.",
    example: `player:start_dialogue("hermit", self)`,
    when: "changing",
    params: {
      dialogue: required(t.id("dialogue"), "The dialogue."),
      speaker: optional(entityType, "Whom they talk to."),
      node: optional(t.string(), "Where to begin, in place of its `start`."),
    },
    run({ player }, opening, { world, content, sandbox }) {
      const dialogue = content.get(DIALOGUE, opening.dialogue);
      if (player === undefined)
        throw new Mistake("only a player can be talked to. Call it as player:start_dialogue(dialogue, speaker).");
      if (opening.node !== undefined && own(dialogue.fields.nodes, opening.node) === undefined)
        throw new Mistake(noSuchNode(dialogue, opening.node));
      sandbox.charge(100, 200);
      startDialogue(world, player, opening);
    },
  }),
};
