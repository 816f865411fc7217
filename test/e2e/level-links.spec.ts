import { expect, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { LINK_LIMITS, readShare, type Share, writeShare } from "../../src/formats/share/share.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { Maps, test } from "../support/maps.ts";
import { Workshop } from "../support/workshop.ts";

const picture = (page: Page) => page.getByRole("img", { name: /^Picture of the level/ });
const addressOf = (share: Share) => `./#/open?pack=${writeShare(share, LINK_LIMITS)}`;

async function linkFrom(maps: Maps) {
  await maps.button("Share").click();
  const link = await maps.page.getByRole("textbox", { name: "Link" }).inputValue();
  await maps.page.keyboard.press("Escape");
  return link;
}

/** The level as Play and the preview describe it, once a game has begun on it. */
async function startOf(page: Page) {
  const things = page.getByRole("img", { name: /^Map of/ });
  await expect(things).toBeVisible();
  return things.getAttribute("aria-label");
}

test("each button of a tuned recipe's link shows the sender's level, and the recipient's changes stay", async ({
  maps,
  page,
}) => {
  await maps.open("?recipe=base:woods&seed=4242&depth=2");
  const [plainLevel, plain] = [await maps.rows(), await linkFrom(maps)];
  await maps.text.fill("layoutstyle cave\nxsize 50\nysize 30\nvaults 2\ndungeon_depth 3\nmonsterstyle none\n");
  await expect(maps.map).toHaveAccessibleName("Map of seed 4242, 50 by 30");
  const [tunedLevel, tuned] = [await maps.rows(), await linkFrom(maps)];
  const own = "layoutstyle maze\nxsize 21\nysize 13\n";
  await maps.text.fill(own);

  await page.goto(tuned);
  await expect(picture(page)).toHaveAccessibleName(/50 by 30$/);
  await maps.shoot("link-tuned");
  await maps.isAccessible();
  await maps.button("Play").click();
  const played = await startOf(page);

  await page.goto(tuned);
  await maps.button("Open in Workshop").click();
  const { preview } = new Workshop(page);
  await expect(preview.getByLabel("Level", { exact: true })).toHaveValue("recipe shared_level:woods 2");
  expect(await startOf(page)).toBe(played);
  await maps.shoot("link-workshop");

  for (const [link, level] of [
    [tuned, tunedLevel],
    [plain, plainLevel],
  ]) {
    await page.goto(link);
    await maps.button("Open in Maps").click();
    expect(await maps.rows()).toBe(level);
  }
  // The tuned link made its draft once, for both of its buttons.
  await expect(page.locator('optgroup[label="shared_level (from a link)"]')).toHaveCount(2);
  await maps.open("?recipe=base:woods");
  await expect(maps.text).toHaveValue(own);
});

test("a friend's sketches open beside yours, with a picture, and hide nothing", async ({ maps, page, browser }) => {
  const friend = new Maps(await (await browser.newContext()).newPage());
  await friend.open();
  await friend.drop("den.vault", "weight 500\nmap\n#####\nD...#\n#####\n");
  await expect(friend.page).toHaveURL(/sketches%3Aden/);
  await friend.drop("level.recipe", "layoutstyle rogue\nxsize 44\nysize 26\nvaults 1\n");
  await expect(friend.page).toHaveURL(/sketches%3Alevel/);
  await friend.open("?recipe=sketches:level&seed=8");
  await expect(friend.fact("Vaults")).toHaveText("den");
  const [level, link] = [await friend.rows(), await linkFrom(friend)];
  await friend.page.context().close();

  await maps.open();
  await maps.drop("level.recipe", "layoutstyle maze\nxsize 21\nysize 13\n");
  await expect(maps.map).toHaveAccessibleName(/21 by 13$/);
  const workers: string[] = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(link);
  await expect(picture(page)).toHaveAccessibleName(/44 by 26$/);
  await maps.shoot("link-phone");
  expect(workers).toEqual([]);
  await page.setViewportSize({ width: 1440, height: 900 });
  await maps.button("Open in Maps").click();
  expect(await maps.rows()).toBe(level);
  await page.reload();
  expect(await maps.rows()).toBe(level);

  await page.goto(link);
  await maps.button("Open in Workshop").click();
  await expect(new Workshop(page).code).toContainText("rogue");
  await maps.open("?recipe=sketches:level");
  await expect(maps.map).toHaveAccessibleName(/21 by 13$/);
  const theirs = await page.locator('optgroup[label="sketches (from a link)"] option').getAttribute("value");
  await page.getByRole("combobox", { name: "Recipe" }).selectOption(theirs);
  await expect(maps.map).toHaveAccessibleName(/44 by 26$/);

  await test.step("a link with no picture runs its mods only when asked", async () => {
    const read = readShare(new URL(link).hash.split("pack=")[1], LINK_LIMITS);
    if ("error" in read) throw new Error(read.error);
    await page.goto(addressOf({ ...read.share, level: { ...read.share.level!, picture: undefined } }));
    await maps.button("Run its mods to draw the level").click();
    await expect(picture(page)).toHaveAccessibleName(/44 by 26$/);
  });
});

test("a link's level has the sender's other mods and settings, which stay out of the recipient's", async ({
  maps,
  page,
}) => {
  const files = {
    "mod.json": JSON.stringify({
      id: "wide",
      version: "1.0.0",
      dependencies: { base: "*" },
      settings: { wide: { type: "boolean", default: false } },
    }),
    "init.lua": `define.vault("ballroom", { weight = settings.wide and 5000 or 0, rows = { "#####", "D...#", "#####" } })
      define.layout("cave", { generate = function(grid) grid:fill("floor") end })`,
  };
  const wide = { name: "wide", files: new Map(Object.entries(files).map(([path, text]) => [path, encodeText(text)])) };
  const level = { kind: "recipe", id: "base:caverns", seed: "4242", depth: 1 } as const;
  await page.goto(addressOf({ mods: [wide], uses: ["base"], settings: { "wide:wide": true }, level }));
  await maps.button("Open in Maps").click();
  await expect(maps.fact("Vaults")).toContainText("ballroom");
  await expect(maps.fact("Drawn by")).toHaveText("layouts:cave");
  await maps.open("?recipe=base:caverns&seed=4242");
  await expect(maps.fact("Vaults")).not.toContainText("ballroom");
});

test("a link that 0.1.0 made shows one level in its picture and by each button", async ({ maps, page }) => {
  const link = `./${new URL(await readFile("test/released/0.1.0/link.txt", "utf8")).hash}`;
  await page.goto(link);
  await maps.button("Run its mods to draw the level").click();
  const size = /\d+ by \d+$/.exec((await picture(page).getAttribute("aria-label")) ?? "")?.[0];
  await maps.button("Open in Maps").click();
  await expect(maps.map).toHaveAccessibleName(`Map of seed 1, ${size}`);
  await page.goto(link);
  await maps.button("Play").click();
  const played = await startOf(page);
  await page.goto(link);
  await maps.button("Open in Workshop").click();
  await expect(new Workshop(page).preview.getByLabel("Level", { exact: true })).toHaveValue(/almanac:meadow/);
  expect(await startOf(page)).toBe(played);
});
