import { expect } from "@playwright/test";
import { readRecordFile } from "../../src/formats/record/record-file.ts";
import { replay } from "../../src/lab/replay.ts";
import { countSteps } from "../../src/protocol/record.ts";
import { shoot } from "../support/browser.ts";
import { type Player, test, yard } from "../support/play.ts";

async function report(player: Player) {
  const read = readRecordFile(await player.download(player.button("Report a problem")));
  if ("error" in read) throw new Error(read.error);
  return read;
}

test("a report holds every command, through a reload, a slot and a move to other mods", async ({ page, player }) => {
  await player.startInYard(yard('on("turn", function() if world.turn == 2 then error("boom") end end)'));
  await player.press("z", "z", "z");
  await player.isOnTurn(3);
  await page.reload();
  await player.isOnTurn(3);
  await player.press("z");
  await player.isOnTurn(4);
  await player.openSaves();
  await player.dialog.getByLabel("Slot name").fill("Here");
  await player.button("Save to slot").click();
  await player.button("Open", player.row("Slots", "Here")).click();
  await player.install(yard("-- Mended.", { version: "2.0.0" }));
  await page.goto("./#/play");
  await player.button("Review…").click();
  await player.button("Move the game").click();
  await expect(player.button("Review…")).toBeHidden();
  await player.isOnTurn(4);
  await player.press("z");
  await player.isOnTurn(5);

  const { record, hash } = await report(player);
  await expect(page.getByText("has this game's mods and its last 5 commands")).toBeVisible();
  expect(record[0]?.from).toMatchObject({ start: { seed: "test" } });
  expect(new Set(record.map(({ mods }) => mods)).size).toBe(2);
  expect(replay(record).end).toMatchObject({ hash, frame: { turn: 5, problems: [{ mod: "yard", line: 1 }] } });
});

test("a report of a long game has its last 1,000 commands, and is made on a phone too", async ({ page, player }) => {
  await player.startInYard();
  // From within the page, a key waits for nothing but the turn before it.
  await page.evaluate(async () => {
    const place = document.querySelector(".game-place p")!;
    for (let turn = 1; turn <= 1050; turn++) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "z", code: "KeyZ", bubbles: true }));
      while (place.textContent !== `Turn ${turn}`) await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.reload();
  await player.isOnTurn(1050);
  await shoot(page, "play-report-phone");
  const { record, hash } = await report(player);
  expect(countSteps(record)).toBeGreaterThanOrEqual(1000);
  expect(replay(record).end?.hash).toBe(hash);
});

test("a finished game can be watched again, after a reload too, and watching changes nothing", async ({
  page,
  player,
}) => {
  await player.startInYard(yard('on("turn", function() if world.turn == 12 then world.player:damage(9999) end end)'));
  await player.press("ArrowRight", "ArrowRight");
  await player.isAt(8, 6);
  await page.reload();
  await player.isAt(8, 6);
  await expect(player.button("Watch again")).toBeHidden();
  for (let turn = 3; turn <= 12; turn++) await player.press("z");
  await expect(player.button("Watch again")).toBeVisible();
  await page.reload();
  const before = await report(player);

  await player.button("Watch again").dblclick();
  await expect(player.button("From the start")).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
  await player.button("Pause").click();
  await player.button("From the start").click();
  await player.isAt(6, 6);
  await page.getByRole("slider").fill("1");
  await player.isAt(7, 6);
  await player.map.click(await player.place(0, 2));
  await player.press("z");
  await page.getByRole("slider").press("ArrowRight");
  await player.isOnTurn(2);
  await player.isAt(8, 6);
  await player.isAccessible();
  await shoot(page, "play-watch-again");
  await page.setViewportSize({ width: 360, height: 740 });
  await shoot(page, "play-watch-again-phone");
  await player.button("16×").click();
  await expect(page.getByText("You have lost")).toBeVisible();

  await player.button("Stop watching").click();
  await expect(player.button("Watch again")).toBeVisible();
  expect(await report(player)).toEqual(before);
});
