import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { withoutErrors } from "../support/browser.ts";
import { test, Workshop } from "../support/workshop.ts";

const KEYS = JSON.stringify({ "The Last Light": { "base:wait": ["w"] } });
const TRIAL = JSON.stringify("layoutstyle cave\nxsize 33\n");

async function choose(page: Page, item: string) {
  await page.getByRole("button", { name: "Backup" }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function pick(page: Page, open: () => Promise<void>, bytes: Uint8Array) {
  const chooser = page.waitForEvent("filechooser");
  await open();
  await (await chooser).setFiles({ name: "file.zip", mimeType: "application/zip", buffer: Buffer.from(bytes) });
}

const importBackup = (page: Page, bytes: Uint8Array) => pick(page, () => choose(page, "Import a backup…"), bytes);

test("everything is exported, and imported into another browser without replacing anything", async ({
  workshop,
  page,
  browser,
  baseURL,
}) => {
  await page.goto("./#/nowhere");
  await page.evaluate((items) => Object.assign(localStorage, items), {
    "tallow/keys": KEYS,
    "tallow/maps/trial/base:caverns": TRIAL,
  });
  await workshop.open();
  await workshop.replace("A whole mod", "My own mod");
  await workshop.drop({ "ideas.txt": "private notes" });
  await page.getByRole("link", { name: "Mods" }).click();
  const slip = zipSync({ "mod.json": strToU8('{ "id": "slip", "version": "1.0.0" }') });
  await pick(page, () => workshop.button("Add a zip").click(), slip);
  await expect(workshop.notices).toContainText("Added slip.");
  await page.goto("./#/play?seed=7");
  await workshop.button("Saves").click();
  await page.getByLabel("Slot name").fill("Spring");
  await workshop.button("Save to slot").click();
  await expect(page.getByRole("list", { name: "Slots" })).toContainText("Spring");
  await page.keyboard.press("Escape");

  const download = page.waitForEvent("download");
  await choose(page, "Export everything");
  const backup = await readFile(await (await download).path());
  const all = "1 draft, 1 installed mod, 1 profile, 2 saves, 1 key binding and 1 changed recipe";
  await expect(workshop.notices).toContainText(`Exported ${all}.`);
  expect(strFromU8(unzipSync(backup)["drafts/1-starter/ideas.txt"])).toBe("private notes");

  const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
  await withoutErrors(context, async () => {
    const other = new Workshop(await context.newPage());
    await other.open();
    await other.replace("A whole mod", "Typed over here");
    await importBackup(other.page, backup.subarray(0, -30));
    await expect(other.notices).toContainText("Nothing was imported. file.zip: the zip is damaged");
    await importBackup(other.page, backup);
    await expect(other.notices).toContainText(`Imported ${all}.`);
    await other.shoot("22-imported");
    await other.drop({ "again.zip": backup });
    await expect(other.notices).toContainText("All that the backup holds is here already.");

    await other.page.reload();
    await expect(other.code).toContainText("My own mod");
    await other.page.getByLabel("Draft", { exact: true }).selectOption({ label: "starter" });
    await expect(other.code).toContainText("Typed over here");
    const stored = await other.page.evaluate(() => [
      localStorage["tallow/keys"],
      localStorage["tallow/maps/trial/base:caverns"],
    ]);
    expect(stored).toEqual([KEYS, TRIAL]);
    await other.page.getByRole("link", { name: "Mods" }).click();
    await expect(other.page.getByRole("checkbox", { name: /slip/ })).toBeChecked();
    await other.page.getByRole("link", { name: "Play" }).click();
    await other.button("Saves").click();
    await expect(other.page.getByRole("list", { name: "Slots" })).toContainText("Spring");
    await expect(other.page.getByRole("list", { name: "Games" }).getByRole("listitem")).toHaveCount(1);
  });
  await context.close();
});
