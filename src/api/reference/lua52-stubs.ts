import { LUA_52_FUNCTIONS, type Signature } from "../../protocol/lua52.ts";
import { docComment } from "./annotations.ts";

/** What the sandbox has for older code, and the language server leaves out of Lua 5.3. */
export function lua52Stubs(): string[][] {
  return [
    [...docComment("The same as `table.unpack`, for older libraries."), "unpack = table.unpack"],
    [...docComment("Lua 5.2's operations on 32 bits."), "bit32 = {}"],
    ...LUA_52_FUNCTIONS.map(stub),
  ];
}

function stub([name, params, results, doc]: Signature): string[] {
  return [
    ...docComment(doc),
    ...params.split(", ").map((param) => `---@param ${param} number`),
    `---@return ${results}`,
    `function ${name}(${params.replace("?", "")}) end`,
  ];
}
