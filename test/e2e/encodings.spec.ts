import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { expect } from "@playwright/test";
import { test } from "../support/workshop.ts";

const cyrillic = createSinglebyteEncoder("windows-1251");
const SWAMP = cyrillic(
  '# Swamp\nN:1:Кикимора\nG:k:#406020\nI:3:0:1:10\nD:"Болотная нечисть, что путает пряжу и пугает детей."\n',
);

test("a file that is not UTF-8 is an error, and is converted with a preview", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.drop({ "swamp.txt": SWAMP });
  await expect(workshop.problems).toContainText("monsters/swamp.txt:2");
  const [encoding, preview] = [page.getByLabel("Encoding"), page.getByLabel("Preview of the text")];
  await expect(encoding).toHaveValue("windows-1251");
  await encoding.selectOption("windows-1252");
  await expect(preview).toContainText("Êèêèìîðà");
  await encoding.selectOption("windows-1251");
  await workshop.shoot("20-encoding");
  await workshop.button("Convert to UTF-8").click();
  await expect(workshop.code).toContainText("Кикимора");
  await expect(workshop.thing("Кикимора").first()).toBeVisible();
  await workshop.button(/^Undo: Converted/).click();
  await expect(preview).toContainText("Кикимора");
});

test("a UTF-8 file with one bad line keeps its good ones, and Undo in the editor garbles nothing", async ({
  workshop,
  page,
}) => {
  await workshop.open();
  await workshop.drop({ "init.lua": Buffer.concat([Buffer.from("-- naïve\n"), Buffer.from("-- café\n", "latin1")]) });
  await workshop.button("Replace").click();
  await workshop.shoot("23-mixed-encodings");
  await workshop.button("Mark the bad characters").click();
  await expect(workshop.code).toHaveText("-- naïve-- caf\ufffd");
  await workshop.drop({ "init.lua": cyrillic("-- Болотная нечисть, что путает пряжу\n") });
  await workshop.button("Replace").click();
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await workshop.button("Convert to UTF-8").click();
  await page.getByRole("textbox", { name: /^Code of/ }).press("ControlOrMeta+z");
  await page.reload();
  await expect(workshop.code).toContainText("Болотная");
});

test("Maps neither writes over a file that is not UTF-8, nor says that it has", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.drop({ "init.lua": cyrillic("-- Болотная нечисть\n") });
  await workshop.button("Replace").click();
  await workshop.drop({ "mod.json": '{ "id": "sketches", "version": "1.0.0" }' });
  await workshop.button("Replace").click();
  await page.goto("./#/maps?recipe=base:caverns");
  await page.getByRole("tab", { name: "Layout's Lua" }).click();
  await workshop.button("Fork to edit").click();
  await expect(workshop.notices).toHaveText(/^Nothing was changed. init.lua is not UTF-8[^]*encoding.$/);
  await expect(page).toHaveURL(/caverns/);
});

test("Mods asks for the encoding of a monster file before it imports it", async ({ workshop, page }) => {
  await page.goto("./#/mods");
  const chooser = page.waitForEvent("filechooser");
  await workshop.button("Import files").click();
  await (await chooser).setFiles({ name: "swamp.txt", mimeType: "text/plain", buffer: Buffer.from(SWAMP) });
  await expect(page.getByLabel("Preview of the text")).toContainText("Кикимора");
  await workshop.shoot("21-import-encoding");
  await workshop.button("Convert to UTF-8").click();
  await expect(workshop.notices).toContainText("Added swamp.");
  await expect(page.locator(".mod-details")).toContainText("1 monster");
});
