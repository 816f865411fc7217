import { expect } from "@playwright/test";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dist } from "../../scripts/paths.ts";
import { test } from "../support/play.ts";
import { startServing } from "../support/serving.ts";
import { Workshop } from "../support/workshop.ts";

test("a folder that is served reloads in the Workshop and in Play as its files are saved", async ({ page, player }, {
  outputDir: folder,
}) => {
  cpSync("mods/starter", folder, { recursive: true });
  const original = readFileSync(join(folder, "init.lua"), "utf8");
  const save = (more: string) => writeFileSync(join(folder, "init.lua"), `${original}\n${more}`);
  const chant = (words: string) =>
    `define.command("chant", { label = "Chant", keys = { "z" }, run = function() message("${words}") return act.wait() end })`;
  const { url, stop } = await startServing(join(dist, "cli/tallow.js"), [folder, "--port", "0"]);
  const workshop = new Workshop(page);
  try {
    await page.goto(url);
    await expect(page.getByText("follows its folder")).toBeVisible();
    await expect(workshop.thing("Candle Moth")).toBeVisible();
    save("error('From my own editor.')");
    await expect(workshop.problems).toContainText("From my own editor.");

    await test.step("what was typed in the browser meanwhile is set aside, once for all tabs", async () => {
      const other = new Workshop(await page.context().newPage());
      await other.page.goto(url);
      await expect(other.problems).toContainText("From my own editor.");
      await workshop.append("\n-- Typed here.");
      await expect(page.getByRole("banner")).toContainText("saved");
      save(chant("Once."));
      for (const tab of [workshop, other]) await expect(tab.problems).not.toContainText("From my own editor.");
      const notices = await Promise.all([workshop, other].map((tab) => tab.notices.innerText()));
      expect(notices.filter((text) => text.includes("kept in another draft"))).toHaveLength(1);
      await other.page.close();
    });

    await test.step("a game goes on with the new code, and with the old while the new is broken", async () => {
      await player.button("Play this mod").click();
      await player.isOnTurn(0);
      await player.press("z");
      await expect(player.log).toContainText("Once.");
      save("oops(");
      await expect(page.getByText("1 mod problem")).toBeVisible();
      await player.press("z");
      await player.isOnTurn(2);
      save(chant("Twice."));
      await expect(page.getByText("1 mod problem")).toBeHidden();
      await player.press("z");
      await expect(player.log).toContainText("Twice.");
      await player.openSaves();
      await page.reload();
      await player.isOnTurn(3);
      await player.press("z");
      await expect(player.log.getByText(/Twice\./).last()).toBeVisible();
      await expect(page.getByText("Newer mods are here")).toBeHidden();
    });
  } finally {
    await page.close();
    stop();
  }
});
