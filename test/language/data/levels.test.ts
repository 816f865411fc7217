import { describe, expect, test } from "vitest";
import { RECIPE_KEYS } from "../../../src/formats/recipe/recipe-keys.ts";
import { knowing } from "../real.ts";
import { asking, starter } from "./asking.ts";

const know = knowing(starter);

describe("a recipe", async () => {
  const { labels, accept, hover } = asking("levels/pit.recipe", know);
  const layouts = await know("").definitions("layout");

  test("is offered the keys that it lacks", async () => {
    const keys = await labels("xsize 20\n¦");
    expect(Object.keys(RECIPE_KEYS).filter((key) => !keys.includes(key))).toEqual(["xsize"]);
    expect(await accept("wall¦", "wallstyle")).toBe("wallstyle ");
    expect(await accept("xs¦ = 20", "ysize")).toBe("ysize = 20");
  });

  test("is offered the params of its own layout, and no other's", async () => {
    for (const { id, fields } of layouts) {
      const own = Object.keys(fields.params ?? {}).filter((key) => !(key in RECIPE_KEYS));
      const keys = await labels(`¦\nlayoutstyle ${id.split(":")[1]}`);
      expect(keys.filter((key) => !(key in RECIPE_KEYS)).toSorted()).toEqual([...own, "goal"].toSorted());
    }
    expect(layouts.length).toBeGreaterThan(6);
  });

  test("is offered the measures after goal", async () => {
    expect(await labels("goal ¦")).toEqual(expect.arrayContaining(["route_length", "dead_ends"]));
    expect(await accept("goal dead_ends -5\ngo¦", "goal")).toBe("goal dead_ends -5\ngoal ");
  });

  test("is offered layouts, styles and drawn maps, and none only where that is allowed", async () => {
    expect(await labels("layoutstyle ¦")).toEqual(expect.arrayContaining(["cave", "onion"]));
    expect(await labels("WallStyle = ear¦ # soft")).toEqual(expect.arrayContaining(["earthen", "none"]));
    expect(await labels("floorstyle ¦")).not.toContain("none");
    expect(await labels("final_map ¦")).toContain("gaol");
    expect(await labels("outdoor: ¦")).toEqual(["yes", "no"]);
    expect(await accept("wallstyle ear¦ # soft", "earthen")).toBe("wallstyle earthen # soft");
  });

  test.each(["# ¦", "wallstyle earthen # ¦", "xsize ¦", "nonsense ¦"])("%s offers nothing", async (marked) => {
    expect(await labels(marked)).toEqual([]);
  });

  test("explains keys and values", async () => {
    expect(await hover("symm¦etry 2")).toContain("2 left-right mirror");
    expect(await hover("symmetry ¦2")).toContain("2 left-right mirror");
    expect(await hover("layoutstyle ca¦ve")).toContain('layout "layouts:cave"');
  });
});

describe("a vault", () => {
  const { labels, accept, hover } = asking("vaults/pit.vault", know);

  test("knows the lines that vary it", async () => {
    expect(await labels("¦\nmap\n.")).toEqual(expect.arrayContaining(["substitute", "shuffle", "tags", "once"]));
    expect(await labels("substitute ? al¦\nmap\n?")).toContain("alike");
    expect(await labels("once ¦\nmap\n.")).toEqual(["yes", "no"]);
    expect(await hover("k = monster kobold\nsubstitute ? with ¦k or .\nmap\n?")).toContain("k = monster kobold");
    expect(await hover("substitute ? with # or .\nmap\n¦?")).toContain("substitute ? with # or .");
  });

  test("is offered its keys and their values", async () => {
    expect(await labels("¦\nmap\n#")).toEqual([
      "name",
      "weight",
      "depth",
      "branches",
      "rotate",
      "mirror",
      "tags",
      "once",
      "connect",
      "substitute",
      "shuffle",
      "map",
    ]);
    expect(await labels("rotate = ¦")).toEqual(["yes", "no"]);
    expect(await accept("branches keep, for¦", "fortress")).toBe("branches keep, fortress");
  });

  test.each([
    ["k = ¦", ["monster", "random", "hidden", "floor", "base:floor", "lava"]],
    ["# = tr¦", ["wall"]],
    ["k = terrain ¦", ["door", "lava"]],
    ["| = floor, weight 3 | monster ¦", ["kobold"]],
    ["k = item chest, contents gold ¦", ["apple"]],
    ["k = random ¦", ["treasure", "trap"]],
    ["k = monster kobold, ¦", ["hp", "asleep", "armour", "key"]],
    ["k = monster kobold, asleep ¦", ["yes"]],
  ])("%s offers %j", async (marked, wanted) => {
    expect(await labels(marked)).toEqual(expect.arrayContaining(wanted));
  });

  test("a choice is offered the fields of its own thing alone", async () => {
    expect(await labels("k = monster kobold | ¦")).not.toContain("hp");
    expect(await accept("k = monster kob¦, hp 3", "kobold")).toBe("k = monster kobold, hp 3");
  });

  test.each(["# a ¦", "map\n¦", "map\nk = ¦", "k = monster kobold ¦", 'k = item gold, name "a, ¦"', "k ¦= floor"])(
    "%j offers nothing",
    async (marked) => expect(await labels(marked)).toEqual([]),
  );

  test("explains keys, clauses, ids and drawn characters", async () => {
    expect(await hover("de¦pth 2-5")).toContain("2-5");
    expect(await hover("k = lo¦ck cell")).toContain("Locks the item");
    expect(await hover("k = monster ko¦bold")).toContain('monster "base:kobold"');
    expect(await hover("k = monster kobold\nmap\n#¦k#")).toContain("k = monster kobold");
    expect(await hover("k = monster kobold\nmap\n#k¦#")).toBeUndefined();
  });
});
