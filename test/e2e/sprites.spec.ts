import { expect, type Locator, type Page } from "@playwright/test";
import { zipSync } from "fflate";
import { decode } from "fast-png";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Bestiary } from "../support/bestiary.ts";
import { expectAccessible, shoot } from "../support/browser.ts";
import { png, withChunk } from "../support/pictures.ts";
import { Player, yard } from "../support/play.ts";
import { test, Workshop } from "../support/workshop.ts";

const COLOURS = { red: [255, 0, 0, 255], green: [0, 255, 0, 255], blue: [0, 0, 255, 255], faint: [200, 99, 33, 3] };
/** Four cells in a row. A canvas would round the last one's pixels. */
const SHEET = png(64, 16, (x) => Object.values(COLOURS)[x >> 4]!);

/** Which of the sheet's pure colours a canvas shows. */
function coloursOn(canvas: Locator) {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    const { data } = element.getContext("2d")!.getImageData(0, 0, element.width, element.height);
    const found = new Set<string>();
    for (let at = 0; at < data.length; at += 4) {
      const pure = [0, 1, 2].find((part) => data[at + part]! > 200 && data[at]! + data[at + 1]! + data[at + 2]! < 270);
      if (pure !== undefined) found.add(["red", "green", "blue"][pure]!);
    }
    return [...found].toSorted().join();
  });
}

/** Gives the way to ask how many pictures have been decoded, and how many frames have been asked for. */
async function countWork(page: Page) {
  await page.addInitScript(() => {
    const counts = { createImageBitmap: 0, requestAnimationFrame: 0 };
    for (const name of ["createImageBitmap", "requestAnimationFrame"] as const) {
      const real = window[name].bind(window) as (...args: unknown[]) => unknown;
      Object.assign(window, { counts, [name]: (...args: unknown[]) => (counts[name]++, real(...args)) });
    }
  });
  return (name: string) => page.evaluate((key) => Reflect.get(window, "counts")[key] as number, name);
}

async function startWith(page: Page, init: string, pictures: Record<string, Uint8Array>) {
  const player = new Player(page);
  const texts = Object.entries(yard(init)).map(([path, text]) => [path, Buffer.from(text)]);
  await page.goto("./#/mods");
  await player.pick("Add a zip", "pack.zip", Buffer.from(zipSync({ ...Object.fromEntries(texts), ...pictures })));
  await player.button("Dismiss", page.getByRole("region", { name: "Notices" })).click();
  await player.start("seed=test&recipe=yard:yard");
  return player;
}

const STATUE = `local idol
  define.sheet("art", { file = "art.png" })
  define.sheet("unseen", { file = "unseen.png" })
  define.item("idol", { name = "idol", glyph = "i", tile = { sheet = "art", frames = 2, frame_time = 100 } })
  define.item("relic", { name = "relic", glyph = "r", tile = { sheet = "unseen" } })
  on("start", function() idol = world.player.location:spawn("idol", { x = 8, y = 6 }) end)
  define.command("still", { label = "Still", keys = { "X" }, run = function()
    idol.tile = { sheet = "art", column = 3 }
    return act.wait()
  end })`;

test("base alone shows glyphs and decodes nothing, until tiles are chosen", async ({ page }) => {
  const [player, count] = [new Player(page), await countWork(page)];
  await player.start();
  expect(await count("createImageBitmap")).toBe(0);
  await player.button("Show tiles").click();
  await expect.poll(() => count("createImageBitmap")).toBe(1);
  await shoot(page, "sprites-base");
});

