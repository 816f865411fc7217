import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { test } from "../support/workshop.ts";

const VERMIN = Buffer.from(
  [
    "# Café vermin",
    "N: 1 : Pantry Newt : Pantry Newts",
    "G: n : $2080FF",
    "I: 3 : 0 : 1 : 10",
    "B: HIT : HURT : 1d1",
    "",
  ].join("\r\n"),
);

test("dropped monsters and a dropped recipe join the mod and the preview, unchanged", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.pause();
  await workshop.drop({ "vermin.dat": VERMIN });
  await expect(workshop.notices).toContainText("Added monsters/vermin.dat.");
  await expect(workshop.code).toContainText("Café vermin");
  await expect(workshop.thing("Pantry Newt").getByText("n", { exact: true })).toHaveCSS("color", "rgb(255, 128, 32)");

  await workshop.drop({
    "pantry.recipe": "layoutstyle onion\nlayoutoptions1 64\nxsize 15\nysize 15\nmonsterstyle none\n",
  });
  await expect(page.getByLabel("Level", { exact: true })).toHaveValue("recipe starter:pantry");
  await expect(workshop.thing("Pantry Newt")).toBeVisible();
  await workshop.wound("Pantry Newt");
  await expect(workshop.messages).toContainText("You hit the Pantry Newt.");
  await workshop.file("hall.recipe").click();
  await expect(page.getByLabel("Level", { exact: true })).toHaveValue("recipe starter:hall");

  const download = page.waitForEvent("download");
  await workshop.button("Export").click();
  expect(Buffer.from(unzipSync(await readFile(await (await download).path()))["monsters/vermin.dat"])).toEqual(VERMIN);
});

test("a drop never overwrites unasked, and can be undone", async ({ workshop }) => {
  await workshop.open();
  await workshop.drop({ "init.lua": "-- first drop" });
  await workshop.shoot("10-replace");
  await workshop.button("Keep both").click();
  await expect(workshop.file("init_2.lua")).toBeVisible();

  await workshop.drop({ "init.lua": "-- second drop" });
  await workshop.button("Replace").click();
  await expect(workshop.code).toContainText("second drop");
  await workshop.button("Undo").click();
  await expect(workshop.code).toContainText("define.behaviour");

  await workshop.drop({ "cut.zip": zipSync({ "mod.json": strToU8("{}") }).slice(0, 40) });
  await expect(workshop.notices.getByRole("alert")).toContainText("cut.zip");
});

test("files are made, renamed, deleted and brought back from the keyboard", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.file("init.lua").press("n");
  await page.getByLabel("Path", { exact: true }).fill("../outside.lua");
  await expect(page.getByRole("dialog")).toContainText("leads outside the mod");
  await page.getByLabel("Path", { exact: true }).fill("ai/shy.lua");
  await workshop.shoot("11-new-file");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Code of ai/shy.lua" })).toBeFocused();
  await page.keyboard.insertText("-- keep away");

  await workshop.file("shy.lua").press("ArrowLeft");
  await expect(workshop.file("ai")).toBeFocused();
  await page.keyboard.press("F2");
  await page.getByLabel("Path", { exact: true }).fill("minds");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Code of minds/shy.lua" })).toBeVisible();

  await workshop.file("minds").press("Delete");
  await expect(workshop.file("shy.lua")).toBeHidden();
  await page.keyboard.press("ControlOrMeta+z");
  await workshop.file("shy.lua").click();
  await expect(workshop.code).toHaveText("-- keep away");
  await workshop.button("Undo: Renamed ai to minds.").click();
  await expect(workshop.file("ai")).toBeVisible();
  await expect(workshop.code).toHaveText("-- keep away");
});

test("drafts are made, imported, copied, switched and deleted", async ({ workshop, page }) => {
  await workshop.open();
  const drafts = page.getByLabel("Draft", { exact: true });
  await workshop.choose("New mod…");
  await page.getByRole("textbox", { name: "Name" }).fill("Hot Coals");
  await page.keyboard.press("Enter");
  await expect(workshop.thing("Cinder Kobold").first()).toBeVisible();
  for (const kind of ["Monsters", "Recipe", "Vault", "Test"]) {
    await workshop.button("New file").click();
    await page.getByRole("dialog").getByRole("button", { name: kind }).click();
    await workshop.button("Create").click();
  }
  await expect(workshop.thing("Cellar Toad").first()).toBeVisible();
  await expect(page.getByLabel("Level", { exact: true })).toHaveValue("recipe hot_coals:level");
  await expect(workshop.problems).toContainText("No problems");

  const chooser = page.waitForEvent("filechooser");
  await workshop.choose("Import a zip or files…");
  const files = { "slip/mod.json": strToU8('{ "id": "slip", "version": "1.0.0" }'), "slip/init.lua": strToU8("if") };
  await (
    await chooser
  ).setFiles({ name: "slip.zip", mimeType: "application/zip", buffer: Buffer.from(zipSync(files)) });
  await expect(workshop.preview.getByText("The game is running without it.")).toBeVisible();
  await expect(workshop.problems).toContainText("slip/init.lua:1");

  await workshop.choose("Delete this draft");
  await expect(drafts.getByRole("option")).toHaveText(["starter", "hot_coals"]);
  await workshop.button("Undo").click();
  await expect(drafts.getByRole("option")).toHaveText(["starter", "hot_coals", "slip"]);

  const toRead = page.getByRole("tree", { name: "Mods to read" });
  await toRead.getByRole("treeitem", { name: "layouts", exact: true }).click();
  await toRead.getByRole("treeitem", { name: "onion.lua" }).press("Enter");
  await page.keyboard.type("x");
  await expect(page.getByText("This mod is here to be read.").first()).toBeVisible();
  await workshop.shoot("12-read-only");
  await workshop.button("Copy to a draft").click();
  await expect(workshop.file("onion.lua")).toHaveAttribute("aria-selected", "true");
  await expect(workshop.problems).toContainText("No problems");

  await drafts.selectOption({ label: "starter" });
  await expect(workshop.thing("Candle Moth")).toBeVisible();
});
