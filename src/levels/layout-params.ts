import { RANGE_FORMS } from "../formats/recipe/goal-range.ts";
import { IGNORED_RECIPE_KEYS, RECIPE_KEYS } from "../formats/recipe/recipe-keys.ts";
import { quoted, readValue } from "../formats/recipe/recipe-values.ts";
import { catchMistake, Mistake, type Origin, type Problem, problemAt } from "../protocol/problem.ts";
import { mayBeLeftOut, type Schema } from "../protocol/schema.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Content } from "../schema/definition.ts";
import type { Values } from "../schema/types.ts";
import type { Layout } from "./kinds/layout.ts";
import { findNamed } from "./names.ts";
import type { Recipe } from "./recipe-fields.ts";

/** The values that a recipe gives a layout. What cannot be used is reported, and takes its default. */
export function layoutParams(
  content: Content,
  recipe: Recipe,
  layout: Layout,
): { params: Values; problems: Problem[] } {
  const given = new Map(Object.entries(recipe.fields.params).map(([key, value]) => [key.toLowerCase(), value]));
  const problems: Problem[] = [];
  const params = new Map<string, unknown>();
  for (const [name, schema] of Object.entries(layout.fields.params)) {
    const key = name.toLowerCase();
    const shared = Object.hasOwn(RECIPE_KEYS, key) && !given.has(key);
    const value = shared ? recipe.fields[key] : given.get(key);
    const origin = shared ? recipe.originOf(key) : originOfParam(recipe, key);
    try {
      if (value === "") problems.push(problemAt(origin, `"${key}" has no value, so the line is skipped.`, "warning"));
      else if (value !== undefined) params.set(name, checkParam(content, schema, value, name, origin.mod));
      if (!params.has(name) && !mayBeLeftOut(schema))
        throw new Mistake(`layout "${layout.id}" needs "${name}". Set it.`);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      // Keys such as layoutoptions1 mean something else to each layout, and real recipes mix them up.
      if (shared) problems.push(problemAt(origin, `${error.message} Layout "${layout.id}" ignores it.`, "warning"));
      else problems.push(problemAt(origin, error.message));
    }
    if (params.has(name) || schema.default === undefined) continue;
    const declared = layout.originOf("params");
    const usual = catchMistake(() => content.check(schema, schema.default, declared.mod, `the default of "${name}"`));
    if (usual instanceof Mistake) problems.push(problemAt(declared, usual.message));
    else params.set(name, usual);
  }
  return { params: Object.fromEntries(params), problems };
}

/** A layout's error that begins with a param and its value, as `sample "mine:pools"` does, is for the recipe to mend. */
export function onParamLine(recipe: Recipe, params: Values, failure: Problem): Problem {
  const set = Object.keys(recipe.fields.params);
  for (const [name, value] of Object.entries(params)) {
    const key = set.find((it) => it.toLowerCase() === name.toLowerCase());
    if (key !== undefined && typeof value === "string" && failure.message.startsWith(`${name} "${value}"`))
      return problemAt(originOfParam(recipe, key), failure.message);
  }
  return failure;
}

/** Warns of the keys that none of `layouts` has a param for. */
export function unknownKeys(recipe: Recipe, layouts: readonly Layout[]): Problem[] {
  const params = layouts.flatMap((layout) => Object.keys(layout.fields.params).map((name) => name.toLowerCase()));
  const known = [...Object.keys(RECIPE_KEYS), ...params, ...IGNORED_RECIPE_KEYS];
  return Object.entries(recipe.fields.params).flatMap(([key, value]) => {
    if (params.includes(key.toLowerCase()) || IGNORED_RECIPE_KEYS.has(key)) return [];
    if (/^goals?$/.test(key)) {
      const message = `a goal is written like "goal route_length 80-140": a measure, and then a range ${RANGE_FORMS}`;
      return problemAt(originOfParam(recipe, key), message, "warning");
    }
    // "final map" is final_map, and "floor style" is floorstyle.
    const next = typeof value === "string" ? (/^\w*/.exec(value)?.[0].toLowerCase() ?? "") : "";
    const joined = /^\D/.test(next)
      ? known.find((name) => name === `${key}_${next}` || name === key + next)
      : undefined;
    const message = `unknown key ${quoted(key)}, so the line is skipped.${didYouMean(joined ?? key, known)}`;
    return problemAt(originOfParam(recipe, key), message, "warning");
  });
}

function originOfParam(recipe: Recipe, key: string): Origin {
  return recipe.setBy.get(`params.${key}`) ?? recipe.originOf("params");
}

function checkParam(content: Content, schema: Schema, value: unknown, name: string, mod: string): unknown {
  if (typeof value !== "string" && typeof value !== "number") return content.check(schema, value, mod, name);
  // A line of a recipe file has spaces or commas between the items of a list.
  if (schema.type === "list") {
    const items = (String(value).match(/[^\s,]+/g) ?? []).map((word) =>
      checkParam(content, schema.of, word, name, mod),
    );
    return Object.freeze(items);
  }
  const reading = readValue(String(value), schema);
  if ("expected" in reading) throw new Mistake(`${name} is ${quoted(String(value))}, but must be ${reading.expected}`);
  const checked = catchMistake(() =>
    content.check(schema, typeof value === "number" ? value : reading.value, mod, name),
  );
  if (!(checked instanceof Mistake)) return checked;
  // Like a recipe's other names, an id may be in any letter case, and of any loaded mod.
  const kind = schema.type === "id" ? content.kind(schema.kind) : undefined;
  const found = kind && findNamed(content, kind, String(value), mod);
  if (found === undefined) throw checked;
  return found.id;
}
