import { expect, test } from "vitest";
import { brokenInvariants } from "../../src/lab/invariants.ts";
import { openNew } from "../../src/runtime/open.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { spawnPlanned } from "../../src/sim/space/levels.ts";
import { enact, Game, tiny } from "../support/mods.ts";

const INIT = `define.item("key", { name = "key", glyph = "-", unlocks = "cell" })
  define.furnishing("keys", { key = "key" })
  define.terrain("lava", { name = "lava", glyph = "~", dangerous = true })
  define.behaviour("east", { think = function() return act.move(1, 0) end })
  define.monster("ghost", { extends = "rat", name = "Ghost", passes_walls = true })`;

/** Where the key is once `script` has run. `g` has it to begin with, and every door is locked with it. */
function keyAfter(drawing: string, script: string, ghost = ""): string | undefined {
  return enact(
    INIT,
    `local scene = scenario([[${drawing}]], { g = { "ghost", ${ghost} }, ["~"] = { terrain = "lava" } })
    local level, player, ghost = scene.level, scene.player, scene:get("g")
    local function at(x) return { x = x, y = 2 } end
    for x = 1, level.width do
      if level:terrain_at(at(x)).opens_to then level:set_lock(at(x), "cell") end
    end
    local key = ghost:give("key")
    ${script}
    print(not key.valid and "gone" or key.holder and key.holder.name or key.location == level and key.x)`,
  ).at(-1);
}

const row = (cells: string): string => ["#".repeat(cells.length), cells, "#".repeat(cells.length)].join("\n");
const [IN_WALL, IN_DOOR] = ['terrain = "wall"', 'terrain = "door"'];
const WALKS_EAST = 'behaviours = { "east" }';

test.each([
  ["on open floor", "#@.g.+.#", "", "4"],
  ["in a wall", "#@.#g.#", IN_WALL, "3"],
  ["inside the locked door", "#.g.@#", IN_DOOR, "4"],
  ["behind the locked door", "#@.+.g#", "", "3"],
  ["in a sealed pocket", "#@.###g#", "", "3"],
  ["on harmful terrain", "#@.~g~~#", 'terrain = "lava"', "3"],
  ["on harmful terrain before its door", "#@.~~g+.#", 'terrain = "lava"', "3"],
])("the key of a monster that dies or is removed %s falls within reach", (_, cells, ghost, x) => {
  expect(keyAfter(row(cells), "ghost:kill()", ghost)).toBe(x);
  expect(keyAfter(row(cells), "ghost:remove()", ghost)).toBe(x);
});

test("a key may fall behind another lock, but only if that one's key can be had", () => {
  const script = (rest: string) => `level:set_lock(at(4), "outer") ${rest} ghost:kill()`;
  const outer = (x: number) => `level:spawn("key", at(${x}), { unlocks = "outer" })`;
  expect(keyAfter(row("#@.+.g+.#"), script(outer(3)))).toBe("6");
  expect(keyAfter(row("#@.+.g+.#"), script(outer(8)))).toBe("3");
});

test("a key inside something else is looked after too", () => {
  const boxed = `local box = ghost:give("box") box:give(key)`;
  expect(keyAfter(row("#@.+.g#"), `${boxed} ghost:remove()`)).toBe("3");
  expect(keyAfter(row("#@.+.g#"), `${boxed} ghost:kill() assert(box.x == 3)`)).toBe("box");
  expect(keyAfter(row("#@.+.g#"), `${boxed} player:give(box) box:remove()`)).toBe("2");
});

test("a key falls from a corpse that rots, is eaten or is removed", () => {
  const inCorpse = (x: number) => `local corpse = level:spawn("corpse", at(${x})) corpse:give(key)`;
  expect(keyAfter(row("#@.+.g#"), `${inCorpse(5)} scene:wait(6)`)).toBe("3");
  expect(keyAfter(row("#@.+.g#"), `${inCorpse(2)} scene:act(act.eat(corpse))`)).toBe("2");
  expect(keyAfter(row("#@.+.g#"), `${inCorpse(3)} corpse:remove()`)).toBe("3");
});

test("a mod can remove a key itself, or put it anywhere", () => {
  expect(keyAfter(row("#@g+.#"), "key:remove() ghost:remove()")).toBe("gone");
  expect(keyAfter(row("#@g+.#"), "key:move_to(at(5)) scene:wait(1)")).toBe("5");
});

