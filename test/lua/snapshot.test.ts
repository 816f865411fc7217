import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatOrigin, Mistake } from "../../src/protocol/problem.ts";
import type { LuaValue } from "../../src/lua/values.ts";
import { Beast, BUDGET, World } from "./world.ts";

/** A mod with two saved tables and a registered class. */
class Game extends World {
  readonly state = this.sandbox.newTable("m");
  readonly data = this.sandbox.newTable("m");
  private readonly evaluate;

  constructor({ registers = true } = {}) {
    super();
    const globals = { state: this.state, data: this.data, stray: new Beast("stray"), frozen: Object.freeze({ n: 1 }) };
    this.evaluate = this.loadFunction(
      "m",
      "Point = {} Point.__index = Point\nreturn function(text) return assert(load(text))() end",
      globals,
    );
    if (registers) this.sandbox.registerMetatable("m:point", this.asTable(this.lua("return Point")));
  }

  lua(text: string): LuaValue {
    return this.sandbox.call(this.evaluate, [text], 100 * BUDGET);
  }

  save() {
    const roots = [
      { table: this.state, mod: "m", path: "state" },
      { table: this.data, mod: "m", path: "Rat#1.data" },
    ];
    return this.sandbox.saveTables(roots, this.codec);
  }

  restore(bytes: Uint8Array): this {
    this.sandbox.loadTables(bytes, [this.state, this.data], this.codec);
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
    const { bytes, unsaved } = game.save();
    const restored = saved("state.old = 1 data[1] = {} setmetatable(data, Point)").restore(bytes);
    expect(unsaved).toEqual([]);
    expect(game.lua(DESCRIBE)).toBeTypeOf("string");
    expect(restored.lua(DESCRIBE)).toBe(game.lua(DESCRIBE));
    expect(restored.save().bytes).toEqual(bytes);
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test("damaged bytes are a mistake that leaves the tables as they were, or else load as something that saves", () => {
  const { bytes } = saved(
    "state.a = { 1, 2.5, 'x', [rat] = state, p = setmetatable({}, Point) } data[true] = 0/0",
  ).save();
  const game = new Game();
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), fc.boolean(), (at, byte, cut) => {
    game.restore(bytes);
    try {
      game.restore(cut ? bytes.slice(0, at) : bytes.with(at, byte));
    } catch (thrown) {
      return thrown instanceof Mistake && game.save().bytes.join() === bytes.join();
    }
    return !cut && game.save().unsaved.length === 0;
  });
  expect(fc.check(property, { seed: 4, numRuns: 2000 }).counterexample).toBeNull();
  expect(() => game.sandbox.loadTables(bytes, [game.state], game.codec)).toThrow(Mistake);
});

test("a long string is saved once, however it was made, and long strings that differ stay apart", () => {
  const { bytes } = saved("for i = 1, 30 do state[i] = ('x'):rep(40000) .. i % 2 end").save();
  expect(bytes.length).toBeLessThan(81_000);
  expect(new Game().restore(bytes).lua("return state[29]:sub(-2) .. state[30]:sub(-2) .. #state[1]")).toBe("x1x040001");
});

test("depth costs no stack", () => {
  const { bytes, unsaved } = saved("local t = state for i = 1, 50000 do t.next = {} t = t.next end t.f = print").save();
  expect(new Game().restore(bytes).lua("local n, t = 0, state while t.next do n, t = n + 1, t.next end return n")).toBe(
    50000,
  );
  expect(unsaved[0]?.path).toMatch(/^state…(\.next)+\.f$/);
});

