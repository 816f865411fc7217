import { describe, expect, test } from "vitest";
import type { LevelPlan } from "../../src/protocol/plan.ts";
import { drawing, walk } from "./checker.ts";
import { mod, seeds, world } from "./world.ts";

const SPOOKS = mod("spooks", {
  "init.lua": `
    for _, level in ipairs({ 1, 10, 20 }) do
      define.monster("spook" .. level, { name = "Spook", glyph = "G", level = level, tags = { "spook" } })
    end
    define.monster("local", { name = "Local", glyph = "G", tags = { "spook" }, branches = { "base:grove" } })
    define.monster_style("spooks", { queries = { { tags = "spook" } } })
    define.monster_style("nobody", { queries = { { tags = "nobody" } }, fallback = "spooks" })`,
});
const { content, level } = world(SPOOKS);
const ROOMS = "layoutstyle rogue; xsize 60; ysize 40; dungeon_depth 3; doorstyle wooden";

const monsters = (plan: LevelPlan) => plan.things.filter(({ kind }) => kind === "monster");
const chests = (plan: LevelPlan) => plan.things.filter(({ id }) => id === "base:chest");
const loot = (plan: LevelPlan) =>
  plan.things.filter(({ kind }) => kind === "item").flatMap((item) => item.contents ?? item);
const terrainAt = (plan: LevelPlan, { x, y }: { x: number; y: number }) =>
  plan.palette[plan.terrain[y * plan.width + x]];

describe("styles", () => {
  test("new monsters change nothing but the monsters", () => {
    const before = world().level(`${ROOMS}; treasureoptions 27`).plan;
    const after = level(`${ROOMS}; treasureoptions 27; monsterstyle spooks`).plan;
    expect(monsters(after)).not.toEqual(monsters(before));
    expect({ ...after, things: loot(after) }).toEqual({ ...before, things: loot(before) });
  });

  test.each([
    ["difficulty 2", "spooks:spook1"],
    ["difficulty 11", "spooks:spook10"],
    ["dungeon_level 2; difficulty_increase 9.5", "spooks:spook20"],
  ])("a query with %s is narrowed to %s", (keys, id) => {
    expect(new Set(monsters(level(`${ROOMS}; monsterstyle spooks; ${keys}`).plan).map((it) => it.id))).toEqual(
      new Set([id]),
    );
  });

  test("an empty style uses its fallback", () => {
    expect(monsters(level(`${ROOMS}; monsterstyle nobody`).plan)[0]?.id).toBe("spooks:spook1");
  });

  test("difficulty is rounded down, and is at least 1", () => {
    const at = (number: number) => level(`dungeon_level ${number}; difficulty_increase 0.7`).plan.difficulty;
    expect([at(1), at(4), at(10)]).toEqual([1, 2, 7]);
  });

  test("none places none", () => {
    const none = ["door", "monster", "treasure", "decor", "exit"].map((what) => `${what}style none`).join("; ");
    const { plan } = level(`${ROOMS}; treasureoptions 31; ${none}`);
    expect(plan).toMatchObject({ things: [], exits: [], locks: [], secrets: [] });
    expect(plan.palette).toHaveLength(2);
  });

  test("wallstyle none leaves only the border", () => {
    const rows = drawing(content, level(`${ROOMS}; wallstyle none; treasureoptions 10; vaults 2`).plan);
    expect(new Set(rows.slice(1, -1).map((row) => row.join("")))).toEqual(new Set([`#${".".repeat(58)}#`]));
  });

  test("a level has one floor, unless it has multiple_floors", () => {
    const floors = (keys: string) =>
      level(`${ROOMS}; floorstyle indoor; doorstyle none; decorstyle none; exitstyle none${keys}`).plan.palette.length -
      1;
    expect(floors("")).toBe(1);
    expect(floors("; multiple_floors 1")).toBeGreaterThan(2);
  });

  test("orientation chooses how the exits look", () => {
    const looks = (orientation: number) => {
      const { plan } = level(`${ROOMS}; exitstyle sstair; orientation ${orientation}`, "1", 2);
      return plan.exits.map((exit) => `${exit.role} ${terrainAt(plan, exit)}`);
    };
    expect(looks(1)).toEqual(["back base:stairs_up", "onward base:stairs_down"]);
    expect(looks(2)).toEqual(["back base:stairs_down", "onward base:stairs_up"]);
  });

  test("name, darkness and outdoor reach the plan", () => {
    expect(level("dungeon_name The Pit; darkness 3; outdoor 1").plan).toMatchObject({
      name: "The Pit",
      darkness: 3,
      outdoor: true,
    });
  });
});

describe.each([
  ROOMS,
  "layoutstyle cave; cave_type 3; xsize 50; ysize 40",
  "layoutstyle maze; expand2x 1; xsize 50; ysize 50",
])("treasure options on %s", (recipe) => {
  const plans = (options: number, more = "") =>
    seeds(6).map((seed) => level(`${recipe}; treasureoptions ${options}${more}`, seed).plan);
  const shutIn = (plan: LevelPlan, doors: readonly { x: number; y: number }[]) => {
    const steps = walk(plan, drawing(content, plan), doors);
    return [...chests(plan), ...plan.exits].map(({ x, y }) => steps[y][x] < 0);
  };

  test("1 puts all of it in chests", () => {
    for (const plan of plans(1))
      expect(new Set(plan.things.filter(({ kind }) => kind === "item").map(({ id }) => id))).toEqual(
        new Set(["base:chest"]),
      );
  });

  test.each([
    [2, "secrets"],
    [8, "locks"],
  ] as const)("%i shuts the chests, and no exit, behind one of the %s", (option, doors) => {
    for (const plan of plans(option)) {
      expect(plan[doors]).toHaveLength(1);
      expect(chests(plan)).not.toEqual([]);
      expect(shutIn(plan, plan[doors])).toEqual([...chests(plan).map(() => true), ...plan.exits.map(() => false)]);
    }
  });

  test("4 gives a monster the key, or else lays it on the floor", () => {
    for (const plan of plans(4)) {
      const keys = monsters(plan).flatMap(({ contents = [] }) => contents);
      expect(keys).toEqual([{ kind: "item", id: "base:key", fields: { unlocks: chests(plan)[0]?.fields?.lock } }]);
    }
    for (const plan of plans(4, "; monsterstyle none"))
      expect(plan.things.filter(({ id }) => id === "base:key")).toHaveLength(1);
  });

  test("16 traps the chests and the floor", () => {
    for (const plan of plans(16)) {
      expect(chests(plan)[0]?.fields).toEqual({ trapped: true });
      expect(plan.secrets[0]?.terrain).toMatch(/_trap$/);
    }
  });

  test("32 halves it and 64 doubles it", () => {
    const amount = (options: number) => plans(options).flatMap(loot).length;
    expect(amount(33) / amount(1)).toBeCloseTo(0.5, 0.8);
    expect(amount(65) / amount(1)).toBeCloseTo(2, 0.6);
  });
});
