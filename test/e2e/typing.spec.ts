import { expect, type Locator } from "@playwright/test";
import { Bestiary } from "../support/bestiary.ts";
import { shoot } from "../support/browser.ts";
import { Maps } from "../support/maps.ts";
import { modFiles, test } from "../support/play.ts";
import { Workshop } from "../support/workshop.ts";

async function typeOver(box: Locator, text: string) {
  await box.selectText();
  await box.pressSequentially(text);
}

/** Types text key by key and leaves the box, which must keep it and say what is wrong. */
async function isRefused(box: Locator, text: string, reason: RegExp) {
  await typeOver(box, text);
  await box.blur();
  await expect(box).toHaveValue(text);
  await expect(box).toHaveAccessibleDescription(reason);
}

test("75 in a setting from 1 to 50 leaves the setting as it was", async ({ page, player }) => {
  await player.install(
    modFiles("wolves", "", { settings: { pack: { type: "integer", default: 3, min: 1, max: 50 } } }),
  );
  const box = page.getByLabel("Pack", { exact: true });
  await typeOver(box, "20");
  await isRefused(box, "75", /from 1 to 50/);
  await shoot(page, "typing-setting");
  // Play reads the profile from storage, behind every write that the typing began.
  await player.button("Play").click();
  await player.isOnTurn(0);
  await page.goto("./#/mods");
  await page.reload();
  await expect(box).toHaveValue("20");
});

test("Maps' forms keep a refused value out of the file, and a name whole", async ({ page, player }) => {
  const maps = new Maps(page);
  await maps.open("?recipe=base:caverns");
  const recipe = "layoutstyle maze\nxsize 21 # odd\nysize 15\n";
  await maps.text.fill(recipe);
  const width = maps.field("Width, exactly");
  await isRefused(width, "2000", /from 10 to 1000/);
  await isRefused(maps.field("Fixed seed"), "Cell #42", /starts a comment/);
  await expect(maps.text).toHaveValue(recipe);
  await maps.shoot("typing-recipe");
  await player.isAccessible();
  await width.fill("");
  await width.pressSequentially("31");
  await expect(maps.text).toHaveValue(recipe.replace("21", "31"));
  await width.fill("");
  await width.press("Enter");
  await expect(maps.text).not.toHaveValue(/xsize/);

  await test.step("a line that was wrong already stays, with its comment", async () => {
    const wrong = recipe.replace("21", "wide");
    await maps.text.fill(wrong);
    await isRefused(width, "2000", /from 10 to 1000/);
    await expect(maps.text).toHaveValue(wrong);
  });

  await test.step("an input method leaves no part of a refused value", async () => {
    await maps.text.fill(recipe);
    await width.selectText();
    const session = await page.context().newCDPSession(page);
    for (const text of ["2", "20", "200", "2000"])
      await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await session.send("Input.insertText", { text: "2000" });
    await expect(width).toHaveValue("2000");
    await expect(maps.text).toHaveValue(recipe);
  });

  await maps.button("Painter").click();
  await maps.button("New vault").click();
  await maps.button("Create").click();
  await typeOver(maps.field("Name"), "Cell #42");
  await isRefused(maps.field("Depth"), "5-2", /like 3, 2-5/);
  await isRefused(maps.field("Width"), "2000", /from 1 to 1000/);
  await expect(maps.field("Name")).toHaveValue("Cell #42");
  await expect(maps.text).toHaveValue(/^name Cell #42\nmap\n#{13}\n/);
  await maps.shoot("typing-vault");
});

test("the bestiary, the arena and a stage keep a refused number out of what they store", async ({ page, player }) => {
  const [workshop, bestiary] = [new Workshop(page), new Bestiary(page)];
  await workshop.open();
  await bestiary.show();
  await bestiary.choose("starter:moth");
  await isRefused(bestiary.control("Speed"), "900", /whole number/);
  await workshop.shoot("typing-bestiary");
  await bestiary.choose("base:kobold");
  await expect(bestiary.control("Speed")).not.toHaveValue("900");
  await bestiary.choose("starter:moth");
  await expect(bestiary.field("Speed")).toContainText("default");
  await bestiary.show("Code");
  await workshop.select('define.monster("moth"');
  await expect(workshop.code).not.toContainText("speed =");

  await page.getByRole("tab", { name: "Arena" }).click();
  await page.getByLabel("Left side").fill("player level=3");
  await isRefused(page.getByRole("spinbutton", { name: "Level" }), "5000", /from 1 to/);
  await expect(page.getByLabel("Left side")).toHaveValue("player level=3");

  await player.button("New stage").click();
  await player.button("Create").click();
  await isRefused(page.getByLabel("Width", { exact: true }), "2", /from 3 to/);
  await expect(player.button("Undo the stroke")).toBeDisabled();
  await workshop.shoot("typing-stage");
});
