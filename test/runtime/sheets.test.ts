import { describe, expect, test } from "vitest";
import { terrainOffset } from "../../editor/render/tile-picking.ts";
import type { MapView } from "../../src/protocol/frame.ts";
import { base, Game, load, mod, needs, tiny } from "../support/mods.ts";
import { png } from "../support/pictures.ts";

const SHEET = png(64, 32);
const DEFINE = 'define.sheet("tiles", { file = "tiles/sheet.png", size = 16 })\n';
const wolf = (tile: string) => `define.monster("wolf", { name = "Wolf", glyph = "w",\ntile = ${tile} })\n`;
const art = (init: string | Record<string, string>, bytes: Uint8Array = SHEET, manifest = {}) =>
  mod("m", { ...(typeof init === "string" ? { "init.lua": init } : init), "tiles/sheet.png": bytes }, manifest);

describe("a problem is a warning on its line", () => {
  const flipped = SHEET.map((byte, at) => (at === 45 ? byte ^ 1 : byte));
  test.each([
    ["a GIF", Buffer.from("GIF89a".padEnd(40)), "is not a PNG inside. Save it as one."],
    ["empty", new Uint8Array(), "is not a PNG inside. Save it as one."],
    ["cut short", SHEET.subarray(0, 50), "is cut short. Copy or save it again."],
    ["wrong by a bit", flipped, "is damaged inside. Save it again from the program that drew it."],
    ["too large", png(2049, 16), "is 2049×16. A sheet is at most 2048 pixels on a side."],
    ["smaller than a cell", png(8, 8), "is 8×8, which holds no cell of 16×16."],
  ])("a sheet that is %s", (_, bytes, warning) => {
    const game = new Game(tiny(art(DEFINE + wolf('{ sheet = "tiles", column = 99 }'), bytes)));
    expect(game.problems).toEqual([`m/init.lua:1: "tiles/sheet.png" ${warning}`]);
    expect(game.wait().frame.turn).toBe(1);
  });

  test("a misspelt file", () => {
    expect(load(tiny(art('define.sheet("tiles", {\nfile = "tiles/shet.png" })'))).problems).toEqual([
      'm/init.lua:2: this mod has no PNG "tiles/shet.png". Did you mean "tiles/sheet.png"?',
    ]);
  });

  test.each([
    ["column = 4, row = 2", undefined],
    ["column = 4, frames = 5", undefined],
    ["column = 5", ", so column 5, row 1 is outside it."],
    ["row = 3", ", so column 1, row 3 is outside it."],
    [
      "row = 2, frames = 2, variants = 3",
      ". This tile needs 6 cells from column 1, row 2, and the sheet ends after 4.",
    ],
  ])("the cells of { %s }, once for all that inherit them", (cells, warning) => {
    const init = `${DEFINE}${wolf(`{ sheet = "tiles", ${cells} }`)}define.monster("cub", { extends = "wolf" })`;
    const has = 'm/init.lua:3: the sheet "m:tiles" has 4 columns and 2 rows of 16×16 pixels';
    expect(load(tiny(art(init))).problems).toEqual(warning ? [has + warning] : []);
  });

  test("margin and spacing count, and cells need not be square", () => {
    const define =
      'define.sheet("tiles", { file = "tiles/sheet.png", width = 20, height = 30, margin = 2, spacing = 1 })';
    expect(load(tiny(art(`${define}\n${wolf('{ sheet = "tiles", column = 4 }')}`))).problems).toEqual([
      expect.stringContaining("has 3 columns and 1 row of 20×30 pixels"),
    ]);
  });

  test("a status's tile, and joins on a monster", () => {
    const status = 'define.status("furry", { name = "Furry", modifies = { tile = "wolf.png" } })';
    expect(load(tiny(art(DEFINE + wolf('{ sheet = "tiles", joins = true }') + status, png(256, 16)))).problems).toEqual(
      [
        'm/init.lua:3: "joins" works only on terrain.',
        `m/init.lua:4: this mod has no PNG "wolf.png". It must be in the mod's folder, and under 8 MB.`,
      ],
    );
  });
});