test("a mod's sprites show unasked, move only while there is need, and give way to a choice", async ({ page }) => {
  const count = await countWork(page);
  const player = await startWith(page, STATUE, { "art.png": SHEET, "unseen.png": SHEET });
  for (const frame of ["red", "green", "red"])
    await expect.poll(() => coloursOn(player.map), { intervals: [30] }).toBe(frame);
  expect(await coloursOn(page.getByRole("group", { name: "In view" }).locator("canvas"))).toBe("red");
  expect(await count("createImageBitmap"), "base's sheet and the idol's").toBe(2);

  const isAtRest = async () => {
    const before = await count("requestAnimationFrame");
    await page.waitForTimeout(500);
    return before === (await count("requestAnimationFrame"));
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(isAtRest, { timeout: 20_000 }).toBe(true);
  expect(await coloursOn(player.map)).toBe("red");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.press("Shift+X");
  await expect.poll(() => coloursOn(player.map)).toBe("blue");
  await expect.poll(isAtRest, { timeout: 20_000 }).toBe(true);

  await player.button("Show glyphs").click();
  await page.reload();
  await player.isOnTurn(1);
  await expect(player.button("Show tiles")).toBeVisible();
  expect(await count("createImageBitmap")).toBe(0);
});

test("a sheet that the browser cannot read is reported, and a PNG set in play is found", async ({ page }) => {
  const garbled = withChunk(SHEET, "IDAT", (data) => data.map((byte, at) => (at < 2 ? byte : 255)));
  const init = `${STATUE} on("start", function() world.player.tile = "me.png" end)`;
  const player = await startWith(page, init, {
    "art.png": garbled,
    "unseen.png": SHEET,
    "me.png": png(4, 4, () => COLOURS.blue),
  });
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("yard/art.png is damaged inside");
  await expect.poll(() => coloursOn(player.map)).toBe("blue");
  await player.press("z");
  await player.isOnTurn(1);
});

test("an exported game draws its sprites, in a panel's map too", async ({ page }, testInfo) => {
  const init = `define.sheet("art", { file = "art.png" })
    patch.monster("adventurer", { tile = { sheet = "art", column = 2 } })
    define.panel("near", { place = "side", draw = function(player)
      return { { type = "map", level = player.location, centre = player, radius = 2, sight = 2 } }
    end })`;
  const player = await startWith(page, init, { "art.png": SHEET });
  await page.goto("./#/mods");
  await player.button("Share").click();
  const path = testInfo.outputPath("game.html");
  writeFileSync(path, await player.download(player.button("Export game")));
  await page.goto(pathToFileURL(path).href);
  await expect(player.map).toHaveCount(2);
  for (const map of await player.map.all()) await expect.poll(() => coloursOn(map)).toBe("green");
  await shoot(page, "sprites-exported");
});

class Sprites {
  readonly tool: Locator;
  readonly pixels: Locator;
  readonly map: Locator;

  constructor(readonly workshop: Workshop) {
    this.tool = workshop.page.getByRole("tabpanel", { name: "Sprites" });
    this.pixels = this.tool.getByRole("application", { name: "Pixels of the cell" });
    this.map = workshop.preview.getByRole("img", { name: /^Map of/ });
  }

  async chooseColumn(column: number) {
    const position = { x: column * 32 - 16, y: 16 };
    await this.tool.getByRole("application", { name: "Cells of the sheet" }).click({ position });
    await expect(this.tool.getByRole("status", { name: "Chosen cell" })).toHaveText(`Column ${column}, row 1`);
  }

  /** The samples of a file of the draft, as it is downloaded. */
  async stored(name: string) {
    await this.workshop.file(name).click();
    const download = this.workshop.page.waitForEvent("download");
    await this.workshop.button("Download").click();
    return [...decode(readFileSync(await (await download).path())).data];
  }
}

test("a dropped sheet is picked from and drawn on, live in the preview", async ({ workshop, page }) => {
  test.slow();
  const [sprites, count] = [new Sprites(workshop), await countWork(page)];
  const before = [...decode(SHEET).data];
  await workshop.open();
  await workshop.pause();

  await test.step("a cell becomes a monster's tile, in one action that can be undone", async () => {
    await workshop.drop({ "art.png": SHEET });
    await sprites.chooseColumn(2);
    await sprites.tool.getByRole("combobox", { name: "Definition" }).selectOption("starter:moth");
    await workshop.button("Use as its tile").click();
    await expect.poll(() => coloursOn(sprites.map)).toBe("green");
    await workshop.select('tile = { sheet = "art", column = 2');
    await workshop.select('define.sheet("art", { file = "art.png", size = 16 })');
    await workshop.shoot("sprites-picked");
    await expectAccessible(page, ".sprites");
    await sprites.chooseColumn(3);
    await workshop.button("Use as its tile").click();
    await expect.poll(() => coloursOn(sprites.map)).toBe("blue");
    await workshop.notices.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => coloursOn(sprites.map)).toBe("green");
  });

  await test.step("an edit to the Lua decodes nothing again", async () => {
    const decoded = await count("createImageBitmap");
    await workshop.replace('"Candle Moth"', '"Wax Moth"');
    await expect(workshop.thing("Wax Moth")).toBeVisible();
    expect(await count("createImageBitmap")).toBe(decoded);
  });

  await test.step("a fill shows in the preview, turns tiles on, and is undone", async () => {
    await workshop.preview.getByRole("checkbox", { name: "Tiles" }).uncheck();
    await sprites.chooseColumn(2);
    await sprites.tool.getByRole("button", { name: "#ff0000" }).click();
    await sprites.pixels.press("f");
    await sprites.pixels.click();
    await expect.poll(() => coloursOn(sprites.map)).toBe("red");
    await sprites.pixels.press("ControlOrMeta+z");
    await expect.poll(() => coloursOn(sprites.map)).toBe("green");
  });

  await test.step("one pixel erased by keys outlasts a reload, and no other has changed", async () => {
    await page.mouse.move(0, 0);
    for (const key of ["b", "e", "ArrowRight", "Space"]) await sprites.pixels.press(key);
    await page.reload();
    expect(await sprites.stored("art.png")).toEqual(before.toSpliced((8 * 64 + 16 + 8) * 4, 4, 0, 0, 0, 0));
    await expect(page.getByRole("img", { name: "art.png" })).toBeVisible();
  });

  await test.step("a drop of the same name asks first", async () => {
    await workshop.drop({ "art.png": SHEET });
    await workshop.button("Keep both").click();
    await expect(sprites.tool.getByRole("combobox", { name: "Sheet" }).locator(":checked")).toHaveText(/^art.2\.png$/);
  });

  await test.step("the bestiary's form edits the tile, and changes its form", async () => {
    const bestiary = new Bestiary(page);
    await page.getByRole("tab", { name: "Problems" }).click();
    await bestiary.show();
    await bestiary.choose("starter:moth");
    await bestiary.control("Tile: column").fill("3");
    await expect.poll(() => coloursOn(sprites.map)).toBe("blue");
    await workshop.shoot("sprites-form");
    await bestiary.control("Kind of Tile").selectOption("A PNG");
    await bestiary.control("Tile").fill("art.png");
    await expect.poll(() => coloursOn(sprites.map)).toBe("blue,green,red");
  });
});

