import { expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/paths.ts";
import { shoot } from "../support/browser.ts";
import { modFiles, test, zip } from "../support/play.ts";

const GREETER = modFiles(
  "greeter",
  'on("start", function() message("Well met, " .. english.plural("wolf") .. ".") end)',
  {
    title: "The Greeter",
    dependencies: {},
  },
);

test("an exported game plays from disk and from a host, with saves of its own and no network", async ({
  page,
  player,
  context,
}, { outputDir }) => {
  const path = (name: string) => join(outputDir, name);
  const tallow = (...args: string[]) =>
    spawnSync(process.execPath, [join(dist, "cli/tallow.js"), ...args], { cwd: outputDir, encoding: "utf8" });

  await test.step("Export game makes one, unless the mods have errors", async () => {
    await player.install({ ...GREETER, "init.lua": "\nerror('Not yet.')" });
    await player.button("Share").click();
    await player.button("Export game").click();
    await expect(player.dialog.getByRole("alert")).toContainText(/greeter\/init\.lua:2.*Not yet/);
    await player.press("Escape");
    await player.install(GREETER);
    await player.button("Share").click();
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(path("greeter.html"), await player.download(player.button("Export game")));
  });

  const fetched: string[] = [];
  await test.step("it plays from disk, and goes on where it was left", async () => {
    await page.goto("about:blank");
    context.on("request", (request) => /^(blob|data):/.test(request.url()) || fetched.push(request.url()));
    await page.goto(pathToFileURL(path("greeter.html")).href);
    await expect(player.log).toContainText("Well met, wolves.");
    await expect(page).toHaveTitle("The Greeter");
    await player.press(".", ".");
    await player.isOnTurn(2);
    await shoot(page, "exported");
    await page.goto("about:blank");
    await page.goto(pathToFileURL(path("greeter.html")).href);
    await player.isOnTurn(2);
    await player.button("New game").click();
    await expect(player.dialog.getByRole("radio")).toHaveCount(1);
    await player.isAccessible();
  });

  await test.step("the command makes one too, which does not see the other's saves", async () => {
    mkdirSync(path("broken"));
    for (const [name, text] of Object.entries(modFiles("broken", "oops("))) writeFileSync(path(`broken/${name}`), text);
    expect(tallow("export", "broken")).toMatchObject({ status: 1, stderr: expect.stringContaining("init.lua:1") });
    expect(existsSync(path("broken.html"))).toBe(false);
    expect(tallow("export", "wolves", "--out", "game.html").status).toBe(0);
    await page.goto(pathToFileURL(path("game.html")).href);
    await player.isOnTurn(0);
  });

  await test.step("a pack's game is named for its main mod, not for a library in it", () => {
    const fen = modFiles("fen", "", { title: "The Fen", dependencies: { ash: "*" } });
    const pack = { "ash/mod.json": modFiles("ash", "")["mod.json"]!, "fen/mod.json": fen["mod.json"]! };
    writeFileSync(path("both.zip"), zip(pack));
    expect(tallow("export", "both.zip").status).toBe(0);
    expect(readFileSync(path("fen.html"), "utf8")).toContain("<title>The Fen</title>");
  });

  await test.step("it plays on a host", async () => {
    await page.route("**/games/mine.html", (route) =>
      route.fulfill({ contentType: "text/html", body: readFileSync(path("game.html")) }),
    );
    await page.goto("./games/mine.html");
    await player.isOnTurn(0);
    await player.press(".");
    await player.isOnTurn(1);
    await page.reload();
    await player.isOnTurn(1);
  });
  expect(fetched.filter((url) => !/\.html(#|$)/.test(url))).toEqual([]);
});
