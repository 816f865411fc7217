import { decode, encode } from "@msgpack/msgpack";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkHeap, encodeHeap, KIND, TAG, token, unpack } from "../../src/lua/snapshot/format.ts";
import type { WorkshopStep } from "../../src/protocol/studio.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { encodeSnapshot, readSnapshot } from "../../src/runtime/snapshot.ts";
import { base, Game, lines, mod, needs, tiny } from "../support/mods.ts";

test("saved state keeps handles, definitions, cycles, floats, key order and named metatables", () => {
  const mods = tiny(`
    local Quest = register_metatable("Quest", {})
    Quest.__index = { title = "hunt" }
    on("start", function()
      local dead = world:spawn("rat")
      dead:remove()
      state.kept = setmetatable({ z = 1.0, a = 1, [world.player] = "me" }, Quest)
      state.rest = { loop = state.kept, dead = dead, rat = defs.get("monster", "rat"), level = world.player.location }
      world.player.data.quest = state.kept
    end)
    on("turn", function()
      local kept, rest = state.kept, state.rest
      print(next(kept), kept.z, kept.a, kept[world.player], kept.title, rest.dead.valid, rest.rat.name)
      print(rest.loop == kept, world.player.data.quest == kept, rest.level == world.player.location)
    end)`);
  const game = new Game(mods);
  const restored = new Game(mods, game.save).wait();
  expect(restored.printed).toEqual(game.wait().printed);
  expect(restored.printed).toEqual([expect.stringContaining(" 1.0 1 me hunt false Rat"), "true true true"]);
});

test("a handle that cannot outlast its code is reported, and the rest is saved", () => {
  const mods = tiny(`local smuggled = cache()
    define.panel("p", { draw = function() smuggled.rng = world.rng return {} end })
    on("turn", function() print(state.name) state.name, state.rng = "Grom", smuggled.rng end)`);
  const { bytes, problems } = new Game(mods).wait().simulation.snapshot();
  expect(lines(problems)).toEqual([expect.stringMatching(/^m\/init.lua:1: state leads to a handle of Rng/)]);
  expect(new Game(mods, bytes).wait().printed).toEqual(["Grom"]);
});

test("a save gains only the state defaults that it never had", () => {
  const old = `state.gold, state.curse, state.bag = 0, true, { rope = 1 }
    on("start", function() state.gold, state.curse = 9, nil end)`;
  const newer = `state.gold, state.curse, state.bag, state.luck = 5, true, { rope = 2, lamp = 1 }, 3
    on("turn", function() print(state.gold, state.curse, state.bag.rope, state.bag.lamp, state.luck) end)`;
  expect(new Game(tiny(newer), new Game(tiny(old)).save).wait().printed).toEqual(["9 nil 1 1 3"]);
});

test("a new default that is a whole float stays a float", () => {
  const newer = `state.total = 0.0 on("turn", function() print(math.type(state.total)) end)`;
  expect(new Game(tiny(newer), new Game(tiny("")).save).wait().printed).toEqual(["float"]);
});

test("bytes that are no snapshot are refused, and the running game stays", () => {
  const game = new Game(tiny()).wait();
  const { hash } = game;
  const { report, frame } = game.simulation.restore(tiny(), game.save.slice(0, 99));
  expect([frame, lines(report.problems), game.hash]).toEqual([undefined, [expect.stringContaining("damaged")], hash]);
});

test.each([{ wounds: "many" }, { born: undefined }, { at: { level: 0 } }])("an entity with %o is refused", (damage) => {
  const snapshot = decode(new Game(tiny()).save) as { world: { entities: object[] } };
  Object.assign(snapshot.world.entities[0], damage);
  const { report } = createSimulation().restore(tiny(), encode(snapshot, { ignoreUndefined: true }));
  expect(lines(report.problems)).toEqual([expect.stringContaining("damaged at world.entities.0")]);
});

