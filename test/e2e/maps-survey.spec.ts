import { expect } from "@playwright/test";
import { test } from "../support/maps.ts";

const RECIPE = "layoutstyle cave\nxsize 36\nysize 20\ndungeon_depth 3\nmonsterstyle animal\n";

test("a goal is typed, surveyed against the run before, plotted and mapped", async ({ maps, page }) => {
  const surveyed = async (button: string) => {
    await maps.button(button).click();
    await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", /^\d?0$/, { timeout: 60_000 });
    await maps.button("Cancel").click();
  };
  await maps.open();
  await maps.paste(RECIPE);
  await expect(maps.fact("Size")).toHaveText("36 × 20");
  await maps.button("Next level").click();
  await page.getByRole("tab", { name: "Survey" }).click();
  await surveyed("Survey 1,000 seeds");

  await maps.field("route_length").fill("45-40");
  await expect(page.getByText("route_length must be a range like 80-140")).toBeVisible();
  await maps.field("route_length").fill("40-45");
  await expect(maps.fact("Route length")).toHaveText(/^4[0-5]$/);
  await expect(maps.fact("Tries")).toHaveText(/^\d+$/);
  await surveyed("Survey again");
  const route = page.getByRole("figure", { name: "Route length" });
  await expect(route).toContainText(/median 4[\d.]+, was \d/);
  await expect(route.locator(".maps-earlier-bar").first()).toBeVisible();
  await expect(page.getByRole("figure", { name: "Tries" })).toContainText(/mean \d/);
  await maps.isAccessible();
  await maps.shoot("survey-before");

  await maps.button("Previous level").click();
  await expect(page.getByText("seeds, of level 2.")).toBeVisible();
  await route.getByRole("button", { name: "least 40" }).click();
  await expect(page.getByText("Level 2 of 3")).toBeVisible();
  await expect(maps.fact("Route length")).toHaveText("40");

  await maps.button("Plot").click();
  await maps.field("Up").selectOption("Monsters");
  await page.getByRole("application", { name: /^Seeds/ }).click({ position: { x: 100, y: 2 } });
  await page.mouse.move(0, 0);
  const [, seed, monsters] = /^Seed (\d+): Monsters (\d+)/.exec(
    await page.locator(".maps-plot figcaption").innerText(),
  )!;
  await expect(maps.field("Seed")).toHaveValue(seed);
  await expect(maps.fact("Monsters")).toHaveText(monsters);
  await page.keyboard.press("ArrowDown");
  await expect(maps.field("Seed")).not.toHaveValue(seed);
  await maps.isAccessible();
  await maps.shoot("survey-plot");

  await maps.button("Heat map").click();
  await page.getByRole("img", { name: /^Floor over \d+ levels/ }).hover({ position: { x: 1, y: 1 } });
  await expect(page.getByText("Here in 0.0% of the levels.")).toBeVisible();
  await page.getByRole("img", { name: /^Floor over/ }).hover();
  await expect(page.getByText(/Here in [1-9]\d+\.\d% of the levels/)).toBeVisible();
  await page.getByRole("group", { name: "What the heat map shows" }).getByRole("button", { name: "Exits" }).click();
  await maps.isAccessible();
  await maps.shoot("survey-heat");

  await maps.field("route_length").fill("400-");
  await expect(maps.problems).toContainText('no level met the goal "route_length 400-"');
});
