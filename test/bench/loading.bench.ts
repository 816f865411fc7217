import { createSimulation } from "../../src/runtime/simulation.ts";
import { tiny } from "../support/mods.ts";
import { timed } from "./harness/row.ts";

function loading(name: string, target: number, body: string) {
  return timed({
    name,
    target,
    prepare() {
      const mods = tiny(`for i = 1, 19990 do ${body} end`);
      return () => createSimulation().check(mods);
    },
  });
}

export const rows = [
  loading(
    "loading 19,990 patches to one list",
    1000,
    `patch.monster("rat", { tags = { insert = { "t" .. i }, before = "t" .. i // 2 } })`,
  ),
  loading(
    "loading 19,990 definitions, each with a misspelt parent",
    1000,
    `define.monster("monster" .. i, { extends = "mnoster" .. i })`,
  ),
];
