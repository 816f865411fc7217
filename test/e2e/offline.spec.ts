import { expect } from "@playwright/test";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { dist } from "../../scripts/paths.ts";
import { shoot } from "../support/browser.ts";
import { Player, test } from "../support/play.ts";
import { Workshop } from "../support/workshop.ts";

test.use({ serviceWorkers: "allow" });

test("on a static host, under a sub-path, the app installs, updates with nothing lost, and works offline", async ({
  page,
  player,
  context,
}, { outputDir }) => {
  test.slow();
  const site = join(outputDir, "some/where");
  cpSync(join(dist, "app"), site, { recursive: true });
  const host = createServer(sirv(outputDir, { dev: true })).listen(0, "127.0.0.1");
  await once(host, "listening");
  const home = `http://127.0.0.1:${(host.address() as AddressInfo).port}/some/where/`;
  const view = (name: string, tab = page) => tab.getByRole("navigation", { name: "Views" }).getByText(name).click();
  const workshop = new Workshop(page);

  await test.step("it can be installed", async () => {
    await page.goto(`${home}#/play`);
    await player.isOnTurn(0);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await expect(player.button("Update Tallow")).toBeHidden();
  });

  const other = new Player(await context.newPage());
  await test.step("an update waits to be asked for, and keeps the game and the draft", async () => {
    await other.page.goto(`${home}#/mods`);
    await page.bringToFront();
    await player.press(".");
    await player.isOnTurn(1);
    await view("Workshop");
    await expect(workshop.code).toContainText("define.behaviour");
    release(site);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(player.button("Update Tallow")).toBeVisible();
    await shoot(page, "update");
    await workshop.append("\nerror('Typed a moment ago.')");
    await expect(page.locator("html")).not.toHaveAttribute("data-release");
    await player.button("Update Tallow").click();
    await expect(page.locator("html")).toHaveAttribute("data-release");
    await expect(workshop.problems).toContainText("Typed a moment ago.");
  });

  await test.step("a tab of the old version can still open a view whose file is gone from the host", async () => {
    await view("Docs", other.page);
    await expect(other.page.getByRole("searchbox")).toBeVisible();
    await expect(other.button("Update Tallow")).toBeVisible();
    await other.page.close();
  });

  await test.step("with the host gone, every view works, and the old version has been dropped", async () => {
    host.close().closeAllConnections();
    await page.goto("about:blank");
    await page.goto(`${home}index.html#/play`);
    await player.isOnTurn(1);
    await view("Maps");
    await expect(player.button("Play this level")).toBeEnabled();
    await view("Docs");
    await expect(page.getByRole("article").getByRole("img").first()).not.toHaveJSProperty("naturalWidth", 0);
    await view("Mods");
    await player.button("Share").click();
    expect((await player.download(player.button("Export game"))).length).toBeGreaterThan(500_000);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/next$/)]);
  });
});

/** Turns a build into a later one, in which the page and the name of every script have changed. */
function release(site: string) {
  const scripts = readdirSync(join(site, "assets")).filter((name) => name.endsWith(".js"));
  const anyScript = new RegExp(scripts.join("|"), "g");
  const rewrite = (from: string, to: string, change = (text: string) => text) => {
    const text = readFileSync(join(site, from), "utf8").replace(anyScript, "next-$&");
    rmSync(join(site, from));
    writeFileSync(join(site, to), change(text));
  };
  for (const name of scripts) rewrite(`assets/${name}`, `assets/next-${name}`);
  rewrite("index.html", "index.html", (text) => text.replace("<html", "<html data-release"));
  rewrite("service-worker.js", "service-worker.js", (text) => text.replace(/VERSION = "\w+"/, 'VERSION = "next"'));
}
