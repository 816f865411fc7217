import { expect } from "@playwright/test";
import { test } from "../support/workshop.ts";

const MOTH = "Candle Moth";

test("a monster that is changed from chasing to fleeing flees with its wounds", async ({ workshop, page }) => {
  await workshop.open();
  await expect(page.getByRole("region", { name: "Welcome" })).toContainText("move_away");
  await expect.poll(async () => (await workshop.read(MOTH)).distance).toBe(1);
  await workshop.shoot("01-first-visit");

  await workshop.wound(MOTH);
  const { health } = await workshop.read(MOTH);
  await workshop.replace("move_towards", "move_away");
  await expect.poll(async () => (await workshop.read(MOTH)).distance).toBeGreaterThan(3);
  await expect(workshop.thing(MOTH)).toHaveCount(1);
  expect((await workshop.read(MOTH)).health).toBe(health);
  await workshop.shoot("02-fleeing");

  await workshop.button("Play this mod").click();
  await expect(page.getByRole("group", { name: "Commands" })).toBeVisible();
  await page.getByRole("link", { name: "Workshop" }).click();
  expect((await workshop.read(MOTH)).health).toBe(health);
});

test("a changed layout is redrawn, and a changed corpse effect is what the corpse then does", async ({ workshop }) => {
  await workshop.open();
  await workshop.pause();
  // From turn 0, so that the fight always ends on the same cell.
  await workshop.button("Reset").click();
  await expect.poll(() => workshop.turn()).toBe(0);
  await expect(workshop.thing(MOTH)).toBeVisible();
  while (await workshop.thing(MOTH).isVisible()) await workshop.moveTowards(MOTH);
  const corpse = `${MOTH} corpse`;
  await workshop.moveTowards(corpse);
  await expect(workshop.thing(corpse)).toContainText("here");

  await workshop.replace('A small warmth spreads through you.")', 'Your ears begin to glow."); print("eaten")');
  const picture = () => workshop.preview.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const surroundings = workshop.preview.getByRole("group", { name: "In view" });
  const cellsAround = async () => new Set((await surroundings.textContent())?.match(/(?<=(th|st): )[^,.]+/g)).size;
  expect(await cellsAround(), "kinds of terrain beside the player").toBe(1);
  const [turn, before] = [await workshop.turn(), await picture()];
  await workshop.replace("pillars = 8", "pillars = 200");
  await expect.poll(cellsAround).toBe(2);
  await expect.poll(picture).not.toBe(before);
  expect(await workshop.turn()).toBe(turn);
  await workshop.shoot("03-layout");

  await workshop.press("e");
  await expect(workshop.messages).toContainText("Your ears begin to glow.");
  await workshop.page.getByRole("tab", { name: /Console/ }).click();
  await expect(workshop.page.getByRole("tabpanel", { name: "Console" })).toContainText(
    /eaten\s+starter\/init\.lua:\d+/,
  );
  await workshop.shoot("04-corpse-effect");
});

test("an endless loop is named by its line, and the draft is there after a reload", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.replace("if light then", "while true do end if light then");
  await expect(workshop.problems).toContainText("starter/init.lua:7");
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
  await workshop.shoot("05-endless-loop");

  await page.reload();
  await expect(workshop.code).toContainText("while true do end");
  await workshop.problems.getByRole("button", { name: "starter/init.lua:7" }).first().click();
  for (const _ of "while true do end ") await page.keyboard.press("Delete");
  await expect(workshop.problems).toContainText("No problems");
  await expect.poll(async () => (await workshop.read(MOTH)).distance).toBe(1);
});

test("a draft that does not load leaves its last good version running, across a reload", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.replace('"Candle Moth",', '"Lamp Moth",');
  await expect(workshop.thing("Lamp Moth")).toBeVisible();
  await workshop.replace("colour =", "color =");
  await expect(workshop.problems).toContainText('Did you mean "colour"?');
  await expect(workshop.preview.getByText("The last good version is running.")).toBeVisible();
  await workshop.shoot("06-broken-edit");

  await page.reload();
  await expect(workshop.preview.getByText("The last good version is running.")).toBeVisible();
  await expect(workshop.thing("Lamp Moth")).toBeVisible();
  await workshop.replace("color =", "colour =");
  await expect(workshop.problems).toContainText("No problems");
  await expect(workshop.preview.getByText("The last good version is running.")).toBeHidden();
});

test("the controls step, reset, reseed and summon", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.pause();
  await workshop.button("Summon").click();
  await expect(workshop.thing(MOTH)).toHaveCount(2);
  const turn = await workshop.turn();
  await workshop.button("Step one turn").click();
  await expect.poll(() => workshop.turn()).toBe(turn + 1);
  await workshop.button("Reset").click();
  await expect(workshop.thing(MOTH)).toHaveCount(1);

  await page.getByLabel("Level", { exact: true }).selectOption({ label: "The game's own start" });
  await page.getByLabel("Seed", { exact: true }).fill("tinder");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(workshop.thing(MOTH).first()).toBeVisible();
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("tinder");
  await expect(page.getByLabel("Level", { exact: true })).toHaveValue("start");
});

test("Verify passes the starter, and names a value that depends on a cache", async ({ workshop, page }) => {
  await workshop.open();
  await page.getByRole("tab", { name: "Verify" }).click();
  await workshop.button("Verify").click();
  await expect(page.getByRole("tabpanel", { name: "Verify" })).toContainText("The two games agree");

  await workshop.append(
    '\nlocal turns, seen = 0, cache()\non("turn", function() seen.count = (seen.count or 0) + 1 turns = seen.count end)',
  );
  await expect(page.getByRole("tabpanel", { name: "Verify" })).toContainText("The mod has changed since.");
  await workshop.button("Verify").click();
  await expect(page.getByRole("tabpanel", { name: "Verify" })).toContainText(/starter\/init\.lua:\d+.*turns/);
  await workshop.shoot("07-verify");
});
