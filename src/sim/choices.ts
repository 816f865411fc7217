import type { ChoiceView } from "../protocol/panel.ts";
import { Mistake } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Content } from "../schema/definition.ts";
import { own } from "../schema/given.ts";
import { optional, required, t, type ValueOf } from "../schema/types.ts";

const option = t.record(
  {
    id: required(t.string(), "What `world.choices` holds when it is chosen."),
    label: required(t.string(), "Its name."),
    description: optional(t.string(), "What choosing it means."),
  },
  "GameOption",
);

export const gameChoiceType = t.record(
  {
    id: required(t.string(), "Its key in `world.choices`."),
    label: required(t.string(), "What is being chosen."),
    options: optional(t.list(option), "What there is to choose from."),
    kind: optional(t.string(), "Each definition of this kind is an option too, by its id, `name` and `description`."),
    default: optional(t.string(), "The id of an option; by default the first."),
  },
  "GameChoice",
);

type GameChoice = ValueOf<typeof gameChoiceType>;
export type Choices = Readonly<Record<string, string>>;

/** Throws a `Mistake` for a choice that cannot be made. */
export function choiceView(content: Content, { id, label, ...choice }: GameChoice): ChoiceView {
  const kind = choice.kind === undefined ? undefined : content.kind(choice.kind);
  if (choice.kind !== undefined && kind === undefined)
    throw new Mistake(`there is no kind "${choice.kind}" to choose from.`);
  const options = [
    ...(choice.options ?? []).map((each) => ({ ...each, description: each.description ?? "" })),
    ...(kind === undefined ? [] : content.all(kind)).map(({ id: full, fields: { name, description } }) => ({
      id: full,
      label: typeof name === "string" ? name : full,
      description: typeof description === "string" ? description : "",
    })),
  ];
  if (options[0] === undefined) throw new Mistake(`the choice "${id}" has no options.`);
  return { id, label, options, default: optionOf({ id, options }, choice.default ?? options[0].id) };
}

/** An answer to each of a game's choices: the one given, or else its default. */
export function settleChoices(content: Content, choices: readonly GameChoice[], given: Choices): Choices {
  const names = choices.map(({ id }) => id);
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray !== undefined) throw new Mistake(`this game has no choice "${stray}".${didYouMean(stray, names)}`);
  const views = choices.map((choice) => choiceView(content, choice));
  return Object.freeze(
    Object.fromEntries(views.map((view) => [view.id, optionOf(view, own(given, view.id) ?? view.default)])),
  );
}

/** An option that is a definition can be named without its mod. */
function optionOf({ id, options }: Pick<ChoiceView, "id" | "options">, name: string): string {
  const ids = options.map((each) => each.id);
  const found = ids.find((each) => each === name) ?? ids.find((each) => each.endsWith(`:${name}`));
  if (found !== undefined) return found;
  throw new Mistake(`the choice "${id}" has no option "${name}". It has ${ids.join(", ")}.`);
}
