import { expect, type Page } from "@playwright/test";
import { writeRecordFile } from "../../src/formats/record/record-file.ts";
import { writeSaveFile } from "../../src/formats/save/save-file.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { expectAccessible } from "../support/browser.ts";
import { base, mod, needs } from "../support/mods.ts";
import { Player, yard } from "../support/play.ts";
import { test } from "../support/workshop.ts";

const BUGGY = `on("turn", function()
  local purse = { coins = world.turn ~= 3 and 5 or nil }
  local total = purse.coins + world.turn
  message("Total " .. total)
end)`;
const MENDED = BUGGY.replace("or nil", "or 100");

const purse = (init: string) => base(mod("purse", { "init.lua": init }, needs("base")));
const waits = (mods: ModSet, count: number) => {
  const steps = Array.from({ length: count }, () => ({ type: "run", id: "base:wait" }) as const);
  return writeRecordFile({ record: [{ mods, from: { start: { seed: "r" } }, steps }] });
};

function panels(page: Page) {
  return {
    bug: page.getByRole("button", { name: "Stop the debugger on this error" }),
    debug: page.getByRole("tabpanel", { name: "Debugger", exact: true }),
    timeline: page.getByRole("group", { name: "Timeline" }),
    bar: page.getByRole("group", { name: "Record" }),
    draft: page.getByLabel("Draft", { exact: true }).locator("option:checked"),
  };
}

test("a player's report becomes the stopped debugger, and an edit there replays the rest", async ({
  workshop,
  page,
  browser,
  baseURL,
}) => {
  const player = new Player(await browser.newPage({ baseURL, serviceWorkers: "block" }));
  await player.startInYard(yard(BUGGY));
  for (let turn = 1; turn <= 6; turn++) {
    await player.press("z");
    await player.isOnTurn(turn);
    if (turn === 2) await player.page.reload().then(() => player.isOnTurn(turn));
  }
  const report = await player.download(player.button("Report a problem"));
  await player.page.close();

  const { bug, debug, timeline, bar, draft } = panels(page);
  await workshop.open();
  await workshop.drop({ "bug.tallow-record": report });
  await expect(draft).toHaveText("yard");
  await expect(timeline).toContainText("6 / 6");
  await expect(workshop.problems).toContainText("yard/init.lua:3");
  await workshop.shoot("record-opened");
  await expectAccessible(page, ".preview-pane, .tools-pane");

  await bug.click();
  await expect(debug.getByRole("status")).toHaveText("Stopped on line 3");
  await expect(debug.getByRole("group", { name: "Variables" })).toContainText("purse");
  await expect(workshop.code).toContainText("purse.coins");
  await workshop.shoot("record-stopped");

  await workshop.replace("or nil", "or 100");
  await expect(timeline).toContainText("First differs on turn 3");
  await page.getByRole("slider", { name: "Turn" }).press("End");
  await expect(timeline).toContainText("6 / 6");
  await expect(workshop.messages).toContainText("Total 103");
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await expect(workshop.problems).toBeVisible();
  await expect(workshop.problems.getByRole("img", { name: "error" })).toHaveCount(0);

  await workshop.button("Close the record").click();
  await expect(bar).toBeHidden();
  await expect(page.getByRole("textbox", { name: "Seed" })).toHaveValue("1");
});

test("a draft that has moved on is left as it is, and the record runs its own code until asked", async ({
  workshop,
  page,
}) => {
  const { bug, debug, timeline, bar, draft } = panels(page);
  await workshop.open();
  await workshop.drop({ "first.tallow-record": waits(purse(`-- Mended.\n\n${MENDED}`), 1) });
  await expect(draft).toHaveText("purse");
  await page.getByLabel("Draft", { exact: true }).selectOption("starter");

  await workshop.drop({ "renamed.bin": waits(purse(BUGGY), 8) });
  await expect(timeline).toContainText("8 / 8");
  await expect(draft).toHaveText("purse");
  await expect(page.getByLabel("Draft", { exact: true }).locator("option")).toHaveCount(2);
  await expect(bar).toContainText("as it was recorded");
  await bug.dblclick();
  await expect(debug.getByRole("status")).toHaveText("Stopped on line 3");
  await expect(page.getByText("purse is shown as it was recorded.")).toBeVisible();
  await expect(workshop.code).toContainText("or nil");
  await workshop.shoot("record-differs");

  await expect(workshop.button("Open it in your draft")).toBeVisible();

  await workshop.button("Replay with this draft").dblclick();
  await expect(timeline).toContainText("First differs on turn 3");
  await expect(bar).toContainText("with your purse");
  await expect(workshop.code).toContainText("Mended.");
  await workshop.button("Reset").click();
  await expect(timeline).toContainText("0 / 8");
});

