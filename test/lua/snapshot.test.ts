import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatOrigin, Mistake } from "../../src/protocol/problem.ts";
import type { LuaValue } from "../../src/lua/values.ts";
import { Beast, BUDGET, World } from "./world.ts";

/** A mod with a `state`, a table of the host's that it reaches as `data`, and a registered class. */
class Game extends World {
  readonly state = this.sandbox.newTable("m");
  private data = this.sandbox.newTable("m");
  private readonly evaluate;

  constructor({ registers = true } = {}) {
    super();
    const globals = { state: this.state, stray: new Beast("stray"), frozen: Object.freeze({ n: 1 }) };
    const source = `Point = {} Point.__index = Point\nreturn function(text, data) return assert(load("local data = ... " .. text))(data) end`;
    this.evaluate = this.loadFunction("m", source, globals);
    if (registers) this.sandbox.registerMetatable("m:point", this.asTable(this.lua("return Point")));
    this.sandbox.markLoaded(this.codec);
  }

  lua(text: string): LuaValue {
    return this.sandbox.call(this.evaluate, [text, this.data], 100 * BUDGET);
  }

  saveAll() {
    return this.save(this.state, this.data);
  }

  restoreAll(bytes: Uint8Array): this {
    [, this.data] = this.restore(bytes, 1);
    return this;
  }
}

function saved(text: string): Game {
  const game = new Game();
  expect(game.lua(text)).toBeUndefined();
  return game;
}

/** Everything that Lua can tell about the saved tables. */
const DESCRIBE = `local numbers, tables, out = {}, {}, {}
  local function word(v)
    if type(v) == "userdata" then return tostring(v) elseif type(v) ~= "table" then return ("%q"):format(v) end
    if not numbers[v] then tables[#tables + 1] = v numbers[v] = #tables end
    return "@" .. numbers[v]
  end
  word(state) word(data)
  for _, t in ipairs(tables) do
    out[#out + 1] = "#" .. #t .. tostring(getmetatable(t) == Point)
    for k, v in pairs(t) do out[#out + 1] = word(k) .. "=" .. word(v) end
  end
  return (table.concat(out, " "):gsub("[\\128-\\255]", string.byte))`;

const table = fc.integer({ min: 1, max: 6 }).map((n) => `t[${n}]`);
const key = fc.oneof(
  table,
  fc.integer({ min: 1, max: 6 }).map(String),
  fc.integer().map(String),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x.toExponential()),
  fc.uint8Array({ maxLength: 4 }).map((bytes) => `string.char(${bytes.join()})`),
  fc.constantFrom("true", "false", "rat", "bat", "1/0", "'__proto__'", "1.0"),
);
const value = fc.oneof(key, table, fc.constantFrom("nil", "0/0", "-0.0", "2.0"));
const statement = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(table, key, value).map(([t, k, v]) => `${t}[${k}] = ${v}`) },
  { weight: 1, arbitrary: table.map((t) => `setmetatable(${t}, Point)`) },
);
const program = fc
  .array(statement, { maxLength: 60, size: "max" })
  .map((lines) => `local t = { state, data, {}, {}, {}, {} } ${lines.join(";")}`);

