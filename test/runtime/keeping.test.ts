import { describe, expect, test } from "vitest";
import { KEEPING_MOD } from "../fuzz/samples.ts";
import { enact, Game, mod, needs, tiny } from "../support/mods.ts";
import { playWithReloads } from "../support/reloading.ts";

const eachTurn = (code: string) => `on("turn", function(event) ${code} end)`;
/** Runs `body` in a coroutine that is made in play, and prints what it yields on each turn. */
const generator = (body: string) => `local step
  ${eachTurn(`step = step or coroutine.wrap(function(...) local yield = coroutine.yield ${body} while true do yield("end") end end) print(step(1, nil, 3))`)}`;

function printed(source: Parameters<typeof mod>[1], turns = 4): string {
  const game = playWithReloads(tiny(mod("m", source)), turns);
  expect(game.problems).toEqual([]);
  return game.printed.join(" | ");
}

describe("a save, a load and a rewind keep", () => {
  test.each([
    ["a local", `local n = 0 ${eachTurn("n = n + 1 print(n)")}`, "1 | 2 | 3 | 4"],
    ["a global", eachTurn("n = (n or 0) + 0.5 print(n)"), "0.5 | 1.0 | 1.5 | 2.0"],
    ["a global that is removed", `n = 1 ${eachTurn("print(n) n = nil")}`, "1 | nil | nil | nil"],
    [
      "a local that holds a table of state",
      `state.stats = { n = 0 }\nlocal stats = state.stats\n${eachTurn("stats.n = stats.n + 1 print(state.stats.n)")}`,
      "1 | 2 | 3 | 4",
    ],
    [
      "a local's table that is put in state",
      `local stats = { n = 0 }\nstate.stats = stats\n${eachTurn("state.stats.n = state.stats.n + 1 print(stats.n)")}`,
      "1 | 2 | 3 | 4",
    ],
    [
      "a default that state has let go of",
      `state.old = { n = 0 }\nlocal old = state.old\n${eachTurn("state.old = {} old.n = old.n + 1 print(old.n, state.old.n)")}`,
      "1 nil | 2 nil | 3 nil | 4 nil",
    ],
    [
      "the strings' metatable",
      eachTurn('kept = kept or getmetatable("") print(kept == getmetatable(""))'),
      "true | true | true | true",
    ],
    [
      "the metatable of a cache",
      eachTurn("kept = kept or setmetatable(cache(), { __index = function(_, n) return 2 * n end }) print(kept[4])"),
      "8 | 8 | 8 | 8",
    ],
    [
      "how an entity that has gone is shown",
      `on("start", function() rat = world:spawn("rat") rat:remove() end) ${eachTurn('print(tostring(rat):match("%a+"), rat.hp)')}`,
      "gone 0 | gone 0 | gone 0 | gone 0",
    ],
    [
      "which table of a list is meant",
      `local PHASES = { {}, {}, {} } ${eachTurn("print(state.phase == PHASES[2]) state.phase = PHASES[2]")}`,
      "false | true | true | true",
    ],
    [
      "a loaded list",
      `local queue = { 3, 1, 2 } ${eachTurn("table.sort(queue) table.insert(queue, table.remove(queue, 1) + 3) print(table.concat(queue))")}`,
      "234 | 345 | 456 | 567",
    ],
    [
      "the order of a loaded table's keys",
      `local t = { a = 1, b = 2, c = 3 } ${eachTurn("local k, v = next(t) next(t, k) t[k] = nil t[k] = v print(k)")}`,
      "a | b | c | a",
    ],
    [
      "tables and functions as keys",
      `local a, b = {}, print local t = { [a] = 0, [b] = 0 } ${eachTurn("t[a], t[b] = t[a] + 1, t[b] + 2 print(t[a], t[b])")}`,
      "1 2 | 2 4 | 3 6 | 4 8",
    ],
    [
      "a metatable with no name",
      `local Class = {} Class.__index = Class function Class:hi() return "hi" end ${eachTurn("state.it = state.it or setmetatable({}, Class) print(state.it:hi(), getmetatable(state.it) == Class)")}`,
      "hi true | hi true | hi true | hi true",
    ],
    [
      "a metatable that play gives a loaded table",
      `local t = {} ${eachTurn("print(t.x) local n = event.turn setmetatable(t, { __index = function() return n end })")}`,
      "nil | 1 | 2 | 3",
    ],
    [
      "a change to a library",
      eachTurn('print(("a").shout and ("a"):shout()) string.shout = string.upper'),
      "nil | A | A | A",
    ],
    [
      "closures that share a variable",
      `on("start", function() local n = 0 state.add, world.player.data.get = function() n = n + 1 end, function() return n end end) ${eachTurn("state.add() print(world.player.data.get())")}`,
      "1 | 2 | 3 | 4",
    ],
    [
      "each variable of a factory",
      `local function counter(by) local n = 0 return function() n = n + by print(n) end end on("turn", counter(1)) on("turn", counter(10))`,
      "1 | 10 | 2 | 20 | 3 | 30 | 4 | 40",
    ],
    [
      "a variable of a function from patch.each",
      `declare.field("item", "tell", { type = "function" }) patch.each("item", function(def) local n = 0 def.tell = function() n = n + 1 return n end end) ${eachTurn('print(defs.get("item", "coin").tell())')}`,
      "1 | 2 | 3 | 4",
    ],
    [
      "code from load",
      `local made = load("local n = 0 return function() n = n + 1 return function() return n end end")() ${eachTurn('state.f = state.f or load("local n = 5 return function() n = n + 1 return n end")() state.g = state.g or made() print(state.f(), made()(), state.g())')}`,
      "6 2 2 | 7 3 3 | 8 4 4 | 9 5 5",
    ],
    [
      "gmatch",
      `local a = ("a b c"):gmatch("%a") ${eachTurn('b = b or ("xyz"):gmatch("") print(a(), b())')}`,
      "a  | b  | c  | nil ",
    ],
    ["the iterator of a handle", eachTurn("it = it or pairs(event) print((it()))"), "turn | nil | nil | nil"],
    [
      "the functions of the engine",
      eachTurn(
        'f = f or { ipairs({}), utf8.codes(""), message, act.wait, world.player.damage, require, world, act, io.stdout.write, (coroutine.running()) } print(#f, f[3] == message, f[5] == world.player.damage, f[6] == require, f[7] == world, f[10] == coroutine.running())',
      ),
      Array(4).fill("10 true true true true true").join(" | "),
    ],
    [
      "an event",
      eachTurn("first = first or event print(first.turn, first.event_name)"),
      "1 turn | 1 turn | 1 turn | 1 turn",
    ],
    [
      "a read-only table",
      eachTurn(
        'local now = defs.get("monster", "wolf").behaviours seen = seen or { [now] = now } print(seen[now] == now, (pcall(table.insert, seen[now], 1)))',
      ),
      Array(4).fill("true false").join(" | "),
    ],
    [
      "the mod's stream",
      eachTurn("rng = rng or world.rng math.randomseed(event.turn) print(rng == world.rng)"),
      "true | true | true | true",
    ],
    [
      "a function in an entity's field",
      `declare.field("monster", "tell", { type = "function" }) declare.field("monster", "notes", { type = "table" }) on("start", function() local notes = { n = 0 } world.player.notes = notes world.player.tell = function() notes.n = notes.n + 1 end end) ${eachTurn("world.player.tell() print(world.player.notes.n)")}`,
      "1 | 2 | 3 | 4",
    ],
    [
      "a coroutine that loading began",
      `local n = 0 local step = coroutine.wrap(function() local own = 0 peek = function() return own end while true do own = own + 1 coroutine.yield() end end) step() ${eachTurn("step() print(peek())")}`,
      "2 | 3 | 4 | 5",
    ],
    [
      "a coroutine that is a handler",
      `on("turn", coroutine.wrap(function() for i = 1, 9 do print(i) coroutine.yield() end end))`,
      "1 | 2 | 3 | 4",
    ],
    [
      "new, dead and failed coroutines",
      eachTurn(
        "c = c or { coroutine.create(type), coroutine.create(error), coroutine.create(type) } coroutine.resume(c[event.turn] or c[1], 1) print(coroutine.status(c[2]), coroutine.status(c[3]))",
      ),
      "suspended suspended | dead suspended | dead dead | dead dead",
    ],
  ])("%s", (_, source, expected) => expect(printed(source)).toBe(expected));

  test.each([
    ["numeric loops", "for i = 1, 2 do for x = 0.5, 1 do yield(i + x) end end", "1.5 | 2.5 | end | end"],
    [
      "a call with varargs",
      "local function f(a, ...) yield(a) yield(select('#', ...)) return ... end yield(f(...))",
      "1 | 2 | nil 3 | end",
    ],
    [
      "a tail call",
      "local function f(n) if n > 0 then yield(n) return f(n - 1) end return yield(0) end yield((f(2)))",
      "2 | 1 | 0 | 1",
    ],
    ["a constructor", "local t = { 7, yield('a'), k = yield('b'), yield('c') } yield(#t .. t.k)", "a | b | c | 51"],
    [
      "pcall and xpcall",
      "yield(xpcall(function() yield(pcall(function() yield('in') error('x', 0) end)) error('y', 0) end, string.upper))",
      "in | false x | false Y | end",
    ],
    [
      "metamethods",
      "local t = setmetatable({}, { __index = function(_, k) return yield(k) end, __concat = function() return yield('cat') end, __lt = function() return yield('lt') end }) local a, b = t.x, 'a' .. t .. 'b' yield(a, b, t <= t)",
      "x | cat | lt | 1 a1 false",
    ],
    [
      "a method that a metamethod finds",
      "local t = setmetatable({}, { __index = function() yield('find') return type end }) string.rep('x', 2, 'y') yield(t:m())",
      "find | table | end | end",
    ],
    [
      "an iterator",
      "for n in function(_, n) yield('asked') return not n and 5 or nil end do yield(n) end",
      "asked | 5 | asked | end",
    ],
    [
      "pairs over keys that it clears",
      "local t = { a = 1, b = 2, c = 3, d = 4 } for k in pairs(t) do t[k], t.c = nil yield(k) end",
      "a | b | d | end",
    ],
    [
      "gmatch and ipairs",
      "for word in ('a b'):gmatch('%a') do for i in ipairs({ 1, 2 }) do yield(word .. i) end end",
      "a1 | a2 | b1 | b2",
    ],
    [
      "a coroutine of its own",
      "for n in coroutine.wrap(function() for i = 1, 3 do yield(i) end end) do yield(n * 2) end",
      "2 | 4 | 6 | end",
    ],
    [
      "locals that closures share",
      "local fs = {} for i = 1, 3 do local n = i fs[i] = function() n = n + 10 return n end yield(fs[1]()) n = n + 100 end yield(fs[2]())",
      "11 | 121 | 131 | 112",
    ],
  ])("a coroutine that waits in %s", (_, body, expected) => expect(printed(generator(body))).toBe(expected));

  test("an action, which is then done", () => {
    const source = `define.action("say", { params = { text = { type = "string" }, to = { type = "handle" } }, perform = function(_, params) print(params.text, params.to.name) end })
      define.behaviour("b", { think = function(self, _, memory)
        memory.plan = memory.plan or { act.perform("say", { text = "hi", to = world.player }), act.move(1, 0), act.move_towards({ x = 6, y = 2 }), act.wait() }
        print(self.x) return table.remove(memory.plan, 1)
      end })
      on("start", function() world.player.location:spawn("rat", { x = 3, y = 2 }, { behaviours = { "b" } }) end)`;
    expect(printed(source)).toBe("3 | hi Hero | 3 | 4 | 5");
  });

  test("a module that is first required in play, which runs once", () => {
    const files = {
      "init.lua": eachTurn('print(require("late").next(), TOTAL, require("needy").player == world.player)'),
      "late.lua":
        'print("runs") local n, since = 0, world.turn TOTAL = 0 local M = { rat = defs.get("monster", "rat") } function M.next() n, TOTAL = n + since, TOTAL + 2 return M.rat.name .. n end return M',
      "needy.lua": "return { player = world.player }",
    };
    expect(printed(files)).toBe("runs | Rat1 2 true | Rat2 4 true | Rat3 6 true | Rat4 8 true");
  });

  test("who may write to a table", () => {
    const owner = mod("a", {
      "init.lua": "",
      "lib.lua": "local M = { list = {} } function M.add() M.list[#M.list + 1] = {} end\nreturn M",
    });
    const user = mod(
      "m",
      eachTurn('local a = require("a:lib") a.add() print((pcall(rawset, a.list[1], 1, 1)))'),
      needs("tiny", "a"),
    );
    expect(playWithReloads(tiny(owner, user), 3).printed).toEqual(["false", "false", "false"]);
  });
});

