import type { KindDeclaration } from "../../protocol/declarations.ts";
import { className, type NamedRecord } from "../../protocol/named-records.ts";
import { mayBeLeftOut, type Schema } from "../../protocol/schema.ts";
import { operationFields } from "../../schema/operations.ts";
import { docComment, fieldAnnotation } from "./annotations.ts";
import { describe } from "./description.ts";
import { memberType } from "./lua-type.ts";

const ANY: Schema = { type: "any" };

/** What a field may hold in place of a value, to change the value that it inherits or patches. */
export const CHANGE_RECORDS: readonly NamedRecord[] = [
  ANY,
  { type: "number" } as const,
  { type: "list", of: ANY } as const,
  { type: "map", of: ANY } as const,
].map((schema) => ({ name: changeClass(schema), fields: operationFields(schema), flow: "given" }));

/** A kind's spec and patch, with its `define` and `patch` functions. */
export function kindStubs({ name, doc, example, fields }: KindDeclaration): string[][] {
  const spec = `${className(name)}Spec`;
  const patch = `${className(name)}Patch`;
  return [
    [
      ...docComment(`The fields of \`define.${name}\`.`),
      `---@class ${patch}`,
      ...Object.entries(fields).map(([field, schema]) => specField(field, schema)),
    ],
    [
      `---@class ${spec}: ${patch}`,
      "---@field extends? string # The id of the definition whose fields this one starts from.",
      "---@field abstract? boolean # It is only there to be extended.",
    ],
    [
      ...docComment(doc, example),
      "---@param name string # Its id will be `mod:name`.",
      `---@param spec ${spec}`,
      "---@return string id",
      `function define.${name}(name, spec) end`,
    ],
    [
      ...docComment(`Changes a definition made by \`define.${name}\`, in this mod or another.`),
      "---@param id string",
      `---@param changes ${patch}`,
      `function patch.${name}(id, changes) end`,
    ],
  ];
}

/** All are optional, since a definition may inherit any of them. Loading reports those that are missing. */
function specField(name: string, schema: Schema): string {
  // `false` puts a field back to its default.
  const clears = schema.type !== "boolean" && mayBeLeftOut(schema) ? "|false" : "";
  const type = `${memberType(schema, "given")}|${changeClass(schema)}${clears}`;
  return fieldAnnotation(name, true, type, `${mayBeLeftOut(schema) ? "" : "Required. "}${describe(schema)}`);
}

function changeClass({ type }: Schema): string {
  if (type === "integer" || type === "number") return "NumberChange";
  return type === "list" || type === "map" ? `${className(type)}Change` : "Change";
}