test("what cannot be saved is reported with its path, and the rest is saved", () => {
  const { bytes, unsaved } = saved(`state.boss = { hp = 3, calls = { 1, function() end } }
    state["a b"] = coroutine.create(print) state[print] = 1 data.seen = stray data.object = setmetatable({ x = 1 }, {})`).save();
  expect(unsaved.map(({ mod, path, what, origin }) => [mod, path, what, origin && formatOrigin(origin)])).toEqual([
    ["m", 'state["a b"]', "a coroutine", undefined],
    ["m", "state[function]", "a function as a key", undefined],
    ["m", "Rat#1.data.seen", "a handle of Beast", undefined],
    ["m", "Rat#1.data.object", "an unregistered metatable", undefined],
    ["m", "state.boss.calls[2]", "a function", "m/init.lua:2"],
  ]);
  expect(new Game().restore(bytes).lua("return state.boss.hp + #state.boss.calls + data.object.x")).toBe(5);
});

test("a metatable's name outlives a sandbox that does not know it", () => {
  const { bytes } = saved("state.p = setmetatable({}, Point)").save();
  const without = new Game({ registers: false }).restore(bytes);
  expect(without.lua("return getmetatable(state.p)")).toBeUndefined();
  expect(new Game().restore(without.save().bytes).lua("return getmetatable(state.p) == Point")).toBe(true);
});

test("an entry whose handle is gone is left out", () => {
  const game = new Game();
  game.beasts.delete("rat");
  game.restore(saved("state[rat] = 1 state.pet = rat state.other = bat").save().bytes);
  expect(game.lua("return next(state) .. tostring(next(state, 'other'))")).toBe("othernil");
});

test("a frozen table is saved as a plain copy, with the same bytes whether or not a reload came between two uses", () => {
  const straight = saved("state.a = frozen");
  const reloaded = new Game().restore(straight.save().bytes);
  for (const game of [straight, reloaded]) game.lua("state.b = frozen");
  expect(reloaded.save().bytes).toEqual(straight.save().bytes);
  expect(reloaded.lua("state.a.n = 2 return state.a.n + frozen.n")).toBe(3);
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
  world.sandbox.loadTables(
    world.sandbox.saveTables([{ table: state, mod: "a", path: "state" }], world.codec).bytes,
    [state],
    world.codec,
  );
  expect(world.sandbox.call(tamper, [], BUDGET)).toBe(false);
});

describe("variables", () => {
  const SOURCE = `local count = 0
    local cache, alias = { inner = {} }, state
    total = 0
    return function(what)
      if what == "count" then count = count + 1 end
      if what == "cache" then cache.inner.x = cache end
      if what == "total" then total, fresh = 1.5, true end
      if what == "state" then alias.x = 1 end
    end`;

  function variables(what: string) {
    const world = new World();
    const state = world.sandbox.newTable("m");
    world.sandbox.call(world.loadFunction("m", SOURCE, { state }), [what], BUDGET);
    return world.sandbox.variables([state]);
  }

  test.each([
    ["nothing", []],
    ["state", []],
    ["count", ["local count m/init.lua:1"]],
    ["cache", ["local cache m/init.lua:2"]],
    ["total", ["global total m/init.lua:3", "global fresh m/init.lua:7"]],
  ])("a change to %s shows against a fresh sandbox as %j", (what, expected) => {
    const fresh = new Map(variables("").map(({ key: name, digest }) => [name, digest]));
    const changed = variables(what).filter((variable) => fresh.get(variable.key) !== variable.digest);
    expect(changed.map(({ scope, name, origin }) => `${scope} ${name} ${formatOrigin(origin)}`)).toEqual(expected);
  });

  test("are found behind the host's roots, one for each time that a function was made", () => {
    const world = new World();
    const hooks: LuaValue[] = [];
    world.sandbox.setRoots(() => hooks);
    const on = world.sandbox.wrap("on", ([hook]) => void hooks.push(hook));
    world.load("m", "for i = 1, 2 do\nlocal seen = i\non(function() return seen end)\nend", { on });
    expect(world.sandbox.variables([]).map((variable) => variable.key)).toEqual([
      "m/init.lua:2:seen",
      "m/init.lua:2:seen#2",
    ]);
  });
});
