import { describe, expect, test } from "vitest";
import { Failure } from "../../src/lua/contract.ts";
import { BUDGET, problem, run, show, World } from "./world.ts";

const WRITES = [
  "t.x = 1",
  "t[1] = 9",
  "t[1] = nil",
  "rawset(t, 'x', 1)",
  "setmetatable(t, {})",
  "table.insert(t, 1)",
  "table.remove(t)",
  "table.sort(t)",
  "table.move({ 9 }, 1, 1, 1, t)",
  "setmetatable({}, { __newindex = t }).x = 1",
  "coroutine.wrap(rawset)(t, 'x', 1)",
  "load('x = 1', '@owner/init.lua', 't', t)()",
  "local _ENV = t x = 1",
];

describe.each(WRITES)("%s", (write) => {
  test("cannot change a frozen table", () => {
    const frozen = Object.freeze({ inner: [2, 1] });
    expect(problem(run(`local t = frozen.inner ${write}`, { frozen }))).toMatch(/this table is read-only/);
  });

  test("cannot change another mod's module", () => {
    const world = new World();
    world.load("owner", "return { deep = { list = { 2, 1 } } }");
    const result = world.load("m", `local t = require("owner:init").deep.list ${write}`, {}, ["owner"]);
    expect(problem(result)).toMatch(/^m\/init.lua:1: .*this table belongs to "owner", and is read-only to other mods/);
  });

  test("cannot change a table that the host made for another mod, though its owner can", () => {
    const world = new World();
    const t = world.sandbox.newTable("owner");
    [2, 1].forEach((value, index) => world.sandbox.set(t, index + 1, value));
    expect(problem(world.load("m", `local t = t ${write}`, { t }))).toMatch(/belongs to "owner"/);
    expect(world.load("owner", `local t = t ${write}`, { t })).toBeUndefined();
  });

  test("cannot change an older table during a look, though a new one is free", () => {
    const world = new World();
    const hook = world.loadFunction(
      "m",
      `local old = { 2, 1 } return function(new) local t = new and { 2, 1 } or old ${write} end`,
    );
    expect(problem(world.sandbox.look(hook, [], BUDGET))).toMatch(/this code only looks/);
    expect(world.sandbox.look(hook, [true], BUDGET)).toBeUndefined();
    expect(world.sandbox.call(hook, [], BUDGET)).toBeUndefined();
  });
});

test("each mod has its own globals and library tables", () => {
  const world = new World();
  world.load("a", "shared = 1 math.pi = 3 table.insert = nil print = nil rat = nil _G.io.stdout.write = nil");
  const check = "return shared == nil and math.pi > 3 and table.insert and print and rat and io.stdout.write and true";
  expect(world.load("b", check)).toBe(true);
});

test("a mod's additions to `string` are methods for its code alone", () => {
  const world = new World();
  const shout = world.loadFunction(
    "a",
    "function string.shout(s) return s:upper() .. '!' end string.len = nil return function(s) return s:shout() end",
  );
  expect(world.load("b", "return shout('hi') .. ('hi'):len() .. tostring(('hi').shout)", { shout })).toBe("HI!2nil");
});

test("the metatables of strings and handles cannot be changed", () => {
  expect(problem(run("getmetatable('').__index = {}"))).toMatch(/read-only/);
  expect(problem(run("rawset(getmetatable(''), '__add', print)"))).toMatch(/read-only/);
  expect(show("getmetatable('').__index == string, getmetatable(rat)")).toBe("true Beast");
  expect(show("setmetatable(rat, {})")).toBe("bad argument #1 to 'setmetatable' (table expected, got Beast)");
  expect(problem(run("rat.greet = print"))).toMatch(/cannot set "greet": it is a method of Beast/);
});

