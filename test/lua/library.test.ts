import { describe, expect, test } from "vitest";
import { acos, asin, atan, cos, exp, log, pow, sin, tan } from "../../src/grid/portable-math.ts";
import { BUDGET, problem, run, show, World } from "./world.ts";

/** Each row is an expression, `-->`, and its values or its error. */
function examples(name: string, rows: string) {
  const cases = rows
    .trim()
    .split("\n")
    .map((row) => row.split("-->").map((part) => part.trim()));
  describe(name, () => test.each(cases)("%s", (expression, expected) => expect(show(expression)).toBe(expected)));
}

examples(
  "the language",
  String.raw`
  "\1\35" == "\18\3", ({ ["\1\35"] = 1 })["\18\3"] --> false nil
  1, "#1", "\2" < "\16", "a" < "ab" --> 1 #1 true true
  100000 * 100000, math.maxinteger + 1, 2^31, 1e5 * 1e5 --> 10000000000 -9223372036854775808 2147483648.0 10000000000.0
  1e15, 1e100, 1e-7, 0.1, -0.0, 1/0, 1/3 .. "" --> 1e+15 1e+100 1e-07 0.1 -0.0 inf 0.33333333333333
  ~2.0, 7 // 2, -7 % 3, "10" + 1 --> -3 3 2 11.0
  next({ "a", "b", "c" }) --> 1 a
  next(table.pack("a", "b")) --> 1 a
  table.unpack({ 9, nil, "v", [2] = false }, 1, 3) --> 9 nil v
  0x61c05d4e04597a.bd9p4 == 0x61c05d4e04597cp4, 0x1.8p-1074, 0x.8p-1074 --> true 9.8813129168249e-324 0.0
  #{ 1, 2, 3, x = 1 }, #{}, undefined_global --> 3 0 nil
`,
);

examples(
  "base",
  String.raw`
  tonumber("0x10"), tonumber(" 1e2 "), tonumber("5x"), tonumber("zz", 36), tonumber("19", 8) --> 16 100.0 nil 1295 nil
  select("#", nil, nil), select(-1, 1, 2), select(2, 1, 2, 3) --> 2 2 2 3
  select(0) --> bad argument #1 to 'select' (index out of range)
  rawlen({ 1 }), rawequal("a", "a"), rawget(setmetatable({}, { __index = { 1 } }), 1) --> 1 true nil
  xpcall(function(...) return ... end, print, 1, 2) --> true 1 2
  xpcall(error, function(e) return e .. "!" end, "a") --> false a!
  pairs(setmetatable({}, { __pairs = function() return 1, 2, 3, 4 end })) --> 1 2 3
  ipairs(nil) --> bad argument #1 to 'ipairs' (table expected, got nil)
  setmetatable(setmetatable({}, { __metatable = 1 }), {}) --> cannot change a protected metatable
  collectgarbage(), collectgarbage("count"), collectgarbage("step") --> 0 0.0 true
  load("return x", "n", "t", { x = 3 })(), load("return type")() == type --> 3 true
  load(("return 1 + 2"):gmatch("."))() --> 3
  load("x x") --> nil [string "x x"]:1: syntax error near 'x'
  load(function() error("no", 0) end) --> nil no
  load("#!x") --> nil [string "#!x"]:1: unexpected symbol near '#'
  pcall(string.rep) --> false bad argument #1 to 'string.rep' (string expected, got no value)
  ipairs(setmetatable({}, { __ipairs = function() return 1, 2, 3 end })) --> 1 2 3
  unpack({ 1, 2 }) --> 1 2
`,
);

