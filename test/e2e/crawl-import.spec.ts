import { expect } from "@playwright/test";
import { DES } from "../fuzz/samples.ts";
import { test } from "../support/maps.ts";

test("a dropped .des file becomes a draft, and Maps shows its vaults in a level", async ({ maps, page }) => {
  await maps.open();
  await maps.drop("cellars.des", DES);
  await expect(page.getByText("Imported 3 vaults in the format of Crawl.")).toBeVisible();
  await expect(maps.field("Vault tags")).toHaveValue("cellars");
  await expect(maps.fact("Vaults")).toContainText("cider_press");
  await maps.shoot("crawl-gallery");

  await page.goto("./#/maps?vault=cellars:cider_press");
  await expect(maps.text).toHaveValue(/^substitute \? with T:2 or G$/m);
  await expect(maps.problems).toBeHidden();
  await maps.shoot("crawl-vault");
});
