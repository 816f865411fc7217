import { describe, expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { replay } from "../../src/lab/replay.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { Game, lines, load, mod, needs, tiny } from "../support/mods.ts";
import { TINY_GAME } from "../support/tiny-game.ts";

const move = (from: ModSet, to: ModSet) => new Game(to, new Game(from).save);
const saying = (...texts: string[]) => texts.map((text) => expect.stringContaining(text));

function refusal(from: ModSet, to: ModSet) {
  const { report, frame } = createSimulation().restore(to, new Game(from).save);
  expect(frame).toBeUndefined();
  return lines(report.problems);
}

/** Opening a moved game again says nothing more, and changes nothing. */
function expectSettled(game: Game) {
  const again = new Game(game.mods, game.save);
  expect([again.problems, again.printed, again.hash]).toEqual([[], [], game.hash]);
}

describe("a declared field", () => {
  const field = (name: string, type = '"integer", default = 0') =>
    `declare.field("monster", "${name}", { type = ${type} })\n`;
  const OLD = tiny(`${field("nerve")} on("start", function()
    world.player.nerve, state.rat = 7, world:spawn("rat")
    state.charm = world.player:give("box")
    state.charm.modifies = { nerve = { add = 2 } }
  end)`);
  const PLAIN = tiny(
    `${field("nerve")} on("start", function() world.player.nerve, state.rat = 7, world:spawn("rat") end)`,
  );

  test("keeps its values through a chain of renames, also in what an item modifies", () => {
    const game = move(
      OLD,
      tiny(`${field("grit")}
        define.migration("a", { fields = { monster = { nerve = "pluck" } }, run = function() print(world.player.nerve) end })
        define.migration("b", { fields = { monster = { pluck = "grit" } } })
        on("turn", function() state.charm.equipped = true print(world.player.grit) end)`),
    );
    expectSettled(game);
    expect([game.wait().printed, game.problems]).toEqual([["7", "9"], []]);
  });

  test.each(['nerve = "grit", pluck = "grit"', 'pluck = "nerve"'])("replaces no other value by %s", (renames) => {
    const kept = renames.includes("grit") ? "grit" : "nerve";
    const old = tiny(`${field("nerve")} ${field("pluck")}
      on("start", function() world.player.nerve = 7 world.player.pluck = 8 end)`);
    const moved = (run: string) =>
      move(old, tiny(`${field(kept)} define.migration("a", { fields = { monster = { ${renames} } }, ${run} })`));
    expect(moved("").problems).toEqual(saying('"pluck"'));
    const game = moved(`run = function() print(world.player.${kept}, world.player.pluck) end`);
    expect([game.printed, game.problems]).toEqual([["7 8"], []]);
  });

  test("can be read by a migration once it is gone, and by nothing later", () => {
    const game = move(
      PLAIN,
      tiny(`define.migration("a", { run = function() print(world.player.nerve, state.rat.nerve) end })
        on("turn", function() print((pcall(function() return world.player.nerve end))) end)`),
    );
    expectSettled(game);
    expect([game.wait().printed, game.problems]).toEqual([["7 nil", "false"], []]);
  });

  test("can be converted to a new type, and the old value is then gone", () => {
    const converted = tiny(`${field("nerve", '"string", default = "x7"')}
      define.migration("a", { run = function() print(world.player.nerve) world.player.nerve = "x" .. world.player.nerve end })`);
    const game = move(PLAIN, converted);
    expect([game.printed, game.problems]).toEqual([["7"], []]);
    const back = new Game(tiny(`${field("nerve")} on("turn", function() print(world.player.nerve) end)`), game.save);
    expect(back.wait().printed).toEqual(["0"]);
  });

  test.each([
    ["", 'm/init.lua:1: the monster field "nerve" is no longer declared, so its saved value on 1 entity'],
    [`\n${field("nerve", '"boolean"')}`, 'm/init.lua:2: the monster field "nerve" no longer accepts'],
  ])("whose value is set aside is reported once, and comes back", (init, message) => {
    const game = move(PLAIN, tiny(init));
    expect(game.problems).toEqual(saying(message));
    expectSettled(game);
    const back = new Game(tiny(`${field("nerve")} on("turn", function() print(world.player.nerve) end)`), game.save);
    expect(back.wait().printed).toEqual(["7"]);
    expect(new Game(tiny(init), back.save).problems).toEqual(saying(message));
  });

  test("is not taken from a mod that still declares it", () => {
    const thief = mod(
      "thief",
      `${field("loot")} define.migration("a", { fields = { monster = { nerve = "loot" } } })
      on("turn", function() print(world.player.nerve, world.player.loot) end)`,
    );
    const game = move(PLAIN, { mods: [...PLAIN.mods, thief] }).wait();
    expect([game.printed, game.problems]).toEqual([["7 0"], saying('"nerve" is not renamed')]);
  });

  test("cannot be renamed to nothing, or in a kind that is never saved", () => {
    const problems = (fields: string) => load(tiny(`define.migration("a", { fields = ${fields} })`)).problems;
    expect(problems('{ monster = { a = "sigth" } }')).toEqual(saying('"sigth" to rename to. Did you mean "sight"?'));
    expect(problems('{ status = { a = "name" } }')).toEqual(saying('"status" is no kind of entity'));
  });
});

const KEEPER = `
  declare.field("monster", "luck", { type = "integer", default = 0 })
  define.behaviour("count", { think = function(_, _, memory) memory.n = (memory.n or 0) + 1 print("memory", memory.n) end })
  define.monster("cat", { extends = "rat", name = "Cat", behaviours = { "count" } })
  define.status("itch", { name = "Itch" })
  define.timer("bell", { run = function(data) print("timer", data.note) end })
  define.migration("old", { run = function() print("migrated again") end })
  state.curse = true
  on("start", function()
    state.cat, state.curse, state.roll = world:spawn("cat"), nil, math.random(1000)
    state.kind, state.cat.data.name, world.player.luck = state.cat.def, "Tom", 3
    world.player:add_status("itch")
    after(2, "bell", { note = "ding" })
    print("started")
  end)
  on("turn", function()
    local cat = state.cat
    print(cat.data.name, cat.def == state.kind, state.curse, world.player:has_status("itch"), math.random(1 << 30))
  end)`;

describe("what loses its definition", () => {
  const kept = () => new Game(tiny(KEEPER)).wait().save;

  test("is reported once, by kind", () => {
    const game = new Game(tiny(""), kept());
    expect(game.problems).toEqual(
      saying(
        'the status "m:itch"',
        'the monster "m:cat", which "m" no longer defines. Placeholders stand for 1 entity',
        'the behaviour "m:count"',
        'the timer "m:bell"',
        'field "luck"',
      ),
    );
    expectSettled(game.wait());
  });

  test("takes one line for a whole mod, each time that it leaves", () => {
    const game = new Game(tiny(), kept());
    expect(game.problems).toEqual(saying('the mod "m" has left this game'));
    expectSettled(game);
    const back = new Game(tiny(KEEPER), game.save);
    expect([back.problems, back.printed]).toEqual([[], []]);
    expect(new Game(tiny(), back.save).problems).toEqual(game.problems);
  });

  test("is not reported if a migration clears it away", () => {
    const old = tiny(
      `define.monster("cat", { extends = "rat" }) on("start", function() world.player.location:spawn("cat", world.player) end)`,
    );
    const sweep = `for _, each in ipairs(world:entities({ kind = "placeholder" })) do each:remove() end`;
    const game = move(old, tiny(`define.migration("a", { run = function() ${sweep} end })`));
    expect([game.problems, game.all("m:cat")]).toEqual([[], []]);
  });
});

describe("another mod's id", () => {
  const imps = `define.monster("imp", { extends = "rat" })
    define.migration("a", { renames = { monster = { ["tiny:rat"] = "imp" } } })`;
  const OLD = tiny(`on("start", function() world.player.location:spawn("rat", world.player) end)`);

  test("is renamed, with a word of it, also by a mod that is new to the game", () => {
    for (const [to, id] of [
      [tiny(imps), "m:imp"],
      [tiny("", mod("new", imps)), "new:imp"],
    ] as const) {
      const game = move(OLD, to);
      expect([game.all(id).length, game.problems]).toEqual([1, saying(`"tiny:rat" in this save is now "${id}"`)]);
      expectSettled(game);
    }
  });

  test("of a timer is renamed only once its mod has left, as its data goes with it", () => {
    const spy = mod(
      "spy",
      `define.timer("tap", { run = function(data) print("spy", data.note) end })
      define.migration("a", { renames = { timer = { ["m:bell"] = "tap" } } })`,
    );
    const beside = move(tiny(KEEPER), tiny(KEEPER, spy)).wait(2);
    expect([beside.problems, beside.printed]).toEqual([
      saying('the timer "m:bell" is not renamed'),
      expect.arrayContaining(["timer ding"]),
    ]);
    expect(move(tiny(KEEPER), tiny(spy)).wait(2).printed).toEqual(["spy ding"]);
  });

  test("that a player chose is renamed in the choices", () => {
    const creed = (name: string, more = "") =>
      tiny(`declare.kind("creed", {}) define.creed("${name}", {}) ${more}
        patch.game("tiny", { choices = { { id = "creed", label = "Creed", kind = "creed" } } })
        on("turn", function() print(world.choices.creed) end)`);
    const renamed = creed("moon", `define.migration("a", { renames = { creed = { sun = "moon" } } })`);
    expect(move(creed("sun"), renamed).wait().printed).toEqual(["m:moon"]);
  });
});

describe("a mod with a new id", () => {
  const heir = (id: string, init = KEEPER) => mod(id, init, { formerly: ["m"] });

  test("plays on exactly as the old one would have", () => {
    const old = new Game(tiny(KEEPER)).wait();
    const game = new Game(tiny(heir("n")), old.save);
    expect(game.problems).toEqual(saying('"n" has taken the place of "m"'));
    expectSettled(game);
    expect(Buffer.from(game.save).toString("latin1")).not.toMatch(/\xa1m|m:\w|mod m/);
    old.printed.length = 0;
    expect(game.wait(2).printed).toEqual(old.wait(2).printed);
    expect(game.printed).toEqual(expect.arrayContaining(["timer ding", "memory 2"]));
  });

  test("runs the migrations that the old one had not, which may use either id", () => {
    const renamed = `${KEEPER.replace('monster("cat"', 'monster("lynx"')}
      define.migration("new", { renames = { monster = { ["m:cat"] = "lynx" } }, run = function() print(state.cat.def.id) end })`;
    expect(move(tiny(KEEPER), tiny(heir("n", renamed))).printed).toEqual(["n:lynx"]);
  });

  test("can be the game itself", () => {
    const game = move(tiny(), { mods: [mod("small", TINY_GAME, { ...needs(), formerly: ["tiny"] })] });
    expect([game.all("small:hero").length, game.problems]).toEqual([1, saying("has taken the place")]);
  });

  const peek = `on("turn", function() print("sees", state.roll) end)`;
  test.each([
    ["is still loaded", [KEEPER, heir("n", peek)], "still loaded"],
    ["another claims too", [heir("n", peek), heir("o", "")], '"o" claims it too'],
  ])("gets nothing of a mod that %s", (_, mods, reason) => {
    const game = move(tiny(KEEPER), tiny(...mods));
    expectSettled(game);
    expect([game.problems[0], game.wait().printed]).toEqual([...saying(reason), expect.arrayContaining(["sees nil"])]);
  });

  test("gets nothing in a game that has had both", () => {
    const both = tiny(KEEPER, heir("n", peek));
    expectSettled(new Game(both));
    const game = move(both, tiny(heir("n", peek))).wait();
    expect([game.problems, game.printed]).toEqual([saying("has left", "has had both"), ["sees nil"]]);
  });

  test("must list ids other than its own", () => {
    const problems = (formerly: unknown) => load(tiny(mod("n", "", { formerly }))).problems;
    expect([problems("m"), problems(["n"]), problems(["Old One"])].flat()).toEqual(
      saying("must be a list of ids", "its own former ids", "not a valid id"),
    );
  });
});

describe("a mod that joins a saved game", () => {
  const first = `on("start", function(event) print("first", event.joined) end)`;
  const diary = mod(
    "diary",
    `on("start", function(event) state.owner = world.player.name world.player.location:spawn("rat", world.player) print("diary", event.joined) end)`,
  );

  test("hears start once, alone, and not again when it comes back", () => {
    expect(new Game(tiny(first)).printed).toEqual(["first false"]);
    const game = move(tiny(first), tiny(first, diary));
    expect([game.printed, game.problems, game.all("tiny:rat").length]).toEqual([["diary true"], [], 1]);
    expectSettled(game);
    expect(new Game(game.mods, new Game(tiny(first), game.save).save).printed).toEqual([]);
  });

  test("hears it once in the Workshop, whatever is edited later", () => {
    const game = new Game(tiny(), "1", true).wait().reload(tiny(diary)).wait().reload(tiny(diary, ""));
    expect([game.printed, game.all("tiny:rat").length]).toEqual([["diary true"], 1]);
  });

  test("is set up in the same way by a replay", () => {
    const from = { snapshot: new Game(tiny()).wait().save };
    const { record = [], end } = runBot(tiny(diary), from, { turns: 3, verify: true, record: true });
    expect([replay(record).end?.hash, end?.turn]).toEqual([end?.hash, 4]);
  });

  test("stops the move if its start fails, so that it can be tried again", () => {
    expect(refusal(tiny(), tiny(`on("start", function() error("oops") end)`))).toEqual(
      saying("m/init.lua:1: oops", "so the save was left as it was"),
    );
  });
});

test("a hot reload may go back to an older version, and says so", () => {
  const game = new Game(tiny(mod("m", "", { version: "2.0.0" })), "1", true).reload(tiny(""));
  expect(game.problems).toEqual(saying('gone back from "m" 2.0.0 to 1.0.0'));
});

test("a rename that would put two visited levels at one address stops the move", () => {
  const old = tiny(`define.branch("cave", { recipes = { "lower" } })
    on("start", function() world:spawn("rat"):send_to("cave", 1) end)`);
  const merged = tiny(`define.migration("a", { renames = { branch = { cave = "tiny:pit" } } })`);
  expect(refusal(old, merged)).toEqual(saying('makes one branch of "tiny:pit" and "m:cave"'));
});