examples(
  "string",
  String.raw`
  ("hello"):sub(2, -2), ("hello"):sub(-3), ("hello"):sub(4, 2) == "", ("abc"):byte(-2, 9) --> ell llo true 98 99
  ("aé"):upper(), ("AÉ"):lower(), ("abc"):reverse(), ("ab"):rep(3, "-"), string.char(72, 105) --> Aé aÉ cba ab-ab-ab Hi
  ("x"):rep({}) --> bad argument #1 to 'rep' (number expected, got table)
  ("a.b"):find(".", 1, true) --> 2 2
  ("key = 12"):find("(%a+)%s*=%s*()(%d+)$") --> 1 8 key 7 12
  ("f(a(b))c"):match("%b()"), ("THE (quick) fox"):match("%f[%l]%a+"), ("say 'x' y"):match("(['\"])(.-)%1") --> (a(b)) quick ' x
  ("a]-"):match("^[^%d]?[]][+-]"), ("ab"):match("^b"), ("ab"):match("b", -1) --> a]- nil b
  ("abc"):gsub("", "-") --> -a-b-c- 4
  ("one two"):gsub("(%w)(%w*)", "%2%1%%%0", 1) --> neo%one two 1
  ("a b"):gsub("%a", { a = 1 }), ("a b"):gsub("^%a", string.upper) --> 1 b A b 1
  ("k=v"):gmatch("(.)=(.)")() --> k v
  ("a"):find("[a") --> malformed pattern (missing ']')
  ("a"):gsub("a", "%2") --> invalid capture index %2
  ("a"):rep(300):match(("a?"):rep(300)) --> pattern too complex
  ("%5d|%-5d|%05d|%+d|%.3d|%x|%#X|%o|%c"):format(1, 2, -3, 4, 5, -1, 255, 8, 65) == "    1|2    |-0003|+4|005|ffffffffffffffff|0XFF|10|A" --> true
  ("%.2f %.0f %.0f %e %g %g %#g %a"):format(0.125, 0.5, 2.5, 12345.678, 1e-5, 100000, 1, 0.5) --> 0.12 0 2 1.234568e+04 1e-05 100000 1.00000 0x1p-1
  ("%.1f %06.1f %f"):format(1e21, -1.5, 1/0) --> 1000000000000000000000.0 -001.5 inf
  ("[%5.2s] %s %q %q"):format("abc", nil, "a\"\0001", 0.5) --> [   ab] nil "a\"\0001" 0x1p-1
  ("%d"):format(1.5) --> bad argument #1 to 'format' (number has no integer representation)
  ("%y"):format(1) --> invalid option '%y' to 'format'
  string.unpack("<i2 >I3 z s1 d c2", string.pack("<i2 >I3 z s1 d c2", -2, 70000, "a", "bc", 1.5, "de")) --> -2 70000 a bc 1.5 de 21
  string.packsize("!4 b i4 b Xi2"), string.pack(">i8", -2):byte(1, -7) --> 10 255 255
  string.pack("b", 200) --> bad argument #2 to 'pack' (integer overflow)
  string.unpack("s1", "\9abc") --> bad argument #2 to 'unpack' (data string too short)
`,
);

examples(
  "table",
  String.raw`
  table.concat({ 1, "b", 2.5 }, ",", 2), table.unpack({ 1, 2, 3 }, 2, 4) --> b,2.5 2 3 nil
  table.concat({ {} }) --> invalid value (table) at index 1 in table for 'concat'
  (function(t) table.insert(t, 1, 0) table.insert(t, 3) return table.remove(t, 2), table.unpack(t) end)({ 1, 2 }) --> 1 0 2 3
  table.insert({}, 3, 1) --> bad argument #2 to 'insert' (position out of bounds)
  table.remove({}), table.pack(nil, nil).n, table.unpack(table.move({ 1, 2, 3 }, 1, 2, 2)) --> nil 2 1 1 2
  (function(t) table.sort(t) return table.unpack(t) end)({ "b", "c", "a" }) --> a b c
  pcall(table.unpack, {}, 1, 1 << 31) --> false too many results to unpack
  table.sort({ 1, 2, 3, 4 }, function() return true end) --> invalid order function for sorting
  (function(t) table.sort(t, function(a, b) return a <= b end) return table.unpack(t) end)({ 4, 3, 2, 1 }) --> 1 2 3 4
  table.sort({ 1, "a" }) --> attempt to compare string with number
`,
);

examples(
  "math",
  String.raw`
  math.floor(-1.5), math.ceil(-0.5), math.floor(1e10), math.abs(-2), math.abs(-2.0), math.fmod(-7, 2) --> -2 0 10000000000 2 2.0 -1
  math.max(1, 2.5), math.min(3, 2), math.tointeger(3.0), math.type(1), math.type("1"), math.ult(1, -1) --> 2.5 2 3 integer nil true
  math.log(8, 2), math.log(1000, 10), math.deg(math.atan(1)), math.sqrt(16), 10^-2, 3^20 --> 3.0 3.0 45.0 4.0 0.01 3486784401.0
  math.max() --> bad argument #1 to 'max' (value expected)
  math.max(1, "2") --> attempt to compare number with string
  math.pow(2, 10), math.log10(1000), math.ldexp(3, -1075), math.frexp(-12) --> 1024.0 3.0 9.8813129168249e-324 -0.75 4
  bit32.bnot(0), bit32.band(-1, 0xff, 0x1f0), bit32.lrotate(0x80000001, 1), bit32.extract(0xab, 4, 4) --> 4294967295 240 3 10
  math.random(2, 1) --> bad argument #1 to 'random' (interval is empty)
`,
);

