import { expect } from "@playwright/test";
import { test, Workshop } from "../support/workshop.ts";

async function newMod({ page, code }: Workshop, name: string) {
  await new Workshop(page).choose("New mod…");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.keyboard.press("Enter");
  await expect(code).toContainText("Cinder Kobold");
}

async function secondTab({ page }: Workshop) {
  const other = new Workshop(await page.context().newPage());
  await other.open();
  return other;
}

const saved = ({ page }: Workshop) => expect(page.getByRole("banner")).toContainText("· saved");
const editor = ({ page }: Workshop) => page.getByRole("textbox", { name: /^Code of/ });

test("Ctrl+Z in the tree does not take a new mod that has been typed in", async ({ workshop, page }) => {
  await workshop.open();
  await newMod(workshop, "Coals");
  await expect(workshop.button("Undo: Created the draft coals.")).toBeEnabled();
  await workshop.append("-- an evening's work");
  await workshop.file("mod.json").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(workshop.notices).toHaveText("Not undone: Created the draft coals. init.lua has been edited since.");
  await workshop.shoot("17-not-undone");
  await page.reload();
  await workshop.file("init.lua").click();
  await expect(workshop.code).toContainText("an evening's work");
});

test("the only draft, and a file of it, come back from the bin after a reload", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.replace("A whole mod", "My own mod");
  await workshop.file("hall.recipe").press("Delete");
  await workshop.choose("Delete this draft");
  await page.reload();
  await workshop.button("Open the bin").click();
  const rows = page.getByRole("dialog").getByRole("listitem");
  await expect(rows).toHaveText([/^starter.*30 days left/, /^levels\/hall.recipe/]);
  await workshop.shoot("18-bin");
  await rows.first().getByRole("button", { name: "Restore" }).dblclick();
  await expect(workshop.code).toContainText("My own mod");
  await workshop.choose("Bin…");
  await expect(rows).toHaveCount(1);
  await workshop.button("Restore").click();
  await expect(editor(workshop)).toHaveAccessibleName(/hall.recipe/);

  await workshop.file("hall.recipe").press("Delete");
  await workshop.choose("Bin…");
  await workshop.button(/for good$/).click();
  await workshop.button("Delete for good").click();
  await expect(page.getByRole("dialog")).toContainText("The bin is empty");
});

test("a draft that another tab deletes is offered back, and the next keys go nowhere else", async ({ workshop }) => {
  await workshop.open();
  const other = await secondTab(workshop);
  await newMod(other, "Coals");
  await other.append("-- typed here");
  await workshop.page.getByLabel("Draft", { exact: true }).selectOption({ label: "coals" });
  await expect(workshop.code).toContainText("typed here");
  await workshop.choose("Delete this draft");
  await expect(other.notices).toContainText("The draft coals was deleted in another tab.");
  await expect(editor(other)).not.toBeFocused();
  await other.shoot("19-deleted-elsewhere");
  await other.button("Restore").click();
  await expect(other.code).toContainText("typed here");
  await expect(workshop.page.getByRole("tree", { name: "Other drafts" })).toContainText("coals");
  await workshop.file("init.lua").press("ControlOrMeta+z");
  await expect(workshop.notices).toContainText("The draft coals is back already.");
});

test("a file that another tab renames stays open, with its typing undo", async ({ workshop }) => {
  await workshop.open();
  const other = await secondTab(workshop);
  await other.replace("A whole mod", "Typed before");
  await expect(workshop.code).toContainText("Typed before");
  await workshop.file("init.lua").press("F2");
  await workshop.page.getByLabel("Path", { exact: true }).fill("moth.lua");
  await workshop.page.keyboard.press("Enter");
  await expect(editor(other)).toHaveAccessibleName(/Code of moth.lua/);
  await expect(editor(other)).toBeFocused();
  await other.page.keyboard.press("ControlOrMeta+z");
  for (const tab of [other, workshop]) await expect(tab.code).toContainText("A whole mod");
  await expect(other.notices).toBeEmpty();
});