test("the mod that the fuzzer starts from is sound, and exact", () => {
  expect(playWithReloads(tiny(mod("m", KEEPING_MOD)), 12).problems).toEqual([]);
});

test("a snapshot holds nothing of what play has left alone, or has put back", () => {
  const size = (source: string) => new Game(tiny(source)).wait(2).save.length;
  const data = "local big, n = {}, 0 for i = 1, 5000 do big[i] = { i } end";
  expect(size(`${data} ${eachTurn("big[7][1], n = 0, 1 big[7][1], n = 7, 0")}`)).toBe(size(""));
  expect(size(`${data} ${eachTurn("big[7][1] = 0")}`)).toBeLessThan(size("") + 120);
});

describe("looking changes nothing", () => {
  const looked = (files: Parameters<typeof mod>[1]) => {
    const game = new Game(tiny(mod("m", files)));
    const { hash } = game;
    const views = [1, 2].map(() => game.simulation.view().panels);
    expect([game.hash, views[0]]).toEqual([hash, views[1]]);
    return { game, text: JSON.stringify(views[0]) };
  };
  const panel = (code: string) => `define.panel("p", { draw = function() ${code} end })`;

  test("a write to a local holds until the look ends", () => {
    const { game, text } = looked(
      `local n, words = 0, ("a b"):gmatch("%a") ${panel("n = n + 1 return { n .. words() }")} ${eachTurn("print(n, words())")}`,
    );
    expect([text, game.wait().printed, game.problems]).toEqual([expect.stringContaining('"1a"'), ["0 a"], []]);
  });

  test("a module that only a panel requires is forgotten", () => {
    const { game, text } = looked({
      "init.lua": `${panel('return { require("text") .. SEEN }')} ${eachTurn("print(SEEN, package.loaded.text)")}`,
      "text.lua": 'SEEN = "!" return "hi"',
    });
    expect([text, game.wait().printed, game.problems]).toEqual([expect.stringContaining('"hi!"'), ["nil nil"], []]);
  });

  test("an older coroutine cannot be resumed", () => {
    const { game } = looked(`local step = coroutine.wrap(function() end)\n${panel("step() return {}")}`);
    expect(game.problems).toEqual([expect.stringMatching(/^m\/init.lua:2: this code only looks, so it cannot resume/)]);
  });

  test("a cache can be filled, at any depth, and no save holds it", () => {
    const { game } = looked(
      `local known = cache() ${panel("known.by = known.by or {} known.by[#known.by + 1] = 1 return {}")} ${eachTurn("known.turn = 1 print(#known.by)")}`,
    );
    expect([game.wait().printed, game.problems]).toEqual([["3"], []]);
    expect(new Game(game.mods, game.save).wait().printed).toEqual(["1"]);
  });

  test("a table that loading puts in a cache is part of it", () => {
    const { game } = looked(
      `local known = cache() known.by = { all = {} } ${panel("table.insert(known.by.all, 1) return {}")} ${eachTurn("print(#known.by.all)")}`,
    );
    expect([game.wait().printed, game.problems]).toEqual([["3"], []]);
    expect(new Game(game.mods, game.save).wait().printed).toEqual(["1"]);
  });

  test("a function that it makes for a cache keeps its variables", () => {
    const make = "local function make() local n; (function() n = 5 end)() return function() return n end end";
    const { game } = looked(
      `local known = cache() ${make} ${panel("known.get = known.get or make() return {}")} ${eachTurn("print(known.get())")}`,
    );
    expect(game.wait().printed).toEqual(["5"]);
  });
});