examples(
  "utf8",
  String.raw`
  utf8.char(97, 233, 8364, 128512), utf8.len("aé€"), utf8.codepoint("aé€", 1, -1) --> aé€😀 3 97 233 8364
  utf8.offset("aé€", 3), utf8.offset("aé€", -1), utf8.offset("aé", 0, 3), utf8.offset("a", 3) --> 4 4 2 nil
  utf8.len("a\192\128") --> nil 2
  ("é!"):match(utf8.charpattern), utf8.codes("")("aé", 1) --> é 2 233
`,
);

examples(
  "coroutine",
  String.raw`
  coroutine.resume(coroutine.create(function(a) coroutine.yield(a, coroutine.isyieldable()) end), 1) --> true 1 true
  (function(f) f() return f(5) end)(coroutine.wrap(function() return pcall(function() error(coroutine.yield()) end) end)) --> false 5
  (function(co) return coroutine.status(co), coroutine.resume(co), coroutine.status(co) end)(coroutine.create(type)) --> suspended false dead
  coroutine.resume((coroutine.running())) --> false cannot resume non-suspended coroutine
  coroutine.yield() --> attempt to yield from outside a coroutine
`,
);

examples(
  "os",
  String.raw`
  os.date("!%a %d %b %Y %T, day %j", 951827696), os.date("%F", -1) --> Tue 29 Feb 2000 12:34:56, day 060 1969-12-31
  os.time({ year = 1999, month = 14, day = 29 }), os.time(os.date("*t", 12345678)), os.difftime(5, 3) --> 951825600 12345678 2.0
  os.date("%G-W%V-%u", os.time({ year = 2021, month = 1, day = 3 })) --> 2020-W53-7
  (function(t) os.time(t) return t.year, t.month, t.day, t.yday end)({ year = 1999, month = 14, day = 30 }) --> 2000 3 1 61
  os.time({}) --> field 'day' missing in date table
`,
);

test("sort keeps equal items in their order, however many there are", () => {
  const source = `local t = {} for i = 1, 600 do t[i] = i end
    table.sort(t, function(a, b) return a % 3 < b % 3 end)
    return table.concat(t, " ")`;
  const expected = Array.from({ length: 600 }, (_, index) => index + 1).toSorted((a, b) => (a % 3) - (b % 3));
  expect(run(source)).toBe(expected.join(" "));
});

test("pairs visits the list and then follows insertion, and survives the removal of keys", () => {
  const source = `local t, seen = { z = 1, [5] = 1, a = 1, [1] = 1 }, ""
    for key in pairs(t) do t[key], t.a, seen = nil, nil, seen .. key end
    return seen`;
  expect(run(source)).toBe("1z5");
});

test("random numbers come from the host, for the mod that asks, without bias", () => {
  const world = new World();
  world.bits = [0x8000_0000, 0xffff_ffff, 7, 0xffff_ffff];
  const source = "math.randomseed(42) return math.random() .. math.random(6) .. math.random(-0x80000000, 0x7fffffff)";
  expect(world.load("m", source)).toBe("0.522147483647");
  expect([world.seeds, world.draws]).toEqual([["m 42"], ["m", "m", "m", "m"]]);
});

test("a range wider than 32 bits takes two draws, and draws again when they fall outside it", () => {
  const world = new World();
  world.bits = [1, 6, 0xffff_ffff, 5, 0x8000_0000, 1];
  const source = "return math.random(10, (1 << 32) + 15) .. ' ' .. math.random(math.mininteger, math.maxinteger)";
  expect(world.load("m", source)).toBe("4294967311 -9223372036854775807");
});

