import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dist } from "../../scripts/paths.ts";
import { test } from "../support/play.ts";
import { startServing } from "../support/serving.ts";

test("installed from its tarball, away from the checkout, tallow runs a mod and serves the app", async ({
  page,
  player,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "tallow-install-"));
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
  try {
    // Packing the checkout itself would build again, under the other tests.
    const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
    for (const path of manifest.files as string[]) {
      cpSync(path.replace(/^dist/, dist), join(folder, "package", path), { recursive: true });
    }
    writeFileSync(join(folder, "package/package.json"), JSON.stringify(manifest));
    const tarball = run("npm", "pack", "--silent", "./package").trim();
    rmSync(join(folder, "package"), { recursive: true });
    run("npm", "install", "--global", "--offline", "--silent", "--prefix", folder, `./${tarball}`);

    const tallow = join(folder, "bin/tallow");
    run(tallow, "new", "ember");
    const played = JSON.parse(run(tallow, "run", "--mod", "ember", "--seed", "1", "--turns", "20", "--json"));
    expect(played).toMatchObject({ problems: [], turn: 20 });
    run(tallow, "export", "ember");
    expect(statSync(join(folder, "ember.html")).size).toBeGreaterThan(500_000);

    const { url, stop } = await startServing(tallow, ["--port", "0"], folder);
    try {
      await page.goto(`${url}#/play`);
      await player.isOnTurn(0);
    } finally {
      await page.close();
      stop();
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});