test("a module's table is closed to other mods though a cache has it too", () => {
  const lib = "local M, known = {}, cache() function M.add() local t = {} known[1] = t M.t = t end return M";
  const user = eachTurn('local a = require("a:lib") a.add() print((pcall(rawset, a.t, 1, 1)))');
  const mods = tiny(mod("a", { "init.lua": "", "lib.lua": lib }), mod("b", user, needs("tiny", "a")));
  expect(new Game(mods).wait().printed).toEqual(["false"]);
});

describe("a timer that is a function", () => {
  test.each(["coroutine.wrap(function() coroutine.yield(1) error('late') end)", "error"])(
    "fails alike with and without saves if it is %s",
    (timer) => {
      const game = new Game(tiny(`on("start", function() after(2, ${timer}) end)`)).wait();
      const loaded = new Game(game.mods, game.save).wait(3);
      expect([loaded.hash, loaded.problems]).toEqual([game.wait(3).hash, game.problems]);
      expect(game.problems).not.toEqual([]);
    },
  );

  test("keeps its variables, repeats, and can be cancelled", () => {
    const source = `on("start", function()
      local left = 2
      local function never() print("never") end
      after(1, function() left = left - 1 print("left", left) if left > 0 then return 2 end end)
      world.player:after(2, function(data, owner) print(data.text, owner.name) cancel_timer(never) end, { text = "hi" })
      after(3, never)
    end)`;
    expect(printed(source)).toBe("left 1 | hi Hero | left 0");
  });

  test("ends with its owner, and stops quietly at an entity that has gone", () => {
    const script = `local scene = scenario("@r", { r = "rat" })
      local rat = scene:get("r")
      rat:after(1, function() print("owned") end)
      after(1, function() print("before") print(rat.name) end)
      rat:remove() scene:wait(2)`;
    expect(enact("", script)).toEqual(["before"]);
  });
});

