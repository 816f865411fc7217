import { expect } from "@playwright/test";
import { expectAccessible } from "../support/browser.ts";
import { test } from "../support/workshop.ts";

test("a slip in code that never runs is marked, and a quick fix mends it", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.replace("eater:heal(5)", "eater:hael(5)");
  await workshop.replace('message("A small', 'mesage("A small');
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
  await expect(page.locator(".squiggly-warning")).toHaveCount(1);
  await expect(workshop.problems.getByRole("listitem")).toHaveText([/init\.lua:27.*"hael"/, /init\.lua:28.*"mesage"/]);
  await workshop.code.getByText("hael", { exact: true }).hover();
  await expect(page.locator(".monaco-hover:visible")).toContainText('Entity has no "hael". Did you mean "heal"?');
  await workshop.shoot("writing-marker");

  await workshop.select("hael");
  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.locator(".action-widget").first()).toContainText('Change to "heal"');
  await workshop.shoot("writing-fix");
  await page.keyboard.press("Enter");
  await expect(workshop.code).toContainText("eater:heal(5)");
  await expect(page.locator(".squiggly-error")).toHaveCount(0);
});

test("a handler is indented as it is typed, and a forgotten return has a quick fix", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.append("\n");
  const line = (text: string) => workshop.code.locator(".view-line", { hasText: text }).last();
  await page.keyboard.type('on("turn", function()\nlocal rested = true -- what to do\nact.wait()\nend');
  await expect(line("rested")).toHaveText(/^\s{2}local/);
  await expect(line("act.wait")).toHaveText(/^\s{2}act/);
  await expect(line("end)")).toHaveText(/^end\)/);
  await expect(workshop.problems).toContainText("Nothing happens unless it is returned.");
  await workshop.select("act.wait()");
  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.locator(".action-widget").first()).toContainText('Change to "return act.wait"');
  await page.keyboard.press("Enter");
  await expect(workshop.code).toContainText("return act.wait()");
  await expect(workshop.problems).toContainText("No problems");
});

test("a mistake that the loader finds too has one marker, on its word", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.replace("colour =", "color =");
  await expect(workshop.problems).toContainText('Did you mean "colour"?');
  const word = await workshop.code.getByText("color", { exact: true }).boundingBox();
  const widths = () => page.locator(".squiggly-error").evaluateAll((all) => all.map((each) => each.clientWidth));
  await expect.poll(widths).toEqual([expect.closeTo(word!.width, -1)]);
});

test("go to definition leads into a dependency, and the outline back", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.replace('{ "drawn_to_light" }', '{ "drawn_to_light", "base:melee" }');
  await workshop.select("base:melee");
  await page.keyboard.press("F12");
  await expect(page.getByText("base is read-only.")).toBeVisible();
  await expect(workshop.code).toContainText('define.behaviour("melee"');

  await page.getByRole("list", { name: "Open files" }).getByRole("button", { name: "init.lua", exact: true }).click();
  await workshop.button("Commands for init.lua").click();
  await page.getByRole("menuitem", { name: "Outline" }).click();
  const headings = page.locator(".quick-input-list .label-name");
  await expect(headings).toHaveText([/drawn_to_light/, /moth/, /afterglow/, /hall/]);
  await workshop.shoot("writing-outline");
  await page.keyboard.type("hall");
  await expect(headings).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(page.locator(".active-line-number")).toHaveText("33");
});

test("a snippet writes a definition, and Format lays a file out", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.append("\n");
  await page.keyboard.type("newbeh");
  await expect(page.locator(".suggest-widget")).toContainText("new behaviour");
  await page.keyboard.press("Tab");
  await page.keyboard.type("lazy");
  await expect(workshop.code).toContainText(/define\.behaviour\("lazy",\s\{\s+think\s=\sfunction\(self/);

  const format = async () => {
    await workshop.button("Commands for init.lua").click();
    await page.getByRole("menuitem", { name: "Format" }).click();
  };
  await workshop.append("\nlocal   sizes={1,2,");
  await format();
  await expect(workshop.notices).toContainText(/not formatted\. Line \d+ does not parse/);
  await workshop.append("'three'}");
  await format();
  await expect(workshop.code).toContainText('local sizes = { 1, 2, "three" }');
});

test("search finds text across mods, and replaces it in the draft with one undo", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.select("move_towards");
  await page.keyboard.press("ControlOrMeta+Shift+f");
  const search = page.getByRole("tabpanel", { name: "Search" });
  await expect(search.getByRole("searchbox")).toBeFocused();
  await expect(search.getByRole("searchbox")).toHaveValue("move_towards");
  await expect(search.getByRole("list", { name: "starter/init.lua" })).toContainText("act.move_towards(light)");
  await search
    .getByRole("list", { name: /^base\// })
    .first()
    .getByRole("button")
    .first()
    .click();
  await expect(page.getByText("base is read-only.")).toBeVisible();
  await expect(workshop.code).toContainText("move_towards");
  await workshop.shoot("writing-search");
  await expectAccessible(page);

  await search.getByRole("searchbox").fill("Candle Moth");
  await search.getByRole("textbox", { name: "Replace with" }).fill("Ash Moth");
  await workshop.button("Replace in this mod").click();
  await expect(workshop.thing("Ash Moth").first()).toBeVisible();
  await expect(search).toContainText("Nothing matches");
  await workshop.notices.getByRole("button", { name: "Undo" }).click();
  await expect(workshop.thing("Candle Moth").first()).toBeVisible();
});
