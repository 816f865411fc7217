import { type Download, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { test } from "../support/maps.ts";

const SMALL = "xsize 15\nysize 11\nfloorstyle dirt\nwallstyle cave\n";

test("the form and the text follow each other, and a reload loses nothing", async ({ maps, page }) => {
  await maps.open();
  await expect(page).toHaveURL(/#\/maps\?recipe=base%3Acaverns&seed=1$/);
  await expect(maps.sheet.getByRole("button", { name: /% open$/ })).toHaveCount(12);
  await maps.shoot("01-recipe");
  await maps.isAccessible();

  await maps.field("Width").fill("30");
  await maps.field("cave_type").selectOption({ label: "wide halls" });
  await maps.field("trapped").check();
  await expect(maps.text).toHaveValue(/^# The Wilderlands, 4.*cave_type 3\nxsize 30\n.*treasureoptions 18\n/s);
  await expect(maps.sheet.getByTitle("30 × 34")).toHaveCount(12);

  await maps.text.fill("layoutstyle maze\nxsize 21\nysize tall\nwalstyle cave\n");
  await expect(maps.field("Width, exactly")).toHaveValue("21");
  await expect(maps.problems.getByRole("listitem")).toHaveText([/ysize is "tall".*recipe:3/, /"wallstyle".*recipe:4/]);
  await expect(page.locator(".maps-text-mark")).toHaveText(["4", "3"]);
  await expect(page.getByText("This is the last level that worked")).toBeVisible();
  await expect(maps.button("Play this level")).toBeDisabled();
  await maps.shoot("02-problems");
  await maps.button("base/levels/caverns.recipe:3").click();
  await expect(maps.text).toBeFocused();
  await page.keyboard.type("ysize 13");
  await maps.button(/^Seed 5 /).click();
  await expect(maps.map).toHaveAccessibleName("Map of seed 5, 21 by 13");
  await expect(page).toHaveURL(/seed=5$/);

  await page.reload();
  await expect(maps.map).toHaveAccessibleName("Map of seed 5, 21 by 13");
  await maps.button("Revert").click();
  await expect(maps.fact("Size")).toHaveText("62 × 34");
});

test("the map pans, zooms, describes its cells and takes overlays", async ({ maps, page }) => {
  await maps.open("?recipe=base:crypt&seed=1");
  const seen = new Set([await maps.picture()]);
  for (const overlay of ["Distance", "Route", "Chokepoints", "Keys and locks"]) {
    await maps.button(overlay).click();
    seen.add(await maps.picture());
  }
  expect(seen.size).toBe(5);
  await expect(maps.button(`Route ${await maps.fact("Route length").innerText()}`)).toBeVisible();

  const centre = async () => {
    await maps.map.hover({ position: { x: 8, y: 8 } });
    await maps.map.hover();
    return maps.cell.locator("b");
  };
  await expect(await centre()).toHaveText("31, 17");
  await expect(maps.cell).toContainText(/\(base:\w+\)/);
  await maps.shoot("03-overlays");
  await maps.map.press("ArrowLeft");
  await expect(maps.cell.locator("b")).toHaveText("30, 17");
  // At twice the size, one pan of 80 pixels is three cells.
  for (const key of ["+", "+", "Shift+ArrowRight"]) await maps.map.press(key);
  await expect(await centre()).toHaveText("34, 17");
  await page.mouse.down();
  await maps.map.hover({ position: { x: 8, y: 8 } });
  await page.mouse.up();
  await expect(await centre()).toHaveText(/^5\d, 3\d$/);
  await maps.map.press("0");
  await expect(await centre()).toHaveText("31, 17");

  await maps.field("Recipe").and(page.getByRole("combobox")).selectOption("base:fortress (branch)");
  await expect(page.getByText(/^Level 1 of [2-9]$/)).toBeVisible();
  await maps.button("Next level").click();
  await expect(maps.fact("Drawn by")).toHaveText("layouts:rogue");
  await expect(page).toHaveURL(/branch=base%3Afortress&seed=1&depth=2$/);

  await page.setViewportSize({ width: 420, height: 860 });
  expect(await page.locator(".maps").evaluate((view) => view.scrollWidth)).toBe(420);
  await maps.picture();
  await maps.shoot("08-narrow");
});

test("a pasted or dropped recipe shows at once, exports, and plays", async ({ maps, page }) => {
  await maps.open();
  await maps.paste("Dear reader");
  await expect(page.getByRole("alert")).toContainText("That is not a recipe");
  await maps.paste("msg\r\nlayoutstyle onion\r\nxsize 25\r\nysize 19\r\nrandom_seed 77\r\nendmsg\r\n");
  await expect(maps.map).toHaveAccessibleName("Map of seed 77, 25 by 19");
  await maps.drop("Old Maze.txt", `layoutstyle maze\nmaze_type 3\n${SMALL}dungeon_name Old Maze`);
  await expect(maps.map).toHaveAccessibleName("Map of seed 1, 15 by 11");
  await expect(page).toHaveURL(/recipe=sketches%3Aold_maze/);
  const plain = await maps.picture();
  await maps.button("Dead ends").click();
  expect(await maps.picture()).not.toBe(plain);

  const downloads: Download[] = [];
  page.on("download", (download) => downloads.push(download));
  for (const format of ["Text", "PNG", "Tiled"]) await maps.choose("Export", format);
  const names = ["txt", "png", "tmj", "tileset.png"].map((extension) => `old_maze-1.${extension}`);
  await expect.poll(() => downloads.map((download) => download.suggestedFilename())).toEqual(names);
  const [text, png, tiled] = await Promise.all(
    downloads.map(async (each) => readFileSync(await each.path(), "latin1")),
  );
  expect(text).toMatch(/^([#.D<>]{15}\n){11}$/);
  expect(png.slice(1, 4)).toBe("PNG");
  expect(JSON.parse(tiled)).toMatchObject({ width: 15, height: 11, tilesets: [{ image: names[3] }] });

  await maps.button("Play this level").click();
  const entry = text.indexOf("<");
  const place = `You are at ${(entry % 16) + 1}, ${Math.floor(entry / 16) + 1}.`;
  await expect(page.getByRole("img", { name: /^Map of Old Maze/ })).toHaveAccessibleName(new RegExp(place));
  await page.getByRole("link", { name: "Maps" }).click();
  await expect(maps.map).toHaveAccessibleName("Map of seed 1, 15 by 11");
});

test("a forked layout is live, has steps, and is surveyed with its failures", async ({ maps, page }) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await maps.open();
  await maps.text.fill(`layoutstyle cave\n${SMALL}`);
  expect(scripts.filter((url) => url.includes("monaco"))).toEqual([]);
  await page.getByRole("tab", { name: "Layout's Lua" }).click();
  await maps.button("Fork to edit").click();
  await expect(maps.fact("Drawn by")).toHaveText("sketches:my_cave");

  const type = async (lua: string) => {
    await page.getByRole("textbox", { name: "Code of layouts/my_cave.lua" }).focus();
    await page.keyboard.press("ControlOrMeta+a");
    await maps.paste(lua);
  };
  await type('define.layout("renamed", { generate = function(grid) grid:fill("floor") end })');
  await expect(maps.problems).toContainText('unknown layoutstyle "my_cave"');
  await type("define.layout(");
  await expect(maps.problems).toContainText("sketches/layouts/my_cave.lua:1");
  await type(`define.layout("my_cave", {
  params = {
    reach = { type = "integer", default = 2, min = 1, max = 6 },
    luck = { type = "choice", choices = { "good", "bad" }, default = "good" },
  },
  generate = function(grid, params, rng)
    grid:ellipse(8, 6, params.reach, 3, "floor")
    grid:ellipse(8, 6, rng:int(1, 3), 4, "floor")
    if params.luck == "bad" and rng:chance(0.01) then error("the roof fell in") end
  end,
})`);
  await expect(maps.field("reach")).toHaveValue("2");
  await expect(maps.button("Play this level")).toBeEnabled();
  const before = await maps.fact("Open share").innerText();
  await maps.field("reach").fill("6");
  await expect(maps.fact("Open share")).not.toHaveText(before);

  await maps.button("Steps").click();
  const steps = page.getByRole("group", { name: "Generation" });
  await maps.field("Step").fill("0");
  while (!(await steps.innerText()).includes("ellipse")) await maps.button("Next step").click();
  await expect(steps).toContainText('my_cave.lua:7grid:ellipse(8, 6, params.reach, 3, "floor")');
  const first = await maps.picture();
  await maps.button("Next step").click();
  await expect(steps).toContainText("my_cave.lua:8");
  await expect(page.locator(".active-line-number")).toHaveText("8");
  expect(await maps.picture()).not.toBe(first);
  await maps.shoot("04-steps");
  await maps.button("Steps").click();

  await maps.field("luck").selectOption("bad");
  await page.getByRole("tab", { name: "Survey" }).click();
  await maps.button("Survey 1,000 seeds").click();
  await expect(page.getByText("1,000 of 1,000 seeds. Done.")).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole("figure")).toHaveCount(5);
  await page.getByRole("group", { name: "Failures" }).getByRole("button").first().click();
  await expect(maps.problems).toContainText(/the roof fell in.*my_cave.lua:9/);
  await maps.shoot("05-failure");
  await maps.isAccessible();
});

test("a survey can be cancelled, and an outlier opens", async ({ maps, page }) => {
  await maps.open();
  await page.getByRole("tab", { name: "Survey" }).click();
  await maps.button("Survey 1,000 seeds").click();
  await expect(page.getByRole("figure")).toHaveCount(5);
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", /^[0-4]?0$/);
  await maps.button("Cancel").click();
  await expect(page.getByText(/^\d+ of 1,000 seeds. Cancelled.$/)).toBeVisible();
  const chart = page.getByRole("figure", { name: "Route length" });
  const longest = chart.getByRole("button", { name: /^most/ });
  await longest.click();
  await expect(maps.fact("Route length")).toHaveText((await longest.innerText()).slice("most ".length));
  await maps.shoot("06-survey");
  const shortest = chart.getByRole("button", { name: /seeds?$/ }).first();
  await shortest.click();
  await expect(shortest).toHaveAttribute("aria-current", "true");
});
