import { expect } from "@playwright/test";
import { shoot } from "../support/browser.ts";
import { modFiles, test, yard } from "../support/play.ts";

const teller = (text: string) =>
  `define.command("tell", { label = "Tell", keys = { "T" }, run = function() return ${text} end })\n`;

test("a game moves to a mod's new id, with its state", async ({ page, player }) => {
  await player.install(modFiles("rats", 'on("start", function() state.tails = 4 end)'));
  await player.startInYard();
  await player.install(modFiles("vermin", teller('"tails: " .. tostring(state.tails)'), { formerly: ["rats"] }));
  await page.goto("./#/play");
  await player.button("Review…").click();
  const changes = player.dialog.getByRole("listitem");
  const expected = ["vermin 1.0.0 takes the place of rats, with all that it saved"];
  await expect(changes).toHaveText(expected);
  // The profile has both, since installing one left the other on.
  await player.dialog.getByRole("combobox").selectOption({ index: 1 });
  await expect(changes).toHaveText(expected);
  await player.button("Move the game").click();

  await page.getByText("1 mod problem").click();
  await expect(page.getByText('"vermin" has taken the place of "rats"')).toBeVisible();
  await player.press("T");
  await expect(page.getByText("tails: 4", { exact: true })).toBeVisible();
  await shoot(page, "move-renamed");

  await player.openSaves();
  await player.button(/^Move to other mods/).click();
  await player.dialog.getByRole("combobox").selectOption({ index: 1 });
  await expect(changes).toHaveText(["Nothing would change"]);
});

test("a game goes back to an older version only once the player agrees", async ({ page, player }) => {
  await player.startInYard(yard(teller('"newer"'), { version: "2.0.0" }));
  await player.install(yard(teller('"older"')));
  await page.goto("./#/play");
  await player.openSaves();
  await player.button(/^Move to other mods/).click();
  await player.dialog.getByRole("combobox").selectOption({ index: 1 });
  await expect(player.button("Move the game")).toBeDisabled();
  await player.isAccessible();
  await shoot(page, "move-older");

  await player.dialog.getByRole("checkbox", { name: /yard from 2\.0\.0 to 1\.0\.0/ }).check();
  await player.button("Move the game").click();
  await expect(page.getByText("1 mod problem")).toBeVisible();
  await player.press("T");
  await expect(page.getByText("older", { exact: true })).toBeVisible();
});
