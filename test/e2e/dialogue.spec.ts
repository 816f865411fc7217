import { expect } from "@playwright/test";
import { expectAccessible, shoot } from "../support/browser.ts";
import { test, yard } from "../support/play.ts";
import { test as inWorkshop } from "../support/workshop.ts";

const SAGE = `
define.quest("errand", { title = "An <b>Errand</b>", stages = { { id = "go", text = "Fetch some water." } } })
define.dialogue("sage", { nodes = {
  start = { text = { "Well met, <i>traveller</i>.", "The well is dry." }, choices = {
    { text = "Can I help?", effect = { quest = "errand" }, next = "thanks" },
    { text = "A gift for you.", when = { has = "key" }, next = "thanks" },
    { text = "Goodbye." } } },
  thanks = { text = "Bless you.", next = "more" },
  more = { text = "Anything else?", choices = { { text = "No." }, { text = "Again.", next = "start" } } },
  forgotten = { text = "Nobody hears this." } } })
define.monster("sage", { name = "Sage", glyph = "p", frequency = 0, peaceful = true, behaviours = {}, dialogue = "sage" })`;
const BESIDE = `on("start", function() world.player.location:spawn("sage", { x = world.player.x + 1, y = world.player.y }) end)`;

test("a dialogue is played by keys, outlasts a reload in mid-sentence, and its quest is in the journal", async ({
  player,
  page,
}) => {
  await player.startInYard(yard(SAGE + BESIDE));
  const box = page.getByRole("region", { name: "Sage" });
  await player.press("ArrowRight");
  await expect(box).toContainText("Well met, <i>traveller</i>.");
  await expect(box.getByRole("listitem")).toHaveText([/Can I help\?/, /Goodbye\./]);
  await player.isAccessible();
  await shoot(page, "dialogue-play");
  await player.press("a");
  await expect(box).toContainText("Bless you.");

  await page.reload();
  await expect(box).toContainText("Bless you.");
  await player.press("J");
  await expect(page.getByRole("region", { name: "Journal" })).toContainText("An <b>Errand</b>> Fetch some water.");
  await shoot(page, "dialogue-journal");
  await player.press("Escape", "Enter");
  await expect(box).toContainText("Anything else?");
  await player.press("s");
  await expect(box).toBeHidden();
  await player.isAt(7, 6);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a dialogue is played by taps, and a double click answers once", async ({ player, page }) => {
    await player.startInYard(yard(SAGE + BESIDE));
    const box = page.getByRole("region", { name: "Sage" });
    await player.press("ArrowRight");
    await expect(box.getByRole("button", { name: /Goodbye/ })).toBeInViewport({ ratio: 1 });
    await shoot(page, "dialogue-phone");
    await box.getByRole("button", { name: /Can I help/ }).tap();
    await box.getByRole("button", { name: "Continue" }).dblclick({ delay: 80 });
    await expect(box).toContainText("Anything else?");
    await box.getByRole("button", { name: /Leave/ }).tap();
    await expect(box).toBeHidden();
    await player.isOnTurn(0);
  });

  test("held sideways, it shows the text and the choices", async ({ player, page }) => {
    await player.startInYard(yard(SAGE + BESIDE));
    const box = page.getByRole("region", { name: "Sage" });
    await player.press("ArrowRight");
    for (const size of [
      { width: 844, height: 390 },
      { width: 667, height: 375 },
    ]) {
      await page.setViewportSize(size);
      await shoot(page, `dialogue-sideways-${size.width}`);
      await expect(box.getByText("The well is dry.")).toBeInViewport({ ratio: 1 });
      await expect(box.getByRole("button", { name: /Can I help/ })).toBeInViewport({ ratio: 0.9 });
    }
  });
});

inWorkshop(
  "the graph marks what cannot be reached, starts at any node, and follows the preview and edits",
  async ({ workshop, page }) => {
    await workshop.open();
    await workshop.append(SAGE);
    await page.getByRole("tab", { name: "Dialogue" }).click();
    const node = (name: string) => page.getByRole("listitem", { name: `Node ${name}`, exact: true });
    await expect(node("forgotten")).toContainText("unreachable");
    await expect(node("start")).toContainText("when has key");
    await expect(page.getByText("1 cannot be reached from the start")).toBeVisible();

    const box = workshop.preview.getByRole("region", { name: "Sage" });
    await workshop.button("Start at thanks").click();
    await expect(box).toContainText("Bless you.");
    await expect(node("thanks")).toHaveAttribute("aria-current", "true");
    await page.keyboard.press("Enter");
    await expect(node("more")).toHaveAttribute("aria-current", "true");
    await expectAccessible(page);
    await workshop.shoot("dialogue-graph");

    await workshop.replace('{ text = "No." }', '{ text = "Not now.", next = "forgotten" }');
    await expect(box).toContainText("Not now.");
    await expect(node("forgotten")).not.toContainText("unreachable");

    await workshop.append('\ndefine.monster("cat", { name = "Cat", glyph = "f" })');
    await page.waitForTimeout(1500);
    await expect(box).toContainText("Not now.");
  },
);
