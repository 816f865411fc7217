import { addTo } from "../protocol/grouping.ts";
import { modOf } from "../protocol/ids.ts";
import type { DefinitionView, FieldStep, Trail } from "../protocol/mods.ts";
import { isNumeric } from "../protocol/numeric.ts";
import type { GameOffer } from "../protocol/panel.ts";
import { formatOrigin } from "../protocol/problem.ts";
import type { Json, Schema, Schemas } from "../protocol/schema.ts";
import { choiceView } from "../sim/choices.ts";
import type { Content, Definition, FieldChange } from "../schema/definition.ts";
import { isPlainObject, own } from "../schema/given.ts";
import { Hook } from "../schema/hook.ts";
import { applyOperations } from "../schema/operations.ts";
import type { Operation } from "../schema/types.ts";
import type { Game } from "../sim/kinds/game.ts";
import { offerOf } from "../sim/time/seating.ts";

export function gameView(content: Content, game: Game): GameOffer {
  const { title, description, choices } = game.fields;
  const asked = choices.map((choice) => choiceView(content, choice));
  return { mod: modOf(game.id), title, description, choices: asked, ...offerOf(game) };
}

export function definitionView({ kind, id, origin, fields, setBy, aliases }: Definition): DefinitionView {
  return { kind, id, origin, fields: toJsonFields(fields), setBy: Object.fromEntries(setBy), aliases };
}

/** A record of thousands of lines changes one field as often, and each step holds the whole list. */
const MOST_STEPS = 64;

export function trailOf(definition: Definition | undefined, schemas: Schemas): Trail {
  const byField = new Map<string, FieldChange[]>();
  const outdated = new Set<string>();
  for (let change = definition?.lastChange; change; change = change.earlier) {
    const { field } = change;
    if (change.outdated) outdated.add(field);
    if (!outdated.has(field)) addTo(byField, field, change);
  }
  const steps = [...byField].map(([field, changes]): [string, FieldStep[]] => [
    field,
    stepsOf(changes.toReversed(), own(schemas, field) ?? { type: "any" }, definition?.id),
  ]);
  return Object.fromEntries(steps);
}

/** Makes one field's changes again. Before the latest steps, only the last of each phase is given. */
function stepsOf(changes: readonly FieldChange[], schema: Schema, id: string | undefined): FieldStep[] {
  // What `set_default` gave yields to anything that a mod writes, as an inherited value does.
  const phases = changes.map((change) => (change.id === id && !change.isDefault ? change.phase : "inherited"));
  let value: unknown = schema.default;
  let passed: Operation[] = [];
  return changes.flatMap(({ operation, origin }, at) => {
    const phase = phases[at] ?? "inherited";
    passed.push(operation);
    if (at < changes.length - MOST_STEPS && phases[at + 1] === phase) return [];
    [value, passed] = [applyOperations(schema, value, passed), []];
    return { phase, origin, ...(value !== undefined && { value: toJson(value) }) };
  });
}

function toJsonFields(fields: Readonly<Record<string, unknown>>): Record<string, Json> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, toJson(value)]])),
  );
}

function toJson(value: unknown): Json {
  if (typeof value === "string" || isNumeric(value) || typeof value === "boolean") return value;
  if (value instanceof Hook) return `function ${formatOrigin(value.origin)}`;
  if (Array.isArray(value)) return value.map(toJson);
  return isPlainObject(value) ? toJsonFields(value) : null;
}
