import { gzipSync, zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { foreignFormatOf } from "../../src/formats/importing/readers.ts";
import { readRaster } from "../../src/formats/picture/raster.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { lines } from "../support/mods.ts";
import { png } from "../support/pictures.ts";
import { imported, importTiled, levelOf, wallsOf } from "./importing.ts";
import {
  layer,
  objects,
  PICTURE,
  point,
  ring,
  RING,
  RING_BYTES,
  RING_ZSTD,
  ROOM,
  SOLID,
  tileset,
  tmj,
  tmx,
} from "./samples.ts";

const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64");
const packed = (compression: string, text: string) =>
  ring(`<data encoding="base64" compression="${compression}">\n ${text}\n</data>`);
const RING_WALLS = ["#####", "#...#", "#.#.#", "#####"];
const ROOM_WALLS = ["#######", "#.....#", "#.....#", "#.....#", "#######"];
const CODED = [
  ["", base64(RING_BYTES)],
  ["gzip", base64(gzipSync(RING_BYTES, { filename: "ring" }))],
  ["zlib", base64(zlibSync(RING_BYTES))],
  ...RING_ZSTD.map((text) => ["zstd", text]),
];
const GROUND = { type: "tilelayer", name: "Ground", width: 5, height: 4 };

describe("every encoding gives the same map", () => {
  test.each([
    ["XML tiles", ring(`<data>${RING.map((gid) => `<tile gid="${gid}"/>`).join("")}</data>`)],
    ["CSV", ring(`<data encoding="csv">${RING.join()}</data>`)],
    ["a JSON array", tmj([{ ...GROUND, data: RING }])],
    [
      "JSON before Tiled 1.2",
      tmj([{ ...GROUND, data: RING }], {
        tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, tileproperties: { 0: { solid: "true" } } }],
      }),
    ],
    ...CODED.map(([compression, text]) => [`base64 ${compression} in XML`, packed(compression, text)]),
    ...CODED.map(([compression, data]) => [
      `base64 ${compression} in JSON`,
      tmj([{ ...GROUND, encoding: "base64", compression, data }]),
    ]),
  ])("%s", async (_, map) => expect(await wallsOf(map)).toEqual(RING_WALLS));
});

test("an infinite map is the rectangle round its tiles, and its objects keep their cells", async () => {
  const chunk = (x: number, data: number[]) => ({ x, y: -4, width: 4, height: 4, data });
  const chunks = [
    chunk(-4, [0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 2, 0, 0, 1, 1]),
    chunk(0, [0, 0, 0, 0, 1, 1, 0, 0, 2, 1, 0, 0, 1, 1, 0, 0]),
  ];
  const start = { type: "objectgroup", objects: [{ name: "start", x: 8, y: -24, point: true }] };
  const inXml = chunks.map(({ x, data }) => `<chunk x="${x}" y="-4" width="4" height="4">${data.join()}</chunk>`);
  const maps = [
    tmj([{ ...GROUND, chunks }, { ...GROUND, chunks: [] }, start], { infinite: true }),
    tmx(
      [
        tileset(),
        `<layer><data encoding="csv">${inXml.join("")}</data></layer><layer><data encoding="csv"/></layer>`,
        objects(point(0, -2, 'name="start"')),
      ],
      'infinite="1"',
    ),
  ];
  for (const map of maps) expect((await imported(map)).drawing).toEqual(["####", "#.<#", "####"]);
});

test("groups pass on their offsets and their visibility", async () => {
  const pillar = layer("Pillar", ["1......", ".......", ".......", ".......", "......."], 'offsetx="16"');
  const map = (shown: number) =>
    tmx([
      tileset(),
      layer("Ground", ROOM),
      `<group offsetx="16" visible="${shown}"><group offsety="32">${pillar}${objects(point(2, 1, 'name="start"'))}</group></group>`,
    ]);
  expect((await imported(map(1))).drawing.slice(2, 4)).toEqual(["#.#...#", "#..<..#"]);
  const hidden = await imported(map(0));
  expect(hidden.drawing.slice(2, 4)).toEqual(["#.....#", "#..<..#"]);
  expect(hidden.skipped).toEqual([{ name: "Pillar", reason: "the layer is hidden." }]);
});