describe("a tile reaches the frame", () => {
  const CELL = '{ sheet = "tiles", column = 3, row = 1, frames = 2 }';
  const spawn = "local wolf = world.player.location:spawn('m:wolf', world.player, VALUES)";
  const atStart = (code: string, values = "{}") =>
    `on("start", function() ${spawn.replace("VALUES", values)} ${code} end)`;

  describe.each([
    [CELL, { cells: expect.objectContaining({ column: 3, row: 1, frames: 2 }) }],
    ['"tiles/sheet.png"', {}],
  ])("as %s", (tile, shown) => {
    test.each([
      ["its definition", wolf(tile) + atStart("")],
      ["an assignment", wolf("nil") + atStart(`wolf.tile = ${tile}`)],
      ["a spawn's values", wolf("nil") + atStart("", `{ tile = ${tile} }`)],
      [
        "a status",
        `${wolf("nil")}define.status("s", { name = "S", modifies = { tile = ${tile} } })${atStart('wolf:add_status("s", 9)')}`,
      ],
    ])("from %s, and through a save", (_, init) => {
      const game = new Game(tiny(art(DEFINE + init)));
      expect(game.problems).toEqual([]);
      const expected = { mod: "m", path: "tiles/sheet.png", ...shown };
      expect(game.all("m:wolf")[0]?.tile).toMatchObject(expected);
      expect(new Game(game.mods, game.save).all("m:wolf")[0]?.tile).toMatchObject(expected);
    });

    test("from an edit file", () => {
      const monsters = `N: 1 : Wolf\nG: w : #ffffff\nI: 3 : 0 : 1 : 10\nX: tile = ${tile}\n`;
      const { problems, fields } = load(
        base(art({ "init.lua": DEFINE, "monsters/a.txt": monsters }, SHEET, needs("base"))),
      );
      expect(problems).toEqual([]);
      const expected = tile === CELL ? expect.objectContaining({ sheet: "m:tiles", column: 3 }) : "tiles/sheet.png";
      expect(fields("monster", "m:wolf")?.["tile"]).toEqual(expected);
    });
  });

  test("another mod may use a sheet, patch a tile in, or give the sheet a picture of its own", () => {
    const first = art(DEFINE + wolf("nil") + atStart(""));
    const tileWith = (init: string) =>
      new Game(tiny(first, mod("n", { "init.lua": init, "new.png": SHEET }, needs("m")))).all("m:wolf")[0]?.tile;
    const patch = `patch.monster("m:wolf", { tile = ${CELL} })`;
    expect(tileWith(patch)).toMatchObject({ mod: "m", path: "tiles/sheet.png" });
    expect(tileWith('patch.monster("m:wolf", { tile = "new.png" })')).toEqual({ mod: "n", path: "new.png" });
    expect(tileWith(`${patch} patch.sheet("tiles", { file = "new.png" })`)).toMatchObject({
      mod: "n",
      path: "new.png",
    });
  });

  test.each([
    ["a status", 'define.status("s", { name = "S", LENDS })', 'wolf:add_status("s", 9)'],
    ["an item", 'define.item("i", { name = "I", glyph = "i", LENDS })', 'wolf:give("i").equipped = true'],
    ["a flag", 'define.flag("F", { description = "F", LENDS })', 'wolf.flags = { "F" }'],
  ])("a PNG that %s lends is its own mod's, though others have that path", (lender, define, code) => {
    // A definition's own tile would overrule a flag.
    const first = art(wolf(lender === "a flag" ? "nil" : '"tiles/sheet.png"'));
    const init = define.replace("LENDS", 'modifies = { tile = "tiles/sheet.png" }') + atStart(code);
    const second = mod("n", { "init.lua": init, "tiles/sheet.png": SHEET }, needs("m"));
    const game = new Game(tiny(first, second, mod("o", { "tiles/sheet.png": SHEET }, needs("n"))));
    expect(game.problems).toEqual([]);
    for (const each of [game, new Game(game.mods, game.save)])
      expect(each.all("m:wolf")[0]?.tile).toEqual({ mod: "n", path: "tiles/sheet.png" });
  });

  test("tiles are preferred once a mod brings pictures, and not for base alone", () => {
    const prefers = (...init: string[]) =>
      new Game(base(...init.map((each) => art(each, SHEET, needs("base"))))).frame.map?.prefersTiles;
    expect(prefers()).toBeUndefined();
    expect(prefers(DEFINE.replace("size = 16", "turns_tiles_on = false"))).toBeUndefined();
    expect(prefers(DEFINE)).toBe(true);
    expect(prefers(wolf('"tiles/sheet.png"'))).toBe(true);
  });
});

