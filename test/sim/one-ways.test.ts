import { describe, expect, test } from "vitest";
import { describeCell, playerOf } from "../../src/controls/description.ts";
import { ONE_WAY, SOLID } from "../../src/grid/cells.ts";
import { CostMap } from "../../src/grid/cost-map.ts";
import { PathFinder } from "../../src/grid/path.ts";
import { Random } from "../../src/grid/random.ts";
import { COMPASS, type OneWay, STEPS } from "../../src/protocol/one-way.ts";
import { base, bundled, Game, load, mod, needs, tiny } from "../support/mods.ts";

const LOOP = ["#########", "#.<.o.w.#", "#.#####.#", "#.......#", "#########"];

function map(legend: string, rows: readonly string[], init = "") {
  const vault = [...legend.split("; "), "map", ...rows].join("\n");
  return tiny(mod("m", { "init.lua": init, "levels/here.recipe": "fixed_map here", "vaults/here.vault": vault }));
}

function play(mods: ReturnType<typeof tiny>, id = "m:here", seed = "1") {
  return new Game(mods, { seed, at: { kind: "recipe", id } });
}

function walk(game: Game, ...steps: number[]) {
  for (const dx of steps) game.send({ type: "move", dx, dy: 0 });
  return playerOf(game.frame.map)?.x;
}

/** The cells that travel goes through. */
function travel(game: Game, x: number, y: number) {
  const cells: string[] = [];
  do cells.push(`${playerOf(game.send({ type: "travel", x, y }).map)?.x},${playerOf(game.frame.map)?.y}`);
  while (game.frame.travelling);
  return cells;
}

describe("in a game that does not depend on base", () => {
  test("a one-way cell lets a player through once, and says why not back, also after a save", () => {
    const first = play(map("o = one_way east; w = floor", LOOP));
    expect(walk(first, 1, 1, 1)).toBe(5);
    const game = new Game(first.mods, first.save);
    expect(game.hash).toBe(first.hash);
    expect(walk(game, -1)).toBe(5);
    expect(game.frame.refusal).toBe("This way leads only east.");
    expect(describeCell(game.frame.map!, { x: 4, y: 1 })[0]).toMatchObject({
      glyph: "→",
      text: "one way, to the east",
    });
  });

  test("a door opens only from its side, and is then an ordinary one", () => {
    const game = play(map("o = opens_from east; w = floor", LOOP));
    expect(walk(game, 1, 1)).toBe(3);
    expect(game.frame.refusal).toBe("It opens only from the other side.");
    expect(describeCell(game.frame.map!, { x: 4, y: 1 })[0].text).toBe("opens only from the east");
    for (const [x, y] of [
      [1, 2],
      [1, 3],
      [7, 3],
      [7, 1],
      [5, 1],
    ])
      travel(game, x, y);
    expect(walk(game, -1, -1, -1)).toBe(3);
    expect(walk(game, 1, 1)).toBe(5);
    expect(game.frame.map?.tints).toEqual([]);
  });

  test("a one-way door stays one-way when it is open", () => {
    const game = play(map("o = door, one_way east; w = floor", LOOP));
    expect(walk(game, 1, 1, 1, 1, -1)).toBe(5);
  });

  test("travel and exploring go round", () => {
    const init = `define.command("explore", { label = "Explore", run = function() return act.explore() end })`;
    const game = play(map("o = one_way west; w = floor", LOOP, init));
    for (let steps = 0; steps < 8; steps++) expect(game.run("m:explore").frame.refusal ?? "").not.toMatch(/leads only/);
    travel(game, 3, 1);
    expect(travel(game, 5, 1)).toContain("4,3");
    expect(travel(game, 3, 1)).toEqual(["4,1", "3,1"]);
  });

  test.each([
    ["west", 4],
    ["east", 8],
  ])("a monster that meets a way to the %s takes %i turns to bite", (towards, turns) => {
    const init = `define.behaviour("hunt", { think = function(self)
        local it = world.players[1]
        return self:distance_to(it) == 1 and act.attack(it) or act.move_towards(it)
      end })
      define.monster("hound", { name = "Hound", glyph = "h", melee_damage = 1, behaviours = { "hunt" } })
      on("attack", function() print("bitten") end)`;
    const game = play(map(`o = one_way ${towards}; w = monster hound, asleep no`, LOOP, init));
    let waited = 0;
    for (; game.printed.length === 0 && waited < 20; waited++) game.wait();
    expect([waited, game.problems]).toEqual([turns, []]);
  });

  test("a key that falls behind a one-way cell lands within reach", () => {
    const init = `define.item("key", { name = "key", glyph = "-", unlocks = "a" })
      define.command("seal", { label = "Seal", run = function(player)
        local level = player.location
        level:set_terrain({ x = 8, y = 3 }, "tiny:wall")
        level:set_one_way({ x = 5, y = 2 }, "west")
        print(level:one_way_at({ x = 5, y = 2 }))
        level:entities({ kind = "monster", def = "tiny:rat" })[1]:remove()
      end })`;
    const game = play(map("o = floor; w = monster rat, contents key", LOOP, init)).run("m:seal");
    expect([game.printed, game.problems]).toEqual([["west"], []]);
    expect(game.all("m:key")).toMatchObject([{ x: 6, y: 3 }]);
  });

  test("the cyclic layout leaves out locks where the game has no key", () => {
    const recipe = mod("m", { "levels/here.recipe": "layoutstyle cyclic" }, needs("tiny", "layouts"));
    const game = play(tiny(...bundled("layouts"), recipe));
    expect(game.problems).toEqual([]);
    expect(game.simulation.view({ reveal: true }).map?.tints.length).toBeGreaterThan(0);
  });
});