test("an edit that mends nothing keeps the error, and Reset undoes the moves made in a record", async ({
  workshop,
  page,
}) => {
  const { bug, timeline, bar } = panels(page);
  await workshop.open();
  await workshop.drop({ "bug.tallow-record": waits(purse(BUGGY), 8), "other.tallow-record": waits(base(), 1) });
  await expect(workshop.notices).toContainText("only bug.tallow-record was opened");
  await workshop.replace('on("turn"', '-- Moved.\non("turn"');
  await expect(timeline).toContainText("Every turn goes as it did");
  await expect(workshop.problems).toContainText("purse/init.lua:4");

  await workshop.button("Reset").click();
  await expect(timeline).toContainText("0 / 8");
  await workshop.button("Summon").click();
  await expect(bar).toContainText("You have played on");
  await workshop.button("Reset").click();
  await expect(timeline).toContainText("0 / 8");
  await expect(bar).toContainText("as it was recorded");
  await expect(bug).toBeVisible();
});

test("without its draft, a record's mod is shown as it was recorded", async ({ workshop, page }) => {
  const { bug, bar, draft } = panels(page);
  await workshop.open();
  await workshop.drop({ "bug.tallow-record": waits(purse(BUGGY), 8) });
  await expect(bar).toContainText("with your purse");
  await workshop.notices.getByRole("button", { name: "Undo" }).click();
  await expect(draft).toHaveText("starter");
  await expect(bar).toContainText("as it was recorded");
  await bug.click();
  await expect(workshop.code).toContainText("purse.coins");
});

test("a save of a bundled game opens beside the open draft, with Why?, and a damaged record changes nothing", async ({
  workshop,
  page,
}) => {
  const { timeline, bar, draft } = panels(page);
  const [mods, simulation] = [base(), createSimulation()];
  simulation.start(mods, { seed: "saved" });
  for (let turn = 0; turn < 20; turn++) simulation.command({ type: "bot_turn" });
  const summary = { title: "Base", seed: "saved", turn: 20, outcome: "playing" } as const;
  const save = writeSaveFile({ summary, mods: mods.mods, settings: {}, snapshot: simulation.snapshot().bytes });

  await workshop.open();
  await workshop.drop({ "cut.tallow-record": waits(mods, 2).subarray(0, 500) });
  await expect(workshop.notices).toContainText("cut.tallow-record: this record is damaged or cut short");
  await expect(workshop.thing("Candle Moth")).toBeVisible();
  await expect(workshop.file("cut.tallow-record")).toBeHidden();

  await workshop.drop({ "game.tallow": save });
  await expect(timeline).toContainText("20 / 20");
  await expect(draft).toHaveText("starter");
  await expect(page.getByRole("textbox", { name: "Seed" })).toHaveValue("saved");
  await expect(workshop.thing("Candle Moth")).toBeHidden();
  await workshop.button("Step one turn").click();
  await expect(timeline).toContainText("21 / 21");
  await workshop.preview.getByRole("list", { name: "On this level" }).getByRole("listitem").first().click();
  await expect(page.getByRole("tabpanel", { name: "Watch: Why?" })).toContainText(/chose|asleep/);

  await workshop.append('\non("turn", function() message("Joined on " .. world.turn) end)');
  await expect(bar).toContainText("with your starter");
  await workshop.button("Step one turn").click();
  await expect(workshop.messages).toContainText("Joined on 22");
  await workshop.button("Another seed").click();
  await expect(bar).toBeHidden();
  await expect(workshop.preview.getByRole("img", { name: /^Map of hall/ })).toBeVisible();
});

test("a record whose mod does not load, or whose world does not open, says why", async ({ workshop, page }) => {
  const { timeline, bar, draft } = panels(page);
  await workshop.open();
  const record = [{ mods: base(), from: { snapshot: Uint8Array.of(1, 2, 3) }, steps: [] }];
  await workshop.drop({ "odd.tallow-record": writeRecordFile({ record }) });
  await expect(workshop.notices).toContainText("odd.tallow-record: it does not open.");
  await expect(workshop.thing("Candle Moth")).toBeVisible();
  await expect(bar).toBeHidden();

  await workshop.drop({ "broken.tallow-record": waits(purse("local = 1"), 2) });
  await expect(timeline).toContainText("2 / 2");
  await expect(draft).toHaveText("purse");
  await expect(workshop.problems).toContainText("purse/init.lua:1");
  await workshop.replace("local = 1", MENDED);
  await expect(workshop.problems).toContainText("No problems");
  await expect(workshop.messages).toContainText("Total 7");
});
