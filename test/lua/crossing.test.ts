import { describe, expect, test } from "vitest";
import { formatOrigin, Mistake } from "../../src/protocol/problem.ts";
import { type LuaValue, Several } from "../../src/lua/values.ts";
import { asFailure, Beast, BUDGET, problem, run, show, World } from "./world.ts";

describe("values", () => {
  test.each<LuaValue>([
    undefined,
    true,
    false,
    0,
    -0,
    1.5,
    2 ** 40,
    2n ** 31n,
    2n ** 40n,
    NaN,
    "",
    "\uFEFFé€😀",
    "é".repeat(5000),
  ])("%# comes back as it went", (value) => expect(run("return value", { value })).toBe(value));

  test("a whole number that fits 32 bits is an integer, and text is UTF-8", () => {
    const source = "return math.type(a) .. math.type(b) .. #c .. tostring(d)";
    expect(run(source, { a: -(2 ** 31), b: 2 ** 31, c: "é", d: null })).toBe("integerfloat2nil");
    expect(run("return 'a\\255'")).toBe("a\uFFFD");
  });

  test("arrays and plain objects become new tables, and frozen ones one table", () => {
    const [plain, frozen] = [{ list: [1, 2], ["__proto__"]: 3 }, Object.freeze({})];
    const source = "return a ~= b and c == d and #a.list + a.__proto__";
    expect(run(source, { a: plain, b: plain, c: frozen, d: frozen })).toBe(5);
  });

  test("tables, functions and coroutines keep their identity", () => {
    const world = new World();
    const same = world.sandbox.wrap("same", (args) => new Several(args));
    const source = `local t, co = {}, coroutine.create(print)
      local a, b, c, d = same(t, co, print, same)
      return a == t and b == co and c == print and d == same, select("#", same(table.unpack({}, 1, 300)))`;
    const hook = world.loadFunction("m", `return function() ${source} end`, { same });
    expect(world.sandbox.call(hook, [], BUDGET)).toEqual(new Several([true, 300]));
  });

  test("the host reads and writes tables raw, in the order of pairs", () => {
    const { sandbox } = new World();
    const table = sandbox.newTable("m");
    for (const key of ["b", 2, 1, "a"]) sandbox.set(table, key, `${key}!`);
    const seen: LuaValue[] = [];
    sandbox.forEach(table, (value, key) => {
      seen.push(value);
      if (key === 1) for (const gone of [1, 2, "b"]) sandbox.set(table, gone, undefined);
    });
    expect(seen).toEqual(["1!", "a!"]);
    expect([sandbox.get(table, "a"), sandbox.get(table, "b")]).toEqual(["a!", undefined]);
  });
});

describe("handles", () => {
  test("have fields, methods, a description and keys", () => {
    expect(show("rat.name, rat:greet('you')[2], rat, rat[1]")).toBe("rat you Beast rat nil");
    expect(run("rat.hp = rat.hp - 1 local s = '' for k, v in pairs(rat) do s = s .. k .. v end return s")).toBe(
      "namerathp4",
    );
  });

  test("are one for each host object, a subclass's too", () => {
    const wolf = new (class extends Beast {})("wolf");
    expect(run("return a == b and a ~= rat and ({ [a] = b })[b]", { a: wolf, b: wolf })).toBe(wolf);
  });

  test("raise the host's mistakes on the line that used them", () => {
    expect(problem(run("\nreturn rat.hq"))).toBe('m/init.lua:2: unknown field "hq"');
    expect(problem(run("\nrat.name = 1"))).toBe('m/init.lua:2: cannot set "name"');
    expect(show("rat + 1")).toBe("attempt to perform arithmetic on a Beast value (global 'rat')");
  });
});

