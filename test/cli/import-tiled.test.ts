import { expect, test } from "vitest";
import { workspace } from "../support/command.ts";
import { layer, objects, PICTURE, point, ROOM, tileset, tmx } from "../tiled/samples.ts";

test("a Tiled map becomes a mod that passes check, and its recipe shows it and can be played", () => {
  const marks = objects(
    point(1, 1, 'name="start"') + point(5, 3, 'name="exit"') + point(2, 2, 'name="Blorp" type="enemy"'),
  );
  const map = tmx(['<tileset firstgid="1" source="../sets/set.tsx"/>', layer("Ground", ROOM), marks]);
  const { json } = workspace({ "maps/Old Well.tmx": map, "sets/set.tsx": tileset("", ""), "sets/SET.PNG": PICTURE });
  expect(json("import", "maps/Old Well.tmx", "--out", "well", "--walls", "1")).toMatchObject({
    status: 0,
    format: "tiled-tmx",
    imported: 1,
    recipe: "well:old_well",
    skipped: [{ name: "Blorp" }],
    problems: [],
  });
  expect(json("check", "well")).toMatchObject({ status: 0, problems: [] });
  expect(json("map", "well:old_well", "--mod", "well").maps[0].rows).toEqual([
    "#######",
    "#<....#",
    "#.....#",
    "#....>#",
    "#######",
  ]);
  expect(json("run", "--mod", "well", "--at", "well:old_well", "--turns", "20")).toMatchObject({
    status: 0,
    problems: [],
  });
});

test("a tileset is refused as one, and a map with a name that Windows forbids can be packed", () => {
  const { json } = workspace({ "set.tsx": tileset("", ""), "aux.tmx": tmx([tileset(), layer("Ground", ROOM)]) });
  expect(json("import", "set.tsx", "--out", "x").problems).toMatchObject([
    { message: expect.stringContaining("is a tileset") },
  ]);
  expect(json("import", "aux.tmx", "--out", "x")).toMatchObject({ status: 0, recipe: "x:map" });
  expect(json("pack", "x")).toMatchObject({ status: 0, problems: [] });
});
