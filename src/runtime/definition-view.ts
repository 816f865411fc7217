import type { DefinitionView, FieldStep, Trail } from "../protocol/mods.ts";
import type { GameOffer } from "../protocol/panel.ts";
import { formatOrigin } from "../protocol/problem.ts";
import type { Json } from "../protocol/schema.ts";
import { choiceView } from "../sim/choices.ts";
import type { Content, Definition } from "../sim/content/definition.ts";
import { isPlainObject } from "../sim/content/given.ts";
import { Hook } from "../sim/content/hook.ts";
import { modOf } from "../sim/content/ids.ts";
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

export function trailOf(definition: Definition | undefined): Trail {
  const trail = new Map<string, FieldStep[]>();
  const outdated = new Set<string>();
  for (let change = definition?.lastChange; change; change = change.earlier) {
    const { field, origin, value } = change;
    if (change.outdated) outdated.add(field);
    if (outdated.has(field)) continue;
    const stage = change.id === definition?.id ? change.stage : "inherited";
    const steps = trail.get(field) ?? [];
    trail.set(field, steps);
    if (steps.length >= MOST_STEPS && steps[0]?.stage === stage) continue;
    steps.unshift({ stage, origin, ...(value !== undefined && { value: toJson(value) }) });
  }
  return Object.fromEntries(trail);
}

function toJsonFields(fields: Readonly<Record<string, unknown>>): Record<string, Json> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, toJson(value)]])),
  );
}

function toJson(value: unknown): Json {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (value instanceof Hook) return `function ${formatOrigin(value.origin)}`;
  if (Array.isArray(value)) return value.map(toJson);
  return isPlainObject(value) ? toJsonFields(value) : null;
}