test("Undo takes back this tab's typing and Replace all, and never another tab's typing", async ({
  workshop,
  page,
}) => {
  await workshop.open();
  const other = await secondTab(workshop);
  await workshop.replace("A whole mod", "First tab");
  await expect(other.code).toContainText("First tab");
  await other.replace("at once", "second tab");
  await expect(workshop.code).toContainText("second tab");
  await editor(workshop).press("ControlOrMeta+z");
  await editor(workshop).press("ControlOrMeta+z");
  for (const tab of [workshop, other]) await expect(tab.code).toContainText(/A.whole.mod.*second.tab/);
  await editor(workshop).press("ControlOrMeta+Shift+z");
  await expect(other.code).toContainText(/First.tab.*second.tab/);
  await editor(workshop).press("ControlOrMeta+z");
  await expect(other.code).toContainText(/A.whole.mod.*second.tab/);

  await page.keyboard.press("ControlOrMeta+Shift+f");
  await page.getByRole("searchbox", { name: "Search for" }).fill("whole");
  await page.getByRole("textbox", { name: "Replace with" }).fill("entire");
  await workshop.button("Replace in this mod").click();
  await expect(other.code).toContainText("entire mod");
  await other.replace("second tab", "later still");
  await expect(workshop.code).toContainText("later still");
  await workshop.button(/^Undo: Replaced/).click();
  await expect(other.code).toContainText(/A.whole.mod.*later.still/);
});

test("each tab reloads its own draft, and is not moved by the other's", async ({ workshop, page }) => {
  await workshop.open();
  const other = await secondTab(workshop);
  await newMod(other, "Coals");
  await saved(other);
  await expect(page.getByRole("tree", { name: "Other drafts" })).toContainText("coals");
  await page.reload();
  await other.page.reload();
  await expect(page.getByRole("banner")).toContainText("starter");
  await expect(other.page.getByRole("banner")).toContainText("coals");
});

test("two tabs that type at once make one copy of a clash at most, and none if they type apart", async ({
  workshop,
}) => {
  await workshop.open();
  const other = await secondTab(workshop);
  const copies = workshop.tree.getByRole("treeitem", { name: /^\d+$/ });
  await workshop.select("whole");
  await other.select("at once");
  const type = (one: string, two: string) =>
    Promise.all([workshop.page.keyboard.type(one), other.page.keyboard.type(two)]);
  await type("123456789", "987654321");
  for (const tab of [workshop, other]) await expect(tab.code).toContainText(/123456789.*987654321/);
  await expect(copies).toHaveCount(0);

  for (const tab of [workshop, other]) {
    await tab.select("123456789");
    await tab.page.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
  }
  await type("1111111111", "2222222222");
  for (const tab of [workshop, other]) await saved(tab);
  await workshop.page.reload();
  await expect(copies).toHaveCount(1);
});

test("Maps stays with a recipe that another tab renames, and offers back one that it deletes", async ({
  workshop,
  context,
}) => {
  await workshop.open();
  const maps = new Workshop(await context.newPage());
  await maps.page.goto("./#/maps?recipe=starter:hall");
  const text = maps.page.getByRole("textbox", { name: "Recipe text" });
  await text.fill("layoutstyle onion # mine\n");
  await workshop.file("hall.recipe").press("F2");
  await workshop.page.getByLabel("Path", { exact: true }).fill("levels/vestry.recipe");
  await workshop.page.keyboard.press("Enter");
  await expect(maps.page).toHaveURL(/vestry/);
  await expect(text).toHaveValue(/# mine/);
  await workshop.file("vestry.recipe").press("Delete");
  await expect(maps.notices).toContainText("levels/vestry.recipe was deleted in another tab.");
  await maps.button("Restore").click();
  await expect(text).toHaveValue(/# mine/);
});

test("an open tab does not hold up an upgrade of the database", async ({ workshop }) => {
  await workshop.open();
  await saved(workshop);
  const ended = await workshop.page.evaluate(() => {
    const request = indexedDB.open("tallow", 2);
    return new Promise((resolve) => {
      for (const type of ["success", "blocked"]) request.addEventListener(type, () => resolve(type));
    });
  });
  expect(ended).toBe("success");
});