describe("outside files", () => {
  const using = (source: string, ...more: string[]) =>
    tmx([`<tileset firstgid="1" source="${source}"/>`, layer("Ground", ROOM), ...more]);

  test("a tileset's picture is found from the tileset's folder, in either format", async () => {
    const json = JSON.stringify(JSON.parse(tmj([])).tilesets[0]);
    for (const text of [tileset(undefined, ""), json]) {
      const made = await imported(using("..\\sets\\a.tsx"), { "../sets/a.tsx": text, "../sets/set.png": PICTURE });
      expect([made.problems, made.summary[1]]).toEqual([[], "Its walls come from the tiles' properties."]);
      expect(made.mod.files.has("tiles/map.png")).toBe(true);
    }
  });

  test("a missing tileset or picture is only a warning, and the mod holds no folder of its maker's", async () => {
    const sign = objects(point(1, 1, 'name="/home/ada/sign.txt"', { script: "C:\\Users\\ada\\sign.lua" }));
    const lacking = await imported(using("/home/ada/a.tsx", sign));
    expect(lines(lacking.problems)).toEqual([expect.stringMatching(/^map.tmx:3: the tileset "a.tsx" is missing/)]);
    const bare = await imported(using("/home/ada/a.tsx", sign), { "/home/ada/a.tsx": tileset(undefined, "") });
    expect(bare.problems).toMatchObject([
      { severity: "warning", message: expect.stringContaining('"set.png" is missing') },
    ]);
    for (const made of [lacking, bare]) expect([...made.mod.files.keys()].map(made.text).join()).not.toMatch(/\bada\b/);
  });

  test("nothing of a file that is no tileset, template or picture comes into the mod", async () => {
    const map = using("notes", tileset("", 'firstgid="2"'), objects('<object template="notes" x="20" y="20"/>'));
    const made = await imported(map, { notes: "{ my diary", "set.png": "my diary" });
    expect(made.problems.map(({ message }) => /is not a \w+/.exec(message)?.[0])).toEqual([
      "is not a tileset",
      "is not a template",
      "is not a PNG",
    ]);
    expect([...made.mod.files.keys()].map(made.text).join()).not.toContain("diary");
  });

  test("an object takes what it lacks from its template, whose tile is of the template's own tileset", async () => {
    const files = {
      "t/guard.tx":
        '<template><tileset firstgid="7" source="who.tsx"/><object gid="7" width="16" height="16"><properties><property name="hp" value="3"/><property name="asleep" value="true"/></properties></object></template>',
      "t/who.tsx": tileset('<tile id="0" type="kobold"/>', ""),
      "start.tj": JSON.stringify({ type: "template", object: { name: "start", point: true } }),
    };
    const placed =
      '<object template="t/guard.tx" x="32" y="48"><properties><property name="hp" value="5"/></properties></object><object template="start.tj" x="70" y="20"/>';
    const { map } = await levelOf(tmx([tileset(), layer("Ground", ROOM), objects(placed)]), files);
    expect(map.planned).toMatchObject([{ id: "base:kobold", x: 2, y: 2, fields: { hp: 5, asleep: true } }]);
    expect(map.entry).toEqual({ x: 4, y: 1 });
  });
});