test("a new sheet is drawn on from two tabs, and a read-only one is not", async ({ workshop, page, context }) => {
  test.slow();
  const other = new Workshop(await context.newPage());
  const [first, second] = [new Sprites(workshop), new Sprites(other)];
  await workshop.open();
  await page.getByRole("tab", { name: "Sprites" }).click();
  await workshop.button("New sheet").click();
  await first.pixels.click();
  await other.open();
  await other.page.getByRole("tab", { name: "Sprites" }).click();
  await second.chooseColumn(2);
  await second.pixels.click();
  const painted = async () => (await first.stored("sheet.png")).filter((sample) => sample === 255).length;
  await expect.poll(painted).toBe(2);

  await first.tool.getByRole("combobox", { name: "Kind" }).selectOption("terrain");
  await first.tool.getByRole("combobox", { name: "Definition" }).selectOption("base:wall");
  await expect(first.tool.getByRole("checkbox", { name: "Joins" })).toBeChecked();
  await first.tool.getByRole("spinbutton", { name: "Variants" }).fill("1");
  await first.tool.getByRole("checkbox", { name: "Tinted" }).uncheck();
  await workshop.button("Use as its tile").click();
  await workshop.file("init.lua").click();
  await workshop.select('tile = { sheet = "sheet", joins = true }');
  await workshop.button("Add a row").click();
  await expect(first.tool.getByRole("status", { name: "Chosen cell" })).toHaveText("Column 1, row 5");

  await first.tool.getByRole("combobox", { name: "Sheet" }).selectOption({ label: "base/tiles/dungeon.png" });
  await expect(first.tool).toContainText("This mod is read-only");
  await expect(workshop.button("Add a row")).toBeDisabled();
  await workshop.shoot("sprites-read-only");
});

