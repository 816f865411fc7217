import type { ApiDeclarations, FunctionDeclaration } from "./declarations.ts";
import type { Schema, Schemas } from "./schema.ts";

/** Whether Lua gives a value to the engine, or gets it back checked, with its defaults filled in. */
export type Flow = "given" | "got";

export interface NamedRecord {
  readonly name: string;
  readonly fields: Schemas;
  /** `given` if Lua gives it anywhere, since its defaults may then be left out. */
  readonly flow: Flow;
}

/** `base:level_up` gives `BaseLevelUp`. */
export function className(name: string): string {
  return name
    .split(/[^A-Za-z0-9]+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}

/** Every record that has a name, wherever in the API it is used, in order of name. */
export function namedRecords(api: ApiDeclarations): NamedRecord[] {
  const found = new Map<string, NamedRecord>();

  function visitAll(schemas: Schemas | readonly Schema[], flow: Flow): void {
    for (const schema of Object.values<Schema>(schemas)) visit(schema, flow);
  }

  function visit(schema: Schema, flow: Flow): void {
    if (schema.type === "list" || schema.type === "map") visit(schema.of, flow);
    if (schema.type === "union") visitAll(schema.of, flow);
    if (schema.type === "function") {
      visitAll(schema.params ?? {}, "got");
      if (schema.returns) visit(schema.returns, "given");
    }
    if (schema.type !== "record") return;
    if (schema.name !== undefined) {
      const name = className(schema.name);
      const known = found.get(name)?.flow;
      if (known === "given" || known === flow) return;
      found.set(name, { name, fields: schema.fields, flow });
    }
    visitAll(schema.fields, flow);
  }

  const functions: FunctionDeclaration[] = [...api.functions, ...api.classes.flatMap(({ methods }) => methods)];
  for (const { params, returns } of functions) {
    visitAll(params, "given");
    visitAll(returns, "got");
  }
  for (const { schema } of [...api.values, ...api.classes.flatMap(({ properties }) => properties)])
    visit(schema, "got");
  for (const { fields } of api.kinds) visitAll(fields, "given");
  for (const { fields } of api.events) visitAll(fields, "got");
  return [...found.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
