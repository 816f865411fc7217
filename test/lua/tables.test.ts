import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUDGETS } from "../../src/lua/limits.ts";
import { problem, run, show, World } from "./world.ts";

const KEYS = `local function keys(t) local all = {} for key in pairs(t) do all[#all + 1] = tostring(key) end return table.concat(all, " ") end`;

function hook(source: string) {
  const world = new World();
  return world.sandbox.call(world.loadFunction("m", `${KEYS} return function() ${source} end`), [], BUDGETS.hook);
}

describe("pairs", () => {
  test.each([
    ["a list that was filled backwards", "local t = {} for i = 4, 1, -1 do t[i] = i end", "1 2 3 4"],
    ["a list before the other keys", "local t = { z = 1 } t[2] = 1 t.a = 1 t[9] = 1 t[1] = 1", "1 2 z a 9"],
    ["an item that was cleared and set", "local t = { 1, 2, 3 } t[1] = nil t[1] = 1", "1 2 3"],
    ["a field that was cleared and set, last", "local t = { a = 1, b = 1, c = 1 } t.a = nil t.a = 1", "b c a"],
    [
      "a table that was emptied by a loop, in its new order",
      "local t = { a = 1, b = 1, c = 1 } for k in pairs(t) do t[k] = nil end t.c = 1 t.b = 1 t.a = 1",
      "c b a",
    ],
    ["that too after a loop has ended", "local t = { a = 1, b = 1 } keys(t) t.a = nil t.a = 1", "b a"],
    [
      "a whole float as its integer",
      "local t = { [2.0] = 1, [1.0] = 1, [2^53] = 1, [0.5] = 1 }",
      "1 2 9007199254740992 0.5",
    ],
  ])("visits %s", (_, fill, order) => expect(hook(`${fill} return keys(t)`)).toBe(order));

  const TABLES = [
    "{ a = 1, b = 2, c = 3, d = 4 }",
    "{ 1, 2, 3, 4 }",
    "{ 1, nil, 3, x = 1, y = 2 }",
    "{ [10] = 1, [true] = 2, [0.5] = 3, [print] = 4 }",
  ];
  describe.each(TABLES)("over %s", (table) => {
    test.each([
      "t[k] = nil t[k] = v",
      "t[k] = nil",
      "for _ in pairs(t) do end t[k] = nil t[k] = v",
      "t[k] = nil for _ in pairs(t) do end t[k] = v",
      "for k2, v2 in pairs(t) do t[k2] = nil t[k2] = v2 end",
      "for _ in next, t, k do end t[k] = nil t[k] = v",
      "local function renew() t[k] = nil rawset(t, k, v) end coroutine.wrap(renew)()",
    ])("visits each key once, whose body is: %s", (body) => {
      expect(hook(`local t, n = ${table}, 0 for k, v in pairs(t) do n = n + 1 ${body} end return n`)).toBe(4);
      const byNext = `local k, v = next(t) while k ~= nil do n = n + 1 ${body} k, v = next(t, k) end`;
      expect(hook(`local t, n = ${table}, 0 ${byNext} return n`)).toBe(4);
    });

    test("visits each key once from a generator, whose user clears and sets it", () => {
      const each = "coroutine.wrap(function() for k, v in pairs(t) do coroutine.yield(k, v) end end)";
      expect(hook(`local t, n = ${table}, 0 for k, v in ${each} do n = n + 1 t[k] = nil t[k] = v end return n`)).toBe(
        4,
      );
    });

    test("visits each key once in a coroutine that clears and sets it in a later call", () => {
      const world = new World();
      const source = `local t, n = ${table}, 0
        return coroutine.wrap(function() for k, v in pairs(t) do n = n + 1 coroutine.yield(n) t[k] = nil t[k] = v end end)`;
      const step = world.loadFunction("m", source);
      expect([1, 2, 3, 4, 5].map(() => world.sandbox.call(step, [], BUDGETS.hook))).toEqual([1, 2, 3, 4, undefined]);
    });

    test("goes on in a coroutine that clears each key in one call, and moves on in the next", () => {
      const world = new World();
      const step = world.loadFunction(
        "m",
        `local t, n, key = ${table}, 0
         local walk = coroutine.wrap(function() for k in pairs(t) do n, key = n + 1, k coroutine.yield() end end)
         return function() if key ~= nil then t[key] = nil end walk() return n end`,
      );
      expect([1, 2, 3, 4, 5].map(() => world.sandbox.call(step, [], BUDGETS.hook))).toEqual([1, 2, 3, 4, 4]);
    });
  });

  test("refuses a key that the table never had", () => {
    expect(show("next({ 10, 20 }, 3)")).toBe("invalid key to 'next'");
    expect(show("next({ a = 1 }, 'b')")).toBe("invalid key to 'next'");
  });
});

