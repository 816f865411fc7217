import { expect } from "@playwright/test";
import { codeInLink } from "../../src/formats/share/share-link.ts";
import { LINK_LIMITS, readShare } from "../../src/formats/share/share.ts";
import { type Maps, test } from "../support/maps.ts";

const ROOM = "map\n#######\n#.....#\nD.....#\n#.....#\n#######\n";

/** Paints one cell, counted from 1, of a drawing whose cells are 40 pixels. */
async function paint(maps: Maps, swatch: string, x: number, y: number) {
  await maps.page
    .getByRole("group", { name: /^(Basics|One-way ways|Short cuts)$/ })
    .getByRole("button", { name: swatch, exact: true })
    .click();
  const [, columns, rows] =
    /(\d+) by (\d+)$/.exec((await maps.map.getAttribute("aria-label")) ?? "")?.map(Number) ?? [];
  const { width = 0, height = 0 } = (await maps.map.boundingBox()) ?? {};
  await maps.map.click({
    position: { x: width / 2 + (x - 0.5 - columns / 2) * 40, y: height / 2 + (y - 0.5 - rows / 2) * 40 },
  });
}

test("the painter says why a vault is never placed, and then shows it in a level", async ({ maps, page }) => {
  await maps.open();
  await maps.drop("den.vault", `depth 90\n${ROOM.replace("D", "#")}`);
  const reasons = page.getByRole("list", { name: "Why it is never placed" }).getByRole("listitem");
  await expect(reasons).toHaveText([/no way in/, /No level at its depth/]);
  await expect(maps.button("Show in a level")).toBeHidden();
  await maps.shoot("vault-never");
  await maps.button("Unset Depth").click();
  await paint(maps, "Door", 1, 3);
  await expect(reasons).toHaveCount(0);

  await maps.button("Show in a level").click();
  const where = page.getByRole("status", { name: "Where" });
  await expect(where).toHaveText(/^base:\w+, level \d+, seed \d+, at \d+,\d+$/);
  await maps.shoot("vault-in-level");
  await maps.isAccessible();
  const first = await where.innerText();
  await page.setViewportSize({ width: 390, height: 800 });
  await maps.button("Another").click();
  await expect(where).toHaveText(/^base:/);
  await expect(where).not.toHaveText(first);
  await maps.shoot("vault-in-level-phone");
  await maps.button("Play it").click();
  await expect(page.getByRole("img", { name: /^Map of/ })).toBeVisible();
});

test("locked and hidden doors look so, and a key that is put on a monster is given to it", async ({ maps }) => {
  await maps.open();
  await maps.drop("den.vault", `tags crypt\nwhatever else\n${ROOM}`);
  await expect(maps.map).toHaveAccessibleName(/^Drawing/);
  const looks = new Set<string>();
  for (const door of ["Door", "Hidden door", "Locked door"]) {
    await paint(maps, door, 7, 3);
    looks.add(await maps.picture());
  }
  expect(looks.size).toBe(3);
  await paint(maps, "Any monster", 3, 3);
  const plain = await maps.picture();
  await paint(maps, "Its key", 3, 3);
  expect(await maps.picture()).not.toBe(plain);
  await expect(maps.text).toHaveValue(/^tags crypt\nwhatever else\n[^]*^M = random monster, key vault$/m);
  await paint(maps, "Hidden door", 4, 1);
  await paint(maps, "Any monster", 5, 2);
  await maps.shoot("vault-doors");
});

test("a vault gets tags, once and one-way ways with no text typed, and a recipe asks for it", async ({
  maps,
  page,
}) => {
  await maps.open();
  await maps.drop("den.vault", ROOM);
  await maps.field("Tags").pressSequentially("lair, damp");
  await maps.field("Once").pressSequentially("two words");
  await expect(page.getByText("Once must be yes, no, or one word")).toBeVisible();
  await maps.field("Once").fill("yes");
  await paint(maps, "To the east", 7, 3);
  await paint(maps, "From the south", 4, 1);
  await expect(maps.text).toHaveValue(/^tags lair, damp\nonce yes\n\n\w = one_way east\n\w = door, opens_from south\n/);
  await expect(maps.button("Show in a level")).toBeEnabled();
  await maps.shoot("vault-one-ways");
  await maps.text.fill("tags lair\nv = one_way east\nmap\n#######\n#..#..#\nD..v..D\n#######\n");
  await expect(page.getByRole("img", { name: "A level of 9 by 6" })).toBeVisible();
  await expect(maps.problems).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.getByRole("region", { name: "Vault", exact: true }).hover({ position: { x: 20, y: 20 } });
  await page.mouse.wheel(0, 1000);
  await expect.poll(() => page.locator(".maps-text").evaluate((box) => box.clientHeight)).toBeGreaterThan(100);
  await expect(page.locator(".maps-text")).toBeInViewport({ ratio: 0.9 });
  await maps.shoot("vault-low-window");

  await maps.drop("level.recipe", "layoutstyle cave\nxsize 50\nysize 30\n");
  await maps.field("Vault tags").fill("lair");
  await expect(maps.fact("Vaults")).toHaveText("den");
});