test("the form starts from a definition's tile, and tints a cell of a grey sheet", async ({ workshop, page }) => {
  const sprites = new Sprites(workshop);
  const choose = (name: string) => sprites.tool.getByRole("combobox", { name });
  const tinted = sprites.tool.getByRole("checkbox", { name: "Tinted" });
  await workshop.open();
  await workshop.pause();
  await workshop.drop({ "art.png": png(256, 64) });
  await workshop.file("init.lua").click();
  await workshop.append(`
define.sheet("art", { file = "art.png" })
define.terrain("canal", {
  extends = "water",
  tile = { sheet = "art", column = 2, frames = 2, joins = { "bridge", "water" } },
})`);
  await choose("Kind").selectOption("terrain");
  await choose("Definition").selectOption("starter:canal");
  await expect(sprites.tool.getByRole("spinbutton", { name: "Frames" })).toHaveValue("2");
  await expect(sprites.tool.getByRole("checkbox", { name: "Joins" })).toBeChecked();
  await expect(tinted).not.toBeChecked();
  await sprites.chooseColumn(3);
  await workshop.button("Use as its tile").click();
  await expect(workshop.notices).toContainText("Gave canal a tile");
  await workshop.select('tile = { sheet = "art", column = 3, frames = 2, joins = { "bridge", "water" } },');

  await choose("Sheet").selectOption({ label: "base/tiles/dungeon.png" });
  await choose("Definition").selectOption("base:rubble");
  await expect(tinted).toBeChecked();
  await workshop.button("Use as its tile").click();
  await expect(workshop.notices).toContainText("Gave rubble a tile");
  await workshop.select('dungeon", tinted = true }');
  await expectAccessible(page, ".sprites");
});

test("the tool follows its file, undoes from the picker, and History shows a picture", async ({ workshop, page }) => {
  test.slow();
  const sprites = new Sprites(workshop);
  const sheet = sprites.tool.getByRole("combobox", { name: "Sheet" });
  const undo = sprites.tool.getByRole("button", { name: /^Undo/ });
  await workshop.open();
  await workshop.pause();
  await workshop.drop({ "a.png": SHEET, "b.png": SHEET });
  await sprites.chooseColumn(2);

  await test.step("a rename keeps the sheet and its cell", async () => {
    await workshop.file("a.png").press("F2");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("z.png");
    await page.keyboard.press("Enter");
    await expect(sheet.locator(":checked")).toHaveText("z.png");
    await expect(sprites.tool.getByRole("status", { name: "Chosen cell" })).toHaveText("Column 2, row 1");
  });

  await test.step("Ctrl+Z works after a click in the picker", async () => {
    await sprites.pixels.press("f");
    await sprites.pixels.click();
    await expect(undo).toBeEnabled();
    await sprites.chooseColumn(2);
    await page.keyboard.press("ControlOrMeta+z");
    await expect(undo).toBeDisabled();
    await page.keyboard.press("ControlOrMeta+Shift+z");
    await expect.poll(() => coloursOn(sprites.tool.getByRole("img", { name: "z.png" }))).toBe("blue,red");
  });

  await test.step("the oldest version is the picture before the first stroke", async () => {
    await workshop.file("z.png").click();
    await workshop.button("History of z.png").click();
    await page.getByRole("list", { name: "Versions" }).getByRole("button").last().click();
    await expect.poll(() => coloursOn(page.getByRole("img", { name: "This version" }))).toBe("blue,green,red");
    await workshop.shoot("sprites-history");
    await workshop.button("Cancel").click();
  });

  await test.step("no other sheet takes the place of a deleted one", async () => {
    await workshop.file("z.png").press("Delete");
    await expect(sprites.tool).toContainText("No sheet is chosen");
  });

  await test.step("a copy of a read-only mod can be drawn on at once", async () => {
    await sheet.selectOption({ label: "base/tiles/dungeon.png" });
    await page.getByRole("treeitem", { name: /^base/ }).hover();
    await workshop.button("Copy base to a draft").click();
    await expect(sheet.locator(":checked")).toHaveText("tiles/dungeon.png");
    await expect(workshop.button("Add a row")).toBeEnabled();
  });
});
