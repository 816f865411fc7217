import { expect } from "@playwright/test";
import { test, yard } from "../support/play.ts";

const BUILD = `patch.monster("base:adventurer", { sight = 3 })
  define.command("build", { label = "Build", keys = { "B" }, run = function(player)
    player.location:set_terrain({ x = player.x + 1, y = player.y }, "base:wall")
    return act.wait()
  end })`;

test("a map that has changed bit by bit looks as it does when drawn afresh", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.startInYard(yard(BUILD));
  const picture = () =>
    player.map.evaluateHandle(async (canvas: HTMLCanvasElement) => {
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
      return canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data;
    });
  const pictures = [await picture()];
  // The walls rise on both sides of the seam between two patches.
  for (const [index, key] of "lBjBjlBh".split("").entries()) {
    await player.press(key);
    await player.isOnTurn(index + 1);
    await picture();
  }
  pictures.push(await picture());
  for (const zoom of ["Zoom out", "Zoom in"]) {
    await player.button(zoom).click();
    pictures.push(await picture());
  }
  const [start, walked, , afresh] = pictures;
  const gap = (pair: typeof pictures) =>
    page.evaluate(([a, b]) => a.reduce((most, level, at) => Math.max(most, Math.abs(level - b[at])), 0), pair);
  expect(await gap([start, walked])).toBeGreaterThan(50);
  // Smoothed light may round the other way.
  expect(await gap([walked, afresh])).toBeLessThanOrEqual(1);
});