describe("a small snapshot that stands for much", () => {
  /** Adds a record to the heap of a new game, and refers to it from the changes. */
  function restoreWith(kind: number, tokens: number[], repeats: number) {
    const snapshot = readSnapshot(new Game(tiny()).save);
    const heap = checkHeap(unpack(snapshot.tables));
    let count = 0;
    for (let at = 0; at < heap.records.length; at += 2 + heap.records[at + 1]) count++;
    const [text, address] = [token(TAG.string, heap.strings.length), token(TAG.address, heap.addresses.length)];
    const patch = [KIND.patch, 2, address, token(TAG.record, count + 1)];
    const tables = encodeHeap({
      ...heap,
      strings: [...heap.strings, "x".repeat(30_000)],
      addresses: [...heap.addresses, [-1, ["root", "absent", "globals"]]],
      records: [...heap.records, ...patch, kind, tokens.length, ...tokens.map((each) => (each < 0 ? text : each))],
      changes: [...heap.changes, ...Array<number>(repeats).fill(token(TAG.record, count))],
    });
    return lines(createSimulation().restore(tiny(), encodeSnapshot({ ...snapshot, tables })).report.problems);
  }

  test("is refused if it repeats a change", () => {
    expect(restoreWith(KIND.variable, [0], 1)).toEqual([]);
    expect(restoreWith(KIND.variable, [0], 2)).toEqual([expect.stringContaining("damaged")]);
  });

  test("opens if it repeats a long string", () => {
    expect(restoreWith(KIND.frozen, [token(TAG.integer, 60_000), ...Array<number>(30_000).fill(-1)], 1)).toEqual([]);
  });
});

describe("a migration", () => {
  const OLD = tiny(`
    define.monster("imp", { extends = "rat", name = "Imp" })
    define.status("itch", { name = "Itch" })
    define.terrain("goo", { extends = "floor" })
    on("start", function()
      state.pet = world.player.location:spawn("imp", world.player, { hp = 4 })
      state.pet:add_status("itch")
      state.pet.location:set_terrain(state.pet, "goo")
    end)`);
  const NEW = tiny(`
    define.monster("devil", { extends = "rat", name = "Devil" })
    define.status("rash", { name = "Rash" })
    define.terrain("slime", { extends = "floor" })
    define.migration("first", { renames = { monster = { imp = "fiend" }, status = { itch = "rash" }, terrain = { goo = "slime" } } })
    define.migration("second", { renames = { monster = { fiend = "devil" } }, run = function()
      local pet = state.pet
      print(pet.name, pet.hp, pet:has_status("rash"), pet.location:terrain_at(pet).id)
    end })`);

  test("follows renames and runs once", () => {
    const game = new Game(NEW, new Game(OLD).save);
    expect(game.printed).toEqual(["Devil 4 true m:slime"]);
    expect(new Game(NEW, game.save).printed).toEqual([]);
  });

  test("does not run in a game that began with it, or that gains its mod", () => {
    expect(new Game(NEW, new Game(NEW).save).printed).toEqual([]);
    expect(new Game(NEW, new Game(tiny()).save).printed).toEqual([]);
  });

  test("that fails refuses the save", () => {
    const failing = tiny(`define.migration("bad", { run = function() error("oops") end })`);
    const { report, frame } = createSimulation().restore(failing, new Game(OLD).save);
    expect([frame, lines(report.problems)[0]]).toEqual([undefined, "m/init.lua:1: oops"]);
  });
});

