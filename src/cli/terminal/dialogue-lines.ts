import { choiceKeys, selectedChoice } from "../../controls/dialogue-keys.ts";
import type { ControlState } from "../../controls/state.ts";
import type { DialogueView } from "../../protocol/dialogue.ts";
import { FAINT, wrapped } from "./lines.ts";
import type { StyledLine } from "./screen-buffer.ts";

/** Long lines are hard to read. */
const WIDEST = 76;

export function dialogueLines(state: ControlState, dialogue: DialogueView, room: number): StyledLine[] {
  const { speaker, paragraphs, choices } = dialogue;
  const width = Math.min(room, WIDEST);
  const [keys, selected] = [choiceKeys(state.bindings, dialogue), selectedChoice(state)];
  const heading = [speaker.glyph, speaker.name].filter(Boolean).join(" ");
  return [
    ...(heading === "" ? [] : [...wrapped(heading, width, { colour: speaker.colour }), []]),
    ...paragraphs.flatMap((text) => [...text.split("\n").flatMap((line) => wrapped(line, width)), []]),
    ...choices.flatMap(({ text, disabled }, at) => {
      const style = { inverse: at === selected, colour: disabled === undefined ? undefined : FAINT };
      const lines = wrapped(disabled === undefined ? text : `${text} (${disabled})`, width - 3, style);
      return lines.map((line, row) => [{ text: row === 0 && keys[at] ? `${keys[at]}) ` : "   " }, ...line]);
    }),
  ];
}
