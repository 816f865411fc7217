import assert from "node:assert/strict";
import { Failure } from "../../src/lua/contract.ts";
import { BUDGETS } from "../../src/lua/limits.ts";
import { asFailure, problem, World } from "../lua/world.ts";
import { bytesEach, peak, type Row, timed } from "./harness/row.ts";
import { slowest } from "./harness/slowest.ts";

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

/** Runs `setup` now, with a load's budget, and gives a call of `body` that must not fail. */
function prepared(setup: string, body: string, budget: number): () => unknown {
  const world = new World();
  const outer = world.loadFunction("m", `return function() ${setup} return function() ${body} end end`);
  const fn = world.asFunction(world.sandbox.call(outer, [], BUDGETS.load));
  return () => {
    const result = world.sandbox.call(fn, [], budget);
    if (result instanceof Failure) throw new Error(problem(result));
    return result;
  };
}

/** `body` returns how many things it has made. */
function size(name: string, target: number, setup: string, body: string): Row {
  return bytesEach({
    name,
    target,
    prepare() {
      const make = prepared(setup, body, BUDGETS.load);
      return () => Number(make());
    },
  });
}

const RUNAWAYS = {
  "an empty loop": "while true do end",
  calls: "local function f(n) return n + 1 end while true do f(f(1)) end",
  "tail calls": "local function f(n) return f(n + 1) end f(1)",
  "tables thrown away": "while true do local point = { x = 1, y = 2 } end",
  "tables kept": "while true do kept[#kept + 1] = { x = 1, y = 2 } end",
  closures: "for i = 1, math.huge do kept[i] = function() return i end end",
  "a growing string": `local text = "" while true do text = text .. "x" end`,
  "new string keys": `for i = 1, math.huge do kept["key" .. i] = i end`,
  "a pattern": `string.find(("a"):rep(60), ("a*"):rep(20) .. "b")`,
  "64-bit arithmetic": "local x = 1 while true do x = x * 0x5851f42d4c957f2d + 1 x = x ~ (x >> 29) end",
  "pcall and error": `while true do pcall(error, "no") end`,
  "coroutine switches": `local resume = coroutine.wrap(function() while true do coroutine.yield() end end)
    while true do resume() end`,
  sorts: `for i = 1, 2000 do kept[i] = i * 7919 % 2003 end
    while true do table.sort(kept, function(a, b) return a > b end) table.sort(kept) end`,
};

function runaway(body: string): () => void {
  const run = hook(body, BUDGETS.hook);
  return () => assert.match(asFailure(run()).message, /^ran too long/);
}

export const rows: readonly Row[] = [
  timed({ name: "A new sandbox with one mod", target: 2, prepare: () => () => new World().load("m", "") }),
  timed({
    name: "A runaway hook",
    target: 300,
    prepare: () => hook("while true do for _ in pairs(_G) do end end", BUDGETS.hook),
  }),
  slowest({
    name: "The slowest kind of runaway hook",
    target: 300,
    kinds: Object.fromEntries(Object.entries(RUNAWAYS).map(([kind, body]) => [kind, () => runaway(body)])),
  }),
  timed({
    name: "A hook sorts 20,000 records with a comparator",
    target: 100,
    prepare() {
      let run: () => unknown;
      const setup = "local records = {} for i = 1, 20000 do records[i] = { score = i * 7919 % 20011 } end";
      const sort = "table.sort(records, function(a, b) return a.score < b.score end)";
      return { before: () => void (run = prepared(setup, sort, BUDGETS.hook)), run: () => run() };
    },
  }),
  // The lengths run from 1,000 to 15,000 in small steps, so they meet an array at every stage between two growths.
  size(
    "Bytes for a list item",
    25,
    "local lists = {}",
    `local items = 0
    for step = 0, 31 do
      local list = {}
      for i = 1, math.floor(1000 * 2 ^ (step / 8)) do list[#list + 1] = i end
      lists[#lists + 1], items = list, items + #list
    end
    return items`,
  ),
  // Each is counted with its place in the list that holds it.
  size(
    "Bytes for a record of four fields",
    300,
    "local records = {}",
    `for i = 1, 20000 do records[i] = { x = i % 80, y = i % 50, hp = i, name = "rat" } end return #records`,
  ),
  peak({
    name: "A mod that keeps every table it makes",
    target: 1000,
    prepare: () => repeated(20, hook("while true do kept[#kept + 1] = {} end", BUDGETS.hook)),
  }),
];