describe("a removed mod", () => {
  const WITH = tiny(`
    declare.field("monster", "luck", { type = "integer", default = 0 })
    define.action("pounce", { wind_up = 1, perform = function() print("pounce") end })
    define.behaviour("stalk", { think = function(_, _, memory)
      if not memory.done then memory.done = true return act.perform("pounce") end
    end })
    define.monster("cat", { extends = "rat", name = "Cat", behaviours = { "stalk" } })
    define.status("blessed", { name = "Blessed", modifies = { max_hp = { add = 50 } } })
    define.terrain("hedge", { extends = "wall", name = "hedge" })
    define.timer("bell", { run = function(data) print(data.note) end })
    on("start", function()
      local hero = world.player
      state.cat = hero.location:spawn("cat", { x = 5, y = 3 }, { hp = 4 })
      state.cat:give("coin", { count = 7 })
      hero.luck, hero.data.vow = 3, "silence"
      hero:add_status("blessed", 4)
      hero.location:set_terrain({ x = 3, y = 2 }, "hedge")
      after(2, "bell", { note = "ding" })
    end)
    define.command("tell", { label = "Tell", run = function(hero)
      local cat = state.cat
      print(cat.name, cat.hp, cat:contents()[1].count, hero.luck, hero.data.vow, hero.max_hp, hero.location:terrain_at({ x = 3, y = 2 }).name)
    end })`);
  const without = () => new Game(tiny(), new Game(WITH).wait().save).wait(10);

  test("leaves inert placeholders, and walls that are still walls", () => {
    const game = without();
    expect(game.all("m:cat")).toMatchObject([{ kind: "placeholder", hostile: false, x: 4, y: 2 }]);
    expect(game.all("tiny:hero")).toMatchObject([{ health: { max: 100 } }]);
    expect(game.send({ type: "move", dx: 1, dy: 0 }).refusal).toBe("The way is blocked.");
    expect([game.problems, game.printed]).toEqual([[expect.stringContaining('the mod "m" has left this game')], []]);
  });

  test("comes back whole", () => {
    const game = new Game(WITH, without().save).run("m:tell").wait(2);
    expect(game.printed).toEqual(["Cat 4 7 3 silence 150 hedge", "pounce", "ding"]);
  });

  test("that gave the player's monster leaves the game's own to play with", () => {
    const elf = tiny(
      `define.monster("elf", { extends = "hero", name = "Elf" }) patch.game("tiny", { player = "elf" })`,
    );
    const game = new Game(tiny(), new Game(elf).save).wait();
    expect(game.frame.map?.entities).toMatchObject([{ name: "Hero", kind: "monster" }]);
    expect(new Game(elf, game.save).frame.map?.entities).toMatchObject([{ name: "Elf" }]);
  });
});

test("after any commands, a restored game has the same bytes and the same future", () => {
  const step = fc.integer({ min: -1, max: 1 });
  const command = fc.oneof<fc.Arbitrary<WorkshopStep>[]>(
    fc.constant({ type: "bot" }),
    fc.record({ type: fc.constant("move"), dx: step, dy: step }),
    fc.record({
      type: fc.constant("summon"),
      monster: fc.constantFrom("base:kobold", "base:hedge_witch", "base:cave_bat"),
    }),
    fc.record({
      type: fc.constant("run"),
      id: fc.constantFrom("base:use", "base:drop", "base:eat", "base:pick_up", "base:search", "m:smite"),
      answers: fc.constant([{ type: "choice", index: 0 }] as const),
    }),
  );
  const commands = fc.array(command, { minLength: 30, maxLength: 40 });
  const smite = `define.command("smite", { label = "Smite", run = function(hero)
    for _, foe in ipairs(hero:around({ enemy = true })) do foe:damage(9, { source = hero }) end
  end })`;
  const mods = base(mod("m", smite, needs("base")));
  fc.assert(
    fc.property(fc.nat().map(String), commands, commands, (seed, past, future) => {
      const game = new Game(mods, seed, true);
      for (const each of past) game.send(each);
      const restored = new Game(mods, game.save, true);
      expect(restored.hash).toBe(game.hash);
      for (const each of future) expect(restored.send(each).log).toEqual(game.send(each).log);
      expect([restored.hash, game.problems]).toEqual([game.hash, []]);
    }),
    { seed: 1, numRuns: 3, endOnFailure: true },
  );
});