test("Lua cannot tell restored tables from those that were saved, and they save to the same bytes", () => {
  const property = fc.property(program, (text) => {
    const game = saved(text);
    const { bytes, unsaved } = game.saveAll();
    const restored = saved("state.old = 1 data[1] = {} setmetatable(data, Point)").restoreAll(bytes);
    expect(unsaved).toEqual([]);
    expect(game.lua(DESCRIBE)).toBeTypeOf("string");
    expect(restored.lua(DESCRIBE)).toBe(game.lua(DESCRIBE));
    expect(restored.saveAll().bytes).toEqual(bytes);
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test("damaged bytes are a mistake, or else load as something that saves, and the next load is whole", () => {
  const { bytes } = saved(`local n = 0
    state.a = { 1, 2.5, 'x', [rat] = state, p = setmetatable({}, Point), frozen, ("a"):gmatch(".") } data[true] = 0/0
    seen = coroutine.wrap(function(...) for i = 1, 3 do pcall(coroutine.yield, function() n = n + i end) end end) seen()`).saveAll();
  const game = new Game();
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), fc.boolean(), (at, byte, cut) => {
    try {
      game.restoreAll(cut ? bytes.slice(0, at) : bytes.with(at, byte));
      game.lua("seen()() seen()");
      game.saveAll();
      expect(cut).toBe(false);
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
    }
    expect(game.restoreAll(bytes).saveAll().bytes).toEqual(bytes);
  });
  fc.assert(property, { seed: 4, numRuns: 1500 });
  expect(() => game.restore(bytes, 2)).toThrow(Mistake);
});

test("a long string is saved once, however it was made, and long strings that differ stay apart", () => {
  const { bytes } = saved("for i = 1, 30 do state[i] = ('x'):rep(40000) .. i % 2 end").saveAll();
  expect(bytes.length).toBeLessThan(81_000);
  expect(new Game().restoreAll(bytes).lua("return state[29]:sub(-2) .. state[30]:sub(-2) .. #state[1]")).toBe(
    "x1x040001",
  );
});

test("depth costs no stack, through tables, closures and coroutines alike", () => {
  const { bytes } = saved(`local t, f, step = state, function() return 0 end, print
    for i = 1, 50000 do t.next = {} t = t.next end
    for i = 1, 20000 do local last = f f = function() return last end end
    for i = 1, 5000 do step = coroutine.wrap(function(last) coroutine.yield() return last end) step(state.step) state.step = step end
    state.f = f`).saveAll();
  const count = `local n, t, f, step = 0, state, state.f, state.step
    while t.next do n, t = n + 1, t.next end
    while f ~= 0 do n, f = n + 1, f() end
    while step do n, step = n + 1, step() end
    return n`;
  expect(new Game().restoreAll(bytes).lua(count)).toBe(75001);
});

test("a handle with no name is kept if loading made it, and is otherwise reported", () => {
  const { bytes, unsaved } = saved("data.seen = { stray }").saveAll();
  expect(unsaved).toEqual([]);
  expect(new Game().restoreAll(bytes).lua("return data.seen[1] == stray")).toBe(true);
  const game = new Game();
  game.sandbox.set(game.state, "it", new Beast("passing"));
  expect(game.saveAll().unsaved).toEqual([{ mod: "m", path: "state", what: "a handle of Beast" }]);
});

test("a metatable's name outlives a sandbox that does not know it", () => {
  const { bytes } = saved("state.p = setmetatable({}, Point)").saveAll();
  const without = new Game({ registers: false }).restoreAll(bytes);
  expect(without.lua("return next(getmetatable(state.p))")).toBeUndefined();
  expect(new Game().restoreAll(without.saveAll().bytes).lua("return getmetatable(state.p) == Point")).toBe(true);
});

test("an entry whose handle is gone is left out", () => {
  const game = new Game();
  game.beasts.delete("rat");
  game.restoreAll(saved("state[rat] = 1 state.pet = rat state.other = bat").saveAll().bytes);
  expect(game.lua("return next(state) .. tostring(next(state, 'other'))")).toBe("othernil");
});

test("a frozen table is still itself, with the same bytes whether or not a reload came between two uses", () => {
  const straight = saved("state.a = frozen");
  const reloaded = new Game().restoreAll(straight.saveAll().bytes);
  for (const game of [straight, reloaded]) game.lua("state.b = frozen");
  expect(reloaded.saveAll().bytes).toEqual(straight.saveAll().bytes);
  expect(reloaded.lua("return state.a == frozen and not pcall(rawset, state.a, 'n', 2)")).toBe(true);
});

test("state that a module exposes is still read-only to other mods after a load", () => {
  const world = new World();
  const state = world.sandbox.newTable("a");
  world.load("a", "state.list = {} return { state = state }", { state });
  const tamper = world.loadFunction(
    "b",
    "local a = require('a:init') return function() return (pcall(rawset, a.state.list, 1, 1)) end",
    {},
    ["a"],
  );
  world.sandbox.markLoaded(world.codec);
  world.restore(world.save(state).bytes, 0, "a");
  expect(world.sandbox.call(tamper, [], BUDGET)).toBe(false);
});

describe("kept variables", () => {
  const SOURCE = `local count = 0
    local seen, alias = { inner = {} }, state
    total = 0
    for i = 1, 2 do local own = 0 _G["each" .. i] = function() own = own + 1 end end
    return function(what)
      if what == "count" then count = count + 1 end
      if what == "seen" then seen.inner.x = seen end
      if what == "total" then total, fresh = 1.5, true end
      if what == "state" then alias.x = 1 end
      if what == "each" then each1() each2() end
    end`;

  test.each([
    ["nothing", []],
    ["state", []],
    ["count", ["count m/init.lua:1"]],
    ["seen", ["seen.inner m/init.lua:2"]],
    ["total", ["total m/init.lua:3", "fresh m/init.lua:8"]],
    ["each", ["own m/init.lua:4", "own m/init.lua:4"]],
  ])("after a change to %s are %j, until each is reset", (what, expected) => {
    const world = new World();
    const change = world.loadFunction("m", SOURCE, { state: world.sandbox.newTable("m") });
    world.sandbox.markLoaded(world.codec);
    world.sandbox.call(change, [what], BUDGET);
    const kept = world.sandbox.keptVariables();
    expect(kept.map(({ name, origin }) => `${name} ${formatOrigin(origin)}`)).toEqual(expected);
    expect(new Set(kept.map(({ key }) => key)).size).toBe(kept.length);
    for (const variable of kept) variable.reset();
    expect(world.sandbox.keptVariables()).toEqual([]);
  });
});
