import { expect } from "@playwright/test";
import { readdirSync } from "node:fs";
import { shoot } from "../support/browser.ts";
import { test } from "../support/play.ts";

test("the docs can be read, followed and searched in the app", async ({ page, player }) => {
  const article = page.getByRole("article");
  const heading = (name: string | RegExp) => article.getByRole("heading", { name });
  await page.goto("./#/docs");
  await expect(article.getByRole("img").first()).not.toHaveJSProperty("naturalWidth", 0);
  const files = readdirSync("docs", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".md"));
  await expect(page.getByRole("navigation", { name: "Pages" }).getByRole("link")).toHaveCount(
    [...files, "README.md", "CHANGELOG.md"].length,
  );
  await shoot(page, "docs-readme");

  await test.step("a link leads to a section of another page, which has an address", async () => {
    await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name: "Playing" }).click();
    await player.isAccessible();
    await article.getByRole("link", { name: "only suspend" }).click();
    await expect(page).toHaveURL(/#\/docs\?page=screens&section=saves-that-only-suspend$/);
    await page.reload();
    await expect(heading(/^Saves that only suspend/)).toBeInViewport();
    await shoot(page, "docs-section");
    await page.goBack();
    await page.getByRole("navigation", { name: "On this page" }).getByText("The Mods view").click();
    await expect(heading(/^The Mods view/)).toBeInViewport();
  });

  await test.step("on a phone, search finds a function", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.getByRole("searchbox").fill("move_towards");
    await shoot(page, "docs-search");
    await page.getByRole("navigation", { name: "Search results" }).getByRole("link").first().click();
    await expect(heading(/^act\.move_towards/)).toBeInViewport();
    await shoot(page, "docs-phone");
    expect(await article.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  });

  await page.goto("./#/docs?page=nothing");
  await expect(article).toContainText("There is no such page");
});
