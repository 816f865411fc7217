import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { Bestiary, swarm } from "../support/bestiary.ts";
import { test, type Workshop } from "../support/workshop.ts";

const NEWT = `N: 1 : Pantry Newt : Pantry Newts
G: n : #2080ff
I: 3 : 0 : 1 : 10  # slow and soft
B: HIT : HURT : 1d1
F: DROP_CORPSE
`;

/** The goblin is on its stage and selected. */
async function expectTried(workshop: Workshop, health: string) {
  await expect(workshop.preview.getByText("is base:goblin")).toBeVisible();
  await workshop.preview.getByRole("tab", { name: "Level" }).click();
  await expect(workshop.thing("Goblin")).toContainText(health);
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).include(".bestiary, dialog, .workshop-switch").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test("forms edit a Lua table, an edit file and another mod's monster", async ({ workshop, page }) => {
  test.slow();
  const bestiary = new Bestiary(page);
  await workshop.open();
  await workshop.pause();

  await test.step("the list is searched, filtered and sorted", async () => {
    await bestiary.show();
    await bestiary.control("Flag").selectOption({ label: "IMMUNE_FIRE" });
    await bestiary.search.fill("level>=10");
    await bestiary.control("Sort by").selectOption({ label: "By max hp" });
    await bestiary.control("Sort highest first").click();
    await expect(bestiary.control("Sort lowest first")).toBeVisible();
    const cells = (await bestiary.rows.allInnerTexts()).map((row) => row.split("\n").slice(1, 3).map(Number));
    expect(cells.length).toBeGreaterThan(1);
    expect(cells.filter(([level]) => level >= 10).toSorted((a, b) => b[1] - a[1])).toEqual(cells);
    await workshop.shoot("30-bestiary");
    await bestiary.control("Mod").selectOption("starter");
    await workshop.button("Show all").click();
  });

  await test.step("a Lua table changes in place, and the game follows", async () => {
    await bestiary.choose("starter:moth");
    await expect(bestiary.field("Max HP")).toContainText(/set at starter\/init.lua:\d+/);
    await expect(bestiary.field("Speed")).toContainText("default");
    await bestiary.control("Speed").fill("900");
    await expect(bestiary.field("Speed").getByRole("alert")).toHaveText("Type a whole number from 1 to 200.");
    await bestiary.control("Max HP").fill("44");
    await bestiary.control("Glyph").fill("W");
    await bestiary.control("Colour").fill("#00ff80");
    await expect(workshop.thing("Candle Moth")).toContainText("44/44");
    await expect(workshop.thing("Candle Moth").getByText("W", { exact: true })).toHaveCSS("color", "rgb(0, 255, 128)");
    await workshop.shoot("31-form");
    await bestiary.add("Flags", "berserk");
    await expect(bestiary.field("Flags")).toContainText("It hits harder when badly hurt.");
    await bestiary.add("Behaviours", "flee");
    await bestiary.control("Move flee up").click();
    await bestiary.control("flee: range").fill("5");
    await bestiary.control("Remove afterglow").click();
    await expect(bestiary.control("Remove afterglow")).toBeHidden();
    await bestiary.control("Undo the last change in a form").click();
    await expect(bestiary.control("Remove afterglow")).toBeVisible();
    expect(await bestiary.control("flee: range").inputValue()).toBe("5");
    await workshop.shoot("32-form-lists");
    await expectAccessible(page);
    await bestiary
      .field("Max HP")
      .getByRole("button", { name: /^starter\/init/ })
      .click();
    await expect(workshop.code).toContainText('behaviours = { { "base:flee", range = 5 }, "drawn_to_light" },');
    await expect(workshop.code).toContainText('flags = { "base:BEHAVE_BERSERK" },');
    await expect(workshop.code).toContainText("-- 2. A monster with that mind.");
  });

  await test.step("a computed field is read-only, and leads to its line", async () => {
    await workshop.replace("max_hp = 44", "max_hp = 6 * 7");
    await bestiary.show();
    await expect(bestiary.control("Max HP")).toHaveValue("42");
    await expect(bestiary.control("Max HP")).toBeDisabled();
    await expect(bestiary.field("Max HP")).toContainText(/computed at starter\/init.lua:\d+/);
  });

  await test.step("what another mod's patch.each sets can be overridden", async () => {
    await bestiary.choose("base:xvart");
    await expect(bestiary.field("Frequency")).toContainText(/Then base\/.* makes it /);
    await bestiary.control("Override Frequency").click();
    await expect(bestiary.field("Frequency")).toContainText("overridden at starter/init.lua");
    await expect(bestiary.field("Frequency")).not.toContainText("makes it");
    await workshop.shoot("33-override");
    await bestiary.control("Reset Frequency").click();
    await expect(bestiary.control("Override Frequency")).toBeVisible();
  });

  await test.step("another mod's monster gets one patch, which is edited from then on", async () => {
    await bestiary.choose("base:goblin");
    await bestiary.control("Speed").fill("17");
    await expect(bestiary.field("Speed")).toContainText("patched at starter/init.lua");
    await bestiary.control("Remove BEHAVE_FLEE").click();
    await bestiary.control("Max HP").fill("77");
    await bestiary.control("Reset Speed").click();
    await expect(bestiary.field("Speed")).toContainText("set at base/monsters/");
    await workshop.button("Try this monster").click();
    await expectTried(workshop, "77/77");
    await workshop.shoot("33-patch");
    await bestiary
      .field("Max HP")
      .getByRole("button", { name: /^starter\/init/ })
      .click();
    await expect(workshop.code).toContainText(
      /patch.monster\("base:goblin",\s\{\s+flags\s=\s\{\sremove\s=\s\{\s"base:BEHAVE_FLEE"\s\}\s\},\s+max_hp\s=\s77,\}\)/,
    );
  });

  await test.step("an edit file changes in its own columns", async () => {
    await workshop.drop({ "newt.txt": NEWT });
    await expect(workshop.code).toContainText("Pantry Newt");
    await bestiary.show();
    await bestiary.choose("starter:pantry_newt");
    await bestiary.control("Max HP").fill("45");
    await bestiary.control("Blows 1: dice").fill("2d4");
    await bestiary.add("Flags", "POISONOUS");
    await bestiary.control("Name").fill("Larder Newt");
    await expect(bestiary.form.getByRole("heading", { name: "Larder Newt" })).toBeVisible();
    await bestiary.show("Code");
    const lines = [
      "I: 4.5 : 0 : 1 : 10  # slow and soft",
      "B: HIT : HURT : 2d4",
      "F: DROP_CORPSE | POISONOUS",
      'X: id = "pantry_newt"',
    ];
    for (const line of lines) await expect(workshop.code).toContainText(line);
    await expect(workshop.problems).toContainText("No problems");
  });

  await test.step("any kind has the same list and form", async () => {
    await bestiary.show();
    await bestiary.control("Kind").selectOption({ label: "Item" });
    await bestiary.choose("base:dagger");
    await bestiary.control("Make a variant").click();
    await expect(bestiary.form).toContainText("starter:dagger_variant");
    await bestiary.control("Slot").fill("belt");
    await expect(bestiary.field("Slot")).toContainText("set at starter/init.lua");
    await expect(bestiary.field("On use")).toContainText("computed at base/things/gear.lua");
  });

  await test.step("a form that broke the draft can mend it, but waits for broken code", async () => {
    await bestiary.control("Modifies").fill("{ acuracy = 3 }");
    await expect(bestiary.form.getByRole("alert")).toContainText('Did you mean "accuracy"?');
    await bestiary.control("Modifies").fill("{ accuracy = 3 }");
    await expect(bestiary.form.getByRole("alert")).toBeHidden();
    await workshop.file("init.lua").click();
    await workshop.append("if");
    await bestiary.show();
    await expect(bestiary.form.getByRole("alert")).toContainText("Forms wait until the draft loads.");
    await expect(bestiary.control("Slot")).toBeDisabled();
    await bestiary.show("Code");
    await workshop.append(" true then end");
    await expect(workshop.problems).toContainText("No problems");
  });

  await test.step("of 2,000 monsters, only those in view are drawn", async () => {
    await workshop.drop({ "mites.txt": swarm(2000) });
    await expect(workshop.code).toContainText("Mite 1");
    await bestiary.show();
    await bestiary.control("Kind").selectOption({ label: "Monster" });
    await bestiary.search.fill("starter:mite");
    await expect(bestiary.region.getByRole("status")).toContainText("2,000 of");
    await bestiary.list.press("End");
    await expect(bestiary.rows.filter({ hasText: "Mite 2000" })).toBeInViewport();
    await bestiary.list.press("Enter");
    await expect(bestiary.control("Name")).toHaveValue("Mite 2000");
    expect(await bestiary.rows.count()).toBeLessThan(60);
  });
});

