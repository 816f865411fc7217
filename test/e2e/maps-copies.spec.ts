import { expect } from "@playwright/test";
import { LINK_LIMITS, writeShare } from "../../src/formats/share/share.ts";
import { mod } from "../levels/world.ts";
import { type Maps, test } from "../support/maps.ts";
import { Workshop } from "../support/workshop.ts";

async function copyToDraft(maps: Maps) {
  await maps.choose("Recipe actions", "Copy to a draft");
  await maps.button("Create").click();
}

test("a tuned recipe keeps its level, seed and depth when it is copied, pasted or forked", async ({ maps, page }) => {
  await maps.open("?recipe=base:woods&seed=4242&depth=2");
  // With no seed_name, as the changes that 0.1.0 stored have none.
  const text = "layoutstyle cave\nxsize 50\nysize 30\nvaults 2\ndungeon_depth 3\n";
  await maps.text.fill(text);
  await expect(maps.map).toHaveAccessibleName("Map of seed 4242, 50 by 30");
  const level = await maps.rows();
  const isKeptAs = async (id: string) => {
    await expect(page).toHaveURL(new RegExp(`recipe=${encodeURIComponent(id)}&seed=4242&depth=2$`));
    expect(await maps.rows()).toBe(level);
    await maps.open("?recipe=base:woods&seed=4242&depth=2");
  };
  await copyToDraft(maps);
  await isKeptAs("sketches:woods");
  await maps.paste(text);
  await isKeptAs("sketches:pasted");
  await page.getByRole("tab", { name: "Layout's Lua" }).click();
  await maps.button("Fork to edit").dblclick();
  await expect(maps.fact("Drawn by")).toHaveText("sketches:my_cave");
  await isKeptAs("sketches:woods_2");
});

test("a copy goes to a draft that brings nothing into its level", async ({ maps, page }) => {
  await maps.open();
  await maps.drop("den.vault", "weight 500\nmap\n#####\nD...#\n#####\n");
  await expect(page).toHaveURL(/sketches%3Aden/);
  await maps.open("?recipe=base:caverns&seed=4242");
  const level = await maps.rows();
  await maps.choose("Recipe actions", "Copy to a draft");
  const draft = page.getByRole("dialog").getByRole("combobox");
  await expect(draft).toHaveValue("sketches_2");
  await draft.selectOption("sketches");
  await expect(page.getByRole("dialog")).toContainText("its levels may change");
  await maps.shoot("copy-dialog");
  await draft.selectOption("sketches_2");
  await maps.button("Create").click();
  await expect(page).toHaveURL(/sketches_2%3Acaverns/);
  expect(await maps.rows()).toBe(level);

  await test.step("another game's recipe is copied without base", async () => {
    await maps.open("?recipe=candle:halls&seed=5");
    const [halls, monsters] = [await maps.rows(), await maps.fact("Monsters").innerText()];
    await copyToDraft(maps);
    await expect(page).toHaveURL(/sketches_3%3Ahalls/);
    expect(await maps.rows()).toBe(halls);
    await expect(maps.fact("Monsters")).toHaveText(monsters);
  });

  await test.step("a level of a branch becomes a recipe", async () => {
    await maps.open("?branch=base:fortress&seed=9&depth=2");
    const barracks = await maps.rows();
    await copyToDraft(maps);
    await expect(page).toHaveURL(/recipe=sketches_2%3Abarracks&seed=9/);
    expect(await maps.rows()).toBe(barracks);
  });
});

test("a recipe that a draft's Lua defines is copied under another name", async ({ maps, page }) => {
  const lua = 'define.recipe("loops", { layoutstyle = "cyclic", params = { patterns = { "plunge", "two_keys" } } })';
  const level = { kind: "recipe", id: "mine:loops", seed: "5", depth: 1 } as const;
  await page.goto(`./#/open?pack=${writeShare({ mods: [mod("mine", { "init.lua": lua })], level }, LINK_LIMITS)}`);
  await maps.button("Open in Maps").click();
  const rows = await maps.rows();
  await expect(maps.text).toHaveValue(/^patterns plunge, two_keys$/m);
  await copyToDraft(maps);
  await expect(page).toHaveURL(/mine%3Aloops_2/);
  expect(await maps.rows()).toBe(rows);
});

test("renaming a recipe's file, or its mod, keeps its levels", async ({ maps, page }) => {
  const text = "layoutstyle rogue\nxsize 40\nysize 24\n";
  await maps.open();
  for (const name of ["one", "two"]) {
    await maps.drop(`${name}.recipe`, text);
    await expect(page).toHaveURL(new RegExp(`sketches%3A${name}`));
    await maps.text.fill(text);
  }
  const levelOf = async (id: string) => {
    await maps.open(`?recipe=${id}&seed=3`);
    await expect(maps.field("Recipe").and(page.locator("select"))).toHaveValue(`recipe ${id}`);
    return maps.rows();
  };
  const [one, two] = [await levelOf("sketches:one"), await levelOf("sketches:two")];
  expect(one).not.toBe(two);

  const workshop = new Workshop(page);
  await page.getByRole("link", { name: "Workshop" }).click();
  await page.getByLabel("Draft", { exact: true }).selectOption({ label: "sketches" });
  const rename = async () => {
    await workshop.file("one.recipe").press("F2");
    await page.getByLabel("Path", { exact: true }).fill("levels/warren.recipe");
    await page.keyboard.press("Enter");
    await expect(workshop.code).toContainText("seed_name sketches:one");
  };
  await workshop.file("one.recipe").click();
  await expect(workshop.preview.getByLabel("Level", { exact: true })).toHaveValue("recipe sketches:one");
  await rename();
  await expect(workshop.preview.getByLabel("Level", { exact: true })).toHaveValue("recipe sketches:warren");
  await workshop.button(/^Undo: Renamed/).click();
  await expect(workshop.code).not.toContainText("seed_name");
  await rename();

  await workshop.file("mod.json").click();
  await workshop.code.getByText('"id": "sketches"').click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "ControlOrMeta+Shift+ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type("caves");
  await expect(page.getByRole("tree", { name: "Files of caves" })).toBeVisible();
  expect([await levelOf("caves:warren"), await levelOf("caves:two")]).toEqual([one, two]);
});
