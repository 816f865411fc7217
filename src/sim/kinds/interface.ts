import { BUILT_INS } from "../../protocol/keys.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { type DefinitionOf, kind } from "../../schema/definition.ts";
import { defaulted, optional, placed, required, t, type ValueOf } from "../../schema/types.ts";
import { actionType, entityType } from "./handles.ts";
import { CHOOSABLE, declaredWidgets, LIST_ITEM } from "./widgets.ts";

export const optionsType = t.list(
  t.record({ ...LIST_ITEM, ...CHOOSABLE, value: required(t.any(), "What `run` gets when this is chosen.") }, "Option"),
);

const ANSWERED = {
  player: entityType,
  first: optional(t.any(), "The answer to the first prompt."),
  second: optional(t.any(), "The answer to the second; further answers follow."),
};

export const PANEL = kind({
  name: "panel",
  doc: "A part of the screen, described as data. Drawing it can read the world but not change it.",
  example: `define.panel("luck", {
  title = "Luck",
  draw = function(player) return { { type = "bar", label = "Luck", value = state.luck, max = 10 } } end,
})`,
  fields: {
    title: defaulted(t.string(), "", "Its heading."),
    order: defaulted(t.integer(), 0, "Lower comes first."),
    place: defaulted(
      t.choice("side", "main", "screen", "examine", "ending", "start"),
      "side",
      "Beside the map, in place of it for a player on no level, opened by a command, shown while looking, after the game, or once before it.",
    ),
    keys: defaulted(t.list(t.string()), [], "For `examine`: it shows only once one of these is pressed."),
    draw: required(
      t.hook(ANSWERED, optional(declaredWidgets, "Nothing hides the panel.")),
      "Returns its widgets. A string is a line of text. A `screen` gets its command's answers, and `examine` the entity looked at, or else the cell, and then the cell.",
    ),
  },
});

const amount = t.union(t.integer(), t.hook(ANSWERED, t.integer()));

const promptType = t.record(
  {
    type: required(t.choice("direction", "cell", "target", "choice", "confirm", "number", "text"), "What to ask for."),
    text: required(t.string(), "The question."),
    options: optional(t.hook(ANSWERED, optionsType), "For a `choice`, what there is to choose from."),
    empty: defaulted(t.string(), "There is nothing to choose from.", "The refusal when no answer is possible."),
    yourself: defaulted(t.boolean(), false, "A `direction` may also be the player's own cell: 0, 0."),
    range: optional(amount, "How many steps away a `cell` or a `target` may be."),
    min: optional(amount, "The least `number`; by default 0."),
    max: optional(amount, "The greatest `number`, or the longest `text`."),
    initial: optional(t.union(t.string(), amount), "The `number` or `text` that is offered at first."),
  },
  "Prompt",
);

export type Prompt = ValueOf<typeof promptType>;

export const COMMAND = kind({
  name: "command",
  doc: "Something that a player can order, with its keys and the questions to ask first.",
  example: `define.command("pray", {
  label = "Pray",
  keys = { "p" },
  run = function(player)
    message("Nothing answers.")
    return act.wait()
  end,
})`,
  fields: {
    label: placed(30, required(t.string(), "How the list of keys names it."), "Looks"),
    keys: defaulted(t.list(t.string()), [], 'Its keys, such as "g", ">", "Enter" or "Space".'),
    hidden: defaulted(t.boolean(), false, "It is left out of the list of keys, as for one that only buttons give."),
    repeats: defaulted(t.boolean(), false, "It is given again until it is refused, danger shows or a key is pressed."),
    interrupt: defaulted(t.boolean(), false, "On the clock `sequential_interrupts`, players who wait can give it too."),
    built_in: optional(t.choice(...BUILT_INS), "A function of the front end, whose default keys `keys` replaces."),
    opens: optional(t.id("panel"), "A `screen` panel to open, which gets the answers too."),
    prompts: defaulted(
      t.list(promptType),
      [],
      "Asked in order. A direction is `{ dx, dy }`, a cell `{ x, y }`, and a target the monster seen there or else the cell.",
    ),
    run: optional(
      t.hook(
        ANSWERED,
        optional(t.union(actionType, t.string()), "A string refuses the command, and nothing takes no time."),
      ),
      "Returns what the player does.",
    ),
  },
  validate(command, content) {
    const { prompts, run, opens, built_in } = command.fields;
    const wrong = (field: string, message: string): Problem[] => [problemAt(command.originOf(field), message)];
    if (built_in !== undefined && (run !== undefined || opens !== undefined || prompts.length > 0))
      return wrong("built_in", 'a command with "built_in" cannot also have "run", "opens" or "prompts".');
    if (built_in === undefined && run === undefined && opens === undefined)
      return wrong("run", `the command "${command.id}" needs "run", "opens" or "built_in".`);
    if (opens !== undefined && content.get(PANEL, opens).fields.place !== "screen")
      return wrong("opens", `the panel "${opens}" needs place = "screen" to be opened.`);
    return prompts
      .filter((prompt) => prompt.type === "choice" && prompt.options === undefined)
      .flatMap((prompt) => wrong("prompts", `the choice "${prompt.text}" needs an "options" function.`));
  },
});

export type GameCommand = DefinitionOf<typeof COMMAND>;
export type Panel = DefinitionOf<typeof PANEL>;
