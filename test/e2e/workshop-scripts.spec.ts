import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "../support/browser.ts";
import { PATROL } from "../support/patrol.ts";
import { test, type Workshop } from "../support/workshop.ts";

const TALLY = `local turns, seen = 0, { "<b>start</b>" }
on("turn", function()
  turns, LAST = turns + 1, world.turn
  seen[2] = turns
end)
on("start", function() after(500, function() end) end)`;

/** Two guards on a stage, on turn 0, with the game paused. */
async function openGuards(workshop: Workshop, page: Page) {
  await workshop.open();
  await workshop.pause();
  await page.getByRole("textbox", { name: /^Code of/ }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await workshop.paste(PATROL + TALLY);
  await expect(workshop.thing("Guard")).toBeVisible();
  const stage = { rows: ["##########", "#@...g..g#", "##########"], legend: { g: "starter:guard" } };
  await workshop.drop({ "stages/yard.json": JSON.stringify(stage) });
  await workshop.notices.getByRole("button", { name: /Dismiss|Close/ }).click();
  await workshop.file("yard.json").click();
  await expect(workshop.thing("Guard")).toHaveCount(2);
  await workshop.file("init.lua").click();
  return async (turn: number) => {
    for (let at = await workshop.turn(); at < turn; at++) {
      await workshop.button("Step one turn").click();
      await expect.poll(() => workshop.turn()).toBe(at + 1);
    }
  };
}

test("kept variables are shown, and reset one at a time by mouse or keyboard", async ({ workshop, page }) => {
  const playTo = await openGuards(workshop, page);
  const kept = page.getByRole("group", { name: "Kept variables" });
  const slider = page.getByRole("slider", { name: "Turn" });
  await playTo(4);
  await page.getByRole("tab", { name: "Inspect" }).click();
  await expect(kept.getByRole("button", { name: /^Reset/ })).toHaveCount(4);
  await kept.getByRole("button", { name: /^seen/ }).click();
  await expect(kept.getByText('"<b>start</b>"', { exact: true })).toBeVisible();
  await expect(page.getByRole("tabpanel", { name: "Watch: Inspect" })).toContainText("due on turn 500");
  await workshop.shoot("30-kept");
  await expectAccessible(page, ".watch");

  await workshop.button("Reset rounds").dblclick();
  await expect(kept.getByRole("status")).toHaveText("rounds was reset.");
  await workshop.button("Reset turns").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(kept.getByRole("heading", { name: "Kept variables" })).toBeFocused();
  await expect(kept.getByRole("button", { name: /^Reset/ })).toHaveCount(2);
  await expect(slider).toHaveAttribute("max", "6");

  await slider.fill("4");
  await expect(kept).toContainText("turns 4");
  await expect(kept).toContainText("replaces the turns that follow");
  await page.setViewportSize({ width: 375, height: 740 });
  await page.getByRole("tab", { name: "Preview" }).click();
  await workshop.button("Reset turns").scrollIntoViewIfNeeded();
  await expect(workshop.button("Reset turns")).toBeInViewport({ ratio: 0.9 });
  await workshop.shoot("31-kept-phone");
});

test("Why? shows where a script waits, and the debugger follows that monster from there", async ({
  workshop,
  page,
}) => {
  const playTo = await openGuards(workshop, page);
  const status = page.getByRole("tabpanel", { name: "Debugger", exact: true }).getByRole("status");
  const stack = page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
  const press = async (key: string, line: number) => {
    await page.keyboard.press(key);
    await expect(status).toHaveText(new RegExp(`^Stopped on line ${line} for Guard #`));
  };
  await playTo(3);
  await workshop.thing("Guard").last().click();
  await expect(page.getByRole("tabpanel", { name: "Watch: Why?" }).getByRole("listitem").last()).toHaveText(
    /patrol chose move_towards.*It is walking to 7, 2.*init.lua:8/,
  );
  await workshop.button("Debug starter:patrol").click();
  await expect(status).toContainText("line 8");
  await press("F10", 9);
  await press("F10", 10);
  await press("F11", 10);
  await expect(stack).toHaveText([/give_up_when condition/, /patrol script/]);
  await press("Shift+F11", 11);
  await expect(stack).toHaveText([/give_up_when body/, /patrol script/]);
  await stack.last().click();
  await expect(page.getByRole("group", { name: "Variables" })).toContainText("home 9");
  await workshop.shoot("32-script-debugger");
  await expectAccessible(page, ".preview-pane, .tools-pane");
  await press("Shift+F11", 15);
  await page.getByRole("tab", { name: "Inspect" }).click();
  await page.getByRole("button", { name: /^starter:patrol stopped in the debugger/ }).click();
  await workshop.shoot("33-script-inspector");
  await page.getByLabel("Entity").selectOption("");
  await expect(workshop.button("Reset turns")).toBeDisabled();
});

test("typing in a running script leaves one note, which marks no line and goes by itself", async ({
  workshop,
  page,
}) => {
  const playTo = await openGuards(workshop, page);
  const notes = workshop.problems.getByRole("listitem").filter({ hasText: "has been edited" });
  await playTo(2);
  await workshop.replace("home - 2", "home - 1");
  await expect(notes).toHaveText([/init.lua:5/]);
  await workshop.button("Run").click();
  await workshop.select("local home = self.x");
  await page.keyboard.press("End");
  await page.keyboard.type(" + 0 + 0 + 0", { delay: 250 });
  await workshop.button("Pause").click();
  await playTo((await workshop.turn()) + 1);
  await workshop.replace("local rounds", "\n\nlocal rounds");
  await expect(notes).toHaveCount(0);
  await workshop.replace("home - 1", "home - 2");
  await expect(notes).toHaveText([/init.lua:7/]);
  await expect(page.locator(".code-warning")).toHaveCount(0);
  await workshop.shoot("34-note");
  await expect(notes).toHaveCount(0);
});
