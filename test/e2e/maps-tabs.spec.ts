import { expect, type Page } from "@playwright/test";
import { Maps, test } from "../support/maps.ts";
import { Player } from "../support/play.ts";

const RECIPE = "?recipe=base:caverns";

async function secondTab({ page }: Maps, query: string) {
  const other = new Maps(await page.context().newPage());
  await other.open(query);
  return other;
}

/** An alert holds each tab still until both are ready, so that neither hears of the other before it types. */
async function typeAtOnce(...edits: [tab: Maps, label: string, text: string][]) {
  const alerts = Promise.all(edits.map(([tab]) => tab.page.waitForEvent("dialog")));
  const typings = edits.map(([tab, label, text]) =>
    tab.field(label).evaluate((box: HTMLInputElement, typed) => {
      alert("Ready");
      box.value = typed;
      box.dispatchEvent(new InputEvent("input"));
      box.dispatchEvent(new Event("change"));
    }, text),
  );
  const dialogs = await alerts;
  await Promise.all([...dialogs.map((dialog) => dialog.accept()), ...typings]);
}

const storedTrial = (page: Page) =>
  page.evaluate((): unknown => JSON.parse(localStorage.getItem("tallow/maps/trial/base:caverns") ?? "null"));

test("two tabs that change a bundled recipe keep both changes", async ({ maps, page }) => {
  await maps.open(RECIPE);
  const other = await secondTab(maps, RECIPE);
  const bothHold = async (text: RegExp) => {
    for (const tab of [maps, other]) await expect(tab.text).toHaveValue(text);
    await expect.poll(() => storedTrial(page)).toMatch(text);
  };
  await maps.field("Width").fill("30");
  await other.field("Height").fill("20");
  await bothHold(/xsize 30\nysize 20\n/);

  await typeAtOnce([maps, "Width, exactly", "41"], [other, "Height, exactly", "27"]);
  await bothHold(/xsize 41\nysize 27\n/);
  for (const tab of [maps, other]) await expect(tab.page.getByText("Another tab changed")).toBeHidden();

  await test.step("of two values for one key, one stands and the other can be restored", async () => {
    await typeAtOnce([maps, "Width, exactly", "55"], [other, "Width, exactly", "66"]);
    const told = () => Promise.all([maps, other].map((tab) => tab.page.getByText("Another tab changed").count()));
    await expect.poll(async () => (await told()).toSorted((a, b) => a - b)).toEqual([0, 1]);
    const [loser, lost, won] = (await told())[0] === 1 ? [maps, 55, 66] : [other, 66, 55];
    await bothHold(new RegExp(`xsize ${won}\n`));
    await loser.choose("Recipe actions", "Restore 1:");
    await bothHold(new RegExp(`xsize ${lost}\n`));
  });
});

test("Revert can be undone without losing a later change, and after a reload", async ({ maps, page }) => {
  await maps.open(RECIPE);
  await maps.field("Width").fill("30");
  await maps.button("Revert").click();
  await maps.field("Height").fill("20");
  await maps.button("Undo").click();
  await expect(maps.text).toHaveValue(/xsize 30\nysize 20\n/);

  await maps.button("Revert").click();
  await page.reload();
  await maps.button("Recipe actions").click();
  await maps.shoot("set-aside");
  await page.getByRole("menuitem", { name: "Restore 1:" }).click();
  await expect(maps.text).toHaveValue(/xsize 30\nysize 20\n/);
});

test("the painter's undo leaves what another tab has typed", async ({ maps, page }) => {
  await maps.open("?vault=base:gaol");
  await maps.button("Paint a copy").click();
  await maps.button("Create").click();
  await maps.field("Name").fill("Pit");
  const other = await secondTab(maps, new URL(page.url()).hash.replace("#/maps", ""));
  await expect(other.text).toHaveValue(/name Pit/);
  await other.text.fill(`# A note\n${await other.text.inputValue()}`);
  await expect(maps.text).toHaveValue(/^# A note/);
  await maps.map.press("ControlOrMeta+z");
  await expect(maps.button("Undo")).toBeDisabled();
  await expect(maps.text).toHaveValue(/^# A note/);
});

test("keys that are changed in two tabs are all kept", async ({ page, context }) => {
  const tabs = [new Player(page), new Player(await context.newPage())];
  for (const tab of tabs) {
    await tab.start();
    await tab.press("?");
  }
  await tabs[0].button("Remove k from Move north").click();
  await tabs[1].button("Remove j from Move south").click();
  for (const tab of tabs) await expect(tab.button(/^Remove [jk] from Move/)).toHaveCount(0);
  const stored = await page.evaluate(() => localStorage.getItem("tallow/keys"));
  expect(stored).toMatch(/"north".*"south"/);
});