test("a bad value stays in its box with the reason, whether it was typed there or in the text", async ({
  maps,
  page,
}) => {
  const shows = async (label: string, text: string, reason: RegExp) => {
    await expect(maps.field(label)).toHaveValue(text);
    await expect(page.locator(".maps-field").filter({ has: maps.field(label) })).toContainText(reason);
  };
  await maps.open("?recipe=base:caverns&seed=7&depth=9");
  await expect(page.getByText("There is no level 9.")).toBeVisible();
  await maps.field("Seed").fill(" ");
  await maps.field("Seed").blur();
  await expect(maps.field("Seed")).toHaveValue(" ");
  await expect(maps.field("Seed")).toHaveAccessibleDescription("A seed is a number or a word.");
  await expect(page).toHaveURL(/seed=7/);
  await page.setViewportSize({ width: 390, height: 800 });
  await maps.shoot("bad-seed-phone");
  await page.setViewportSize({ width: 1440, height: 900 });

  await maps.drop("bad.recipe", "layoutstyle wfc\nloops lots\n");
  await expect(page).toHaveURL(/sketches%3Abad/);
  await page.reload();
  await shows("loops, exactly", "lots", /must be a number/);

  await maps.paste(`depth 5-2\nweight lots\nrotate maybe\n${ROOM}`);
  await shows("Depth", "5-2", /must be like 3/);
  await shows("Weight, exactly", "lots", /must be a number/);
  await expect(page.getByText("Rotate must be yes or no")).toBeVisible();
  await maps.field("Width").fill("2000");
  await maps.field("Width").blur();
  await shows("Width", "2000", /from 1 to 1000/);
  await maps.shoot("bad-values");
});

test("twelve levels redraw beside a sample as it is painted", async ({ maps, page }) => {
  const sheet = async () => {
    await expect(maps.sheet.locator('li[aria-busy="false"] canvas')).toHaveCount(12);
    return maps.sheet.innerText();
  };
  await page.goto("./#/maps?vault=");
  await maps.button("New sample").click();
  await maps.button("Create").click();
  await expect(page.getByRole("heading", { name: "Levels of sketches:sample" })).toBeVisible();
  const before = await sheet();
  await paint(maps, "Wall", 4, 3);
  expect(await sheet()).not.toBe(before);
  await expect(maps.button(/^Seed 12 /)).toBeInViewport({ ratio: 1 });
  await maps.shoot("sample");
  const painted = await maps.text.inputValue();
  await maps.text.fill("weight 0\nmap\n#######\n#..#..#\n#..#..#\n#######\n");
  await sheet();
  await expect(maps.problems, "A sample's parts need not join").toBeHidden();
  await maps.text.fill(painted);
  await maps.isAccessible();
  await maps.button(/^Seed 5 /).click();
  await expect(page).toHaveURL(/recipe=sketches%3Asample&seed=5$/);
  await maps.button("Paint the sample").click();
  await expect(maps.map).toHaveAccessibleName(/^Drawing of sketches:sample/);

  await test.step("a read-only sample is copied, and the levels stay", async () => {
    await maps.open("?recipe=base:caverns&seed=40");
    await maps.text.fill("layoutstyle wfc\nxsize 50\nysize 30\n");
    await expect(maps.fact("Drawn by")).toHaveText("layouts:wfc");
    const [levels, marked] = [await sheet(), await maps.rows()];
    await maps.shoot("sample-recipe");
    await maps.button("Paint the sample").click();
    await expect(page.getByRole("heading", { name: "Levels of sketches:caverns" })).toBeVisible();
    expect([await sheet(), await maps.rows()]).toEqual([levels, marked]);
    await maps.button("Share").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.keyboard.press("Escape");
    expect(readShare(codeInLink(link), LINK_LIMITS)).toMatchObject({
      share: { level: { id: "sketches:caverns", seed: "40" } },
    });
    await page.setViewportSize({ width: 390, height: 800 });
    await maps.sheet.scrollIntoViewIfNeeded();
    await maps.shoot("sample-phone");
  });

  await test.step("the copy of a sample that is a room too stays out of the levels", async () => {
    await maps.open("?recipe=base:woods&seed=40");
    await maps.text.fill("layoutstyle wfc\nsample pillared_hall\nxsize 50\nysize 30\nvaults 4\n");
    await expect(page.getByText("Drawn from base:pillared_hall")).toBeVisible();
    const levels = await sheet();
    await maps.button("Paint the sample").click();
    await expect(page.getByRole("heading", { name: "Levels of sketches:woods" })).toBeVisible();
    expect(await sheet()).toBe(levels);
    await expect(maps.text).toHaveValue(/^weight 0$/m);
  });

  await test.step("a vault that no recipe names can become a sample", async () => {
    await maps.paste(`weight 0\n${ROOM}`);
    await maps.button("Use as a sample").click();
    await maps.button("Create").click();
    await expect(maps.fact("Drawn by")).toHaveText("layouts:wfc");
    await expect(page.getByText("Drawn from sketches:pasted")).toBeVisible();
  });
});
