import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { dist, root } from "./paths.ts";
import { bundleForNode } from "./targets.ts";

// The rows run from a bundle, as the product does: a test runner's module wrappers would slow every call.
const program = join(process.env.TALLOW_DIST ? dist : join(root, ".cache"), "bench", "bench.js");
await bundleForNode("test/bench/harness/main.ts", program);
const { status } = spawnSync(process.execPath, ["--expose-gc", program, ...process.argv.slice(2)], {
  cwd: root,
  stdio: "inherit",
});
process.exitCode = status ?? 1;
