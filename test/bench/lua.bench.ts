import { BUDGETS } from "../../src/lua/limits.ts";
import { World } from "../lua/world.ts";
import { peak, type Row, timed } from "./harness/row.ts";

function hook(body: string, budget: number): () => unknown {
  const world = new World();
  const fn = world.loadFunction("m", `local kept = {} return function(self) ${body} end`);
  const args = [world.beasts.get("rat")];
  return () => world.sandbox.call(fn, args, budget);
}

function repeated(times: number, run: () => unknown): () => void {
  return () => {
    for (let count = 0; count < times; count++) run();
  };
}

export const rows: readonly Row[] = [
  timed({ name: "A new sandbox with one mod", target: 2, prepare: () => () => new World().load("m", "") }),
  timed({
    name: "A runaway hook",
    target: 300,
    prepare: () => hook("while true do for _ in pairs(_G) do end end", BUDGETS.hook),
  }),
  peak({
    name: "A mod that keeps every table it makes",
    target: 1000,
    prepare: () => repeated(20, hook("while true do kept[#kept + 1] = {} end", BUDGETS.hook)),
  }),
];