test("what a removed mod kept is all there when it comes back", () => {
  const source = `local n, Class = 0, { __index = { name = "class" } }
    local step = coroutine.wrap(function() for i = 1, 9 do coroutine.yield(i) end end)
    on("start", function()
      local own = 0
      state.it = setmetatable({ f = function() own, n = own + 1, n + 1 return own end, co = coroutine.wrap(function() while true do coroutine.yield(own) end end) }, Class)
      after(2, function() print("timer", n) end)
    end)
    ${eachTurn('seen = (seen or "") .. "x" print(state.it.f(), state.it.co(), n, step(), seen, state.it.name, require("late")())')}`;
  const mods = tiny(
    mod("m", { "init.lua": source, "late.lua": "local n = 0 return function() n = n + 1 return n end" }),
  );
  const away = new Game(tiny(), new Game(mods).wait().save).wait(3);
  const later = new Game(tiny(), away.save);
  expect(later.hash).toBe(away.hash);
  const back = new Game(mods, later.save).wait();
  expect([back.problems, back.printed]).toEqual([[], ["timer 1", "2 2 2 2 xx class 2"]]);
});

test("a removed mod also keeps a default that its state has let go of", () => {
  const mods = tiny(
    `state.old = { n = 0 }\nlocal old = state.old\n${eachTurn("state.old = nil old.n = old.n + 1 print(old.n)")}`,
  );
  const away = new Game(tiny(), new Game(mods).wait(2).save);
  expect(new Game(mods, new Game(tiny(), away.save).save).wait().printed).toEqual(["3"]);
});