describe("errors", () => {
  test.each([
    ["local x\nreturn x.y", "2: attempt to index a nil value (local 'x')"],
    ["\nmissing()", "2: attempt to call a nil value (global 'missing')"],
    ["local function check()\nerror('bad', 2)\nend\ncheck()", "4: bad"],
    ["\nerror('plain', 0)", "2: plain"],
    ["\nassert(false, 'no')", "2: no"],
    ["\nerror({ message = 'told' })", "2: told"],
    ["\nerror(setmetatable({}, { __tostring = function() return 'shown' end }))", "2: shown"],
    ["\nerror()", "2: the error is a nil value, with no message"],
    ["local _, e = pcall(function()\nerror('first')\nend)\nerror(e, 0)", "2: first"],
    ["coroutine.wrap(function()\nerror({})\nend)()", "2: the error is a table value, with no message"],
    ["\nload('error(\"x\")', '=text')()", "2: text:1: x"],
    ["\nerror('base/init.lua:7: framed', 0)", "2: base/init.lua:7: framed"],
  ])("%j is placed on its line", (source, expected) => expect(problem(run(source))).toBe(`m/init.lua:${expected}`));

  test("a failure lists the calls that led to it, and its message is bounded", () => {
    const failure = asFailure(run("local function f()\nerror(('x'):rep(1e5))\nend\nf()"));
    expect(failure.traceback.map(formatOrigin)).toEqual(["m/init.lua:2", "m/init.lua:4"]);
    expect([failure.message.length, failure.exhausted]).toEqual([2001, false]);
  });

  test("pcall and message handlers see a host's mistake, also in a coroutine", () => {
    const world = new World();
    const refuse = world.sandbox.wrap("refuse", () => {
      throw new Mistake("no");
    });
    const source = `local function try() return select(2, xpcall(refuse, function(e) return e .. "!" end)) end
      return try() .. coroutine.wrap(try)()`;
    expect(world.load("m", source, { refuse })).toBe("m/init.lua:1: no!m/init.lua:1: no!");
  });

  test("a host's bug passes every pcall, and leaves the sandbox usable", () => {
    const world = new World();
    const crash = world.sandbox.wrap("crash", () => {
      throw new RangeError("bug");
    });
    const hook = world.loadFunction("m", "return function(x) return x or pcall(coroutine.wrap(pcall), crash) end", {
      crash,
    });
    expect(() => world.sandbox.call(hook, [], BUDGET)).toThrow("bug");
    expect(world.sandbox.call(hook, [3], BUDGET)).toBe(3);
  });

  test("a coroutine cannot yield across a call from the host", () => {
    const world = new World();
    const nested = world.sandbox.wrap("nested", ([fn]) =>
      problem(world.sandbox.call(world.asFunction(fn), [], BUDGET)),
    );
    const result = world.load(
      "m",
      "return coroutine.wrap(function() return nested(function() coroutine.yield() end) end)()",
      { nested },
    );
    expect(result).toMatch(/attempt to yield across/);
  });
});

describe("origins", () => {
  test("the caller is the innermost Lua function, through tail calls, pcall and coroutines", () => {
    const world = new World();
    const { sandbox } = world;
    const where = sandbox.wrap("where", () => `${sandbox.callerMod()} ${formatOrigin(sandbox.callerOrigin())}`);
    const ask = world.loadFunction("a", "\nreturn function()\nreturn where()\nend", { where });
    const source = "return function() return ask(),\ncoroutine.wrap(where)(),\n(select(2, pcall(where))) end";
    const result = sandbox.call(world.loadFunction("b", source, { ask, where }), [], BUDGET);
    expect(result).toEqual(new Several(["a a/init.lua:3", "b b/init.lua:2", "b b/init.lua:3"]));
    expect(formatOrigin(sandbox.functionOrigin(ask))).toBe("a/init.lua:2");
  });

  test("a field's line is that of its key", () => {
    const world = new World();
    const lines = [
      "local t =",
      "{",
      "plain = 1,",
      "hook = function()",
      "end,",
      "nested = {",
      "},",
      "'first',",
      "{",
      "}",
      "}",
      "t.late = {",
      "}",
      "function t.method()",
      "end",
      "return t",
    ];
    const table = world.asTable(world.load("m", lines.join("\n")));
    const keys = [undefined, "plain", "hook", "nested", 1, 2, "late", "method", "absent"];
    expect(keys.map((key) => world.sandbox.tableOrigin(table, key)?.line)).toEqual([
      2,
      3,
      4,
      6,
      8,
      9,
      12,
      14,
      undefined,
    ]);
  });

  test("a table that a hook made has no origin", () => {
    const world = new World();
    const table = world.asTable(
      world.sandbox.call(world.loadFunction("m", "return function() return { x = 1 } end"), [], BUDGET),
    );
    expect([world.sandbox.tableOrigin(table), world.sandbox.tableOrigin(table, "x")]).toEqual([undefined, undefined]);
  });
});