test("math and ^ use the portable functions, also for constants that the compiler folds", () => {
  const inputs = Array.from({ length: 200 }, (_, index) => (index + 1) / 201);
  const world = new World();
  for (const [name, portable] of Object.entries({ sin, cos, tan, asin, acos, atan, exp, log })) {
    const fn = world.loadFunction(name, `return math.${name}`);
    expect(inputs.map((x) => world.sandbox.call(fn, [x], BUDGET))).toEqual(inputs.map((x) => portable(x)));
  }
  const x = inputs.find((base) => pow(base, 7.3) !== base ** 7.3) ?? 0.3;
  expect([run(`return ${x} ^ 7.3`), run("return x ^ 7.3", { x })]).toEqual([pow(x, 7.3), pow(x, 7.3)]);
});

test("time is the host's", () => {
  const world = new World();
  world.time = 90.5;
  expect(world.load("m", "return os.time() .. ' ' .. os.clock() .. ' ' .. os.date('%X')")).toBe("90 90.5 00:01:30");
});

test("addresses tell things apart within a call, and do not depend on what came before it", () => {
  const world = new World();
  const hook = world.loadFunction("m", "return function() local t = {} return ('%s %s %s'):format(t, print, t) end");
  const expected = "table: 0x00000001 function: 0x00000002 table: 0x00000001";
  expect([world.sandbox.call(hook, [], BUDGET), world.sandbox.call(hook, [], BUDGET)]).toEqual([expected, expected]);
});

test("print and io.write reach the host line by line", () => {
  const world = new World();
  world.load("m", "print(1, nil, 'é')\nio.write('a', 1):write('b\\nc')\nio.flush()\nprint()\nio.stderr:write('last')");
  expect(world.printed).toEqual([
    "m/init.lua:1 1\tnil\té",
    "m/init.lua:2 a1b",
    "m/init.lua:2 c",
    "m/init.lua:4 ",
    "m/init.lua:5 last",
  ]);
});

test("debug.traceback names the calls", () => {
  const trace = run("local function inner()\nreturn (debug.traceback('here'))\nend\nreturn (inner())");
  expect(trace).toContain("here\nstack traceback:\n\tm/init.lua:2: in local 'inner'\n\tm/init.lua:4: in main chunk");
});

test("print uses a mod's own tostring, and io.write gives a whole float no point", () => {
  const world = new World();
  world.load("m", "io.write(1.0, ' ') function tostring(value) return '<' .. value .. '>' end print(1.0)");
  expect(world.printed).toEqual(["m/init.lua:1 1 <1.0>"]);
});

test("os.time leaves a date as it is if the mod may not write to it", () => {
  const world = new World();
  world.load("dates", { "init.lua": "", "start.lua": "return { year = 1970, month = 1, day = 32, hour = 0 }" });
  const source = "local date = require('dates:start') return os.time(date) .. ' ' .. date.day";
  expect(world.load("m", source, {}, ["dates"])).toBe("2678400 32");
});

test("debug.getinfo tells where another mod's call is, and does not hand over its function", () => {
  const world = new World();
  world.load("lib", { "init.lua": "", "apply.lua": "return function(f, ...) return (f(...)) end" });
  const source = `local apply = require("lib:apply")
    local function own() return debug.getinfo(1).func == own and debug.getinfo(2) end
    local caller, direct = apply(own), apply(debug.getinfo, 1)
    return ("%s %s %s %s"):format(caller.source, caller.func, direct.short_src, direct.func)`;
  expect(world.load("m", source, {}, ["lib"])).toBe("@lib/apply.lua nil lib/apply.lua nil");
});

test("an error that assert or coroutine.wrap passes on is reported at its own line", () => {
  expect(problem(run("local f = coroutine.wrap(function()\nerror('deep') end)\nf()"))).toBe("m/init.lua:2: deep");
  expect(problem(run("assert(pcall(function()\nerror('deep') end))"))).toBe("m/init.lua:2: deep");
});

test.each([
  ["coroutines", "local function f() return coroutine.wrap(f)() end return pcall(f)"],
  ["metamethods", "return pcall(function() return setmetatable({}, { __index = function(t) return t.x end }).x end)"],
  ["gsub", "local function f() return ('a'):gsub('a', f) end return pcall(f)"],
  ["brackets", "return load('return ' .. ('('):rep(300))"],
  ["targets of an assignment", "return load(('a,'):rep(300) .. 'a = 1')"],
])("too many nested %s give Lua's own message", (_, source) => {
  expect(show(`(function() ${source} end)()`)).toMatch(/C stack overflow|too many C levels/);
});
