import { describe, expect, test } from "vitest";
import { eachTurn, edit, replace } from "../support/editing.ts";
import { Game, mod, tiny } from "../support/mods.ts";

describe("a variable", () => {
  const COUNTER = `local n, by = 0, 1\n${eachTurn("n = n + by print(n)")}`;

  test("keeps what play gave it, and takes the new value if play left it alone", () => {
    expect(
      replace(COUNTER, "local n, by = 0, 1", "-- More.\nlocal other = 5\nlocal by = 10\nlocal n = --[[ none ]] 0"),
    ).toEqual(["12 | 22"]);
  });

  test("starts again if its declaration is edited", () => {
    expect(replace(COUNTER, "= 0,", "= 100,")).toEqual([
      "101 | 102",
      "m/init.lua:1: play had changed n, but its first value has been edited, so it starts again from that.",
    ]);
  });

  test("keeps it when nothing assigns to it any more", () => {
    expect(replace(COUNTER, "n = n + by", "")).toEqual(["2 | 2"]);
  });

  test("is reported if it is gone", () => {
    expect(edit(COUNTER, `local total = 0 ${eachTurn("total = total + 1 print(total)")}`)).toEqual([
      "1 | 2",
      "m/init.lua:1: play had changed n, which is no longer there under that name. The change is dropped.",
    ]);
  });

  test("of a factory stays with its own function when others are added", () => {
    const source = `local function counter(by) local n = 0 return function() n = n + by print(n) end end\non("turn", counter(1)) on("turn", counter(10))`;
    expect(replace(source, '\non("turn"', '\non("turn", counter(100)) on("turn"')).toEqual([
      "100 | 3 | 30 | 200 | 4 | 40",
    ]);
  });

  test("of a behaviour's factory is known by the behaviour", () => {
    const source = `local function counting() local n = 0 return function() n = n + 1 print(n) end end
      define.behaviour("a", { think = counting() })
      on("start", function() world:spawn("rat", { behaviours = { "a" } }) end)`;
    expect(
      replace(source, 'define.behaviour("a"', 'define.behaviour("b", { think = counting() }) define.behaviour("a"'),
    ).toEqual(["3 | 4"]);
  });
});

