import { expect, test } from "vitest";
import { hasTiled, runTiled } from "../../scripts/tiled.ts";
import { exportMap } from "../../src/formats/picture/map-export.ts";
import type { GeneratedMap, MapThing } from "../../src/protocol/maps.ts";
import { world } from "../levels/world.ts";
import { workspace } from "../support/command.ts";
import { levelOf } from "./importing.ts";

const { lab } = world();
const VAULTED = "layoutstyle cave\nxsize 50\nysize 30\nvaults 3\ndungeon_depth 9\ndifficulty 6\ntreasureoptions 95";

function generate(text: string, seed: string, depth?: number): GeneratedMap {
  const { map, problems } = lab.generate({ source: { type: "text", text }, seed, depth });
  if (map === undefined) throw new Error(JSON.stringify(problems));
  return map;
}

/** All that an export holds, in an order that does not depend on how the level was made. */
function essence(map: GeneratedMap) {
  const thing = ({ id, name, fields: { count = 1, ...fields }, contents }: MapThing): object => ({
    id,
    name,
    count,
    fields,
    contents: contents.map(thing),
  });
  const sorted = (list: readonly object[]) =>
    list
      .map((it) =>
        JSON.stringify(it, (_, value) =>
          value?.constructor === Object
            ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
            : value,
        ),
      )
      .sort();
  return {
    facts: [map.name, map.width, map.height, map.difficulty, map.entry],
    terrain: Array.from(map.terrain, (look) => map.looks[look].id).join(),
    things: sorted(map.planned.map((it) => ({ ...thing(it), x: it.x, y: it.y }))),
    locks: sorted(map.locks),
    secrets: sorted(map.secrets),
    oneWays: sorted(map.oneWays ?? []),
    exits: sorted(map.exits.map(({ x, y, role }) => ({ x, y, role }))),
  };
}

/** Exports a map, has Tiled save it under this name, and imports that. */
function throughTiled(map: GeneratedMap, name: string, edit = (text: string) => text) {
  const [tmj, picture] = exportMap(map, "tiled", "out.tmj");
  const { path, read } = workspace({
    [tmj.name]: edit(new TextDecoder().decode(tmj.bytes)),
    [picture.name]: picture.bytes,
  });
  expect(runTiled("--export-map", path(tmj.name), path(name)).status).toBe(0);
  return levelOf(read(name), { [picture.name]: picture.bytes });
}

test("an export names the version of Tiled, and comes back unchanged", async () => {
  const map = generate(VAULTED, "2");
  const [{ bytes }] = exportMap(map, "tiled", "out.tmj");
  expect(JSON.parse(new TextDecoder().decode(bytes)).tiledversion).toMatch(/^1\.10\./);
  expect(essence((await levelOf(bytes)).map)).toEqual(essence(map));
});

test("one-way ways and short cuts come back", async () => {
  const map = generate("layoutstyle cyclic\npatterns plunge\nxsize 50\nysize 30\ndungeon_depth 2", "1");
  expect(new Set(map.oneWays?.map(({ isShortcut }) => isShortcut)).size).toBe(2);
  const back = await levelOf(exportMap(map, "tiled", "out.tmj")[0].bytes);
  expect([essence(back.map), back.skipped]).toEqual([essence(map), []]);
});

test.skipIf(!hasTiled()).each(["back.tmx", "back.tmj"])(
  "an export comes back unchanged from Tiled as %s",
  async (name) => {
    const [first, second] = [generate(VAULTED, "1"), generate(VAULTED, "3", 2)];
    const held = [first, second].flatMap(({ planned }) => planned.flatMap(({ contents }) => contents));
    expect([first.locks.length, first.secrets.length, second.exits.length - 1]).not.toContain(0);
    expect(["count", "unlocks"].map((field) => held.some(({ fields }) => field in fields))).toEqual([true, true]);

    const back = await throughTiled(first, name);
    expect([essence(back.map), back.skipped, back.problems]).toEqual([essence(first), [], []]);
    // A level with a way back is the second of its recipe.
    expect(essence((await throughTiled(second, name)).mapAt(2).map ?? first)).toEqual(essence(second));
  },
);

test.skipIf(!hasTiled())("an export that was edited comes back with the edits", async () => {
  const map = generate(
    "layoutstyle cave\nxsize 30\nysize 20\ndungeon_depth 2\ndecorstyle none\ntreasureoptions 32",
    "1",
  );
  const open = [...map.rows.join("").matchAll(/(?<=\.)\.(?=\.)/g)].map(({ index }) => ({
    x: index % 30,
    y: Math.floor(index / 30),
  }));
  const [walled, copy, exit] = open.filter(({ x, y }) => !map.planned.some((it) => it.x === x && it.y === y));
  const monster = map.planned.find(({ kind }) => kind === "monster");
  const back = await throughTiled(map, "edited.tmx", (text) => {
    const document = JSON.parse(text);
    const [terrain, things, marks] = document.layers;
    terrain.data[walled.y * 30 + walled.x] = terrain.data[0];
    const kept = things.objects.find(({ type }: { type: string }) => type === "monster");
    // A tile that is dragged in from the tileset has no properties of its own.
    things.objects = [
      { ...kept, name: "Old Tom" },
      { id: 900, gid: kept.gid, x: 16 * copy.x, y: 16 * copy.y + 16, width: 16, height: 16, visible: true },
    ];
    Object.assign(
      marks.objects.find(({ type }: { type: string }) => type === "exit"),
      { x: 16 * exit.x + 3, y: 16 * exit.y - 2 },
    );
    return JSON.stringify(document);
  });
  expect(back.map.rows[walled.y][walled.x]).toBe("#");
  expect(back.map.exits).toMatchObject([exit]);
  expect(back.map.looks[back.map.terrain[exit.y * 30 + exit.x]].glyph).toBe(">");
  expect(back.map.planned).toHaveLength(2);
  expect(back.map.planned).toContainEqual(expect.objectContaining({ id: monster?.id, name: "Old Tom", x: monster?.x }));
  expect(back.map.planned).toContainEqual(expect.objectContaining({ id: monster?.id, name: monster?.name, ...copy }));
});
