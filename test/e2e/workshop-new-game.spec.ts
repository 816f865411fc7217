import { expect } from "@playwright/test";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "../support/browser.ts";
import { Maps } from "../support/maps.ts";
import { test, type Workshop } from "../support/workshop.ts";

async function create(workshop: Workshop, what: string, name: string, from?: RegExp) {
  const dialog = workshop.page.getByRole("dialog", { name: what });
  await workshop.page.getByRole("region", { name: "Files" }).getByRole("button", { name: what }).click();
  await dialog.getByRole("textbox", { name: "Name" }).fill(name);
  if (from) await dialog.getByRole("radio", { name: from }).check();
  await workshop.shoot(`${what}-dialog`);
  await expectAccessible(workshop.page);
  await dialog.getByRole("button", { name: "Create" }).dblclick();
}

test("a new game is played, gains a monster, and is exported as a page that plays", async ({
  workshop,
  page,
}, info) => {
  await workshop.open();
  await create(workshop, "New game", "Crown");
  await expect(workshop.messages).toContainText("The crown lies below.");
  await workshop.pause();
  const turn = await workshop.turn();
  await workshop.press(".");
  await expect.poll(() => workshop.turn()).toBe(turn + 1);
  await workshop.shoot("new-game");

  await create(workshop, "New monster", "Bowman", /^Archer/);
  await expect(workshop.thing("Bowman").first()).toBeVisible();
  await workshop.button("Step one turn").click();
  await workshop.shoot("new-game-monster");
  await expect(workshop.problems).toContainText("No problems");

  await workshop.button("Share").click();
  const download = page.waitForEvent("download");
  await workshop.button("Export game").click();
  mkdirSync(info.outputDir, { recursive: true });
  const path = join(info.outputDir, "crown.html");
  await (await download).saveAs(path);

  await page.goto(pathToFileURL(path).href);
  await expect(page).toHaveTitle("Crown");
  await expect(page.getByRole("log")).toContainText("The crown lies below.");
  await page.keyboard.press(".");
  await expect(page.getByText("Turn 1", { exact: true })).toBeVisible();
  await page.keyboard.press("t");
  await expect(page.getByText("You have no bomb.").first()).toBeVisible();
  await workshop.shoot("new-game-exported");
});

test("New monster replaces nothing, and one undo takes it back", async ({ workshop, page }) => {
  const name = 'Bob "the" $& 🐉';
  await workshop.open();
  await workshop.pause();
  await create(workshop, "New monster", name, /^Summoner/);
  await expect(workshop.thing(name)).toHaveCount(1);
  await create(workshop, "New monster", name, /^Scripted boss/);
  await expect(workshop.thing(name)).toHaveCount(2);
  await expect(workshop.file("bob_the_2.lua").first()).toBeVisible();
  await expect(workshop.file("bob_the_3.lua")).toHaveCount(0);
  await workshop.shoot("new-monsters");

  await workshop.button(/^Undo: Added the monster/).click();
  await expect(workshop.file("bob_the_2.lua")).toHaveCount(0);
  await workshop.file("init.lua").click();
  await expect(workshop.code).toContainText('require("monsters.bob_the")');
  await expect(workshop.code).not.toContainText("bob_the_2");

  await test.step("with no draft, it makes one", async () => {
    await workshop.choose("Delete this draft");
    await create(workshop, "New monster", "🐉");
    await expect(page.getByRole("tree", { name: "Files of creature" })).toBeVisible();
    await expect(workshop.thing("🐉")).toHaveCount(1);
  });
});

test("a monster shows though the preview's game was over, and Maps draws the plain dungeon", async ({
  workshop,
  page,
}) => {
  await workshop.open();
  await create(workshop, "New game", "Crown");
  await expect(workshop.messages).toContainText("The crown lies below.");
  await workshop.pause();
  await workshop.append('\non("move", function(event) event.entity:kill() end, { only_players = true })');
  await expect(async () => {
    await workshop.press("j");
    await expect(workshop.messages).toContainText("You die.", { timeout: 1000 });
  }).toPass();

  await create(workshop, "New monster", "Hound");
  await expect(workshop.messages).not.toContainText("You die.");
  await expect(workshop.thing("Hound").first()).toBeVisible();

  const maps = new Maps(page);
  await maps.open("?recipe=crown:crypt");
  await expect(maps.map).toBeVisible();
  await workshop.shoot("new-game-maps");
});
