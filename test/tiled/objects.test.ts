import { expect, test } from "vitest";
import { parseVault, writeVault } from "../../src/formats/vault/vault.ts";
import { imported, levelOf } from "./importing.ts";
import { layer, objects, point, ROOM, tileset, tmx } from "./samples.ts";

const CELLS = ["1111111", "1221221", "1221221", "1221221", "1111111"];
const within = (rows: string[], ...placed: string[]) =>
  tmx([tileset(), layer("Ground", rows), objects(placed.join("\n"))]);

test.each([
  ['name="PlayerStart"', "<"],
  ['name="Starting Point"', "<"],
  ['name="Ada" class="spawn"', "<"],
  ['name="player-start" type="Location"', "<"],
  ['name="To the cellar" type="warp"', ">"],
  ['name="stairs_down"', ">"],
  ['name="north door"', "+"],
  ['name="exit sign"', "a"],
  ['name="kobold" type="spawn"', "a"],
])("an object with %s is drawn as %s", async (attributes, character) => {
  expect((await imported(within(ROOM, point(1, 1, attributes)))).drawing[1][1]).toBe(character);
});

test("objects become the entry, the exit, a locked door, monsters, items and anchors", async () => {
  const { map, skipped, anchors } = await levelOf(
    within(
      CELLS,
      point(1, 1, 'name="start"'),
      '<object type="exit" x="80" y="48" width="16" height="16"/>',
      point(3, 2, 'type="door"', { lock: "brass" }),
      point(1, 3, 'name="key"', { unlocks: "brass" }),
      point(4, 1, 'name="Grave Robber 2" type="enemy"', { hp: "3", mood: "sour", speed: "fast" }),
      point(5, 1, 'type="item"', { item: "HealingPotion" }),
      point(4, 3, 'name="chest"', { contents: "dagger, long sword" }),
      point(2, 1, 'name="Slime &amp; Co&#46;" type="spawn"', { monster_id: "5" }),
      '<object name="round" x="72" y="40"><polyline points="0,0 16,0"/></object>',
      '<object id="9" x="16" y="16" width="16" height="16"><text>Hello</text></object>',
    ),
  );
  expect(map.rows).toEqual(["#######", "#<.#..#", "#..D..#", "#..#.>#", "#######"]);
  expect(map.locks).toEqual([{ x: 3, y: 2, lock: "brass" }]);
  expect(map.planned.map(({ id, x, y, fields, contents }) => [id, x, y, fields, contents.map((it) => it.id)])).toEqual([
    ["base:healing_potion", 5, 1, {}, []],
    ["base:key", 1, 3, { unlocks: "brass" }, []],
    ["base:chest", 4, 3, {}, ["base:dagger", "base:long_sword"]],
    ["base:grave_robber", 4, 1, { hp: 3 }, []],
  ]);
  expect(anchors()).toEqual(["Slime & Co. 2,1", "round1 4,2", "round2 5,2"]);
  expect(skipped.map(({ name, reason }) => `${name}: ${reason}`).sort()).toEqual([
    "Grave Robber 2: no counterpart for its properties: mood, speed.",
    'Slime & Co.: the game has no such monster or item. Its place is the anchor "Slime & Co.". No counterpart for its properties: monster_id.',
    "object 9: a level has no text.",
  ]);
});

test.each([
  ["its bottom left", "", 'x="32" y="48"', { x: 2, y: 2 }],
  ["the point that its tileset names", 'objectalignment="topright"', 'x="32" y="48"', { x: 1, y: 3 }],
  ["its bottom left, round which it turns", "", 'x="32" y="48" rotation="90"', { x: 2, y: 3 }],
])("a tile object is placed by %s", async (_, alignment, place, cell) => {
  const set = tileset('<tile id="0" type="wall"/><tile id="3" type="start"/>', `firstgid="1" ${alignment}`);
  const { drawing } = await imported(tmx([set, layer("Ground", ROOM), objects(`<object gid="4" ${place}/>`)]));
  expect(drawing[cell.y].indexOf("<")).toBe(cell.x);
});

test("what would keep the level from being made is left out, and listed", async () => {
  const apart = await levelOf(
    within(CELLS, point(1, 1, 'name="start"'), point(4, 1, 'name="exit"'), point(90, 1, 'name="kobold"')),
  );
  expect([apart.map.exits, apart.skipped.map(({ name }) => name)]).toEqual([[], ["kobold", "exit"]]);
  const door = point(3, 2, 'name="door"', { lock: "brass" });
  const stuck = await levelOf(
    within(CELLS, point(1, 1, 'name="start"'), door, point(4, 1, 'name="key"', { unlocks: "brass" })),
  );
  expect([stuck.map.locks, stuck.skipped.map(({ name }) => name)]).toEqual([[], ['lock "brass"']]);
});

test("an exit takes the place of a door on its cell", async () => {
  const { map } = await levelOf(
    within(ROOM, point(1, 1, 'name="start"'), point(5, 1, 'name="door"'), point(5, 1, 'name="exit"')),
  );
  expect(map.rows[1]).toBe("#<...>#");
});

test("a thing in a wall or on another moves to the nearest free cell", async () => {
  const kobolds = [point(0, 2, 'name="kobold"'), point(5, 1, 'name="kobold"'), point(5, 1, 'name="kobold"')];
  const { map, text } = await levelOf(within(ROOM, ...kobolds));
  expect(map.planned.map(({ x, y }) => `${x},${y}`)).toEqual(["4,1", "5,1", "1,2"]);
  expect(text("import-report.txt")).toContain("kobold: moved to 2,3");
});

test("a vault that its file cannot hold is written in Lua", async () => {
  const { map, mod } = await levelOf(
    within(ROOM, point(1, 1, 'name="kobold"', { name: "&quot;Red&quot;, | the ]] Bold" })),
  );
  expect([map.planned[0].name, mod.files.has("vaults/map.vault")]).toEqual(['"Red", | the ]] Bold', false]);
});

test("a legend's contents can be stacks", () => {
  const text = "c = item chest, contents gold*30 dagger\n\nmap\nc\n";
  const { vault } = parseVault(text);
  expect(vault.legend).toEqual({ c: { item: "chest", contents: ["gold", "dagger"], counts: [30, 1] } });
  expect(writeVault(vault)).toBe(text);
});
