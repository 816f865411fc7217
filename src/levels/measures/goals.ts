import { type GoalRange, RANGE_FORMS, readRange } from "../../formats/recipe/goal-range.ts";
import { quoted, writeNumber } from "../../formats/recipe/recipe-values.ts";
import { ENGINE_MEASURES, type Measure } from "../../protocol/measures.ts";
import { isNumeric, type Numeric } from "../../protocol/numeric.ts";
import { type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import type { Content } from "../../schema/definition.ts";
import { engineAlias, engineField } from "../../schema/namesakes.ts";
import { MEASURE } from "../kinds/measure.ts";
import { findNamed } from "../names.ts";
import type { Recipe, WrittenRange } from "../recipe-fields.ts";
import { measuresOf } from "./measuring.ts";

/** What a level has to measure. */
export interface Goal extends GoalRange {
  readonly measure: Measure;
  /** For a message, such as `route_length 80-140`. */
  readonly text: string;
  readonly origin: Origin;
}

/** The goals that can be used, and what is wrong with the others. */
export function goalsOf(content: Content, recipe: Recipe): { goals: Goal[]; problems: Problem[] } {
  const field = engineAlias("goals") in recipe.fields ? engineAlias("goals") : "goals";
  const read = Object.entries(engineField(recipe.fields, "goals") ?? {}).map(([name, written]): Goal | Problem => {
    const origin = recipe.setBy.get(`${field}.${name}`) ?? recipe.originOf(field);
    const measures = measuresOf(content);
    const measure = findMeasure(content, measures, name, origin.mod);
    if (measure === undefined) {
      const names = measures.map(({ goal }) => goal);
      const hint = didYouMean(name, names) || ` There are ${names.join(", ")}.`;
      return problemAt(origin, `there is no measure ${quoted(name)} to set a goal on.${hint}`);
    }
    const range = readRange(textOfRange(written));
    const text = `${name} ${textOfRange(written)}`;
    if (range === undefined) return problemAt(origin, `the goal ${quoted(text)} needs a range ${RANGE_FORMS}`);
    const why = whyImpossible(recipe, measure, range, textOfRange(written));
    return why === undefined
      ? { ...range, measure, text, origin }
      : problemAt(origin, `no level can meet the goal ${quoted(text)}, as ${why}`);
  });
  return { goals: read.filter((it) => "measure" in it), problems: read.filter((it) => "message" in it) };
}

/** As a recipe file has it. */
export function textOfRange(written: WrittenRange): string {
  if (typeof written === "string") return written;
  if (typeof written === "boolean") return String(Number(written));
  if (isNumeric(written)) return (Number(written) < 0 ? "=" : "") + inDigits(written);
  return [written.min, written.max].map((end) => (end === undefined ? "" : inDigits(end))).join("-");
}

/** A goal has no use for the exponent that tells a large float from an integer. */
function inDigits(value: Numeric): string {
  return Number.isInteger(value) ? BigInt(value).toString() : writeNumber(value);
}

/** How far outside the goal a value is. */
export function missOf({ min, max }: GoalRange, value: number): number {
  return Math.max(0, min - value, value - max);
}

/** The engine's names win, in the survey's spelling too. */
function findMeasure(content: Content, measures: readonly Measure[], name: string, mod: string): Measure | undefined {
  const wanted = name.toLowerCase();
  const engines = ENGINE_MEASURES.find(({ id, goal }) => goal === wanted || id.toLowerCase() === wanted);
  const defined = findNamed(content, MEASURE, name, mod);
  return engines ?? measures.find(({ id }) => id === defined?.id);
}

/** What can be told without making a level. */
function whyImpossible(
  { fields }: Recipe,
  measure: Measure,
  { min, max }: GoalRange,
  text: string,
): string | undefined {
  const isPercent = text.includes("%");
  if (measure.isShare && (min > 1 || (max > 1 && max < Infinity))) {
    return isPercent
      ? "that is a share, which ends at 100%."
      : `that is a share. Write ${text.replaceAll(/\d(?![\d.,]*\d)/g, "$&%")}.`;
  }
  if (!ENGINE_MEASURES.includes(measure)) return undefined;
  if (isPercent && !measure.isShare) return "that is a count, and no share. Leave out the %.";
  if (max < 0) return `that is never under 0. For at most ${-max}, write "-${-max}" as text.`;
  if (!measure.isShare && Math.floor(max) < min) return "that is always a whole number.";
  const cells = (fields.xsize ?? Infinity) * (fields.ysize ?? Infinity);
  const isCells = measure.id !== "treasure" && fields.fixed_map === undefined && fields.final_map === undefined;
  return isCells && min > cells ? `the level has only ${cells} cells.` : undefined;
}
