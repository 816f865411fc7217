import { expect } from "@playwright/test";
import { modFiles, test, yard } from "../support/play.ts";

test("Last of the Candle is suspended and resumed, has no slots, and ends for good", async ({ page, player }) => {
  await player.start("new=candle&seed=1");
  await player.button("Begin").click();
  await player.press("s", ".");
  const candle = page.getByText("1292 / 1300");
  await expect(candle).toBeVisible();
  await page.reload();
  await expect(candle).toBeVisible();
  await player.isAccessible();

  await player.openSaves();
  await expect(player.dialog.getByRole("textbox")).toBeHidden();
  const address = page.url();
  const earlier = await player.download(player.button("Export this game"));
  await player.press("Escape");
  await player.install(
    modFiles("extra", `define.panel("extra", { draw = function() return { "Moved" } end })`, {
      dependencies: { candle: "*" },
    }),
  );
  await page.goto(address);
  await player.openSaves();
  await player.button("Move to other mods…").click();
  await player.dialog.getByRole("combobox").selectOption("Profile: Default");
  await player.button("Move the game").click();
  await expect(page.getByText("Moved", { exact: true })).toBeVisible();
  await player.press("S");
  await player.button("Resume").click();
  await expect(candle).toBeVisible();
  await player.press("Q", "o");
  await expect(page.getByText(/with 1292 candle left/)).toBeVisible();
  expect((await player.download(player.button("Download as text"))).toString()).toContain("with 1292 candle left");
  await page.reload();
  await expect(page.getByText("You have lost")).toBeVisible();
  expect(page.url()).toBe(address);
  await player.openSaves();
  await player.pick("Import…", "earlier.tallow", earlier);
  await expect(page.getByText("there is no going back")).toBeVisible();
});

test("in Last of the Candle, Space shows each monster's figures while play goes on", async ({ page, player }) => {
  const init = `
    define.monster("near", { name = "Nearling", glyph = "N", max_hp = 71, frequency = 0, behaviours = {} })
    define.monster("far", { extends = "near", name = "Farling", max_hp = 93 })
    on("start", function()
      local player = world.player
      for _, other in ipairs(player:around({ kind = "monster", within = 100 })) do other:remove() end
      player.location:spawn("near", player)
      player.location:spawn("far", player)
    end)`;
  await player.install(modFiles("pair", init, { dependencies: { candle: "*" } }));
  await player.start("new=candle&seed=1");
  await player.button("Begin").click();
  const target = page.getByRole("group", { name: "Target" });
  await player.press("Space");
  await expect(target).toContainText("71 / 71");
  await player.press("Space", ".");
  await expect(page.getByText("1299 / 1300")).toBeVisible();
  await expect(target).toContainText("93 / 93");
  await player.isAccessible();
  await player.press("c");
  await expect(target).toBeHidden();
});

test("a new adventurer has the chosen race and class, and drags things about", async ({ page, player }) => {
  await player.start();
  await player.button("New game").click();
  await player.dialog.getByLabel("Race").selectOption("Dwarf");
  await player.dialog.getByLabel("Class").selectOption("Ranger");
  await player.button("Start").click();
  await expect(page.getByText("Dwarf Ranger")).toBeVisible();
  await player.button(/Inventory/).click();
  const inventory = page.getByRole("region", { name: "Inventory" });
  await inventory.getByText("a leather coat").dragTo(inventory.getByText("Nothing here."));
  await expect(player.log).toContainText(/drop.*leather coat/);
  await expect(page.getByText(/armour 0%/)).toBeVisible();
  await player.isAccessible();
});

test("a key that the player adds works, and is kept", async ({ page, player }) => {
  await player.startInYard(yard());
  await player.press("?");
  await player.button("Add a key to Doze").click();
  await player.press("w", "Escape", "w");
  await player.isOnTurn(1);
  await page.reload();
  await player.isOnTurn(1);
  await player.press("w");
  await player.isOnTurn(2);
});

test("an Angband file that is dropped on Mods becomes a mod", async ({ page, player }) => {
  await page.goto("./#/mods");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File(["N:4:Bog newt\nG:n:u\nI:120:30:10:40:15\nW:12:1:0:9\nB:BITE:HURT:2d4\n"], "newts.txt"),
    );
    return transfer;
  });
  await page.getByRole("region", { name: "Mods", exact: true }).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("Imported 1 monster in the format of Angband 3.").first()).toBeVisible();
  await expect(page.getByRole("list", { name: "Installed" }).getByRole("checkbox")).toBeChecked();
  await player.start();
});
