import { expect, test } from "vitest";
import { Failure } from "../../src/lua/contract.ts";
import { BUDGETS, LUA_LIMITS } from "../../src/lua/limits.ts";
import type { LuaFunction, LuaValue } from "../../src/lua/values.ts";
import { asFailure, heapAfterCollection, problem, World } from "./world.ts";

/** Calls a hook up to 60 times, and gives its first failure. */
function repeat({ sandbox }: World, hook: LuaFunction): LuaValue {
  for (let round = 0; round < 60; round++) {
    const result = sandbox.call(hook, [], BUDGETS.hook);
    if (result instanceof Failure) return result;
  }
  return undefined;
}

const TEN_MEGABYTES = "('x'):rep(1e7)";

test("doubling a string stops at the longest string", () => {
  const world = new World();
  const hook = world.loadFunction("m", "return function()\nlocal s = 'x' for i = 1, 31 do s = s .. s end\nend");
  expect(problem(repeat(world, hook))).toBe("m/init.lua:2: out of memory: a string cannot be longer than 16 MB");
});

test("allocation is paid for in instructions", () => {
  const world = new World();
  const hook = world.loadFunction("m", "return function() for i = 1, 1000 do local _ = { i } end end");
  // The loop's own instructions are four in each round.
  expect(asFailure(world.sandbox.call(hook, [], 8000)).exhausted).toBe(true);
});

test.each([
  ["a global", `hoard = {} return function() hoard[#hoard + 1] = ${TEN_MEGABYTES} end`],
  ["closures", `local f return function() local g, s = f, ${TEN_MEGABYTES} f = function() return g, s end end`],
  ["metatables", `local t return function() t = setmetatable({ ${TEN_MEGABYTES} }, t) end`],
  ["iterators", `local t = {} return function() t[#t + 1] = ${TEN_MEGABYTES}:gmatch(".") end`],
  [
    "coroutines",
    `local t = {} return function()
      t[#t + 1] = coroutine.wrap(function(s) coroutine.yield() end) t[#t](${TEN_MEGABYTES}) end`,
  ],
  ["keys", `local t = {} return function() t[#t + 1] = { [${TEN_MEGABYTES}] = 1 } end`],
])("memory that is kept in %s is limited, and blamed on its mod", (_, source) => {
  const world = new World();
  const failure = asFailure(repeat(world, world.loadFunction("greedy", source)));
  expect(failure.message).toMatch(/^out of memory: "greedy" keeps 2\d\d MB, and all mods together may keep 256 MB/);
  expect(failure.exhausted).toBe(true);
});

test("what only the host refers to is measured through its roots", () => {
  const world = new World();
  const kept: LuaValue[] = [];
  world.sandbox.setRoots(() => kept);
  const keep = world.sandbox.wrap("keep", ([table]) => void kept.push(table));
  const hook = world.loadFunction("greedy", `return function() keep({ ${TEN_MEGABYTES} }) end`, { keep });
  expect(problem(repeat(world, hook))).toMatch(/"greedy" keeps/);
});

test("garbage is never held against a mod, nor is one string that is used many times", () => {
  const world = new World();
  const source = `local t, big = {}, ("y"):rep(1e6)
    return function() for i = 1, 50 do t[#t + 1] = big end t[#t + 1] = ${TEN_MEGABYTES}:sub(1, 100) end`;
  expect(repeat(world, world.loadFunction("m", source))).toBeUndefined();
});

test("other mods go on beside one that keeps too much, and it recovers when it lets go", () => {
  const world = new World();
  const hoard = world.loadFunction(
    "greedy",
    `local t = {} return function(free) if free then t = nil elseif t then t[#t + 1] = ${TEN_MEGABYTES} else return { 1 } end end`,
  );
  const honest = world.loadFunction("honest", "return function() return #('x'):rep(1e6) end");
  expect(problem(repeat(world, hoard))).toMatch(/"greedy" keeps/);
  expect(repeat(world, honest)).toBeUndefined();
  expect(problem(world.sandbox.call(hoard, [], BUDGETS.hook))).toMatch(/"greedy" keeps/);
  world.sandbox.call(hoard, [true], BUDGETS.hook);
  expect(repeat(world, honest)).toBeUndefined();
  expect(repeat(world, hoard)).toBeUndefined();
});

test("memory can run up to a measure in the middle of a compile", () => {
  const world = new World();
  // Each round leaves a different remainder, and most of what it allocates is the compiler's.
  const source = `local names = {} for i = 1, 2000 do names[i] = "a" .. i .. "=1" end
    local text = table.concat(names, " ")
    return function() for i = 1, 3 do assert(load(text)) end end`;
  expect(repeat(world, world.loadFunction("m", source))).toBeUndefined();
});

test.each([TEN_MEGABYTES, `{ ${TEN_MEGABYTES} }`])("a removed key, %s, neither counts nor stays in memory", (key) => {
  const world = new World();
  const source = `local t = {} return function() local u, key = {}, ${key} u[key] = 1 u[key] = nil t[#t + 1] = u end`;
  const hook = world.loadFunction("m", source);
  const before = heapAfterCollection();
  expect(repeat(world, hook)).toBeUndefined();
  // The 60 keys take 600 MB, and only those since the last measure may be left.
  expect(heapAfterCollection() - before).toBeLessThan(LUA_LIMITS.retained);
  expect(world.sandbox.call(hook, [], BUDGETS.hook)).toBeUndefined();
});

test.each([
  ["a record", "t.a = 1", "t.b = 1"],
  ["a table of many keys", "for i = 1, 500 do t[-i] = 1 end for i = 1, 400 do t[-i] = nil end", "t.b = 1"],
  ["a queue", "for i = 1, 500 do t[i] = 1 end for i = 1, 450 do t[i] = nil end", "t[501] = 1"],
  ["a list that would join its other keys", "t[2], t[3] = 1, 1", "t[1] = 1"],
])("a write to %s that is refused for want of memory changes nothing", (_, fill, write) => {
  const world = new World();
  const t = world.sandbox.newTable();
  const source = `local hoard = {} ${fill}
    return function(writes) if writes then ${write} else hoard[#hoard + 1] = ${TEN_MEGABYTES} end end`;
  const hook = world.loadFunction("m", source, { t });
  const saved = () => world.save(t).bytes;
  const before = saved();
  asFailure(repeat(world, hook));
  expect(problem(world.sandbox.call(hook, [true], BUDGETS.hook))).toMatch(/out of memory/);
  expect(saved()).toEqual(before);
});