// The lengths are those of lua5.3.
test.each([
  ["{ 1, nil, nil, 4 }", 4],
  ["{ nil, nil, 3 }", 3],
  ["{ 1, nil, 3, nil }", 1],
  ["{ 1, 2, nil, 4, nil, nil }", 2],
  ["{ nil }", 0],
  ["{ [1] = 1, [2] = 2, [4] = 4 }", 4],
  ["{ 1, 2, [4] = 4 }", 2],
  ["{ 1, nil, [3] = 3 }", 1],
  ["{ nil, 2, x = 1 }", 2],
  ["table.pack(1, nil, 3)", 3],
  ["{ table.unpack({ 1, [4] = 4 }, 1, 4) }", 4],
  [`{ ${"1, ".repeat(8)} nil, ${"1, ".repeat(8)} }`, 8],
])("the length of %s is %d", (table, length) => expect(run(`return #${table}`)).toBe(length));

describe("work that is linear fits a hook", () => {
  test.each([
    ["a set that is emptied by next", "for i = 1, n do t['k' .. i] = 1 end while next(t) do t[next(t)] = nil end"],
    ["a list that is emptied by next", "for i = 1, n do t[i] = 1 end while next(t) do t[next(t)] = nil end"],
    ["a queue", "for i = 1, n do t[i] = i t[i - 5] = nil end for i = n - 5, n do t[i] = nil end"],
    [
      "a long list that was cleared, and is used again",
      "for i = 1, n do t[i] = i end for _ = 1, n do t[1], t[2] = 1, 2 for k in pairs(t) do t[k] = nil end end",
    ],
    [
      "a set that is popped by next, to which an early key returns",
      "for i = 1, 5000 do t[-i] = 1 end while next(t) do local k = next(t) t[k] = nil if k < -1 then t[-1] = 1 t[-1] = nil end end",
    ],
    [
      "a set of ids whose first comes and goes",
      "for i = 1, 5000 do t[i] = 1 end for i = 1, 4999 do t[i] = nil end for _ = 1, n do t[1] = 1 t[1] = nil end t[5000] = nil",
    ],
    ["a long constructor with a hole", "assert(#load('return { nil, ' .. ('1, '):rep(16383) .. '}')() == 16384)"],
    ["a stack", "for i = 1, n do table.insert(t, i) end while #t > 0 do table.remove(t) end"],
  ])("%s", (_, work) => expect(hook(`local t, n = {}, 30000 ${work} return keys(t)`)).toBe(""));

  test.each(["a.score < b.score", "a.score ~= b.score and a.score > b.score or a.score == b.score and a.id < b.id"])(
    "20,000 records sorted by %s",
    (order) => {
      const source = `local t, before = {}, function(a, b) return ${order} end
        for i = 1, 20000 do t[i] = { score = i * 7919 % 20011, id = i } end
        table.sort(t, before)
        for i = 2, #t do assert(before(t[i - 1], t[i])) end
        return #t`;
      expect(hook(source)).toBe(20_000);
    },
  );
});

describe("a place in the code that has met one table", () => {
  test.each([
    ["sees a field go", "local t = { x = 1 } get(t) t.x = nil", undefined],
    ["sees a field move", "local t = { x = 1, y = 2 } get(t) t.x = nil t.x = 3", 3],
    ["sees a class gain it", "local c = {} local t = setmetatable({}, { __index = c }) get(t) c.x = 3", 3],
    [
      "sees a large class gain it",
      "local c = { [0] = 0 } local t = setmetatable({}, { __index = c }) get(t) c.x = 3",
      3,
    ],
    [
      "sees __index change",
      "local m = { __index = { x = 1 } } local t = setmetatable({}, m) get(t) m.__index = { x = 3 }",
      3,
    ],
    [
      "sees __index go",
      "local m = { __index = { x = 1 } } local t = setmetatable({}, m) get(t) m.__index = nil",
      undefined,
    ],
    [
      "asks __newindex of the next",
      "set({ y = 1, z = nil }) local t = setmetatable({ y = 1, z = nil }, { __newindex = {} }) set(t)",
      undefined,
    ],
  ])("%s", (_, steps, value) => {
    const source = `local function get(t) return t.x end local function set(t) t.x = 3 end ${steps} return get(t)`;
    expect(run(source)).toBe(value);
  });

  test("still asks the guard of another with the same keys", () => {
    const source = "local function set(t) t.x = 2 end set({ x = 1 }) set({ x = 1 }) set(frozen)";
    expect(problem(run(source, { frozen: Object.freeze({ x: 1 }) }))).toMatch(/read-only/);
  });
});

const key = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: 0, max: 12 }).map(String) },
  { weight: 3, arbitrary: fc.constantFrom('"a"', '"b"', '"c"', '"d"', '"__index"') },
  fc.constantFrom("2.0", "0.5", "true", "1 << 40", "math.maxinteger"),
);
const range = fc.tuple(fc.constantFrom("i", "i", "-i", "'k' .. i"), fc.nat(60), fc.nat(90));
const statement = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(key, fc.constantFrom("1", "2", "nil")).map(([k, v]) => `put(${k}, ${v}) t[${k}] = ${v}`),
  },
  fc
    .tuple(range, fc.constantFrom("3", "nil"))
    .map(([[k, from, to], v]) => `for i = ${from}, ${to} do put(${k}, ${v}) t[${k}] = ${v} end`),
  fc.constantFrom(
    "put(#t + 1, 4) t[#t + 1] = 4",
    "put(#t, nil) t[#t] = nil",
    "local k = next(t) if k then put(k, nil) t[k] = nil end",
    "for k, v in pairs(t) do t[k] = nil t[k] = v end",
    "for k, v in pairs(t) do if v == 3 then put(k, nil) t[k] = nil end end",
  ),
);

