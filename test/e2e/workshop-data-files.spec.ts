import { expect, type Page } from "@playwright/test";
import { test, type Workshop } from "../support/workshop.ts";

const MARSH = `N: 1 : Bog Lurcher : Bog Lurchers
G: l : $206040
F: COWARDLY

N: 2 : Reed Wisp : Reed Wisps
G: w : #80c0ff
`;

const suggestion = (page: Page, name: string) => page.locator(".suggest-widget").getByText(name, { exact: true });
const hover = (page: Page) => page.locator(".monaco-hover:visible");

async function openWith(workshop: Workshop, name: string, text: string) {
  await workshop.open();
  await workshop.drop({ [name]: text });
  await workshop.file(name).press("Enter");
  await expect(workshop.page.getByRole("textbox", { name: new RegExp(`^Code of .*${name}$`) })).toBeFocused();
}

/** Types, waits for a suggestion to be the chosen one, and takes it. */
async function complete(page: Page, typed: string, name: string) {
  await page.keyboard.type(typed);
  await expect(page.locator(".suggest-widget .focused").getByText(name, { exact: true })).toBeVisible();
  await page.keyboard.press("Tab");
}

test("an edit file has completion, hover, an outline and quick fixes", async ({ workshop, page }) => {
  await openWith(workshop, "marsh.txt", MARSH);
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.press("Control+Space");
  await expect(page.locator(".suggest-widget")).toContainText("level : rarity : uniqable");
  await workshop.shoot("data-1-letters");
  await complete(page, "F", "F");
  await expect(page.locator(".suggest-widget")).toContainText("Holy weapons");
  await workshop.shoot("data-2-flags");
  await complete(page, "door_op", "DOOR_OPEN");
  await page.keyboard.type("\nL: 1 : Rare : Yes");
  await expect(suggestion(page, "yes")).toBeVisible();
  await page.keyboard.press("Enter");
  await complete(page, "X: corpse_effects = { plag", '"base:plague"');
  await page.keyboard.type(" }");
  await expect(workshop.code.locator(".view-line").filter({ hasText: /^[FLX]:/ })).toHaveText([
    "F: COWARDLY",
    "F: DOOR_OPEN",
    "L: 1 : Rare : Yes",
    'X: corpse_effects = { "base:plague" }',
  ]);

  await workshop.code.getByText("COWARDLY").hover();
  await expect(hover(page)).toContainText('flag "base:BEHAVE_COWARDLY"');
  await workshop.shoot("data-3-hover");

  await page.keyboard.press("ControlOrMeta+Shift+o");
  await expect(page.locator(".quick-input-list .monaco-list-row")).toHaveText([/Bog Lurcher/, /Reed Wisp/]);
  await workshop.shoot("data-4-outline");
  await page.keyboard.press("Escape");

  await workshop.replace("DOOR_OPEN", "DOOR_OPN");
  await expect(page.locator(".squiggly-warning")).toHaveCount(1);
  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.getByText('Change to "DOOR_OPEN"')).toBeVisible();
  await workshop.shoot("data-5-fix");
  await page.keyboard.press("Enter");
  await expect(workshop.code).toContainText("F: DOOR_OPEN");
  await expect(workshop.problems).toContainText("No problems");
});

test("a picked colour is written in the file's own notation", async ({ workshop, page }) => {
  const swatch = page.locator(".colorpicker-color-decoration").first();
  async function pickRed() {
    const box = page.locator(".saturation-wrap");
    const timeout = 5000;
    // The picker is a hover, which can close between two clicks.
    await expect(async () => {
      if (!(await box.isVisible())) await swatch.click();
      await page.locator(".hue-strip").click({ position: { x: 10, y: 1 }, timeout });
      await box.click({ position: { x: (await box.boundingBox({ timeout }))!.width - 20, y: 20 }, timeout });
    }).toPass({ timeout: 30_000 });
    await expect(swatch).toHaveCSS("background-color", /^rgb\(2\d\d, \d\d?, \d\d?\)$/);
  }
  await openWith(workshop, "marsh.txt", MARSH);
  await expect(swatch).toHaveCSS("background-color", "rgb(64, 96, 32)");
  await pickRed();
  await workshop.shoot("data-6-picker");
  await expect(workshop.code).toContainText(/G:\sl\s:\s+\$[0-4][\dA-F][0-4][\dA-F][C-F][\dA-F]F:/);

  await page.keyboard.press("Escape");
  await workshop.file("init.lua").press("Enter");
  await workshop.select('colour = "#');
  await pickRed();
  await expect(workshop.code).toContainText(/colour\s=\s"\s?#[c-f][\da-f][0-4][\da-f][0-4][\da-f]"/);
  await workshop.shoot("data-7-lua-picker");
  await expect(workshop.problems).toContainText("No problems");
});

test("vaults, recipes and mod.json are completed from the mods at hand", async ({ workshop, page }) => {
  await openWith(workshop, "pit.vault", "\nmap\n###\nDk#\n###\n");
  await complete(page, "k = monste", "monster");
  await expect(page.locator(".suggest-widget .focused")).toBeVisible();
  await workshop.shoot("data-8-vault");
  await complete(page, "kobol", "kobold");
  await expect(workshop.code).toContainText("k = monster kobold");

  await workshop.file("hall.recipe").press("Enter");
  await workshop.append("\n");
  await complete(page, "exits", "exitstyle");
  await expect(suggestion(page, "none")).toBeVisible();
  await workshop.shoot("data-9-recipe");
  await complete(page, "non", "none");
  await expect(workshop.code).toContainText("exitstyle none");

  await workshop.file("mod.json").press("Enter");
  await workshop.select('"^1.0.0"');
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type(', "');
  await expect(suggestion(page, "wolves")).toBeVisible();
  await workshop.shoot("data-10-manifest");
  await complete(page, "wolv", "wolves");
  await expect(workshop.code).toContainText(/"base":\s"\^1.0.0",\s"wolves":\s"\^[\d.]+"\s}/);
  await expect(workshop.problems).toContainText("No problems");
});

test("a mistake has one marker, whether or not its mod loads", async ({ workshop, page }) => {
  await openWith(workshop, "pit.vault", "wieght 2\nmap\n#D#\n");
  const marker = page.locator(".squiggly-warning");
  await expect(workshop.problems).toContainText('Did you mean "weight"?');
  await workshop.code.getByText("wieght").hover();
  await expect(hover(page).getByText(/unknown key/)).toHaveCount(1);
  await expect(marker).toHaveCount(1);

  await workshop.file("mod.json").press("Enter");
  await workshop.replace('"0.1.0"', "1");
  await expect(workshop.problems).not.toContainText("weight");
  await workshop.file("pit.vault").press("Enter");
  await workshop.replace("2", "2\nmirorr no");
  await expect(marker).toHaveCount(2);
  await workshop.code.getByText("mirorr").hover();
  await expect(hover(page)).toContainText('Did you mean "mirror"?');
  await workshop.shoot("data-11-marker");
});