describe("a loaded table", () => {
  const MODULE = `local M = { kills = 0, speed = 1, old = 1 }
    function M.tell() return M.kills .. " " .. M.speed end
    ${eachTurn("M.kills, M.old = M.kills + 1, nil print(M.tell(), M.old)")}`;

  test("keeps the fields that play changed, and takes the others", () => {
    expect(
      edit(
        MODULE,
        MODULE.replace("speed = 1", 'speed = 5, more = "!"').replace("M.speed end", "M.speed .. M.more end"),
      ),
    ).toEqual(["3 5! nil | 4 5! nil"]);
  });

  test("takes a field that both changed", () => {
    expect(replace(MODULE, "kills = 0", "kills = 50")).toEqual([
      "51 1 nil | 52 1 nil",
      expect.stringMatching(/^m\/init.lua:1: play had changed M.kills, but/),
    ]);
  });

  test("of globals does the same", () => {
    const source = `\nn, by = 0, 1 ${eachTurn("n = n + by print(n)")}`;
    expect(replace(source, "0, 1", "0, 5")).toEqual(["7 | 12"]);
    expect(replace(source, "0, 1", "9, 1")).toEqual([
      "10 | 11",
      expect.stringMatching(/^m\/init.lua:2: play had changed n, but/),
    ]);
  });

  test("has its list as one whole", () => {
    const source = `local queue = { "a", "b", "c", "d", tag = 1 } ${eachTurn("print(table.remove(queue, 1))")}`;
    expect(replace(source, "tag = 1", "tag = 2")).toEqual(["c | d"]);
    expect(replace(source, '"a"', '"z", "a"')).toEqual([
      "z | a",
      expect.stringContaining("play had changed queue, but"),
    ]);
  });

  const PHASES = `local PHASES = {
      { name = "calm", speed = 1 },
      { name = "angry", speed = 2 },
    }
    local first = PHASES[2]
    on("start", function() state.phase = first end)
    ${eachTurn("print(state.phase.name, state.phase.speed, state.phase == PHASES[#PHASES])")}`;

  test.each([
    ["is edited", "speed = 2", "speed = 3", "angry 3 true"],
    ["moves in its list", '{ name = "calm"', '{ name = "asleep" }, { name = "calm"', "angry 2 true"],
    ["loses another of its names", "PHASES[2]", "PHASES[1]", "angry 2 true"],
  ])("that state holds is the same one when it %s", (_, from, to, line) => {
    expect(replace(PHASES, from, to)).toEqual([`${line} | ${line}`]);
  });

  test("that state holds goes on as a copy if it cannot be found for sure", () => {
    expect(replace(PHASES, "PHASES", "STAGES")).toEqual([
      "angry 2 false | angry 2 false",
      "m/init.lua:1: the game kept PHASES[name = angry], which is no longer there under that name. It goes on with a copy.",
    ]);
    const unnamed = PHASES.replaceAll("name", "word");
    expect(edit(unnamed, unnamed.replace("speed = 2", "speed = 3").replace("speed = 1", "speed = 0"))[0]).toBe(
      "angry 2 false | angry 2 false",
    );
  });

  const QUESTS = `local QUESTS = { { id = "rats", need = 5, done = 0 }, { id = "wolves", need = 5, done = 0 } }
    ${eachTurn("local quest = QUESTS[2] quest.done = quest.done + 1 print(quest.id, quest.done, quest.need)")}`;

  test("in a list is known by its id, however many are edited", () => {
    expect(replace(QUESTS, "need = 5", "need = 9")).toEqual(["wolves 3 9 | wolves 4 9"]);
    expect(replace(QUESTS, "wolves", "bears")).toEqual([
      "bears 1 5 | bears 2 5",
      expect.stringContaining("play had changed QUESTS[id = wolves], which is no longer there"),
    ]);
  });

  test("in a list is known by its class, and by all its own fields", () => {
    const pets = (list: string) => `local Cat, Dog = { __index = { word = "mew" } }, { __index = { word = "woof" } }
      local function row(word) local t = {} for i = 1, 99 do t[i] = i end t.word = word return t end
      function classes() return Cat, Dog end
      local PETS = { ${list} }
      ${eachTurn("state.pet = state.pet or PETS[1] print(state.pet.word)")}`;
    for (const both of [
      ["setmetatable({}, Cat)", "setmetatable({}, Dog)"],
      ['row("mew")', 'row("woof")'],
    ])
      expect(edit(pets(both.join()), pets(both.toReversed().join()))).toEqual(["mew | mew"]);
  });

  test("from a factory is known by its first name", () => {
    const source = `local function team() return { score = 0 } end
      local red = team()
      local blue = team()
      local current = red
      ${eachTurn("current.score = current.score + 1 print(red.score, blue.score)")}`;
    expect(replace(source, "current = red", "current = blue")).toEqual(["2 1 | 2 2"]);
  });

  test("that play has only added to keeps those items after the code's own", () => {
    const source = `local bus = { "a" } on("start", function() bus[#bus + 1] = "play" end) ${eachTurn('print(table.concat(bus, " "))')}`;
    expect(replace(source, '"a"', '"a", "b"')).toEqual(["a b play | a b play"]);
  });

  test("reports a changed field that the code no longer sets", () => {
    expect(replace(`kills = 0 ${eachTurn("kills = kills + 1 print(kills)")}`, "kills", "slain")).toEqual([
      "1 | 2",
      expect.stringContaining("play had changed kills, which the code no longer sets"),
    ]);
  });

  test("that is a class is reported if it loses its name", () => {
    const source = `local Quest = register_metatable("Quest", { __index = { name = "it" } })
      ${eachTurn("state.quest = state.quest or setmetatable({}, Quest) print(state.quest.name)")}`;
    const plain = source.replace('register_metatable("Quest", ', "(");
    const moved = new Game(tiny(plain), new Game(tiny(source)).wait().save).wait();
    expect([moved.printed, moved.problems]).toEqual([["nil"], [expect.stringContaining("no longer registered")]]);
    expect(new Game(tiny(source), moved.save).wait().printed).toEqual(["it"]);
    expect(replace(plain, "Quest", "Task")).toEqual(["nil | nil", expect.stringContaining("register_metatable")]);
  });

  test("in state is a default, and a local that is added for it is the saved table", () => {
    const before = `state.stats = { n = 0, limit = 5 }\n${eachTurn("state.stats.n = state.stats.n + 1")}`;
    const report = eachTurn("stats.n = stats.n + 1 print(state.stats.n, stats.limit)");
    expect(edit(before, `state.stats = { n = 7, limit = 9 }\nlocal stats = state.stats\n${report}`)).toEqual([
      "3 5 | 4 5",
    ]);
    expect(edit(before, `local stats = { n = 7, limit = 9 }\nstate.stats = stats\n${report}`)).toEqual(["3 5 | 4 5"]);
  });

  test("that is a class gives its new methods to old objects", () => {
    const source = `local Quest = {} Quest.__index = Quest function Quest:name() return "old" end
      on("start", function() state.quest = setmetatable({}, Quest) end) ${eachTurn("print(state.quest:name())")}`;
    expect(replace(source, '"old"', '"new"')).toEqual(["new | new"]);
  });

  test("that is registered may move to another file under another name", () => {
    const use = eachTurn("state.quest = state.quest or setmetatable({}, Class) print(state.quest.name)");
    const before = `local Class = register_metatable("Quest", { __index = { name = "old" } }) ${use}`;
    const after = {
      "init.lua": `Class = require("quest") ${use}`,
      "quest.lua": 'return register_metatable("Quest", { __index = { name = "new" } })',
    };
    expect(edit(before, after)).toEqual(["new | new"]);
  });

  test("that is a cache is emptied", () => {
    const source = `local known = cache() ${eachTurn('known.it = known.it or "old" print(known.it)')}`;
    expect(replace(source, '"old"', '"new"')).toEqual(["new | new"]);
  });
});

