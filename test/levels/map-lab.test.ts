import { crc32, inflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { exportMap } from "../../src/formats/picture/map-export.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { recipeChoices } from "../../src/lab/maps/map-lab.ts";
import { histogramOf } from "../../src/protocol/histograms.ts";
import type { MapSource } from "../../src/protocol/maps.ts";
import { mod, seeds, world } from "./world.ts";

const RECIPE = "layoutstyle cave\nxsize 30\nysize 20\n";
const { lab, content } = world(
  mod("lab", {
    "levels/cave.recipe": RECIPE,
    "vaults/hook.vault": "L = door, lock a\nk = key a\n$ = item gold\nmap\n#######\n#<.k.>#\n###L###\n###$###\n#######",
    "init.lua": `define.layout("two", { generate = function(grid, _, rng)
        grid:fill("floor")
        grid:set(3, 3, "lava")
        if rng:chance(0.2) then error("bad luck") end
      end })
      define.layout("busy", { generate = function(grid)
        for step = 1, 5000 do grid:set(2 + step % 8, 2, "floor") end
      end })`,
  }),
);
const text = (recipe: string): MapSource => ({ type: "text", text: recipe });
const hook = lab.generate({ source: text("fixed_map hook\ndungeon_depth 2"), seed: "1", overlays: true });

test("a recipe's text gives the level that its file does", () => {
  const loaded = lab.generate({ source: { type: "recipe", id: "lab:cave" }, seed: "5" });
  expect(loaded.map?.rows).toHaveLength(20);
  expect(lab.generate({ source: { type: "text", text: RECIPE, mod: "lab", name: "cave" }, seed: "5" })).toEqual(loaded);
});

test("rows, measures and overlays describe the level", () => {
  expect(hook.map?.rows).toEqual(["#######", "#<...>#", "###D###", "###.###", "#######"]);
  expect(hook.map?.measures).toEqual({ openShare: 7 / 35, routeLength: 4, deadEnds: 3, monsters: 0, treasure: 1 });
  expect(hook.overlays).toMatchObject({
    route: [8, 9, 10, 11, 12],
    deadEnds: [8, 12, 24],
    locks: [{ lock: "a", keys: [{ x: 3, y: 1 }], locked: [{ x: 3, y: 2 }] }],
  });
  expect(new Set(hook.overlays?.chokepoints)).toEqual(new Set([9, 10, 11, 17]));
  expect(hook.overlays?.distances[24]).toBe(4);
});

test("each step has its line of Lua, also up to a failure", () => {
  const results = seeds(30).map((seed) =>
    lab.generate({ source: text("layoutstyle two\nxsize 20\nysize 20\nsymmetry 2"), seed, steps: true }),
  );
  const lines = (made: boolean) =>
    results.find(({ map }) => Boolean(map) === made)?.steps?.map(({ name, origin }) => origin?.line ?? name);
  expect(lines(true)).toEqual([2, 3, "symmetry", "repair"]);
  expect(lines(false)).toEqual([2, 3]);
});

test("thousands of steps are thinned out", () => {
  const { steps = [] } = lab.generate({ source: text("layoutstyle busy"), seed: "1", steps: true });
  expect(steps.length).toBeGreaterThan(250);
  expect(steps.length).toBeLessThan(610);
});

test("a survey names its failures, and bins every other seed once", () => {
  const { rows, measures: all } = lab.survey({ source: text("layoutstyle two"), seeds: seeds(40) });
  const made = rows.filter((row) => "measures" in row);
  expect(rows.find((row) => "failure" in row)).toMatchObject({ failure: { line: 4, message: "bad luck" } });
  const histograms = all.flatMap((measure) => histogramOf(rows, measure) ?? []);
  expect(histograms).toHaveLength(5);
  for (const { measure, bins, most } of histograms) {
    expect(most.value).toBe(Math.max(...made.map(({ measures }) => measures[measure])));
    for (const { seed, measures } of made) {
      const holding = bins.filter((bin) => bin.seeds.includes(seed));
      expect(holding.map(({ from, to }) => from <= measures[measure] && measures[measure] < to)).toEqual([true]);
    }
  }
});

test("a form learns the names, the params and the depths", () => {
  const { names, layouts } = recipeChoices(content);
  expect(names.wallstyle).toEqual(expect.arrayContaining(["trees", "none"]));
  expect(layouts.find(({ id }) => id === "layouts:cave")?.params).toHaveProperty("cave_type");
  expect(lab.inspect(text("dungeon_level 3\ndungeon_depth 4\nfinal_map hook")).depths).toEqual({ first: 3, last: 5 });
  expect(lab.inspect({ type: "branch", id: "base:fortress" }).depths).toEqual({ first: 1, last: 5 });
});

describe("export", () => {
  const map = hook.map!;

  test("PNG has sound chunks, and each cell's colour", () => {
    const file = Buffer.from(exportMap(map, "png", "a.png")[0].bytes);
    const chunks = new Map<string, Buffer>();
    for (let at = 8; at < file.length; at += file.readUInt32BE(at) + 12) {
      const chunk = file.subarray(at + 4, at + 8 + file.readUInt32BE(at));
      expect(file.readUInt32BE(at + 4 + chunk.length)).toBe(crc32(chunk));
      chunks.set(chunk.toString("ascii", 0, 4), chunk.subarray(4));
    }
    const pixels = inflateSync(chunks.get("IDAT"));
    expect([chunks.get("IHDR")!.readUInt32BE(0), pixels.length]).toEqual([7 * 16, 5 * 16 * (7 * 16 * 4 + 1)]);
    expect(`#${pixels.toString("hex", 1, 4)}`).toBe(map.looks[map.terrain[0]].background);
  });

  test("Tiled's map names its tileset, whose tiles name their definitions", () => {
    const files = exportMap(map, "tiled", "a.tmj");
    const { tilesets, layers } = JSON.parse(decodeText(files[0].bytes));
    const idOf = (gid: number) => tilesets[0].tiles[gid - 1].properties[0].value;
    expect(files.map(({ name }) => name)).toEqual(["a.tmj", tilesets[0].image]);
    expect(layers[0].data.map(idOf)).toEqual([...map.terrain].map((look) => map.looks[look].id));
    expect(layers[1].objects.map(({ gid, x, y }: { gid: number; x: number; y: number }) => [idOf(gid), x, y])).toEqual([
      ["base:key", 48, 32],
      ["base:gold", 48, 64],
    ]);
  });
});

test("a level of a branch comes with the text of its recipe", () => {
  const { lab } = world();
  const { recipeText = "" } = lab.generate({ source: { type: "branch", id: "base:fortress" }, seed: "1", depth: 2 });
  const { map, problems } = lab.generate({ source: { type: "text", text: recipeText }, seed: "1" });
  expect(problems).toEqual([]);
  expect(map).toMatchObject({ name: "The Barracks", layout: "layouts:rogue", width: 60, height: 34 });
});
