import { type DefinitionOf, kind } from "../content/definition.ts";
import { defaulted, optional, required, t } from "../content/types.ts";
import { actionType, entityType } from "./handles.ts";

const LIST_ITEM = {
  text: required(t.string(), "What it says."),
  glyph: optional(t.glyph(), "Shown before the text."),
  colour: optional(t.colour(), "The colour of the glyph or, without one, of the text."),
  detail: optional(t.string(), "Shown after the text, dimmer."),
};

export const optionsType = t.list(
  t.record({ ...LIST_ITEM, value: required(t.any(), "What `run` gets when this is chosen.") }, "Option"),
);

const text = required(t.string(), "What it says.");
const colour = optional(t.colour(), "Its colour.");
const label = required(t.string(), "Its caption.");

export const widgetsType = t.list(
  t.union(
    t.string(),
    t.record({ type: t.choice("text"), text, colour }, "TextWidget"),
    t.record({ type: t.choice("heading"), text }, "HeadingWidget"),
    t.record({ type: t.choice("bar"), label, value: t.number(), max: t.number({ min: 0 }), colour }, "BarWidget"),
    t.record(
      {
        type: t.choice("list"),
        items: t.list(t.record(LIST_ITEM, "ListItem")),
        empty: optional(t.string(), "Shown when there are no items."),
      },
      "ListWidget",
    ),
    t.record(
      {
        type: t.choice("table"),
        columns: optional(t.list(t.string()), "The heading of each column."),
        rows: t.list(t.list(t.union(t.string(), t.number()))),
      },
      "TableWidget",
    ),
    t.record({ type: t.choice("button"), label, command: t.id("command") }, "ButtonWidget"),
  ),
);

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
    draw: required(
      t.hook({ player: entityType }, optional(widgetsType, "Nothing hides the panel.")),
      "Returns its widgets. A string is a line of text.",
    ),
  },
});

const promptType = t.record(
  {
    type: required(t.choice("direction", "cell", "choice", "confirm"), "What to ask for."),
    text: required(t.string(), "The question."),
    options: optional(t.hook({ player: entityType }, optionsType), "For a `choice`, what there is to choose from."),
    empty: defaulted(t.string(), "There is nothing to choose from.", "The refusal when there are no options."),
  },
  "Prompt",
);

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
    label: required(t.string(), "How the list of keys names it."),
    keys: defaulted(t.list(t.string()), [], 'Its keys, such as "g", ">", "Enter" or "Space".'),
    repeats: defaulted(t.boolean(), false, "It is given again until it is refused, danger shows or a key is pressed."),
    interrupt: defaulted(t.boolean(), false, "On the clock `sequential_interrupts`, players who wait can give it too."),
    prompts: defaulted(t.list(promptType), [], "Asked in order. A direction is `{ dx, dy }` and a cell `{ x, y }`."),
    run: required(
      t.hook(
        {
          player: entityType,
          first: optional(t.any(), "The answer to the first prompt."),
          second: optional(t.any(), "The answer to the second; further answers follow."),
        },
        optional(t.union(actionType, t.string()), "A string refuses the command, and nothing takes no time."),
      ),
      "Returns what the player does.",
    ),
  },
  validate: (command) =>
    command.fields.prompts
      .filter((prompt) => prompt.type === "choice" && prompt.options === undefined)
      .map((prompt) => ({
        ...command.originOf("prompts"),
        severity: "error",
        message: `the choice "${prompt.text}" needs an "options" function.`,
      })),
});

export type GameCommand = DefinitionOf<typeof COMMAND>;
