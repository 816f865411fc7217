import { writeKey } from "../../formats/lua/lua-writer.ts";
import { className, type Flow } from "../../protocol/named-records.ts";
import { mayBeLeftOut, type Schema, type Schemas } from "../../protocol/schema.ts";

/** A schema as a LuaLS type. */
export function luaType(schema: Schema, flow: Flow): string {
  switch (schema.type) {
    case "boolean":
    case "integer":
    case "number":
    case "string":
    case "any":
      return schema.type;
    case "table":
      return /^[\w.]+$/.exec(schema.class ?? "")?.[0] ?? "table";
    case "colour":
    case "glyph":
    case "id":
      return "string";
    case "dice":
      return flow === "given" ? "string|integer" : "string";
    case "choice":
      return schema.choices.map((choice) => JSON.stringify(choice)).join("|");
    case "entry":
      return flow === "given" ? "string|table" : "table";
    case "list":
      return `${grouped(luaType(schema.of, flow))}[]`;
    case "map":
      return `table<string, ${memberType(schema.of, flow)}>`;
    case "record":
      return schema.name === undefined ? inlineRecord(schema.fields, flow) : className(schema.name);
    case "function":
      return functionType(schema.params, schema.returns);
    case "handle":
      return className(schema.class);
    case "union":
      return [...new Set(schema.of.map((member) => memberType(member, flow)))].join("|");
    case "changes":
      return schema.kind === "" ? "table" : `${className(schema.kind)}Patch`;
    case "schema":
      return "Schema";
  }
}

/** The same, where more follows it: a bare function type would take what follows for its own results. */
export function memberType(schema: Schema, flow: Flow): string {
  const type = luaType(schema, flow);
  return type.startsWith("fun(") ? `(${type})` : type;
}

export function mayBeNil(schema: Schema, flow: Flow): boolean {
  return flow === "given" ? mayBeLeftOut(schema) : schema.optional === true && schema.default === undefined;
}

/** `range: integer, fast?: boolean`. */
export function typedNames(schemas: Schemas, flow: Flow, spell = parameterName): string {
  return Object.entries(schemas)
    .map(([name, schema]) => `${spell(name)}${mayBeNil(schema, flow) ? "?" : ""}: ${memberType(schema, flow)}`)
    .join(", ");
}

export function parameterName(name: string): string {
  return name === "..." || writeKey(name) === name ? name : `${name.replace(/\W/g, "_")}_`;
}

function grouped(type: string): string {
  return /^[\w[\]]+$/.test(type) ? type : `(${type})`;
}

function inlineRecord(fields: Schemas, flow: Flow): string {
  const members = typedNames(fields, flow, writeKey);
  return members === "" ? "table" : `{ ${members} }`;
}

function functionType(params: Schemas | undefined, returns: Schema | undefined): string {
  if (params === undefined) return "function";
  const call = `fun(${typedNames(params, "got")})`;
  if (returns === undefined) return call;
  // Any hook may return nothing. LuaLS ends a result at its closing bracket, so none may come first.
  const result = luaType(returns, "given");
  return result.startsWith("(") ? `${call}: nil|${result}` : `${call}: ${result}|nil`;
}
