import { expect, test } from "vitest";
import { hasLua53 } from "../../../scripts/lua53.ts";
import { disagreements } from "./outcomes.ts";

const SLOTS = 9;

test.skipIf(!hasLua53()).each([0, 1, 2, 3, 5, SLOTS])(
  "every constructor of nine slots has Lua's length, with %i items before the keys in brackets",
  (items) => {
    const programs = Array.from({ length: 1 << SLOTS }, (_, filled) => {
      const values = Array.from({ length: SLOTS }, (_, at) => ((filled >> at) & 1 ? at + 1 : "nil"));
      const fields = values.map((value, at) => (at < items ? value : `[${at + 1}] = ${value}`));
      return `local t = { ${fields.join(", ")}, last = {} } return #t, table.unpack(t, 1, ${SLOTS})`;
    });
    expect(disagreements(programs).slice(0, 3)).toEqual([]);
  },
);
