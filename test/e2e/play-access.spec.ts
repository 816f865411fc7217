import { expect } from "@playwright/test";
import { shoot } from "../support/browser.ts";
import { test, yard } from "../support/play.ts";

const POKE = `define.command("poke", { label = "Poke", keys = { "P" }, prompts = { { type = "direction", text = "Which way?" } },
  run = function() message("You poke the air.") return act.wait() end })`;

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a game is played by touch alone", async ({ page, player }) => {
    await player.startInYard(yard(POKE));
    const tap = async (dx: number, dy: number) => player.map.tap(await player.place(dx * 0.75, dy * 0.75));
    await tap(1, 0);
    await player.isAt(7, 6);
    await tap(-3, 2);
    await player.isAt(4, 8);
    await shoot(page, "phone-play");
    await expect(player.map).toHaveCSS("-webkit-tap-highlight-color", "rgba(0, 0, 0, 0)");

    await player.button(/Poke$/).tap();
    await expect(page.getByText("Which way?")).toBeVisible();
    await shoot(page, "phone-prompt");
    await player.button(/Cancel/).tap();
    await player.button(/Poke$/).tap();
    await tap(0, -1);
    await expect(player.log).toContainText("You poke the air.");

    await player.button(/Look$/).tap();
    await tap(1, 0);
    const note = page.getByRole("tooltip");
    await expect(note).toContainText("1 east");
    await shoot(page, "phone-look");
    const [noted, asked] = [await note.boundingBox(), await page.getByRole("group", { name: "Look" }).boundingBox()];
    expect(noted!.y + noted!.height).toBeLessThan(asked!.y);
    await player.button("Done").tap();

    await player.button(/Inventory$/).tap();
    await shoot(page, "phone-inventory");
    await player.button("Close (Escape)").tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await player.isAccessible();
  });

  test("a mod's page comes into sight when it is chosen", async ({ page, player }) => {
    await page.goto("./#/mods");
    await player.button(/^Grim Dead/).tap();
    await expect(page.getByRole("group", { name: "Dependencies" })).toBeInViewport();
  });
});

test("keys work on other layouts, the log is announced, and motion can be reduced", async ({
  page,
  player,
  context,
}) => {
  const more = ["[", "é", "{"].map(
    (key, index) =>
      `define.command("say${index}", { label = "Say", keys = { "${key}" }, run = function() message("Pressed ${key}") return act.wait() end })`,
  );
  await player.startInYard(yard(more.join("\n")));
  const session = await context.newCDPSession(page);
  const [ALT, CTRL, SHIFT] = [1, 2, 8];
  const type = async (key: string, code: string, modifiers = 0) => {
    for (const type of ["keyDown", "keyUp"] as const)
      await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  };

  await test.step("Russian, Dvorak, French and a Mac's German", async () => {
    await type("д", "KeyL");
    await player.isAt(7, 6);
    await type("h", "KeyJ");
    await player.isAt(6, 6);
    await type("2", "Digit2", SHIFT);
    await player.isAt(6, 7);
    await type("é", "Digit2");
    await expect(player.log).toContainText("Pressed é");
    await type("l", "KeyL", CTRL);
    await type("[", "Digit5", ALT);
    await expect(player.log).toContainText("Pressed [");
    await type("Х", "BracketLeft", SHIFT);
    await expect(player.log).toContainText("Pressed {");
    await player.isAt(6, 7);
  });

  await test.step("keys take the note from a pointer at rest, and keep their place in the list of keys", async () => {
    await player.map.hover(await player.place(-2, 0));
    await expect(page.getByRole("tooltip")).toContainText("2 west");
    await player.press("x", "l");
    await expect(page.getByRole("tooltip")).toContainText("1 east");
    await player.press("Escape", "?");
    await player.button("Remove r from Rest").press("Enter");
    await expect(player.button("Add a key to Rest")).toBeFocused();
    await player.press("Escape");
  });

  await test.step("a screen reader is given only the new line", async () => {
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const log = nodes.find(({ role }) => role?.value === "log");
    expect(log?.properties?.find(({ name }) => name === "live")?.value.value).toBe("polite");
    const added = await player.log.evaluateHandle((element) => {
      const texts: unknown[] = [];
      const note = (changes: MutationRecord[]) =>
        texts.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
      new MutationObserver(note).observe(element, { childList: true });
      return texts;
    });
    await type("é", "Digit2");
    await expect.poll(() => added.jsonValue()).toEqual(["Pressed é"]);
  });

  await test.step("with reduced motion a step is drawn once, where it was a glide", async () => {
    // The page's clock is ours, so a busy machine cannot skip the glide.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const picturesOfStep = async (key: string, x: number) => {
      await player.press(key);
      await player.isAt(x, 7);
      const pictures = new Set();
      for (let frame = 0; frame < 8; frame++) {
        await page.clock.runFor(17);
        pictures.add(await player.map.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()));
      }
      await page.clock.runFor(600);
      return pictures.size;
    };
    expect(await picturesOfStep("l", 7)).toBeGreaterThan(3);
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await picturesOfStep("h", 6)).toBe(1);
  });
});
