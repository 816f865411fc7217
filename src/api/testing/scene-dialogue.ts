import type { DialogueView } from "../../protocol/dialogue.ts";
import { panelText } from "../../protocol/panel-text.ts";
import { Mistake } from "../../protocol/problem.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { dialogueView } from "../../sim/dialogue/view.ts";
import { journalOf } from "../../sim/quests/journal.ts";
import { type ApiMethod, type ApiProperty, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { firstPlayer, order, type Scene, worldOf } from "./scene-orders.ts";

const { method, readOnly } = membersOf<Scene>();

function viewOf(scene: Scene, session: Session): DialogueView | undefined {
  const world = worldOf(scene, session);
  return dialogueView(world, firstPlayer(world));
}

export const DIALOGUE_PROPERTIES: Readonly<Record<string, ApiProperty<Scene>>> = {
  line: readOnly(
    optional(t.string(), "What the player is being told in a dialogue; nil outside one."),
    (scene, session) => viewOf(scene, session)?.paragraphs.join("\n"),
  ),
  choices: readOnly(
    required(t.list(t.string()), "What the player can answer to that line."),
    (scene, session) => viewOf(scene, session)?.choices.map(({ text }) => text) ?? [],
  ),
  journal: readOnly(required(t.string(), "The player's journal as plain text."), (scene, session) => {
    const world = worldOf(scene, session);
    return panelText(journalOf(world, firstPlayer(world)));
  }),
};

export const DIALOGUE_ORDERS: Readonly<Record<string, ApiMethod<Scene>>> = {
  reply: method({
    doc: "The player takes a choice in a dialogue or, from a line that has none, goes on. A choice that is not offered is an error.",
    example: `scene:reply("A friend")`,
    when: "testing",
    params: {
      choice: optional(
        t.union(t.string(), t.integer({ min: 1, max: 10_000 })),
        "Its text, a part of that, or its number.",
      ),
    },
    returns: optional(t.string(), "Why it was refused, if it is disabled."),
    run(scene, { choice }, session) {
      const { choices } = viewOf(scene, session) ?? {};
      if (choices === undefined) throw new Mistake("nobody is talking to the player.");
      const found =
        typeof choice === "string"
          ? (choices.find(({ text }) => text === choice) ?? choices.find(({ text }) => text.includes(choice)))
          : choices[(choice ?? 0) - 1];
      if (found !== undefined || (choice === undefined && choices.length === 0))
        return order(scene, session, { type: "reply", choice: found });
      if (choices.length === 0) throw new Mistake("this line has no choices. Go on with scene:reply().");
      const wanted = choice === undefined ? "this line needs a choice" : `there is no choice ${JSON.stringify(choice)}`;
      throw new Mistake(`${wanted}. Those on offer are ${choices.map(({ text }) => `"${text}"`).join(", ")}.`);
    },
  }),
  end_dialogue: method({
    doc: "The player leaves a dialogue, as with Escape.",
    example: `scene:end_dialogue()`,
    when: "testing",
    params: { swap: defaulted(t.boolean(), false, "They then step past the speaker.") },
    run: (scene, { swap }, session) => void order(scene, session, { type: "end_dialogue", swap }),
  }),
};
