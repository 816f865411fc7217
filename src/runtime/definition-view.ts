import type { DefinitionView } from "../protocol/mods.ts";
import { formatOrigin } from "../protocol/problem.ts";
import type { Json } from "../protocol/schema.ts";
import type { Definition } from "../sim/content/definition.ts";
import { isPlainObject } from "../sim/content/given.ts";
import { Hook } from "../sim/content/hook.ts";

export function definitionView({ kind, id, origin, fields, setBy }: Definition): DefinitionView {
  return { kind, id, origin, fields: toJsonFields(fields), setBy: Object.fromEntries(setBy) };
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
