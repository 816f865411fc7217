import { resolve } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "../support/command.ts";

const inCorpus = (name: string) => resolve(process.env["TALLOW_CORPUS"] ?? "", "tiled", name);

test.each([
  ["mana-world/maps/009-3.tmx", 4329],
  ["examples/forest/forest.tmx", 618],
  ["examples/sewer_automap/sewers.tmx", 208],
])("%s becomes a level with %i open cells", (name, open) => {
  const { json } = workspace();
  const { status, recipe } = json("import", inCorpus(name), "--out", "theirs");
  expect([status, json("check", "theirs").problems]).toEqual([0, []]);
  expect(json("map", recipe, "--mod", "theirs").maps[0].rows.join("").replaceAll("#", "")).toHaveLength(open);
});

test("a hexagonal map is refused", () => {
  const { status, problems } = workspace().json("import", inCorpus("examples/hexagonal-mini.tmx"), "--out", "theirs");
  expect([status, problems]).toMatchObject([1, [{ line: 2, message: expect.stringContaining("only orthogonal") }]]);
});
