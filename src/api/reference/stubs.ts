import type { ApiDeclarations } from "../../protocol/declarations.ts";
import { LUA_52_FUNCTIONS, type Signature } from "../../protocol/lua52.ts";
import { namedRecords } from "../../protocol/named-records.ts";
import { docComment, fieldAnnotations, functionStub, resultType } from "./annotations.ts";
import { classStubs } from "./class-stubs.ts";
import { describe } from "./description.ts";
import { eventStubs, listenerStub } from "./event-stubs.ts";
import { CHANGE_RECORDS, kindStubs } from "./kind-stubs.ts";
import { SCHEMA_RECORD } from "./schema-record.ts";

/** The whole API as one definition file for the Lua language server. */
export function luaStubs(api: ApiDeclarations): string {
  const blocks = [
    ["---@meta _", "-- Generated from the declarations of Tallow's API and of the loaded mods. Edits will be lost."],
    // The sandbox has these for older code, and the language server leaves them out of Lua 5.3.
    [...docComment("The same as `table.unpack`, for older libraries."), "unpack = table.unpack"],
    [...docComment("Lua 5.2's operations on 32 bits."), "bit32 = {}"],
    ...LUA_52_FUNCTIONS.map(lua52Stub),
    ...api.namespaces.map(({ name, doc }) => [...docComment(doc), `---@class ${name}`, `${name} = {}`]),
    ...api.values.map(({ name, doc, schema }) => [
      ...docComment(describe(schema, doc)),
      `---@type ${resultType(schema)}`,
      `${name} = nil`,
    ]),
    ...api.functions.map((each) => (each.name === "on" ? listenerStub(each, api.events) : functionStub(each))),
    ...api.classes.flatMap((each) => classStubs(each, api)),
    ...[SCHEMA_RECORD, ...CHANGE_RECORDS, ...namedRecords(api)].map(({ name, fields, flow }) => [
      `---@class ${name}`,
      ...fieldAnnotations(fields, flow),
    ]),
    ...api.kinds.flatMap(kindStubs),
    ...eventStubs(api.events),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function lua52Stub([name, params, results, doc]: Signature): string[] {
  const annotations = params.split(", ").map((param) => `---@param ${param} number`);
  return [
    ...docComment(doc),
    ...annotations,
    `---@return ${results}`,
    `function ${name}(${params.replace("?", "")}) end`,
  ];
}
