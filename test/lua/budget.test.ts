import { describe, expect, test } from "vitest";
import { Failure } from "../../src/lua/contract.ts";
import { asFailure, BUDGET, problem, run, World } from "./world.ts";

const SPIN = "local function spin() while true do end end";

test("an endless loop fails on its own line", () => {
  const failure = asFailure(run("local x = 1\n\nwhile true do end\nreturn x"));
  expect(failure.exhausted).toBe(true);
  expect(problem(failure)).toMatch(/^m\/init.lua:3: ran too long: the budget of 300,000 instructions is spent/);
});

test("an endless loop inside a coroutine fails on its own line", () => {
  const failure = asFailure(
    run("local co = coroutine.create(function()\nwhile true do end\nend)\ncoroutine.resume(co)"),
  );
  expect(failure.traceback.map(({ line }) => line)).toEqual([2, 4]);
  expect(failure.origin.line).toBe(2);
});

describe("a spent budget cannot be caught", () => {
  test.each([
    "pcall(spin)",
    "pcall(pcall, spin)",
    "xpcall(spin, mark)",
    "xpcall(error, spin)",
    "coroutine.resume(coroutine.create(spin))",
    "pcall(coroutine.wrap(spin))",
    "coroutine.wrap(function() pcall(spin) mark() end)()",
    "pcall(table.sort, { 2, 1 }, spin)",
    "pcall(string.gsub, 'a', 'a', spin)",
    "pcall(tostring, setmetatable({}, { __tostring = spin }))",
    "pcall(load, spin)",
    "pcall(string.rep, 'x', 2^30)",
  ])("by %s", (attempt) => {
    const world = new World();
    let marked = false;
    const mark = world.sandbox.wrap("mark", () => (marked = true));
    expect(asFailure(world.load("m", `${SPIN} ${attempt} mark()`, { mark })).exhausted).toBe(true);
    expect(marked).toBe(false);
  });
});

test("a coroutine that ran out of budget is dead", () => {
  const world = new World();
  const step = world.loadFunction(
    "m",
    `${SPIN} local co = coroutine.create(spin) return function() return select(2, coroutine.resume(co)) end`,
  );
  expect(asFailure(world.sandbox.call(step, [], BUDGET)).exhausted).toBe(true);
  expect(world.sandbox.call(step, [], BUDGET)).toBe("cannot resume dead coroutine");
});

test("an error object cannot loop while it is described", () => {
  expect(problem(run(`${SPIN} error(setmetatable({}, { __tostring = spin }))`))).toMatch(/the error is a table value/);
  const selfish = "local e = {} error(setmetatable(e, { __tostring = function() error(e) end }))";
  expect(problem(run(selfish))).toMatch(/the error is a table value/);
});

test("__gc never runs", () => {
  expect(run(`${SPIN} setmetatable({}, { __gc = spin }) collectgarbage() return "done"`)).toBe("done");
});

describe("native work is charged", () => {
  const HUGE = "setmetatable({}, { __len = function() return 2e9 end })";
  test.each([
    "('x'):rep(2^30)",
    "('x'):rep(1e7)",
    "table.move({}, 1, 2e9, 1)",
    `table.insert(${HUGE}, 1, 0)`,
    `table.remove(${HUGE}, 1)`,
    `table.sort(${HUGE})`,
    "table.concat(setmetatable({}, { __index = function() return '' end }), '', 1, 2e9)",
    "table.concat({ 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20 }, ('x'):rep(1e6))",
    "('a'):rep(300):find('.-.-.-.-.-b')",
    "('a'):rep(1e5):match('a*b')",
    "('('):rep(1e5):find('%b()')",
    "('a'):rep(1e5):find(('a'):rep(5e4) .. 'b', 1, true)",
    "('a'):rep(1e5):gsub('a', ('b'):rep(1e5))",
    "string.pack('c2000000000', '')",
    "load(('x = 1 '):rep(1e5))",
    "load('return ' .. ('a or '):rep(2000) .. 'a')",
    "load(('goto a; '):rep(2000) .. '::a::')",
  ])("%s", (expression) => {
    expect(asFailure(run(`return ${expression}`)).exhausted).toBe(true);
  });

  // A thousand rounds cost far less than the budget unless each is billed by the length of what it reads.
  test.each([
    "local _ = s == same",
    "local _ = s < same",
    "local _ = keyed[same]",
    "rawset({}, s, 1)",
    "local _ = s .. 'x'",
    "tonumber(s)",
    "tonumber(s, 16)",
    "pcall(function() return s + 1 end)",
    "s:upper()",
    "s:reverse()",
    "s:sub(2)",
    "s:find('y', 1, true)",
    "s:byte(1, 5000)",
    "('%s'):format(s)",
    "('%q'):format(s)",
    "string.pack('z', s)",
    "utf8.len(s)",
    "utf8.offset(s, 50000)",
    "table.unpack({}, 1, 5000)",
    "io.write(s)",
    "local _ = chain.missing",
  ])("%s", (statement) => {
    const rounds = (size: number) => `local s, same = ('1'):rep(${size}), ('1'):rep(${size})
      local keyed, chain = { [s] = true }, {}
      for i = 1, ${size / 100} do chain = setmetatable({}, { __index = chain }) end
      for i = 1, 1000 do ${size < 1e5 ? statement.replace(/5000+/, "1") : statement} end`;
    expect(run(rounds(10))).toBeUndefined();
    expect(asFailure(run(rounds(1e5))).exhausted).toBe(true);
  });
});

