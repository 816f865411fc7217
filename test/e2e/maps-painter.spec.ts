import { expect } from "@playwright/test";
import { type Maps, test } from "../support/maps.ts";

/** Drags between two cells of a 13 by 9 drawing, whose cells are 40 pixels. */
async function drag(maps: Maps, [x, y]: [number, number], [toX, toY] = [x, y]) {
  const { width = 0, height = 0 } = (await maps.map.boundingBox()) ?? {};
  const place = (column: number, row: number) => ({ x: width / 2 + (column - 7) * 40, y: height / 2 + (row - 5) * 40 });
  await maps.map.hover({ position: place(x, y) });
  await maps.page.mouse.down();
  await maps.map.hover({ position: place(toX, toY) });
  await maps.page.mouse.up();
}

test("a painted vault is readable text in a draft, with undo, and can be played", async ({ maps, page }) => {
  await page.goto("./#/maps");
  await maps.button("Painter").click();
  await maps.button("New vault").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Bad Name");
  await expect(maps.button("Create")).toBeDisabled();
  await page.getByRole("dialog").getByLabel("Name").fill("den");
  await maps.button("Create").click();

  const swatch = (group: string, name: string) =>
    page.getByRole("group", { name: group }).getByRole("button", { name, exact: true });
  await maps.button("Rectangle").click();
  await drag(maps, [8, 3], [11, 7]);
  await maps.button("Line").click();
  await drag(maps, [3, 3], [5, 3]);
  await maps.button("Fill").click();
  await swatch("Basics", "Any treasure").click();
  await drag(maps, [9, 5]);
  await page.keyboard.press("b");
  await swatch("Basics", "Floor").press("ArrowRight");
  await expect(swatch("Basics", "Door")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Tab");
  await expect(page.locator("summary:focus")).toBeVisible();
  await drag(maps, [8, 5]);
  await maps.field("Search the palette").fill("kobold");
  await swatch("Monsters", "Kobold").click();
  await drag(maps, [3, 7], [4, 7]);
  await maps.map.press("ArrowDown");
  await maps.map.press("Space");
  await maps.field("Search the palette").fill("");
  await maps.field("Depth").fill("2-5");
  const text = `depth 2-5
$ = random treasure
k = monster base:kobold

map
#############
#...........#
#.###..####.#
#......#$$#.#
D......D$$#.#
#......#$$#.#
#.kk...####.#
#..k........#
#############
`;
  await expect(maps.text).toHaveValue(text);
  await expect(maps.button("Play this level")).toBeEnabled();
  await maps.shoot("07-painter");
  await maps.isAccessible();

  await maps.button("Undo").click();
  await maps.map.press("ControlOrMeta+z");
  await maps.map.press("ControlOrMeta+z");
  await expect(maps.text).not.toHaveValue(/kobold|depth/);
  for (let count = 0; count < 3; count++) await maps.button("Redo").click();
  await page.reload();
  await expect(maps.text).toHaveValue(text);

  await maps.text.fill(text.replace("base:kobold", "base:kobbold"));
  await expect(maps.problems).toContainText(/kobbold.*den.vault:3/);
  await expect(maps.button("Play this level")).toBeDisabled();
  await maps.button("Undo").click();
  await maps.button("Play this level").click();
  await expect(page.getByRole("img", { name: /^Map of/ })).toBeVisible();
  await expect(page.getByText("Newer mods are here")).toBeHidden();
  await page.getByRole("link", { name: "Workshop" }).click();
  await expect(page.getByRole("treeitem", { name: "den.vault" })).toBeVisible();
});

test("painting can start from another mod's vault, or from a generated level", async ({ maps, page }) => {
  await maps.open("?vault=base:gaol");
  const original = await maps.text.inputValue();
  await expect(maps.text).not.toBeEditable();
  await maps.button("Paint a copy").click();
  await maps.button("Create").click();
  await expect(maps.map).toHaveAccessibleName(/^Drawing of sketches:gaol/);
  await expect(maps.text).toHaveValue(original);
  await maps.field("Height").fill("7");
  await expect(maps.button("Play this level")).toBeEnabled();
  await maps.field("Height").press("Enter");
  await expect(maps.map).toHaveAccessibleName(/ by 7$/);

  await maps.button("Recipes").click();
  await expect(maps.button("Play this level")).toBeEnabled();
  await maps.choose("Recipe actions", "Paint over this level");
  await maps.button("Create").click();
  await expect(maps.map).toHaveAccessibleName("Drawing of sketches:caverns_1, 62 by 34");
  await expect(page.getByRole("img", { name: "A level of 62 by 34" })).toBeVisible();
  await expect(maps.problems).toBeHidden();
  await maps.shoot("09-traced");
  await page.setViewportSize({ width: 420, height: 860 });
  await maps.picture();
  await maps.shoot("10-narrow-painter");
});
