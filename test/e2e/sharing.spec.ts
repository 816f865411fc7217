import { expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { randomBytes } from "node:crypto";
import { shoot } from "../support/browser.ts";
import { Maps } from "../support/maps.ts";
import { modFiles, Player, test, zip } from "../support/play.ts";
import { Workshop } from "../support/workshop.ts";

const linkOn = (page: Page) => page.getByRole("textbox", { name: "Link" }).inputValue();

test("a mod goes by link to a stranger, with or without what it needs, or by zip when it is too large", async ({
  page,
  player,
  browser,
}) => {
  const within = (folder: string, files: object) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
  const greeting = 'on("start", function() message(require("words:hello")) end)';
  const pack = {
    ...within("greeter", modFiles("greeter", greeting, { title: "<b>Greeter</b>", dependencies: { words: "*" } })),
    ...within("words", { ...modFiles("words", "", { dependencies: {} }), "hello.lua": 'return "Well met."' }),
  };
  await player.install(pack);
  await player.button("Share").click();
  const whole = await linkOn(page);
  await shoot(page, "share-dialog");
  await player.isAccessible();
  await page.getByLabel("Include the mods that it needs (words)").uncheck();
  const bare = await linkOn(page);

  const friend = new Player(await (await browser.newContext()).newPage());
  await test.step("a link shows what is inside, and runs nothing", async () => {
    await friend.page.goto(bare);
    await expect(friend.alert).toContainText("It needs words");
    await expect(friend.button("Play")).toBeDisabled();
    await friend.page.goto(whole.slice(0, -20));
    await expect(friend.page.getByText(/cut short or damaged/)).toBeVisible();
    await friend.isAccessible();
    await friend.page.getByRole("textbox", { name: "Link" }).fill(whole.replace(/.{72}/g, "$& > "));
    await friend.press("Enter");
    await expect(friend.button("Play")).toBeEnabled();
    await friend.page.goto("./#/mods");
    await friend.page.goto(whole.replace(/(?<=#).*/, encodeURIComponent));
    await expect(friend.button("Play")).toBeEnabled();
    await friend.page.goto("./#/mods");
    await friend.button("Open a link").click();
    await friend.page.getByRole("textbox", { name: "Link" }).fill(`${whole}).`);
    await friend.press("Enter");
    await expect(friend.page.getByRole("heading", { name: "<b>Greeter</b>" })).toBeVisible();
    await friend.page.getByText("init.lua").first().click();
    await expect(friend.page.getByText(greeting)).toBeVisible();
    await shoot(friend.page, "link");
    await friend.isAccessible();
    expect(friend.page.workers()).toEqual([]);
  });

  await test.step("Play plays it in the base game, since it brings none", async () => {
    await friend.button("Play").click();
    await expect(friend.log).toContainText("Well met.");
    await friend.page.context().close();
  });

  await test.step("a profile is named for its main mod, and its zip leaves Tallow's own out", async () => {
    await player.press("Escape");
    await player.button("Share profile").click();
    await expect(player.dialog).toHaveAccessibleName(/^Share greeter,/);
    const zipped = Object.keys(unzipSync(await player.download(player.button("Download zip"))));
    expect(new Set(zipped.map((path) => path.split("/")[0]))).toEqual(new Set(["greeter", "words"]));
    await player.press("Escape");
  });

  await test.step("adding a link's mods says what it replaces, and can be undone", async () => {
    await player.pick("Add a zip", "later.zip", zip(modFiles("greeter", "", { version: "2.0.0" })));
    const details = page.getByRole("region", { name: "Selected mod" });
    await expect(details).toContainText("2.0.0");
    await page.goto(whole);
    await expect(page.getByText("replaces your installed greeter, words")).toBeVisible();
    await player.button("Add to my mods").click();
    const greeter = page.getByRole("list", { name: "Installed" }).getByRole("button", { name: /greeter/i });
    await expect(greeter).toContainText("1.0.0");
    await player.button("Undo").click();
    await expect(greeter).toContainText("2.0.0");
  });

  await test.step("too large a pack is offered as a zip", async () => {
    const heavy = { ...modFiles("heavy", ""), "README.txt": randomBytes(70_000).toString("hex") };
    await player.pick("Add a zip", "heavy.zip", zip(heavy));
    await expect(page.getByRole("heading", { name: "heavy" })).toBeVisible();
    await player.button("Share").click();
    await expect(player.dialog).toContainText("too large for a link");
    await page.getByLabel(/Include Tallow's own mods/).check();
    const zipped = Object.keys(unzipSync(await player.download(player.button("Download zip"))));
    expect(zipped).toEqual(expect.arrayContaining(["heavy/README.txt", "base/init.lua", "layouts/mod.json"]));
  });
});

test("a link opens in the Workshop beside a draft with the same id", async ({ page, player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const workshop = new Workshop(page);
  await workshop.open();
  await player.button("Share").click();
  await player.button("Copy link").click();
  await expect(player.dialog).toContainText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await player.press("Escape");
  await workshop.append("\n-- Mine, and never shared.\n");

  await page.goto(link);
  await player.button("Open in Workshop").click();
  await expect(workshop.thing("Candle Moth")).toBeVisible();
  await page.goto("./#/mods");
  const exported = [];
  const drafts = page.getByRole("list", { name: "Workshop drafts" }).getByRole("listitem");
  await expect(drafts).toHaveCount(2);
  for (const draft of await drafts.all()) {
    await draft.getByRole("button").click();
    exported.push(Buffer.from(unzipSync(await player.download(player.button("Export")))["init.lua"]!).includes("Mine"));
  }
  expect(exported).toEqual([true, false]);
});

test("a recipe and a seed go by link, with changes that were never saved", async ({ page, player }) => {
  const maps = new Maps(page);
  await maps.open("?recipe=base:crypt&seed=7");
  const entry = await maps.fact("Route length").innerText();
  await player.button("Share").click();
  const plain = await linkOn(page);
  expect(plain.length).toBeLessThan(300);
  await player.press("Escape");

  await maps.open("?recipe=base:caverns&seed=1");
  await page.goto(plain);
  await player.button("Open in Maps").click();
  await expect(maps.map).toHaveAccessibleName(/^Map of seed 7/);
  await expect(maps.fact("Route length")).toHaveText(entry);

  await page.getByRole("tab", { name: "Text" }).click();
  await maps.text.fill("dungeon_name The Shared Maze\nlayoutstyle maze\nxsize 21\nysize 13\n");
  await expect(maps.map).toHaveAccessibleName("Map of seed 7, 21 by 13");
  await player.button("Share").click();
  const changed = await linkOn(page);
  await player.press("Escape");
  await page.evaluate(() => {
    localStorage.clear();
    Storage.prototype.setItem = () => {
      throw new DOMException("Full.", "QuotaExceededError");
    };
  });
  await maps.text.fill("layoutstyle maze\n");
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("changes to base:crypt cannot be stored");
  await page.goto("about:blank");
  await page.goto(changed);
  await player.button("Play").click();
  await expect(player.map).toHaveAccessibleName(/The Shared Maze/);

  await page.goBack();
  await player.button("Open in Workshop").click();
  const workshop = new Workshop(page);
  await expect(workshop.code).toContainText("The Shared Maze");
  await expect(workshop.preview.getByRole("img", { name: /The Shared Maze/ })).toBeVisible();
  await expect(workshop.preview.getByLabel("Seed", { exact: true })).toHaveValue("7");

  await test.step("a branch opens on itself, and no copy of its mod is made", async () => {
    await maps.open("?branch=base:fortress&seed=9");
    await player.button("Share").click();
    await page.goto(await linkOn(page));
    await player.button("Open in Workshop").click();
    await expect(workshop.preview.getByRole("img", { name: /The Cellars/ })).toBeVisible();
    await expect(workshop.preview.getByLabel("Seed", { exact: true })).toHaveValue("9");
    await page.goto("./#/mods");
    const drafts = page.getByRole("list", { name: "Workshop drafts" }).getByRole("listitem");
    await expect(drafts.filter({ hasText: "A shared level" })).toHaveCount(2);
    await expect(drafts.filter({ hasText: "The Last Light" })).toHaveCount(0);
  });
});