describe("the cell that is drawn", () => {
  const TERRAINS = `${DEFINE}
    define.terrain("own", { extends = "wall", tile = { sheet = "tiles", joins = true } })
    define.terrain("pond", { name = "pond", glyph = "~", tile = { sheet = "tiles", row = 2, joins = { "bridge" } } })
    define.terrain("busy", { extends = "wall", tile = { sheet = "tiles", joins = true, frames = 2, variants = 3 } })`;
  const IDS = {
    o: "own",
    p: "pond",
    b: "busy",
    "#": "wall",
    "+": "door",
    "'": "open_door",
    T: "oak",
    "=": "bridge",
    ".": "floor",
  };
  const paint = Object.values(IDS).map(
    (id, x) => `world.player.location:set_terrain({ x = ${x + 2}, y = 2 }, "${id}")`,
  );
  const game = new Game(
    base(art(`${TERRAINS} on("start", function() ${paint.join(" ")} end)`, png(256, 96), needs("base"))),
  );
  const level = game.simulation.view({ reveal: true }).map!;

  /** A space is unknown. */
  function drawn(...rows: string[]): MapView {
    const known = (key: string) => (key === " " ? 0 : level.terrain[level.width + 1 + Object.keys(IDS).indexOf(key)]!);
    return { ...level, width: rows[0]!.length, height: rows.length, terrain: Uint16Array.from(rows.join(""), known) };
  }

  test.each([
    ["alone", ["...", ".o.", "..."], 0],
    ["north 1, east 2", [".o.", ".oo", "..."], 3],
    ["south 4, west 8", ["...", "oo.", ".o."], 12],
    ["a wall joins other walls and doors, open or shut, but no tree", [".#.", "'o+", ".T."], 11],
    ["an unknown cell counts as alike", [". .", ".o.", "..."], 1],
    ["a list names all that is joined", [".p.", "+p=", ".#."], 3],
  ])("%s", (_, rows, offset) => {
    expect(game.problems).toEqual([]);
    expect(terrainOffset(drawn(...rows), 4, undefined)).toBe(offset);
  });

  test("the level's edge counts as alike, and rows do not wrap", () => {
    expect(terrainOffset(drawn("o.", ".."), 0, undefined)).toBe(9);
    expect(terrainOffset(drawn("..", ".o"), 3, undefined)).toBe(6);
    expect(terrainOffset(drawn("..", "o.", ".."), 2, undefined)).toBe(8);
  });

  test("frames run inside joins, and joins inside variants, which keep to their cells of the level", () => {
    const wall = drawn("b".repeat(40));
    const offsets = (map: MapView, time: number) =>
      Array.from(map.terrain, (_, cell) => terrainOffset(map, cell, time));
    expect(new Set(offsets(wall, 0))).toEqual(new Set([30, 62, 94]));
    expect(offsets(wall, 400)).toEqual(offsets(wall, 0).map((offset) => offset + 1));
    expect(offsets(wall, 800)).toEqual(offsets(wall, 0));
    expect(offsets({ ...wall, corner: { x: 5, y: 0 } }, 0).slice(0, 35)).toEqual(offsets(wall, 0).slice(5));
  });
});

test("base gives a mod's wall its tile, unless the wall has an icon or has cleared it", () => {
  const walls = `define.terrain("ice", { extends = "wall" })
    define.terrain("bones", { extends = "wall", icon = "skull" })
    define.terrain("plain", { extends = "wall", tile = false })`;
  const { fields } = load(base(mod("m", walls, needs("base"))));
  expect(["ice", "bones", "plain"].map((id) => fields("terrain", `m:${id}`)?.["tile"])).toEqual([
    expect.objectContaining({ sheet: "base:dungeon", tinted: true }),
    undefined,
    undefined,
  ]);
});

test.each(['tile = "tiles/sheet.png"', 'icon = "skull"'])("trees keep their pictures when the wall gets %s", (look) => {
  const { fields, problems } = load(base(art(`patch.terrain("wall", { ${look} })`, SHEET, needs("base"))));
  const pictureOf = (id: string) => fields("terrain", id)?.["tile"] ?? fields("terrain", id)?.["icon"];
  expect(problems).toEqual([]);
  expect(["base:brick_wall", "base:oak", "base:pine"].map(pictureOf)).toEqual([
    look.split('"')[1],
    expect.objectContaining({ sheet: "base:dungeon", column: 5, row: 9 }),
    expect.objectContaining({ sheet: "base:dungeon", column: 6, row: 9 }),
  ]);
});

test("a tree takes the icon or the tile that a mod gives to it", () => {
  const init = 'patch.terrain("oak", { icon = "skull" }) patch.terrain("pine", { tile = "tiles/sheet.png" })';
  const { fields, conflicts } = load(base(art(init, SHEET, needs("base"))));
  expect(["base:oak", "base:pine"].map((id) => fields("terrain", id)?.["tile"])).toEqual([
    undefined,
    "tiles/sheet.png",
  ]);
  expect(conflicts).toEqual([]);
});