test.each([
  ["walks through the locked door", "#@g+..#", "scene:wait(4)", WALKS_EAST, "3"],
  ["walks deep into the rock", "#@g####", "scene:wait(4)", WALKS_EAST, "3"],
  ["teleports behind the door", "#@g.+..#", "ghost:move_to(at(7))", "", "3"],
  ["leaves the level", "#@g.+.#", 'ghost:send_to("pit")', "", "3"],
  ["stays within a blow's reach", "#@g##", "scene:wait(4)", WALKS_EAST, "Ghost"],
  ["teleports on this side", "#@g...+.#", "ghost:move_to(at(6))", "", "Ghost"],
  ["leaves a level that lacks the lock", "#@g.#", 'ghost:send_to("pit")', "", "Ghost"],
])("a monster keeps its key only where it can be had, when it %s", (_, cells, script, ghost, where) => {
  expect(keyAfter(row(cells), script, ghost)).toBe(where);
});

test("a key that is dropped in lava, or built over, moves aside", () => {
  expect(keyAfter(row("#@~~g#"), "player:give(key) scene:move(1, 0) scene:act(act.drop(key))")).toBe("2");
  expect(keyAfter(row("#@..g#"), 'key:move_to(at(4)) level:set_terrain(at(4), "wall")')).toBe("3");
});

test("other loot comes out of a wall on the player's side, and otherwise stays where it falls", () => {
  const script = `local coin = ghost:give("coin") ghost:kill() key = coin`;
  expect(keyAfter(row("#.g.@#"), script, IN_WALL)).toBe("4");
  expect(keyAfter(row("#@.+.g#"), script)).toBe("6");
});

/** The tiny game, starting on a map with the lock `L` and the key-holder `k`. */
function gaol(cells: string, init = "") {
  const legend = `L = { terrain = "door", lock = "cell" }, k = { monster = "rat", key = "cell" },
    S = { terrain = "door", hidden = true }`;
  return tiny(`${INIT} ${init}
    patch.vault("upper", { rows = ${JSON.stringify(row(cells).split("\n")).replace("[", "{").replace("]", "}")},
      legend = { ${legend} } })`);
}

function started(cells: string, init = "") {
  const { run, report } = openNew(gaol(cells, init), { seed: "1" }, false);
  if (run === undefined) throw new Error(JSON.stringify(report.problems));
  return run.world;
}

const REMOVE_RATS = `on("spawn", function(event) if event.entity:is("rat") then event.entity:remove() end end)`;

test("a planned holder that is removed at once leaves its key, even behind a secret door", () => {
  const world = started("#<S.kL>#", REMOVE_RATS);
  expect([...world.entities.values()].filter(({ fields }) => fields.unlocks).map(({ x }) => x)).toEqual([4]);
  expect(brokenInvariants(world)).toEqual([]);
});

test("a planned holder with no room leaves its key, and a key with no room leaves the door unlocked", () => {
  const world = started("#<kL>#");
  const [level] = world.levels.values();
  const holder = { kind: "monster", id: "tiny:rat", contents: [{ kind: "item", id: "m:key" }] };
  spawnPlanned(world, holder, level, { x: 2, y: 1 });
  expect([...level.byKind.get("item")].map(({ x }) => x)).toEqual([2]);

  for (let id = -1; world.entities.size < LIMITS.entities; id--) world.entities.set(id, world.players[0].entity);
  spawnPlanned(world, holder, level, { x: 2, y: 1 });
  expect(level.locks.size).toBe(0);
});

test("a level that is drawn again has one key", () => {
  const game = new Game(gaol("#<S.kL>#")).reload(gaol("#<S..kL>#"), { redraw: true });
  expect(game.problems).toEqual([]);
  expect(game.all("m:key")).toEqual([]);
  expect(game.all("tiny:rat").map(({ x }) => x)).toEqual([5]);
});

test("a soak reports a key that a mod has put behind its own lock", () => {
  const hide = `on("start", function() world:entities({ def = "key" })[1]:move_to({ x = 6, y = 2 }) end)`;
  expect(brokenInvariants(started("#<.kL.>#", hide))).toEqual([expect.stringContaining('lock "cell" of')]);
});