describe("a mistake is reported as the mod loads", () => {
  const DEAD_END = ["#######", "#<.o..#", "#######"];
  test.each([
    ["o = one_way east", DEAD_END, "there is no way back from beyond the one-way cell 4,2"],
    ["o = one_way east", ["#####", "D.o.#", "#####"], "a one-way cell of it can trap a player"],
    ["o = one_way eats", DEAD_END, 'Did you mean "east"'],
    ["o = wall, one_way east", DEAD_END, "is solid"],
    ["o = floor, opens_from east", DEAD_END, '"opens_from" needs a door'],
  ])("%s", (legend, rows, message) => {
    expect(load(map(legend, rows)).problems[0]).toContain(message);
  });

  test("but a pit with the key to its own door is no trap", () => {
    const rows = ["#######", "#<.o.k#", "#.###.#", "#..L..#", "#######"];
    const init = `define.item("key", { name = "key", glyph = "-", unlocks = "a" })`;
    expect(load(map("o = one_way east; k = item key; L = lock a", rows, init)).problems).toEqual([]);
  });
});

test("a search and a flood both find the shortest way among one-way cells", () => {
  const [width, height] = [12, 9];
  for (let seed = 0; seed < 60; seed++) {
    const random = Random.fromSeed(String(seed), "ways");
    const flags = Uint8Array.from({ length: width * height }, () => random.pick([0, 0, 0, SOLID, ONE_WAY, ONE_WAY]));
    const oneWays = new Map<number, OneWay>();
    flags.forEach(
      (flag, cell) => flag === ONE_WAY && oneWays.set(cell, { towards: random.pick(COMPASS), isShortcut: false }),
    );
    const tolls = new Uint8Array(0);
    const ground = { width, height, flags, oneWays, tolls, passesWalls: false, blocked: SOLID, costly: 0 };
    const open = [...flags.keys()].filter((cell) => flags[cell] !== SOLID);
    const goal = random.pick(open)!;
    const leads = (from: number, to: number) => {
      const [dx, dy] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
      const way = oneWays.get(to);
      return (
        Math.abs(dx) <= 1 && Math.abs(dy) <= 1 && (!way || STEPS[way.towards].dx * dx + STEPS[way.towards].dy * dy >= 0)
      );
    };
    const steps = new Map([[goal, 0]]);
    for (const [to, far] of steps)
      for (const from of open) if (!steps.has(from) && leads(from, to)) steps.set(from, far + 1);

    const [flood, finder] = [new CostMap(width, height), new PathFinder(width, height)];
    flood.reset(ground, goal);
    expect(open.map((cell) => flood.from(cell))).toEqual(open.map((cell) => steps.get(cell) ?? Infinity));
    expect(open.map((cell) => finder.find(ground, cell, goal, SOLID, 0, 999)?.length)).toEqual(
      open.map((cell) => steps.get(cell)),
    );
    expect([...steps.keys()].slice(1).every((cell) => leads(cell, flood.next(cell)!))).toBe(true);
  }
});

test("base's bot gets through the Counting House", { timeout: 600_000 }, () => {
  // It is the way that is tested here, and not the fights.
  const init = `on("attack", function(event) event.damage = event.attacker.faction == 0 and 999 or 0 end)
    on("arrive", function(event) event.entity.max_hp = 9999 event.entity:heal(9999) end, { only_players = true })
    on("open", function(event) if event.lock then print("unlocked") end end)
    on("leave", function(event) print("left " .. event.depth) end)
    define.recipe("end", { layoutstyle = "rogue" })
    define.branch("trial", { recipes = { "base:counting_house", "end" } })`;
  const mods = base(mod("m", init, needs("base")));
  // With this seed, it walks past a key and has to go back.
  const game = new Game(mods, { seed: "2", at: { kind: "branch", id: "m:trial" } });
  while (!game.printed.includes("left 3") && game.frame.turn < 4000 && game.frame.outcome === "playing")
    game.send({ type: "bot" });
  expect(game.problems).toEqual([]);
  expect(game.printed).toEqual(expect.arrayContaining(["unlocked", "left 3"]));
});