describe("a function that play made", () => {
  const TIMERS = `local mark = "!"
    on("start", function()
      local word, unused = "one", 0
      after(3, function() print("first", word) end)
      after(4, function() print("second") end)
    end)`;

  test.each([
    ["takes its new code", '"first"', '"1st"', "1st one | second"],
    ["can use a variable of the file that it did not", '"first", word', '"first", word .. mark', "first one! | second"],
    [
      "is not mistaken for one that is put before it",
      "      after(3",
      'after(9, function() print("new") end)\nafter(3',
      "first one | second",
    ],
    [
      "is found in a handler that has moved",
      'on("start"',
      'on("start", function() after(9, function() end) end)\non("start"',
      "first one | second",
    ],
  ])("%s", (_, from, to, expected) => expect(replace(TIMERS, from, to)).toEqual([expected]));

  test("is dropped if it needs a variable that it never had", () => {
    expect(replace(TIMERS, '"first", word', '"first", unused')).toEqual([
      "second",
      'm/init.lua:4: play made a function from after() before that used "unused", so it has no value for it. It is dropped.',
    ]);
  });

  test("is dropped, and not guessed, when two like it are edited at once", () => {
    expect(replace(TIMERS, "print(", "print(1, ")).toEqual([
      "",
      ...[4, 5].map(
        (line) =>
          `m/init.lua:${line}: play made a function from after(), and no function of the edited code is surely the same one. It is dropped.`,
      ),
    ]);
  });

  test("leaves no hole in a list when it is dropped", () => {
    const source = `on("start", function()
      local function gone() return 1 end
      local function stays() return 2 end
      state.list = { gone, stays } end) ${eachTurn("print(#state.list, state.list[1]())")}`;
    expect(replace(source, "local function gone() return 1 end", "")[0]).toBe("1 2 | 1 2");
  });

  test("that loading made is still itself", () => {
    const source = `local function hello() return "old" end on("start", function() state.f = hello end) ${eachTurn("print(state.f(), state.f == hello)")}`;
    expect(replace(source, '"old"', '"new"')).toEqual(["new true | new true"]);
  });
});

describe("a coroutine", () => {
  const COUNT = `local function word(n) return "n" .. n end
    local function count() for i = 1, 9 do coroutine.yield(word(i)) end end
    local step
    ${eachTurn("step = step or coroutine.wrap(count) print(step())")}`;

  test("goes on if the functions that it waits in are as they were", () => {
    expect(edit(COUNT, `\n\n${COUNT.replace('"n"', '"m"')}`)).toEqual(["m3 | m4"]);
  });

  test("is reported if one of them is edited, and its variable starts again", () => {
    expect(replace(COUNT, "1, 9", "5, 9")).toEqual([
      "n5 | n6",
      "m/init.lua:2: count has been edited, so each coroutine that was waiting in it cannot go on.",
    ]);
  });

  test("that cannot go on is dead, where code can ask", () => {
    const source = `on("start", function() state.co = coroutine.create(function() while true do coroutine.yield(1) end end) end) ${eachTurn("print(coroutine.resume(state.co))")}`;
    expect(replace(source, "yield(1)", "yield(2)")[0]).toBe(
      "false cannot resume dead coroutine | false cannot resume dead coroutine",
    );
  });
});

test("a mod with a new id takes over the variables, functions and coroutines of the old", () => {
  const source = `local n, Class = 0, register_metatable("C", { __index = { name = "class" } })
    on("start", function()
      state.it = setmetatable({ step = coroutine.wrap(function() while true do n = n + 1 coroutine.yield(n) end end) }, Class)
      after(2, function() world.player.data.word = "timer" end)
    end)
    ${eachTurn("print(state.it.step(), state.it.name, world.player.data.word)")}`;
  const game = new Game(tiny(mod("new", source, { formerly: ["m"] })), new Game(tiny(source)).wait().save).wait();
  expect([game.printed, game.problems]).toEqual([["2 class timer"], [expect.stringContaining("has taken the place")]]);
});
