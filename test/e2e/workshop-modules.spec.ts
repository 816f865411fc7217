import { expect } from "@playwright/test";
import { test } from "../support/workshop.ts";

test("a module of base completes and explains its calls, and a wrong one is marked", async ({ workshop, page }) => {
  await workshop.open();
  const suggestions = page.locator(".suggest-widget");
  await workshop.append("\n");
  await page.keyboard.type('local combat = require("base:');
  await expect(suggestions.getByRole("listitem").or(suggestions.getByRole("option")).first()).toContainText(
    "public module",
  );
  await workshop.shoot("modules-require");
  await page.keyboard.type('combat")\ncombat.');
  await expect(suggestions.getByText("has_clear_shot", { exact: true })).toBeVisible();
  await workshop.shoot("modules-members");
  await page.keyboard.type('hurt("rat", ');
  await expect(page.locator(".parameter-hints-widget")).toContainText('How much, such as "2d6+1".');
  await page.keyboard.type("3");
  await expect(workshop.problems).toContainText('argument "target" of combat.hurt must be an Entity, not "rat".');
  await workshop.shoot("modules-signature");

  await page.keyboard.press("Escape");
  await workshop.replace('combat.hurt("rat", 3)', "function later() combat.strkie() end");
  await expect(workshop.problems).toContainText('base:combat has no "strkie". Did you mean "strike"?');
});
