import { expect } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { dropPaths } from "../support/browser.ts";
import { test } from "../support/maps.ts";
import { layer, objects, PICTURE, point, ROOM, tileset, tmx } from "../tiled/samples.ts";

const ROCKS = layer("Rocks", [".......", ".......", "...3...", ".......", "......."]);
const MAP = tmx([
  '<tileset firstgid="1" source="../sets/set.tsx"/>',
  layer("Ground", ROOM),
  ROCKS,
  objects(point(5, 1, 'name="kobold"')),
]);

/** Writes a map with its tileset and its picture, and gives their paths. */
function project(tiles?: string) {
  const files = { "maps/well.tmx": MAP, "sets/set.tsx": tileset(tiles, ""), "sets/set.png": PICTURE };
  return Object.entries(files).map(([name, contents]) => {
    const path = test.info().outputPath("project", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return path;
  });
}

test("Maps asks for the walls of a dropped map, shows it as a draft, and plays it", async ({ maps, page }) => {
  await maps.open();
  const files = project("");
  const dialog = page.getByRole("dialog", { name: "The walls of well.tmx" });
  await dropPaths(page, ...files);
  await maps.button("Cancel").click();
  await dropPaths(page, ...files);
  await expect(dialog.getByRole("button", { pressed: true })).toHaveAccessibleName("Tile 1: set");
  await expect(dialog.getByRole("status")).toHaveText("Walls: 20 of 35 cells.");
  await maps.button("Tile 2: set").click();
  await expect(maps.button("Import")).toBeDisabled();
  await maps.button("Tile 2: set").click();
  await dialog.getByRole("img").click();
  await expect(dialog.getByRole("status")).toHaveText("Walls: 21 of 35 cells.");
  await maps.isAccessible();
  await maps.shoot("tiled-walls");
  await maps.button("Import").click();

  await expect(page).toHaveURL(/recipe=well%3Awell/);
  await expect(maps.fact("Size")).toHaveText("7 × 5");
  await expect(maps.fact("Open share")).toHaveText("40%");
  await expect(maps.fact("Monsters")).toHaveText("1");
  await expect(page.getByText("neither a recipe")).toBeHidden();
  await maps.button("Play this level").click();
  await expect(maps.button("Show glyphs")).toBeVisible();
});

test("the Workshop makes a draft of a folder with a map in it", async ({ maps, page }) => {
  await page.goto("./#/workshop");
  await expect(page.getByRole("region", { name: "Editor" })).toBeVisible();
  await dropPaths(page, dirname(dirname(project()[0])));
  await expect(page.getByText("Imported well as a new draft.")).toBeVisible();
  await expect(page.getByRole("treeitem", { name: "well.png" })).toBeVisible();
  await maps.shoot("tiled-workshop");
});

test("Mods and Play install a map that comes alone", async ({ maps, page }) => {
  const [map] = project();
  for (const [view, ready] of [
    ["mods", "Add a zip"],
    ["play?seed=1", "Show tiles"],
  ]) {
    await page.goto(`./#/${view}`);
    await expect(maps.button(ready)).toBeVisible();
    await dropPaths(page, map);
    await maps.button("Import").click();
    await expect(page.getByText('the tileset "set.tsx" is missing').first()).toBeVisible();
    if (view !== "mods") await expect(page.getByRole("heading", { name: "well", exact: true })).toBeVisible();
    await maps.shoot(`tiled-${view.slice(0, 4)}`);
    await page.reload();
  }
  await page.goto("./#/mods");
  await expect(page.getByText("well_2").first()).toBeVisible();
});