describe("the map looks like itself", () => {
  /** The colour of a pixel of a cell, as the game would draw it from the mod's sheet. */
  async function drawn(...given: Parameters<typeof levelOf>) {
    const { map, mod, text, summary } = await levelOf(...given);
    const sheet = readRaster(mod.files.get("tiles/map.png") ?? new Uint8Array());
    if ("problem" in sheet) throw new Error(sheet.problem);
    const pixel = (x: number, y: number, across: number, down: number) => {
      const name = map.looks[map.terrain[y * map.width + x]].id.replace("m:", "");
      const [, column, row] = new RegExp(`"${name}", .*column = (\\d+), row = (\\d+)`).exec(text("init.lua")) ?? [];
      const at = 4 * ((16 * (Number(row) - 1) + down) * sheet.width + 16 * (Number(column) - 1) + across);
      return sheet.samples.subarray(at, at + 3).join();
    };
    return { map, pixel, summary };
  }
  const [GREEN, WHITE, BLUE] = ["0,200,0", "255,255,255", "0,0,200"];

  test("a tile is flipped on its diagonal first, and layers lie over each other", async () => {
    const flips = [0, 0x80000000, 0x40000000, 0x20000000, 0xa0000000].map((bits) => bits + 2);
    const ground = layer("Ground", ROOM).replace("2,2,2,2,2", flips.join());
    const over = layer("Over", [".......", ".......", ".4.....", ".......", "......."], 'opacity="0.5"');
    const { pixel } = await drawn(tmx([tileset(), ground, over]), { "set.png": PICTURE });
    const corners = [
      [15, 0],
      [0, 0],
      [15, 15],
      [0, 15],
      [15, 15],
    ];
    expect(corners.map(([x, y], index) => pixel(1 + index, 1, x, y))).toEqual(corners.map(() => WHITE));
    expect([pixel(0, 0, 5, 5), pixel(1, 2, 5, 0), pixel(1, 2, 5, 1)]).toEqual(["200,0,0", "0,100,100", GREEN]);
  });

  test("a tall tile of a collection stands on its cell, and only its shape blocks", async () => {
    const trees =
      '<tileset firstgid="5" tilewidth="16" tileheight="32" columns="0"><tile id="3"><image source="tree.png" trans="ff00ff"/><objectgroup><object x="4" y="22" width="8" height="8"/></objectgroup></tile></tileset>';
    const picture = png(16, 32, (x) => (x < 8 ? [255, 0, 255, 255] : [0, 0, 200, 255]));
    const over = layer("Trees", [".......", ".......", ".......", ".8.....", "......."]);
    const { map, pixel } = await drawn(tmx([tileset(), trees, layer("Ground", ROOM), over]), {
      "set.png": PICTURE,
      "tree.png": picture,
    });
    expect([pixel(1, 1, 12, 9), pixel(1, 2, 12, 9), pixel(1, 2, 2, 9), pixel(1, 3, 12, 9)]).toEqual([
      GREEN,
      BLUE,
      GREEN,
      BLUE,
    ]);
    expect(map.rows.slice(2, 4)).toEqual(["#..<..#", "##....#"]);
  });

  test("with more looks than a level has terrains, a cell takes the nearest, and stays a wall or a floor", async () => {
    const picture = png(320, 320, (x, y) => [12 * (x >> 4), 12 * (y >> 4), 0, 255]);
    const data = Array.from({ length: 400 }, (_, cell) => cell + 1);
    const isWall = (cell: number) => cell < 20 || cell >= 380 || (cell + 1) % 20 < 2;
    const tiles = data.flatMap((_, id) => (isWall(id) ? `<tile id="${id}">${SOLID}</tile>` : []));
    const parts = [
      tileset(tiles.join("")).replace('width="64" height="16"', ""),
      `<layer><data encoding="csv">${data.join()}</data></layer>`,
    ];
    const { map, pixel, summary } = await drawn(tmx(parts, 'width="20" height="20"'), { "set.png": picture });
    expect(summary[2]).toMatch(/more looks than a level has terrains, so 151 cells/);
    for (let cell = 0; cell < 400; cell++) {
      const [x, y] = [cell % 20, Math.floor(cell / 20)];
      const [red, green] = pixel(x, y, 0, 0).split(",").map(Number);
      expect(Math.abs(red - 12 * x) + Math.abs(green - 12 * y)).toBeLessThanOrEqual(12);
      expect(map.rows[y][x] === "#").toBe(isWall(cell));
    }
  });
});

