import { expect, test } from "vitest";
import { BUDGETS } from "../../src/lua/limits.ts";
import { asFailure, BUDGET, heapAfterCollection, show, World } from "./world.ts";

test.each(["error('no')", "local _ = nil + 1", "while true do end", "coroutine.wrap(error)()"])(
  "a closure keeps its variable when its maker ends in %s, though the stack is used again",
  (ending) => {
    const world = new World();
    const source = `local kept
      return function(make)
        if make then local mine = "mine" kept = function() return mine end ${ending} end
        local a, b, c = 1, 2, 3
        return kept()
      end`;
    const fn = world.loadFunction("m", source);
    asFailure(world.sandbox.call(fn, [true], BUDGET));
    expect(world.sandbox.call(fn, [], BUDGET)).toBe("mine");
  },
);

test("a message handler can run after a stack overflow, and a second overflow is like the first", () => {
  const world = new World();
  const source = `local function f() return 1 + f() end
    return function()
      local function once() return select(2, xpcall(f, function(e) return e .. "!" end)) end
      return once() .. once() .. coroutine.wrap(once)()
    end`;
  const result = world.sandbox.call(world.loadFunction("m", source), [], BUDGETS.load);
  expect(result).toBe("m/init.lua:1: stack overflow!".repeat(3));
});

test("a stack overflows at the same depth, for the same cost, however deep it has been before", () => {
  const world = new World();
  const source = `local depth local function f(a, b, c, d, e, g, h, i) depth = depth + 1 return 1 + f(a, b, c, d, e, g, h, i) end
    local function warm(n) return n > 0 and 1 + warm(n - 1) or 0 end
    return function(n) if n then return warm(n) end depth = 0 pcall(f) return depth end`;
  const fn = world.loadFunction("m", source);
  const measure = () => {
    const before = world.sandbox.spent;
    return [world.sandbox.call(fn, [], BUDGETS.hook), world.sandbox.spent - before];
  };
  const cold = measure();
  expect(world.sandbox.call(fn, [60_000], BUDGETS.hook)).toBe(60_000);
  expect(measure()).toEqual(cold);
});

test("no message names JavaScript", () => {
  expect(show("coroutine.wrap(table.sort)({ 2, 1 }, coroutine.yield)")).toMatch(/yield across a C-call boundary$/);
  expect(show("load(('('):rep(300))")).not.toMatch(/JS/);
  expect(show("load('return ' .. ('('):rep(300))")).toMatch(/too many C levels/);
  const nest = "(function() local function f() return select(2, pcall(f)) end return f() end)()";
  expect(show(nest)).toMatch(/C stack overflow$/);
});

const BUSY = `local Class = { double = function(self) return self.n * 2 end } Class.__index = Class
  local counter = coroutine.wrap(function() for i = 1, math.huge do
    coroutine.yield(i)
  end end)
  counter()
  return function(...)
    local sum = select("#", ...) + counter() % 1
    for i, item in ipairs({ 1, 2, ... }) do
      local object = setmetatable({ n = item }, Class)
      for _, value in pairs(object) do sum = sum + value + object:double() + (function() return i end)() end
    end
    return sum, ...
  end`;

test("the debugger changes neither a result nor a cost, and follows a coroutine that began before it", () => {
  const world = new World();
  const { sandbox } = world;
  const fn = world.loadFunction("m", BUSY);
  const measure = () => {
    const before = sandbox.spent;
    return [sandbox.call(fn, [3, 4], BUDGET), sandbox.spent - before];
  };
  const plain = measure();
  const lines = new Set<number>();
  sandbox.debugTools.trace(({ origin }) => {
    lines.add(origin.line);
    sandbox.debugTools.evaluate({ source: "1, 2, 3", mod: "m", bindings: new Map(), budget: BUDGET, looks: true });
  });
  expect(measure()).toEqual(plain);
  sandbox.debugTools.endTrace();
  expect([...lines].sort((a, b) => a - b)).toEqual([1, 2, 3, 7, 8, 9, 10, 12]);
  expect(measure()).toEqual(plain);
});

test("compiled code, which sandboxes share, keeps no sandbox's tables alive", async () => {
  const play = () => {
    const world = new World();
    const fn = world.loadFunction("m", `${BUSY.replace("return sum, ...", "return Class")} -- cached`);
    return new WeakRef(world.asTable(world.sandbox.call(fn, [], BUDGET)));
  };
  const table = play();
  await new Promise((resolve) => setTimeout(resolve));
  heapAfterCollection();
  expect(table.deref()).toBeUndefined();
});
