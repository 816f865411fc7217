import { expect } from "@playwright/test";
import { expectAccessible } from "../support/browser.ts";
import { test } from "../support/workshop.ts";

test("Lua is indented as it is typed", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.replace("-- A whole mod in four short parts. Every edit shows at once.", "");
  await page.keyboard.type("if state then\nstate.x = 1\nend ");
  const starts = async (text: string) =>
    (await workshop.code.locator(".view-line", { hasText: text }).innerText()).search(/\S/);
  await expect.poll(() => starts("state.x")).toBe(2);
});

test("the editor completes methods, fields and ids, and explains a call", async ({ workshop, page }) => {
  await workshop.open();
  const suggestion = (name: string) => page.locator(".suggest-widget").getByText(name, { exact: true });
  await workshop.replace("if light then", "");
  await page.keyboard.type("if self:dist");
  await expect(suggestion("distance_to")).toBeVisible();
  await workshop.shoot("13-completion");
  await page.keyboard.press("Tab");
  await page.keyboard.type("(");
  await expect(page.locator(".parameter-hints-widget")).toContainText("Entity:distance_to(");
  await page.keyboard.type("light) > 0 then");

  await workshop.replace("max_hp = 12,", "");
  await page.keyboard.type("exte");
  await expect(suggestion("extends")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.type('"base:kob');
  await expect(suggestion("base:kobold")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.type('",');
  await expect(workshop.code).toContainText('extends = "base:kobold",');
  await expect(workshop.problems).toContainText("No problems");

  await workshop.code.getByText("move_towards", { exact: true }).hover();
  await expect(page.locator(".monaco-hover:visible")).toContainText("act.move_towards(");
  await workshop.shoot("14-hover");
});

test("each file keeps its own undo and its place", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.append("-- the very end");
  await workshop.file("mod.json").press("Enter");
  await page.keyboard.insertText("// a note\n");
  await page.getByRole("list", { name: "Open files" }).getByRole("button", { name: "init.lua", exact: true }).click();
  await expect(workshop.code).toContainText("-- the very end");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(workshop.code).not.toContainText("-- the very end");
  await workshop.button("Close init.lua").click();
  await expect(workshop.code).toContainText("// a note");
});

test("a traceback leads into a bundled mod, and the view passes axe at both widths", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.append('require("base:things.treasure").item(1, 1)');
  await expect(workshop.problems.getByRole("list", { name: "Traceback" })).toContainText("starter/init.lua");
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
  await workshop.problems.getByRole("button", { name: /^base\/things\/treasure\.lua:/ }).click();
  await expect(page.getByRole("textbox", { name: "Code of things/treasure.lua" })).toBeFocused();
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
  await workshop.shoot("18-traceback");
  await expectAccessible(page);

  const splitter = page.getByRole("separator", { name: "Width of the preview" });
  const width = async () => (await workshop.preview.boundingBox())?.width ?? 0;
  const before = await width();
  await splitter.dragTo(workshop.code, { force: true });
  expect(await width()).toBeGreaterThan(before + 100);

  await page.setViewportSize({ width: 420, height: 860 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(420);
  await expectAccessible(page);
  await workshop.shoot("17-narrow");
});
