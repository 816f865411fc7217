import { expect } from "@playwright/test";
import { expectAccessible } from "../support/browser.ts";
import { test } from "../support/workshop.ts";

const BOAR = `
define.monster("boar", { name = "Boar", glyph = "b", max_hp = 6, melee_damage = "1d6", behaviours = { "melee" } })
`;

test("the arena weighs a monster, before and after an edit, and shows its fights", async ({ workshop, page }) => {
  test.slow();
  await workshop.open();
  await workshop.append(BOAR);
  await expect(workshop.thing("Boar")).toBeVisible();
  await page.getByRole("tab", { name: "Arena" }).click();
  const arena = page.getByRole("tabpanel", { name: "Arena" });
  const [left, right] = [arena.getByLabel("Left side"), arena.getByLabel("Right side")];
  const status = arena.getByRole("status");
  const rates = arena.getByRole("table", { name: /Win rate/ });
  const done = () => expect(status).toHaveText("100 of 100 fights. Done.", { timeout: 60_000 });
  const leftRate = async () => parseFloat(await rates.getByRole("cell").first().innerText());

  await test.step("a slip in a side is pointed out", async () => {
    await expect(arena).toContainText("Who would win?");
    await workshop.shoot("arena-empty");
    await left.fill("boar");
    await right.fill("2 kobbold");
    await right.press("Enter");
    await expect(right).toHaveAccessibleDescription(/Did you mean "base:kobold"/, { timeout: 30_000 });
  });

  await test.step("a long series shows its progress, and is cancelled", async () => {
    await right.fill("2 kobold");
    await arena.getByLabel("How many fights").selectOption("10,000 fights");
    await workshop.button("Fight").click();
    await expect(rates).toBeVisible({ timeout: 30_000 });
    await expect(arena.getByRole("progressbar")).toBeVisible();
    await workshop.button("Cancel").click();
    await expect(status).toHaveText(/^[1-9][\d,]* of 10,000 fights. Cancelled.$/);
  });

  await test.step("an edit is shown beside the result before it", async () => {
    await arena.getByLabel("How many fights").selectOption("100 fights");
    await workshop.button("Fight").click();
    await done();
    const weak = await rates.getByRole("cell").first().innerText();
    await expect(rates.getByRole("row").first()).toContainText(/Left: boar.*% to .*%/);
    await workshop.replace("max_hp = 6", "max_hp = 120");
    await expect(status).toContainText("The mod has changed since.");
    await arena.getByLabel("Again after each edit").check();
    await done();
    expect(await leftRate()).toBeGreaterThan(parseFloat(weak) + 30);
    await expect(rates.getByRole("row", { name: /before the edit/ }).first()).toContainText(weak);
    await expect(arena).toContainText(/The left side is up [\d.]+ points since the edit\./);
    await expect(arena.getByRole("figure", { name: "Length in turns" })).toContainText(/median [\d.]+, was \d/);
    await expect(arena.getByRole("figure", { name: "Damage by left" }).getByRole("listitem").first()).toHaveText(/%/);
    await expectAccessible(page, ".tools-pane");
    await workshop.shoot("arena-compared");
  });

  await test.step("a watched fight ends as the list said", async () => {
    await arena.getByLabel("Which fights").selectOption("Shortest first");
    const fight = arena.getByRole("button", { name: /Left wins/ }).first();
    const [, turns, health] = /in (\d+) turns, with (\d+) health/.exec(await fight.innerText()) ?? [];
    await fight.click();
    await expect(workshop.thing("Kobold")).toHaveCount(2);
    await expect(workshop.thing("Kobold")).toHaveCount(0, { timeout: 30_000 });
    await expect(workshop.button("Run")).toBeVisible();
    expect(await workshop.turn()).toBe(Number(turns));
    await expect(fight).toHaveAttribute("aria-current", "true");
    await expect(workshop.thing("Boar")).toContainText(`${health}/120`);
    await expect(workshop.messages).toContainText("The Kobold dies.");
    await workshop.shoot("arena-watched");
  });

  await test.step("a player is built from the game's choices", async () => {
    await right.fill("player");
    const build = arena.getByRole("group", { name: "Player build" });
    await build.getByLabel("Class").selectOption("Mage");
    await build.getByLabel("Level").fill("9");
    await build.getByLabel("Gear", { exact: true }).selectOption("base:healing_potion");
    await workshop.button("Bring this gear").dblclick();
    await expect(right).toHaveValue("player class=base:mage level=9, 2 base:healing_potion");
    await workshop.button("Fight").click();
    await expect(rates).toContainText("Right: player", { timeout: 30_000 });
    await done();
    expect(await leftRate()).toBeLessThan(10);
    await expect(rates).not.toContainText("before the edit");

    const fight = arena.getByRole("button", { name: /Right wins/ }).last();
    const [, turns, health] = /in (\d+) turns?, with (\d+) health/.exec(await fight.innerText()) ?? [];
    await fight.click();
    await expect(workshop.messages).toContainText("You kill the Boar", { timeout: 30_000 });
    await expect(workshop.button("Run")).toBeVisible();
    expect(await workshop.turn()).toBe(Number(turns));
    await expect(workshop.preview).toContainText(new RegExp(`Health\\s*${health} /`));
  });

  await test.step("a script's error leads to its line", async () => {
    await workshop.replace('{ "melee" }', '{ "sulk", "melee" }');
    await workshop.append('define.behaviour("sulk", { think = function() error("no heart") end })');
    const problems = arena.getByRole("group", { name: "Problems in the fights" });
    await expect(problems).toContainText(/init\.lua:47.*no heart/, { timeout: 30_000 });
    await done();
    await expectAccessible(page, ".tools-pane");
    await workshop.shoot("arena-error");
    await page.setViewportSize({ width: 390, height: 844 });
    await page.getByRole("tablist", { name: "Panes" }).getByRole("tab", { name: "Tools" }).click();
    await rates.scrollIntoViewIfNeeded();
    expect(await arena.evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
    await workshop.shoot("arena-phone");
  });
});

test("the mod's tests run after each edit", async ({ workshop, page }) => {
  await workshop.open();
  const tab = page.getByRole("tab", { name: /^Tests/ });
  const tests = page.getByRole("tabpanel", { name: "Tests" });

  await test.step("a failure is counted on the tab, while another tool is open", async () => {
    await workshop.replace("eater:heal(5)", "eater:heal(0)");
    await expect(tab).toHaveText("Tests 1", { timeout: 30_000 });
    await tab.click();
    await expect(tests.getByRole("status")).toHaveText("1 passed, 1 failed.");
    await expect(tests.getByRole("listitem").first()).toContainText(/eating a moth heals.*assertion failed/s);
    await expectAccessible(page, ".tools-pane");
    await workshop.shoot("tests-failed");
  });

  await test.step("a draft that does not load keeps its last results, and says so", async () => {
    await workshop.replace("eater:heal(0)", "eater:heal(");
    await expect(tests.getByRole("status")).toContainText("The draft does not load");
    await workshop.replace("eater:heal(", "eater:heal(5)");
    await expect(tests.getByRole("status")).toHaveText("2 passed, 0 failed.", { timeout: 30_000 });
    await expect(tab).toHaveText("Tests");
  });

  await test.step("a test and a failure lead to their lines", async () => {
    await tests.getByRole("button", { name: /tests\/moth\.lua:3$/ }).click();
    await expect(workshop.code).toContainText("a moth flies up to the player");
    await workshop.replace("scene:wait(6)", 'print("early") scene:wait(1)');
    await expect(tests).toContainText("early", { timeout: 30_000 });
    await tests
      .getByRole("button", { name: /moth\.lua:13$/ })
      .first()
      .click();
    await workshop.paste("do return end ");
    await expect(tests.getByRole("status")).toHaveText("2 passed, 0 failed.", { timeout: 30_000 });
  });
});