test("nothing reaches files, the process, bytecode or the interpreter's insides", () => {
  const absent =
    "dofile, loadfile, string.dump, io.open, io.read, os.execute, os.exit, os.remove, package.loadlib, package.searchers, debug.getupvalue, debug.sethook, debug.getregistry, debug.setmetatable, js, fengari";
  expect(show(`next({ ${absent} })`)).toBe("nil");
  expect(show("load('\\27Lua')")).toBe("nil attempt to load a binary chunk: only text can be loaded");
  expect(show("os.getenv('PATH')")).toBe("nil");
});

describe("a module", () => {
  const CLASS = `local Stack = { made = {} }
    Stack.__index = Stack
    function Stack.new() return setmetatable({}, Stack) end
    function Stack:push(value) self[#self + 1] = value return #self end
    function Stack.note(name) Stack.made[name] = { count = 1 } end
    return Stack`;
  const use = (source: string) => {
    const world = new World();
    world.load("lib", CLASS);
    return world.load("m", `local Stack = require("lib:init") ${source}`, {}, ["lib"]);
  };

  test("serves other mods as a class and as a base class", () => {
    expect(use("local s = Stack.new() s.name = 'mine' return s:push(1)")).toBe(1);
    expect(
      use("local Sub = setmetatable({}, Stack) Sub.__index = Sub Sub.extra = 1 return setmetatable({}, Sub):push(1)"),
    ).toBe(1);
    expect(problem(use("getmetatable(Stack.new()).push = nil"))).toMatch(/belongs to "lib"/);
  });

  test("is still written by its owner's code, and what that adds is read-only too", () => {
    expect(use("Stack.note('a') return Stack.made.a.count")).toBe(1);
    expect(problem(use("Stack.note('a') Stack.made.a.count = 2"))).toMatch(/cannot set "count": .*belongs to "lib"/);
  });

  test("that another mod's class made is read-only to a third mod, and its methods still work", () => {
    const world = new World();
    world.load("lib", CLASS);
    world.load("owner", "return require('lib:init').new()", {}, ["lib"]);
    const result = world.load("m", "local s = require('owner:init') assert(s:push(1) == 1) s[1] = 2", {}, ["owner"]);
    expect(problem(result)).toMatch(/cannot set item 1: this table belongs to "owner"/);
  });

  test("does not lock a table that the host lends to every mod", () => {
    const world = new World();
    const module = world.asTable(world.load("a", "local M = {} function M.keep(event) M.last = event end return M"));
    const handle = world.loadFunction(
      "b",
      "local a = require('a:init') return function(e) a.keep(e) e.done = true end",
      {},
      ["a"],
    );
    expect(world.sandbox.call(handle, [{}], BUDGET)).toBeUndefined();
    expect(world.sandbox.get(world.asTable(world.sandbox.get(module, "last")), "done")).toBe(true);
  });
});

describe("a look", () => {
  test("may require a module for the first time, but that module cannot change older tables", () => {
    const world = new World();
    const hook = world.loadFunction("m", {
      "init.lua": "old = {} return function(name) return require(name).answer end",
      "pure.lua": "helper = 42 local M = {} M.answer = helper return M",
      "sly.lua": "old.x = 1",
    });
    expect(world.sandbox.look(hook, ["pure"], BUDGET)).toBe(42);
    expect(problem(world.sandbox.look(hook, ["sly"], BUDGET))).toMatch(/^m\/sly.lua:1: .*only looks/);
  });

  test("covers globals, nested calls, and owned tables that the host makes meanwhile", () => {
    const world = new World();
    const { sandbox } = world;
    const nested = sandbox.wrap("nested", ([fn]) => sandbox.call(world.asFunction(fn), [], BUDGET) instanceof Failure);
    const data = sandbox.wrap("data", () => sandbox.newTable("m"));
    const source = "return function() return nested(function() x = 1 end) and nested(function() data().x = 1 end) end";
    expect(sandbox.look(world.loadFunction("m", source, { nested, data }), [], BUDGET)).toBe(true);
  });
});
