import { expect } from "@playwright/test";
import { test } from "../support/maps.ts";

test("wfc offers the vaults as samples, and Steps shows it at work", async ({ maps, page }) => {
  await maps.open("?recipe=base:cisterns&seed=1");
  await expect(maps.field("sample")).toHaveValue("canals");
  const before = await maps.picture();
  await maps.field("sample").selectOption("tombs");
  await expect(maps.text).toHaveValue(/^sample tombs$/m);
  await expect.poll(() => maps.picture()).not.toBe(before);

  await maps.button("Steps").click();
  const pictures = new Set<string>();
  for (const step of ["5", "15"]) {
    await maps.field("Step").fill(step);
    await expect(page.getByRole("group", { name: "Generation" })).toContainText(/wfc.*wfc\.lua:\d+.*grid:wfc/);
    pictures.add(await maps.picture());
  }
  expect(pictures.size).toBe(2);
  await maps.shoot("20-wfc-steps");
});

test("a recipe with an error shows no seeds of the recipe before it", async ({ maps, page }) => {
  await maps.open("?recipe=base:caverns");
  await expect(maps.sheet.locator("canvas")).toHaveCount(12);
  await maps.drop("bad.recipe", "layoutstyle cyclic\npatterns plunge key_lop\n");
  await expect(page).toHaveURL(/sketches%3Abad/);
  await expect(maps.problems).toContainText(/^patterns: unknown cycle_pattern "key_lop"/);
  await expect(maps.sheet.locator("canvas")).toHaveCount(0);
});
