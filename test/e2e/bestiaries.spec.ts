import { expect, type Page } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { DIALECT_SAMPLES, dialectSample } from "../support/dialects.ts";
import { test } from "../support/workshop.ts";

async function choose(page: Page, button: string, files: string | Record<string, Buffer>) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  const loose = Object.entries(files).map(([name, buffer]) => ({ name, mimeType: "text/plain", buffer }));
  await (await chooser).setFiles(typeof files === "string" ? files : loose);
}

test("the files of each dialect, given together, become one mod of two monsters", async ({ workshop, page }) => {
  await page.goto("./#/mods");
  const installed = page.getByRole("list", { name: "Installed" }).getByRole("checkbox");
  for (const [index, { files, encoding }] of DIALECT_SAMPLES.entries()) {
    await choose(page, "Import files", files);
    if (encoding !== "utf-8") {
      await expect(page.getByRole("dialog").getByRole("combobox")).toHaveValue(encoding);
      await workshop.button("Convert to UTF-8").click();
    }
    await expect(installed).toHaveCount(index + 1);
    await expect(page.locator(".mod-details")).toContainText("2 monsters");
    await expect(page.locator('main [data-severity="error"]')).toHaveCount(0);
  }
  await workshop.shoot("bestiaries");
});

test("a game's folder gives its monsters, and nothing else", async ({ page }, { outputDir }) => {
  mkdirSync(`${outputDir}/game/lib/edit`, { recursive: true });
  const files = { ...dialectSample("angband-3.3").files, "object.txt": "N:1:Lamp\nG:~:y\nI:39:1:0\nW:1:0:5:9\n" };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${outputDir}/game/lib/edit/${name}`, bytes);
  await page.goto("./#/mods");
  await choose(page, "Add a folder", `${outputDir}/game`);
  await expect(page.locator(".mod-details")).toContainText("2 monsters");
  await expect(page.getByRole("list", { name: "Installed" }).getByRole("checkbox")).toHaveCount(1);
});

test("an included file is no import of its own, whichever comes first", async ({ workshop }) => {
  const { files } = dialectSample("poschengband-7");
  await workshop.open();
  await workshop.drop({ "r_drain.txt": files["r_drain.txt"]!, "drains.txt": files["r_info.txt"]! });
  await expect(workshop.notices).toContainText("Imported drains as a new draft.");
  await expect(workshop.notices).not.toContainText("Imported 1 monster");
  await expect(workshop.thing("Gutter puddler").first()).toBeVisible();
  await expect(workshop.file("r_drain.txt")).toHaveCount(0);
});

test("a record of Kharne's that the game refuses is skipped", async ({ workshop, page }) => {
  await page.goto("./#/mods");
  const text = "N:1:Imp\nG:i:$0000ff\nI:many:0:1:10\nN:2:Elf\nG:e:$00ff00\nI:3:0:1:10\n";
  await choose(page, "Import files", { "elves.txt": Buffer.from(text) });
  await expect(workshop.notices).toContainText("Imported 1 monster in the format of Kharne. Skipped 1");
  await expect(page.getByText("elves.txt:3")).toBeVisible();
});