test("drafts work side by side, keep a history, and fit a phone", async ({ workshop, page }) => {
  test.slow();
  const bestiary = new Bestiary(page);
  const others = page.getByRole("tree", { name: "Other drafts" });
  const side = page.getByRole("region", { name: "At the side" });
  const dialog = page.getByRole("dialog");
  await workshop.open();

  await test.step("an example and a template each become a draft", async () => {
    await workshop.choose("New mod…");
    await workshop.shoot("34-new-mod");
    await expectAccessible(page);
    await workshop.button("wolves").click();
    await expect(page.getByRole("tree", { name: "Files of wolves" })).toBeVisible();
    await workshop.choose("New mod…");
    await dialog.getByRole("textbox", { name: "Name" }).fill("Coals");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("tree", { name: "Files of coals" })).toBeVisible();
    await workshop.choose("New mod…");
    await dialog.getByRole("radio", { name: /^Behaviour/ }).check();
    await dialog.getByRole("textbox", { name: "Name" }).fill("Birds");
    await page.keyboard.press("Enter");
    await expect(workshop.thing("Nosy Jackdaw").first()).toBeVisible();
  });

  await test.step("a draft depends on another, which is edited at its side", async () => {
    await workshop.choose("Dependencies…");
    await dialog.getByRole("checkbox", { name: /^coals \(draft\)/ }).check();
    await workshop.shoot("35-dependencies");
    await workshop.button("Done").click();
    await workshop.replace(
      'follow", gap = 2 }, "base:melee", "base:roam" },',
      'follow" } }, extends = "coals:cinder_kobold", max_hp = { add = -3 },',
    );
    await expect(workshop.thing("Nosy Jackdaw").first()).toContainText("/7 ");
    await others.getByRole("treeitem", { name: "init.lua" }).last().hover();
    await others.getByRole("button", { name: "Open init.lua at the side" }).click();
    await expect(side.getByRole("textbox", { name: "Code of init.lua" })).toBeFocused();
    await page.keyboard.press("ControlOrMeta+End");
    await workshop.paste('patch.monster("cinder_kobold", { max_hp = 31 })');
    await expect(workshop.thing("Nosy Jackdaw").first()).toContainText("/28");
    await expect(workshop.code).toContainText("jackdaw");
    await workshop.shoot("36-side-by-side");
  });

  await test.step("history shows a difference and restores, after a reload too", async () => {
    await expect(page.getByText("saved", { exact: true })).toBeVisible();
    await page.reload();
    await side.getByRole("button", { name: "History of init.lua" }).click();
    await expect(dialog.getByRole("deletion")).toHaveText(['patch.monster("cinder_kobold", { max_hp = 31 })']);
    await workshop.shoot("37-history");
    await expectAccessible(page);
    await workshop.button("Restore this version").click();
    await expect(workshop.thing("Nosy Jackdaw").first()).toContainText("/7 ");
    await side.getByRole("button", { name: "Close init.lua" }).click();
    await workshop.file("follow.lua").press("Delete");
    await workshop.choose("History…");
    await expect(dialog.getByRole("option", { selected: true })).toHaveText("tests/follow.lua (deleted)");
    await workshop.button("Restore this version").click();
    await expect(workshop.code).toContainText("a jackdaw comes");
  });

  await test.step("a patch adds the dependency that it needs", async () => {
    await workshop.drop({ "mod.json": '{ "id": "bare", "version": "1.0.0" }', "init.lua": "-- Empty.\n" });
    await expect(workshop.notices).toContainText("Imported bare");
    await bestiary.show();
    await expect(bestiary.control("Mod").getByRole("option")).toHaveText(["Any mod", "base"]);
    await bestiary.choose("base:goblin");
    await bestiary.control("Speed").fill("13");
    await expect(bestiary.field("Speed")).toContainText("patched at bare/init.lua");
    await workshop.file("mod.json").click();
    await expect(workshop.code).toContainText('"base": "^1.0.0"');
  });

  await test.step("on a phone each pane is a tap away", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    const panes = page.getByRole("tablist", { name: "Panes" });
    for (const name of ["Preview", "Tools", "Editor", "Files"]) {
      await panes.getByRole("tab", { name }).click();
      await expect(page.getByRole("region", { name, exact: true })).toBeInViewport({ ratio: 0.99 });
      await workshop.shoot(`38-phone-${name}`);
    }
    await workshop.file("init.lua").click();
    await expect(workshop.code).toBeInViewport();
    await bestiary.show();
    await bestiary.control("Max HP").fill("66");
    await workshop.shoot("39-phone-form");
    await expectAccessible(page);
    await workshop.button("Try this monster").click();
    await expectTried(workshop, "66/66");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
