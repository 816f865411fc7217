import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatLua } from "../../editor/code/language/formatter.ts";
import { bundled } from "../support/mods.ts";

const WASM = readFileSync("node_modules/@johnnymorganz/stylua/stylua_lib_bg.wasm");

test("the editor lays Lua out as the bundled mods are", async () => {
  for (const [path, bytes] of bundled("candle")[0].files) {
    const text = Buffer.from(bytes).toString();
    if (path.endsWith(".lua"))
      expect(await formatLua(text.replaceAll(/^local /gm, "   local  "), WASM), path).toBe(text);
  }
});

test.each(["0xcbf29ce484222325", "0xFFFFFFFFFFFFFFFF", "0x1p4", "0x1.8", "18446744073709551615"])(
  "it keeps the numeral %s",
  async (numeral) => expect(await formatLua(`local a   = ${numeral}`, WASM)).toBe(`local a = ${numeral}\n`),
);
