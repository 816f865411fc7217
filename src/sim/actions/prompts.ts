import { type Answer, answeredValue, type Point, valueAnswer } from "../../protocol/command.ts";
import { greatest, isEqual, isNumeric, least, type Numeric, parseNumeric, toInteger } from "../../protocol/numeric.ts";
import type { Option, PromptView, Question } from "../../protocol/panel.ts";
import { Definition } from "../../schema/definition.ts";
import { Hook } from "../../schema/hook.ts";
import { t, type ValueOf } from "../../schema/types.ts";
import { Entity } from "../entity.ts";
import { toCell } from "../kinds/cell.ts";
import { type GameCommand, optionsType, type Prompt } from "../kinds/interface.ts";
import type { answerType } from "../kinds/widgets.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { FAILED } from "../scripts.ts";
import { entitiesAt } from "../space/placement.ts";
import { canSee, distance } from "../space/senses.ts";
import type { Player, World } from "../world.ts";

export const BROKEN = "That command is not working.";
const USUAL = { greatest: 1_000_000_000, longest: 200 };
const WHOLE = t.integer();

type Refused = { readonly refusal: string };
/** `answer` stands for the same value even after the options have moved. */
type Taken = { readonly value: unknown; readonly answer: Answer };

export type Answered =
  | Refused
  | { readonly prompt: PromptView }
  | { readonly values: readonly unknown[]; readonly answers: readonly Answer[] };

/** The answer that a mod means by a value. */
export function toAnswer(value: ValueOf<typeof answerType>): Answer {
  if (typeof value !== "object") return valueAnswer(value);
  if (value instanceof Entity) return { type: "entity", id: value.id };
  if (value instanceof Definition) return { type: "definition", kind: value.kind, id: value.id };
  const { x = 1, y = 1, dx, dy } = value;
  if (dx === undefined && dy === undefined) return { type: "cell", x: x - 1, y: y - 1 };
  return { type: "direction", dx: dx ?? 0, dy: dy ?? 0 };
}

/** Checks answers against a command's prompts. Gives their values, or else the next question. It changes nothing. */
export function readAnswers(world: World, player: Player, command: GameCommand, given: readonly Answer[]): Answered {
  const { prompts, label } = command.fields;
  if (given.length > prompts.length) return { refusal: `"${label}" was given more answers than it has prompts.` };
  const values: unknown[] = [];
  const answers: Answer[] = [];
  for (const [index, prompt] of prompts.entries()) {
    const read = readAnswer(world, player.entity, prompt, given[index], [player.entity, ...values]);
    if ("refusal" in read) return read;
    if ("type" in read) return { prompt: { ...read, command: command.id, answers, text: prompt.text } };
    values.push(read.value);
    answers.push(read.answer);
  }
  return { values, answers };
}

function readAnswer(
  world: World,
  asked: Entity,
  prompt: Prompt,
  answer: Answer | undefined,
  args: readonly unknown[],
): Taken | Refused | Question {
  const settled = <Plain>(field: Plain | Hook): Plain | Numeric | typeof FAILED =>
    field instanceof Hook ? world.scripts.look(field, args, WHOLE) : field;
  const [range, min = 0, max] = [prompt.range, prompt.min, prompt.max].map(settled);
  const initial = settled(prompt.initial);
  if (range === FAILED || min === FAILED || max === FAILED || initial === FAILED) return { refusal: BROKEN };
  const { type, yourself, empty } = prompt;
  const value = answeredValue(answer);
  switch (type) {
    case "confirm":
      return answer?.type === "confirm" || value === true ? { value: true, answer: { type } } : { type };
    case "direction": {
      if (answer?.type !== type) return { type, yourself };
      const way = { dx: Math.sign(answer.dx), dy: Math.sign(answer.dy) };
      return yourself || way.dx !== 0 || way.dy !== 0 ? { value: way, answer } : { type, yourself };
    }
    case "cell":
    case "target":
      if (answer?.type !== "cell" && answer?.type !== "entity")
        return { type, range: range === undefined ? range : Number(range) };
      return readPlace(world, asked, answer, type === "target", range ?? Infinity);
    case "number": {
      const most = max ?? USUAL.greatest;
      if (most < min) return { refusal: empty };
      if (answer === undefined || !isNumeric(value))
        return { type, min, max: most, initial: least(most, greatest(min, parseNumeric(String(initial)) || 0)) };
      const whole = toInteger(value);
      const fits = whole !== undefined && whole >= min && whole <= most;
      return fits ? { value: whole, answer } : { refusal: `Give a whole number from ${min} to ${most}.` };
    }
    case "text": {
      const longest = Math.min(Number(max ?? USUAL.longest), LIMITS.textLength);
      if (answer === undefined || typeof value !== "string") return { type, longest, initial: String(initial ?? "") };
      if (value.length > longest) return { refusal: `Give at most ${longest} characters.` };
      return { value: value.replace(/\p{Cc}/gu, " "), answer };
    }
    case "choice": {
      const options = prompt.options === undefined ? FAILED : world.scripts.look(prompt.options, args, optionsType);
      if (options === FAILED) return { refusal: BROKEN };
      return options.length === 0 ? { refusal: empty } : readChoice(options, answer);
    }
  }
}