/** Keeps what the table should hold in a string-keyed model of its own, and checks the two against each other. */
const CHECKED = `${KEYS}
  local function name(k) return type(k) .. tostring(math.type(k) and math.tointeger(k) or k) end
  function put(k, v) model[name(k)] = v end
  function check()
    local count = 0
    for k, v in pairs(t) do count = count + 1 assert(model[name(k)] == v and t[k] == v, name(k)) end
    for _ in pairs(model) do count = count - 1 end
    assert(count == 0, "count") assert((#t == 0 or t[#t] ~= nil) and t[#t + 1] == nil, "border")
    local k for i in ipairs(t) do k = next(t, k) assert(k == i, "order") end
    return #t .. ": " .. keys(t)
  end
  return function(code) return load(code)() end`;

test("a table holds what was put in it, and its order, length and costs are the same with a save after each call", () => {
  const play = (calls: readonly string[][], saves: boolean) => {
    const world = new World();
    const { sandbox } = world;
    const [t, model] = [sandbox.newTable(), sandbox.newTable()];
    sandbox.addMod({
      id: "m",
      sources: new Map([["init.lua", CHECKED]]),
      dependencies: new Set(),
      globals: new Map([
        ["t", t],
        ["model", model],
      ]),
    });
    const perform = sandbox.runFile("m", "init.lua", BUDGETS.hook);
    sandbox.markLoaded(world.codec);
    return calls.map((statements) => {
      const before = sandbox.spent;
      const result = sandbox.call(perform, [`${statements.join(" ")} return check()`], BUDGETS.hook);
      expect(result).toBeTypeOf("string");
      if (saves) world.restore(world.save(sandbox.newTable()).bytes);
      return [result, sandbox.spent - before];
    });
  };
  const calls = fc.array(fc.array(statement, { maxLength: 8 }), { minLength: 4, maxLength: 14, size: "max" });
  fc.assert(
    fc.property(calls, (each) => void expect(play(each, true)).toEqual(play(each, false))),
    { seed: 53, numRuns: 200 },
  );
});

test("a sandbox that has run out of shared shapes gives the same answers at the same cost", () => {
  const play = (junk: number) => {
    const world = new World();
    const source = `${KEYS} return function(junk)
      for i = 1, junk do load("return { a" .. i .. " = 1 }")() end
      if junk > 0 then return end
      local t = {}
      for i = 1, 50 do t[i] = setmetatable({ x = i, y = 1 }, { __index = { z = 2 } }) t[i].x = nil t[i].x = t[i].z end
      return keys(t[50]) .. t[50].x
    end`;
    const fn = world.loadFunction("m", source);
    if (junk > 0) world.sandbox.call(fn, [junk], BUDGETS.load);
    const before = world.sandbox.spent;
    return [world.sandbox.call(fn, [0], BUDGETS.hook), world.sandbox.spent - before];
  };
  expect(play(0)[0]).toBe("y x2");
  expect(play(9000)).toEqual(play(0));
});

test("lists that 0.1.0 saved keep their length, and are visited in order", () => {
  // { slots = { "sword", nil, "ring", "amulet" }, back = { [3] = 3, [2] = 2, [1] = 1 }, far = { 1, [1000] = 2 } }
  const saved =
    "lAEBlqVzbG90c6RiYWNro2ZhcqVzd29yZKRyaW5npmFtdWxldNwANAADBAAGAQQBBgIEAgYDAAMBAQQDAQMEBAEEBAUAAwEDAQMBAgECAQEBAQACAc0D6AECAQEBAQ==";
  const world = new World();
  const [state] = world.restore(Buffer.from(saved, "base64"));
  const source = `${KEYS} return #state.slots .. #state.back .. #state.far .. " " .. keys(state.back) .. state.slots[4]`;
  expect(world.load("m", source, { state })).toBe("431 1 2 3amulet");
});

test("a record's first field is like any other, so a save that changes which is first changes no length", () => {
  const length = (first: string) =>
    hook(`local t = { ${first} name = 1 }
      for i = 1, 60 do t[i] = i end for i = 1, 50 do t[i] = nil end
      t.old = nil keys(t) t.name = nil t.name = 2 t[1] = 1
      return #t`);
  expect(length("")).toBe(length("old = 1,"));
});

test("a coroutine's loop ends well after memory was measured, and its emptied list given back", () => {
  const world = new World();
  const source = `local t = {} for i = 1, 300 do t[i] = i end
    local walk = coroutine.wrap(function()
      for k in pairs(t) do t[k] = nil if k == 300 then coroutine.yield() end end
      return "done"
    end)
    walk()
    return function() for _ = 1, 5 do local _ = ("x"):rep(1e7) end return walk() end`;
  expect(world.sandbox.call(world.loadFunction("m", source), [], BUDGETS.load)).toBe("done");
});
