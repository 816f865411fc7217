import type { KindDeclaration } from "../../protocol/declarations.ts";
import { mayBeLeftOut, type Schema } from "../../protocol/schema.ts";
import { docComment, fieldAnnotation } from "./annotations.ts";
import { describe } from "./description.ts";
import { className, luaType, memberType } from "./lua-type.ts";

/** What a field may hold in place of a value, to change the value that it inherits or patches. */
export const OPERATION_STUBS = `--- Changes a number. An integer field is rounded.
---@class NumberChange
---@field set? number
---@field add? number
---@field multiply? number

--- Changes a list, and keeps what other mods have put in it.
---@class ListChange
---@field set? any[]
---@field add? any[] # Goes at the end.
---@field remove? any[]
---@field insert? any[] # Goes \`before\` or \`after\` a member.
---@field before? string
---@field after? string`;

/** A kind's spec and patch, with its `define` and `patch` functions. */
export function kindStubs({ name, doc, example, fields }: KindDeclaration): string[][] {
  const spec = `${className(name)}Spec`;
  const patch = `${className(name)}Patch`;
  return [
    [
      ...docComment(`The fields of \`define.${name}\`.`),
      `---@class ${patch}`,
      // All are optional, since a definition may inherit any of them. Loading reports those that are missing.
      ...Object.entries(fields).map(([field, schema]) =>
        fieldAnnotation(
          field,
          true,
          specType(schema),
          `${mayBeLeftOut(schema) ? "" : "Required. "}${describe(schema)}`,
        ),
      ),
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

function specType(schema: Schema): string {
  if (schema.type === "integer" || schema.type === "number") return `${schema.type}|NumberChange`;
  if (schema.type === "list") return `${memberType(schema, "given")}|ListChange`;
  return luaType(schema, "given");
}
