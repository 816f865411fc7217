import { type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import type { Definition } from "../../schema/definition.ts";
import { engineAlias } from "../../schema/namesakes.ts";

/** Where a definition sets the engine's field of this name itself. Undefined if it has none, or inherits it. */
export function ownOriginOf({ id, fields, lastChange }: Definition, name: string): Origin | undefined {
  const field = engineAlias(name) in fields ? engineAlias(name) : name;
  let change = fields[field] === undefined ? undefined : lastChange;
  while (change !== undefined && change.field !== field) change = change.earlier;
  return change?.id === id ? change.origin : undefined;
}

/** Warns of a field that is never used. One that is inherited is no mistake. */
export function idleField(definition: Definition, name: string, message: string): Problem[] {
  const origin = ownOriginOf(definition, name);
  return origin === undefined ? [] : [problemAt(origin, message, "warning")];
}