describe("a refusal names the file and the line", () => {
  const room = tmx([tileset(), layer("Ground", ROOM)]);
  const zeros = new Uint8Array(4_000_000);
  /** Blocks that each repeat a byte 131,072 times, in a frame that asks for a window of 1 GB. */
  const zstdBomb = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 2, 0, 0x10, 0, 3, 0, 0x10, 0);
  test.each([
    ["isometric", room.replace("orthogonal", "isometric"), /^map.tmx:2: this map is isometric\. .* only orthogonal/],
    ["a cut file", room.slice(0, -30), /^map.tmx:9: the file is cut short/],
    ["a wrong tag", room.replace("</layer>", "</lair>"), /^map.tmx:10: not valid XML/],
    ["an entity", room.replace("<map", '<!DOCTYPE map [\n<!ENTITY a "aaaa">]><map'), /^map.tmx:3: .*no XML entities/],
    ["a word among numbers", room.replace("1,2,2", "1,x2,2"), /^map.tmx:6: "x2" is no tile's number/],
    ["a tile too few", room.replace("1,2,2", "1,2"), /^map.tmx:4: the layer has 34 tiles here, but its size says 35/],
    ["a tile of no tileset", room.replace('firstgid="1"', 'firstgid="2"'), /^map.tmx:4: .*tile 1, which is in none/],
    ["a huge map", room.replace('width="7"', 'width="1001"'), /^map.tmx:2: the map is 1001×5 cells/],
    [
      "a huge layer",
      room.replace('"Ground" width="7"', '"Ground" width="4000000"'),
      /^map.tmx:4: .*at most 16000000 cells/,
    ],
    ["bad base64", packed("", "@@@@"), /^map.tmx:4: the data here is not base64/],
    ["an unknown compression", packed("lzma", "AAAA"), /^map.tmx:4: the compression "lzma"/],
    ["more than its size in gzip", packed("gzip", base64(gzipSync(zeros))), /^map.tmx:4: .*not the 20 tiles/],
    ["more than its size in zlib", packed("zlib", base64(zlibSync(zeros))), /^map.tmx:4: .*not the 20 tiles/],
    ["more than its size in zstd", packed("zstd", base64(zstdBomb)), /^map.tmx:4: .*not the 20 tiles/],
    [
      "broken JSON",
      tmj([{ ...GROUND, data: RING }]).replace('"firstgid":', '"firstgid"'),
      /^map.tmx:39: not valid JSON/,
    ],
    ["a fraction in JSON", tmj([{ ...GROUND, data: RING.with(2, 1.5) }]), /^map.tmx:16: "1.5" is no tile's number/],
    ["no open cell", room.replaceAll("2,", "1,"), /^map.tmx:2: every cell of the map is a wall/],
  ])("%s", async (_, map, message) => {
    const made = await importTiled(map);
    expect(["mod" in made, lines(made.problems)]).toEqual([false, [expect.stringMatching(message)]]);
  });

  test("a broken tileset is blamed itself", async () => {
    const map = tmx(['<tileset firstgid="1" source="a.tsx"/>', layer("Ground", ROOM)]);
    const made = await importTiled(map, { "a.tsx": '<tileset>\n<tile id="first"/></tileset>' });
    expect(lines(made.problems)).toEqual([`a.tsx:2: the tile's "id" is "first", but must be a number.`]);
    expect(await wallsOf(map, { "a.tsx": tileset(undefined, "") })).toEqual(ROOM_WALLS);
  });
});

test("a map is told by its contents, and other XML and JSON are no maps", () => {
  const nameOf = (text: string) => foreignFormatOf(encodeText(text))?.name;
  const commented = tmx([]).replace("<map", '<!-- <b> --><!DOCTYPE map SYSTEM "map.dtd">\n<map');
  expect([commented, tmj([])].map(nameOf)).toEqual(["tiled", "tiled"]);
  expect([tileset(), '<map name="image"/>', '{ "layers": [] }'].map(nameOf)).toEqual([undefined, undefined, undefined]);
});
