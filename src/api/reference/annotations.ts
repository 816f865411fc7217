import { writeKey } from "../../formats/lua/lua-writer.ts";
import type { FunctionDeclaration } from "../../protocol/declarations.ts";
import type { Flow } from "../../protocol/named-records.ts";
import type { Schema, Schemas } from "../../protocol/schema.ts";
import { describe, oneLine } from "./description.ts";
import { luaType, mayBeNil, parameterName } from "./lua-type.ts";

/** The comment that an editor shows on hover. */
export function docComment(doc: string, example = ""): string[] {
  const code = example === "" ? [] : ["", "```lua", ...example.split(/\r\n?|\n/), "```"];
  return [oneLine(doc), ...code].map((line) => `--- ${line}`.trimEnd());
}

export function fieldAnnotation(name: string, isOptional: boolean, type: string, doc: string): string {
  return withDoc(`---@field ${writeKey(name)}${isOptional ? "?" : ""} ${type}`, doc);
}

export function fieldAnnotations(fields: Schemas, flow: Flow): string[] {
  return Object.entries(fields).map(([name, schema]) =>
    fieldAnnotation(name, mayBeNil(schema, flow), luaType(schema, flow), describe(schema)),
  );
}

/** `owner` is `Entity:` for a method. */
export function functionStub(
  declaration: FunctionDeclaration,
  owner = "",
  overloads: readonly string[] = [],
): string[] {
  const { name, doc, example, params, returns } = declaration;
  return [
    ...docComment(doc, example),
    ...Object.entries(params).map(([param, schema]) => parameterAnnotation(param, schema)),
    ...returns.map((schema) => withDoc(`---@return ${resultType(schema)}`, describe(schema))),
    ...overloads.map((overload) => `---@overload ${overload}`),
    `function ${owner}${name}(${Object.keys(params).map(parameterName).join(", ")}) end`,
  ];
}

export function resultType(schema: Schema): string {
  const type = luaType(schema, "got");
  if (!mayBeNil(schema, "got")) return type;
  return schema.type === "function" ? `(${type})?` : `${type}?`;
}

function parameterAnnotation(name: string, schema: Schema): string {
  const mark = mayBeNil(schema, "given") && name !== "..." ? "?" : "";
  return withDoc(`---@param ${parameterName(name)}${mark} ${luaType(schema, "given")}`, describe(schema));
}

function withDoc(annotation: string, doc: string): string {
  return doc === "" ? annotation : `${annotation} # ${doc}`;
}
