import { describe, expect, test } from "vitest";
import type { WallQuestion } from "../../src/formats/importing/wall-question.ts";
import { lines } from "../support/mods.ts";
import { imported, importTiled, wallsOf } from "./importing.ts";
import { layer, objects, PICTURE, ROOM, tileset, tmx } from "./samples.ts";

const GRASS = layer(
  "Ground",
  Array.from({ length: 5 }, () => "2222222"),
);
const PILLAR = [".......", ".......", "...3...", ".......", "......."];
const AT_PILLAR = PILLAR.map((row) => row.replace("3", "#"));
const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;

describe("walls come from", () => {
  test.each([
    ["a hidden collision layer", "", layer("Collisions", PILLAR, 'visible="0"')],
    ["a layer's class", "", layer("Rocks", PILLAR, 'class="Obstacle"')],
    ["a group's name", "", `<group name="blocked">${layer("Rocks", PILLAR)}</group>`],
    ["a layer's property", "", layer("Rocks", PILLAR).replace("<data", `${property("collides", "true")}<data`)],
    ["a layer of walls", "", layer("Walls 2", PILLAR) + layer("Wall decor", ROOM)],
    ["a collision layer rather than one of walls", "", layer("Walls", ROOM) + layer("collision", PILLAR)],
    [
      "the second tile of a full collision layer",
      "",
      layer(
        "collision",
        PILLAR.map((row) => row.replaceAll(".", "1")),
      ),
    ],
    ["a tile's property", `<tile id="2">${property("isSolid", "1")}</tile>`, layer("Rocks", PILLAR)],
    ["a tile that is not walkable", `<tile id="2">${property("walkable", "false")}</tile>`, layer("Rocks", PILLAR)],
    ["a tile's class", '<tile id="2" class="Wall"/>', layer("Rocks", PILLAR)],
    [
      "a tile's shape",
      '<tile id="2"><objectgroup><object width="16" height="4"/></objectgroup></tile>',
      layer("Rocks", PILLAR),
    ],
    ["an object's class", "", objects('<object type="collider" x="48" y="32" width="16" height="16"/>')],
    [
      "a solid tile object",
      "",
      objects(`<object gid="3" x="48" y="48" width="16" height="16">${property("solid", "true")}</object>`),
    ],
  ])("%s", async (_, tiles, layers) => expect(await wallsOf(tmx([tileset(tiles), GRASS, layers]))).toEqual(AT_PILLAR));
});

test.each([
  ["a rectangle", 'x="17" y="15" width="31" height="33"/>', ".......|.##....|.##....|.......|......."],
  [
    "a turned rectangle",
    'x="48" y="16" width="48" height="16" rotation="90"/>',
    ".......|..#....|..#....|..#....|.......",
  ],
  ["a fence between centres", 'x="16" y="17" width="48" height="2"/>', ".......|.###...|.......|.......|......."],
  ["an ellipse", 'x="16" y="0" width="80" height="80"><ellipse/></object>', "..###..|.#####.|.#####.|.#####.|..###.."],
  ["a polygon", 'x="16" y="16"><polygon points="0,0 50,0 0,50"/></object>', ".......|.###...|.##....|.#.....|......."],
  ["a slanted line", 'x="8" y="8"><polyline points="0,0 32,32"/></object>', "##.....|.##....|..#....|.......|......."],
  [
    "a shape past the edge",
    'x="-900000" y="64" width="2000000" height="900000"/>',
    ".......|.......|.......|.......|#######",
  ],
])("%s in a collision layer covers its cells", async (_, shape, walls) => {
  expect((await wallsOf(tmx([tileset(""), GRASS, objects(`<object ${shape}`, 'name="Collision"')]))).join("|")).toBe(
    walls,
  );
});

test("a cell with no tile is outside a map that draws its floor, and the floor of one that draws only walls", async () => {
  const cut = ["11111..", "12221..", "12221..", "12221..", "11111.."];
  expect((await wallsOf(tmx([tileset(), layer("Ground", cut)])))[2]).toBe("#...###");
  expect(
    (
      await wallsOf(
        tmx([
          tileset(),
          layer(
            "Ground",
            ROOM.map((row) => row.replaceAll("2", ".")),
          ),
        ]),
      )
    )[2],
  ).toBe("#.....#");
});

describe("with nothing to go by", () => {
  const map = tmx([tileset(""), layer("Ground", ROOM), layer("Big rocks", PILLAR)]);

  test("what lies round the edge is guessed to be wall, and the summary says how to choose", async () => {
    expect((await wallsOf(map))[2]).toBe("#.....#");
    const { summary, text } = await imported(map);
    expect(summary[1]).toMatch(/a guess: --walls 1\. To choose/);
    expect(text("import-report.txt")).toContain("Big rocks: a layer\n1: tile 0 of set (20)\n2: tile 1 of set (15)");
  });

  test("open country is not walled in by its own ground", async () => {
    expect((await wallsOf(tmx([tileset(""), GRASS, layer("Rocks", PILLAR)]))).join("")).not.toContain("#");
  });

  test.each([
    ["3", "...#..."],
    ["1, big rocks", "#..#..#"],
    ["3-9,1", "#..#..#"],
    ["none", "......."],
  ])("--walls %s", async (walls, row) => {
    expect((await wallsOf(map, {}, { walls }))[2]).toBe(row);
  });

  test("a choice that the map does not have is an error", async () => {
    const said = async (walls: string) => lines((await importTiled(map, {}, { walls })).problems).join();
    expect(await said("Big rock")).toMatch(/no tile layer "Big rock"\. Did you mean "Big rocks"/);
    expect(await said("7")).toMatch(/no tile 7\. Its tiles are 1-3\./);
  });

  test("the user is asked, and may cancel", async () => {
    const asked: WallQuestion[] = [];
    const askWalls = async (question: WallQuestion) => (asked.push(question) === 1 ? new Set([3]) : undefined);
    expect(await wallsOf(map, {}, { askWalls })).toEqual(AT_PILLAR);
    expect(await importTiled(map, { "set.png": PICTURE }, { askWalls })).toEqual({ format: "tiled-tmx", problems: [] });
    expect(asked[1].tiles.map(({ gid, count, image }) => [gid, count, image?.pixels[0]])).toEqual([
      [1, 20, 200],
      [2, 15, 0],
      [3, 1, 0],
    ]);
    await imported(tmx([tileset(), layer("Ground", ROOM)]), {}, { askWalls });
    expect(asked).toHaveLength(2);
  });
});