function readPlace(
  world: World,
  asked: Entity,
  answer: Extract<Answer, { type: "cell" | "entity" }>,
  wantsMonster: boolean,
  range: Numeric,
): Taken | Refused {
  const named = answer.type === "entity" ? world.entities.get(answer.id) : undefined;
  const point: Point | undefined =
    answer.type === "cell" ? answer : named && canSee(asked, named) ? named.outermost : undefined;
  if (point === undefined) return { refusal: "You cannot see that." };
  const { level } = asked;
  if (level !== undefined && !level.contains(point)) return { refusal: "That is off the map." };
  if (distance(asked, point) > range) return { refusal: "That is out of range." };
  const there = wantsMonster && level !== undefined ? entitiesAt(level, level.cellOf(point)) : [];
  const monster = there.find((entity) => entity.blocks && canSee(asked, entity));
  return { value: monster ?? toCell(point), answer };
}

function readChoice(given: ValueOf<typeof optionsType>, answer: Answer | undefined): Taken | Refused | Question {
  const twins = new Map<string, number>();
  const options = given.map(({ value, ...option }): Option => {
    const nth = twins.get(option.text) ?? 0;
    twins.set(option.text, nth + 1);
    return { ...option, answer: byValue(value) ?? { type: "option", text: option.text, nth } };
  });
  const index = answer && indexOf(options, answer);
  if (index === undefined) return { type: "choice", options };
  const chosen = options[index];
  if (chosen === undefined) return { refusal: "That cannot be chosen." };
  return chosen.disabled === undefined
    ? { value: given[index]?.value, answer: chosen.answer }
    : { refusal: chosen.disabled };
}

/** Of several options with one value, the first that is not disabled. */
function indexOf(options: readonly Option[], answer: Answer): number {
  if (answer.type === "choice") return answer.index;
  const given = answeredValue(answer);
  // In Lua, an option's number will do when no value is a number.
  if (isNumeric(given) && !options.some((option) => isNumeric(answeredValue(option.answer)))) return Number(given) - 1;
  const matches = (option: Option): boolean => isSameAnswer(option.answer, answer);
  const enabled = options.findIndex((option) => option.disabled === undefined && matches(option));
  return enabled < 0 ? options.findIndex(matches) : enabled;
}

export function isSameAnswer(a: Answer, b: Answer): boolean {
  const value = answeredValue(a);
  if (value !== undefined) return isEqual(answeredValue(b), value);
  return Object.entries(a).every(([key, part]) => Reflect.get(b, key) === part);
}

/** Commands are stored as JSON, which has no infinity. */
function byValue(value: unknown): Answer | undefined {
  const isNumber = isNumeric(value) && Number.isFinite(Number(value));
  const isScalar = typeof value === "string" || isNumber || typeof value === "boolean";
  return isScalar || value instanceof Entity || value instanceof Definition ? toAnswer(value) : undefined;
}
