import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../support/workshop.ts";

const corpus = (path: string) => readFile(join(process.env.TALLOW_CORPUS ?? "", path));
const MONSTERS = ["Goblin", "Kobold", "Ogre Mage"];

test("Kharne's monsters are fought in a real recipe's onion", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.pause();
  await workshop.drop({ "monster.dat": await corpus("monsters/kharne/monster.dat") });
  await expect(workshop.file("monster.dat")).toBeVisible();
  for (const name of MONSTERS) await expect(workshop.thing(name)).toBeVisible();
  const colour = await workshop
    .thing("Kobold")
    .getByText("k", { exact: true })
    .evaluate((k) => getComputedStyle(k).color);
  const [red, green, blue] = (colour.match(/\d+/g) ?? []).map(Number);
  expect(red > green && green > blue, `${colour} is brown`).toBe(true);
  await workshop.shoot("08-monster-dat");

  await workshop.drop({ "001_random_house.recipe": await corpus("recipes/001_random_house.recipe") });
  await expect(workshop.code).toContainText("layoutstyle onion");
  await expect(page.getByLabel("Level", { exact: true })).toHaveValue("recipe starter:001_random_house");
  for (const id of ["goblin", "kobold", "ogre_mage"])
    await expect(page.getByTitle(`starter:${id}`, { exact: true }).first()).toBeVisible();
  await expect(workshop.problems.getByRole("img", { name: "error" })).toHaveCount(0);
  await workshop.shoot("09-onion");

  // Two of them keep their distance, so the game's bot does the chasing.
  await page.getByLabel("On each turn").selectOption({ label: "Bot plays" });
  const unmet = new Set(MONSTERS);
  for (let step = 0; step < 60 && unmet.size > 0; step++) {
    const [turn, fallen] = [await workshop.turn(), await workshop.button("Start again").isVisible()];
    await workshop.button(fallen ? "Start again" : "Step one turn").click();
    await expect.poll(() => workshop.turn()).not.toBe(turn);
    const log = await workshop.messages.innerText();
    for (const name of unmet) {
      if (new RegExp(`You (hit|miss|kill) the ${name}|The ${name}[^.\\n]* you\\b`).test(log)) unmet.delete(name);
    }
  }
  expect([...unmet], "those that no blow was traded with").toEqual([]);
  await workshop.shoot("09-onion-fight");
});
