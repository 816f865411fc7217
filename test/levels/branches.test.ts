import { describe, expect, test } from "vitest";
import { levelKey } from "../../src/protocol/plan.ts";
import { brokenGuarantees, drawing, walk } from "./checker.ts";
import { mod, said, seeds, world } from "./world.ts";

const sideBranch = (id: string) =>
  mod(id, {
    "levels/mine.recipe": "layoutstyle cave\nxsize 20\nysize 20\ndungeon_depth 2",
    "init.lua": `define.branch("mine", {
      recipes = { "mine" },
      entrance = { branch = "base:fortress", min_depth = 2, max_depth = 3 },
    })`,
  });

describe("branches from several mods", () => {
  const { content, branch } = world(sideBranch("tin"), sideBranch("salt"));

  test("make one world, in which every exit has its way back", () => {
    for (const seed of seeds(2)) {
      const plans = new Map([["base:fortress/1", branch("base:fortress", 1, seed).plan]]);
      for (const [key, plan] of plans) {
        expect(brokenGuarantees(content, plan)).toEqual([]);
        for (const { to } of plan.exits) {
          if (!plans.has(levelKey(to))) plans.set(levelKey(to), branch(to.id, to.depth, seed).plan);
          expect(plans.get(levelKey(to))!.exits.filter((exit) => levelKey(exit.to) === key)).toHaveLength(1);
        }
      }
      // The town, eight branches of five levels, the Abyss, the grove, the cisterns, and the two mines.
      expect(plans.size).toBe(1 + 8 * 5 + 6 + 2 + 5 + 2 + 2);
    }
  });

  test("are entered within their range, and go on from that difficulty", () => {
    const firsts = seeds(12).map((seed) => branch("tin:mine", 1, seed).plan);
    expect(new Set(firsts.map(({ exits, difficulty }) => `${exits[0]?.to.depth} ${difficulty}`))).toEqual(
      new Set(["2 3", "3 4"]),
    );
  });

  test("need no key and no search to reach", () => {
    for (const plan of seeds(6).flatMap((seed) => [2, 3].map((depth) => branch("base:fortress", depth, seed).plan))) {
      const rows = drawing(content, plan);
      const steps = walk(plan, rows, [...plan.locks, ...plan.secrets.filter(({ x, y }) => rows[y][x] === "D")]);
      for (const { x, y } of plan.exits) expect(steps[y][x]).toBeGreaterThanOrEqual(0);
    }
  });

  test("leave the other levels as they were", () => {
    expect(branch("base:fortress", 4).plan).toEqual(world().branch("base:fortress", 4).plan);
  });

  test("end, in base, with the Warlord", () => {
    const { plan } = branch("base:fortress", 5);
    expect(plan.things.filter(({ id }) => id === "base:warlord")).toHaveLength(1);
    expect(plan.exits.map(({ role }) => role)).toEqual(["back"]);
  });
});

test("entrances that lead in a circle are an error", () => {
  const init = `define.branch("a", { recipes = { "grove" }, entrance = { branch = "b" } })
    define.branch("b", { recipes = { "grove" }, entrance = { branch = "a" } })`;
  expect(said(world(mod("loop", { "init.lua": init })).report.problems)[0]).toContain("loop:a → loop:b → loop:a");
});

describe("a chain", () => {
  const { level, attempt, branch } = world(
    mod("quest", {
      "vaults/lair.vault": "weight 0\nmap\n#####\n#...#\n#####",
      "vaults/porch.vault": "map\n<..",
      "levels/fixed.recipe": "random_seed 7",
      "init.lua": `define.branch("fixed", { recipes = { "fixed" } })`,
    }),
  );
  const roles = (recipe: string, depth: number) => level(recipe, "1", depth).plan.exits.map(({ role }) => role);

  test("runs from dungeon_level to dungeon_depth", () => {
    const recipe = "dungeon_level 3; dungeon_depth 5";
    expect([3, 4, 5].map((depth) => roles(recipe, depth))).toEqual([["onward"], ["back", "onward"], ["back"]]);
    expect(said(attempt(recipe, "1", 6).problems)[0]).toContain("no level at depth 6");
  });

  test("draws its random choices again on each level", () => {
    expect(
      new Set([1, 2, 3, 4, 5, 6].map((depth) => level("dungeon_depth 6", "1", depth).floorplan.source)).size,
    ).toBeGreaterThan(2);
  });

  test("leads to a final map, found by the last part of its path", () => {
    expect([1, 2].map((depth) => roles("final_map /far/away/lair", depth))).toEqual([["onward"], ["back"]]);
    expect(level("final_map /far/away/lair", "1", 2).plan).toMatchObject({ width: 5, height: 3 });
  });

  test("ends with a warning where the final map is missing", () => {
    const { plan, problems } = level("final_map /far/lear");
    expect([plan.exits, said(problems)]).toEqual([[], [expect.stringContaining('Did you mean "lair"?')]]);
  });

  test("with exit_on_final_map no, has only the way back that the map draws", () => {
    const last = (map: string) => level(`final_map ${map}; exit_on_final_map no`, "1", 2);
    expect([last("lair").plan.exits, said(last("lair").problems)]).toEqual([
      [],
      [expect.stringContaining("no way back")],
    ]);
    expect([last("porch").plan.exits, last("porch").problems]).toMatchObject([[{ role: "back", x: 1, y: 1 }], []]);
  });

  test("with a random_seed is the same in every game", () => {
    expect(branch("quest:fixed", 1, "oak").plan).toEqual(branch("quest:fixed", 1, "ash").plan);
  });
});

test("a town keeps its river, its mayor and its locked jail through repair and furnishing", () => {
  const { content, level } = world(
    mod("town", {
      "init.lua": `
        define.monster("mayor", { name = "Mayor", glyph = "p", peaceful = true, frequency = 0 })
        define.layout("town", {
          xsize = 40, ysize = 24,
          generate = function(grid, _, rng)
            grid:fill("floor")
            local river = { x = 20, y = 1, width = 3, height = grid.height }
            grid:fill("water", river)
            grid:fill("bridge", { x = 20, y = rng:int(4, 20), width = 3, height = 1 })
            grid:protect(river)

            local jail = { x = 4, y = 4, width = 7, height = 5 }
            grid:outline("wall", jail)
            grid:protect(jail)
            grid:place(7, 8, { terrain = "iron_door", lock = "jail" })
            grid:place(6, 6, { item = "chest", contents = { "gold" } })
            grid:place(30, 12, { monster = "mayor", key = "jail", fields = { hp = 3 } })
          end,
        })`,
    }),
  );
  for (const seed of seeds(10)) {
    const { plan } = level("layoutstyle town:town; dungeon_depth 2; vaults 2; treasureoptions 91", seed);
    const rows = drawing(content, plan);
    expect(brokenGuarantees(content, plan, { onward: true })).toEqual([]);
    expect(rows.filter((row) => row[20] !== "#")).toHaveLength(1);
    expect(plan.locks).toContainEqual({ x: 6, y: 7, lock: "jail" });
    const inJail = [plan.entry, ...plan.exits, ...plan.things].filter(
      ({ x, y }) => x >= 3 && x < 10 && y >= 3 && y < 8,
    );
    expect(inJail).toMatchObject([{ id: "base:chest", contents: [{ id: "base:gold" }] }]);
    expect(plan.things.filter(({ id }) => id === "town:mayor")).toMatchObject([
      { x: 29, y: 11, fields: { hp: 3 }, contents: [{ id: "base:key", fields: { unlocks: "jail" } }] },
    ]);
  }
});