describe("depth", () => {
  test.each([
    "local function f() return 1 + f() end f()",
    "local t = setmetatable({}, { __index = function(t, k) return t[k] end }) return t.x",
    "local function f() return (('a'):gsub('a', f)) end f()",
    "local function f() coroutine.wrap(f)() end f()",
  ])("endless recursion is an error, every time: %s", (source) => {
    const world = new World();
    const recurse = world.loadFunction("m", `return function() ${source} end`);
    for (let round = 0; round < 2; round++) {
      expect(problem(world.sandbox.call(recurse, [], 3e6))).toMatch(/^m\/init.lua:1: stack overflow: calls are nested/);
    }
  });

  test("an endless chain of __index is an error", () => {
    expect(problem(run("setmetatable(string, { __index = '' }) return ('').x"))).toMatch(/'__index' chain too long/);
  });

  test("recursion through the host is an error, even when it overflows JavaScript's stack", () => {
    const world = new World();
    const dive = (depth: number, then: () => unknown): unknown => (depth === 0 ? then() : [dive(depth - 1, then)][0]);
    const failures: Failure[] = [];
    const again = world.sandbox.wrap("again", () => {
      const result = dive(500, () => world.sandbox.call(recurse, [], BUDGET));
      if (result instanceof Failure) failures.push(result);
      return true;
    });
    const recurse = world.loadFunction("m", "return function(stop) return stop or again() end", { again });
    world.sandbox.call(recurse, [], BUDGET);
    expect(failures[0]?.message).toMatch(/^stack overflow/);
    expect(world.sandbox.call(recurse, [7], BUDGET)).toBe(7);
  });

  test("honest recursion may go ten thousand deep", () => {
    expect(run("local function f(n) return n == 0 and 0 or 1 + f(n - 1) end return f(10000)")).toBe(10000);
  });

  test("source that nests too deeply is a syntax error", () => {
    expect(problem(run(`return ${"(".repeat(5000)}1${")".repeat(5000)}`))).toMatch(/too many .* levels/);
  });
});

describe("nested calls", () => {
  function nest(innerBudget: number, outerBudget: number) {
    const world = new World();
    const inner = world.sandbox.wrap(
      "inner",
      ([fn]) => asFailure(world.sandbox.call(world.asFunction(fn), [], innerBudget)).exhausted,
    );
    const outer = world.loadFunction("m", `${SPIN} return function() return inner(spin) end`, { inner });
    const before = world.sandbox.spent;
    return { result: world.sandbox.call(outer, [], outerBudget), spent: world.sandbox.spent - before };
  }

  test("the outer call survives an inner runaway, and pays for it", () => {
    const { result, spent } = nest(5000, BUDGET);
    expect(result).toBe(true);
    expect(spent).toBeGreaterThan(5000);
    expect(spent).toBeLessThan(5100);
  });

  test("the inner call gets no more than the outer has left", () => {
    const { result, spent } = nest(BUDGET, 5000);
    expect(asFailure(result).exhausted).toBe(true);
    expect(spent).toBe(5000);
  });
});

test("the host bills its work to the running call, and to nobody between calls", () => {
  const world = new World();
  world.sandbox.charge(1e12, 1e12);
  expect(world.sandbox.spent).toBe(0);
  const work = world.sandbox.wrap("work", () => {
    world.sandbox.charge(1e12);
    return true;
  });
  expect(problem(world.load("m", "\npcall(work)", { work }))).toMatch(/^m\/init.lua:2: ran too long/);
});

test("a call costs the same in a fresh sandbox and in one that has run for long", () => {
  const source = `local function deep(n) return n > 0 and 1 + deep(n - 1) or 0 end
    return function(word, beast, shared)
      local t = { word .. "é", beast.name, shared.list[1], function() end, tostring({}), ("%5s"):format(word) }
      pcall(error, t)
      return deep(500), #t, coroutine.wrap(deep)(100), "10" + 1, load("return 1")()
    end -- a text that no other test has put in the cache`;
  const shared = Object.freeze({ list: Object.freeze([1]) });
  const costs = () => {
    const world = new World();
    const hook = world.loadFunction("m", source);
    const totals = [world.sandbox.spent];
    for (let round = 0; round < 20; round++) {
      const before = world.sandbox.spent;
      expect(world.sandbox.call(hook, ["unseen", world.beasts.get("rat"), shared], BUDGET)).not.toBeInstanceOf(Failure);
      totals.push(world.sandbox.spent - before);
    }
    return totals;
  };
  const first = costs();
  expect(new Set(first.slice(1)).size).toBe(1);
  expect(costs()).toEqual(first);
});
