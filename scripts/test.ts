import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod/mini";
import { ensureChromium } from "./chromium.ts";
import { hasLua53 } from "./lua53.ts";
import { hasTiled } from "./tiled.ts";
import { modFolders, root } from "./paths.ts";
import { buildApp, buildCommand } from "./targets.ts";

interface Tally {
  /** A runner can fail with no failed test, as when a file does not compile. */
  readonly ok: boolean;
  readonly passed: number;
  readonly failed: number;
}

const reports = mkdtempSync(join(tmpdir(), "tallow-reports-"));
const total = { passed: 0, failed: 0 };
const failedSuites: string[] = [];

await suite("Unit tests", () => {
  const report = join(reports, "vitest.json");
  const ok = run("vitest/vitest.mjs", ["run", "--reporter=default", "--reporter=json", `--outputFile=${report}`]);
  const counts = z.object({ numPassedTests: z.number(), numFailedTests: z.number() }).parse(readJson(report));
  return { ok, passed: counts.numPassedTests, failed: counts.numFailedTests };
});

const command = buildCommand();
for (const folder of modFolders()) {
  await suite(`Lua tests of ${folder}`, async () => {
    const { status, stdout } = spawnSync(process.execPath, [await command, "test", folder], {
      cwd: root,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    });
    // Indented, so that the only bare count in the output is the total.
    console.log(stdout.trimEnd().replace(/^/gm, "  | "));
    const [, passed = 0, failed = 0] = /(\d+) passed, (\d+) failed\n$/.exec(stdout) ?? [];
    return { ok: status === 0, passed: Number(passed), failed: Number(failed) };
  });
}

await suite("Browser tests", async () => {
  const browser = ensureChromium();
  await buildApp();
  const report = join(reports, "playwright.json");
  const ok = run("@playwright/test/cli.js", ["test", "--reporter=list,json"], {
    TALLOW_CHROMIUM: browser,
    TALLOW_SKIP_BUILD: "1",
    PLAYWRIGHT_JSON_OUTPUT_FILE: report,
  });
  const { stats } = z
    .object({ stats: z.object({ expected: z.number(), unexpected: z.number() }) })
    .parse(readJson(report));
  return { ok, passed: stats.expected, failed: stats.unexpected };
});

rmSync(reports, { recursive: true });
if (!hasLua53()) {
  console.log("\nLeft out: the comparison with lua5.3, which is not on PATH. On Debian: sudo apt-get install lua5.3");
}
if (!hasTiled()) {
  console.log("\nLeft out: the trip through Tiled, which is not on PATH. On Debian: sudo apt-get install tiled");
}
if (failedSuites.length > 0) console.log(`\nFailures in: ${failedSuites.join(", ")}`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;

/** A suite that cannot run counts as a failure, and the others still run. */
async function suite(title: string, body: () => Tally | Promise<Tally>): Promise<void> {
  console.log(`\n== ${title}`);
  let result: Tally = { ok: false, passed: 0, failed: 0 };
  try {
    result = await body();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  const failed = Math.max(result.failed, result.ok ? 0 : 1);
  total.passed += result.passed;
  total.failed += failed;
  if (failed > 0) failedSuites.push(title);
}

function run(program: string, args: readonly string[], env: Record<string, string> = {}): boolean {
  const { status } = spawnSync(process.execPath, [join(root, "node_modules", program), ...args], {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  return status === 0;
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, "utf8"));
}
