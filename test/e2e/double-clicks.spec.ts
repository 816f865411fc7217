import { expect } from "@playwright/test";
import { Bestiary } from "../support/bestiary.ts";
import { shoot } from "../support/browser.ts";
import { modFiles, Player, test, zip } from "../support/play.ts";
import { Workshop } from "../support/workshop.ts";

test("a double click saves once, and no one action drops a save", async ({ page, player }) => {
  await player.start();
  const saveAs = async (button: string) => {
    await player.openSaves();
    await page.getByLabel("Slot name").fill("Gate");
    await player.button(button).dblclick();
  };
  const passTo = async (turn: number) => {
    await player.press("Escape", ".");
    await player.isOnTurn(turn);
  };
  const slot = player.row("Slots", "Gate");
  await saveAs("Save to slot");
  await expect(slot).toContainText("turn 0");
  await expect(player.alert).toBeHidden();
  await passTo(1);
  await saveAs("Replace slot");
  await expect(player.button("Open what it held before, from turn 0")).toBeVisible();
  await expect(player.alert).toBeHidden();
  await passTo(2);
  await saveAs("Replace slot");
  await expect(player.alert).toContainText("lose the one from turn 0");
  await expect(slot).toContainText("turn 1");
  await shoot(page, "replace-slot");
  await player.button("Replace anyway").dblclick();
  await expect(player.button("Open what it held before, from turn 1")).toBeVisible();
  await expect(player.alert).toBeHidden();

  await player.button("Delete", slot).dblclick();
  await player.button("Delete for good").dblclick();
  await expect(slot).toBeHidden();
  await expect(player.row("Games", "Playing now")).toContainText("turn 2");
  await expect(player.alert).toBeHidden();
});

test("a double click deletes one profile, and Undo leaves a later choice", async ({ page, player }) => {
  await page.goto("./#/mods");
  for (const name of ["Easy", "Hard"]) {
    await player.button("New profile").click();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await player.button("Create").dblclick();
  }
  const picker = page.getByRole("combobox", { name: "Profile" });
  await player.button("Delete profile").dblclick();
  await expect(picker.getByRole("option")).toHaveText(["Default", "Easy"]);
  await picker.selectOption("Easy");
  await player.button("Undo").click();
  await expect(picker.getByRole("option")).toHaveText(["Default", "Easy", "Hard"]);
  await expect(picker.locator(":checked")).toHaveText("Easy");
});

test("Undo of an install or a removal leaves what was done since", async ({ page, player, context }) => {
  const add = (tab: Player, id: string, version: string) =>
    tab.pick("Add a zip", "pack.zip", zip(modFiles(id, "", { version })));
  const undo = (text: string) => player.button("Undo", page.locator(".notice", { hasText: text })).click();
  const installed = page.getByRole("list", { name: "Installed" });
  // A notice, and its Undo, would go after a few seconds.
  await page.clock.install();
  await page.goto("./#/mods");
  const other = new Player(await context.newPage());
  await other.page.goto("./#/mods");
  await other.button("Add a zip").waitFor();
  await page.bringToFront();
  await page.clock.pauseAt(Date.now() + 60_000);

  await add(player, "fern", "1.0.0");
  await add(player, "moss", "1.0.0");
  await expect(page.getByLabel("Enable moss")).toBeChecked();
  await undo("Added fern");
  await expect(installed).not.toContainText("fern");
  await expect(page.getByLabel("Enable moss")).toBeChecked();

  await add(other, "moss", "2.0.0");
  await expect(other.page.getByText("Updated moss.")).toBeVisible();
  await undo("Added moss");
  await expect(player.alert).toContainText("Undo left moss alone");

  await player.button("Remove").dblclick();
  await expect(page.getByText("Removed moss.")).toBeVisible();
  await add(player, "moss", "3.0.0");
  await expect(installed).toContainText("3.0.0");
  await undo("Removed moss");
  await expect(player.alert.last()).toContainText("has been added again since");
  await expect(installed).toContainText("3.0.0");
});

test("a double click on a link's Open in Workshop makes one draft", async ({ page, player }) => {
  await player.install(modFiles("fern", ""));
  await player.button("Share").click();
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await player.button("Open in Workshop").dblclick();
  await expect(page.getByRole("tree", { name: "Files of fern" })).toBeVisible();
  await page.getByRole("link", { name: "Mods" }).click();
  const drafts = page.getByRole("list", { name: "Workshop drafts" }).getByRole("listitem");
  await expect(drafts.filter({ hasText: "fern" })).toHaveCount(1);
});

test("a double click removes one row of a list in the bestiary", async ({ page, player }) => {
  const bestiary = new Bestiary(page);
  await new Workshop(page).open();
  await bestiary.show();
  await bestiary.choose("base:kobold");
  await player.button("Remove BEHAVE_COWARDLY").dblclick();
  await expect(bestiary.field("Flags")).toContainText("patched at");
  await expect(player.button("Remove BEHAVE_COWARDLY")).toBeHidden();
  await expect(player.button("Remove DOOR_OPEN")).toBeVisible();
});

test("quick clicks that are meant all count", async ({ page, player }) => {
  await player.start();
  const click = async (clickCount: number) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await player.button(/Wait$/, page.getByRole("group", { name: "Commands" })).hover();
  for (const count of [1, 2, 3]) {
    await click(count);
    await player.isOnTurn(count);
  }

  await test.step("a button that is enabled between two clicks takes the second", async () => {
    await player.openSaves();
    await player.button("Save to slot").click({ force: true });
    await page.getByLabel("Slot name").fill("Gate");
    await click(2);
    await expect(player.row("Slots", "Gate")).toContainText("turn 3");
  });
});
