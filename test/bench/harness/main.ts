import { Command } from "commander";
import { fork } from "node:child_process";
import type { Row, Sampled } from "./row.ts";
import { formatSummary, summarise } from "./summary.ts";

const files = import.meta.glob<readonly Row[]>("../**/*.bench.ts", { import: "rows" });

interface Place {
  readonly file: string;
  readonly index: number;
}

if (process.send) process.once("message", (place: Place) => void answer(place));
else {
  await new Command("npm run bench --")
    .argument("[words...]", "run only the rows whose name or file holds one of these")
    .option("--json", "print one JSON object")
    .action(report)
    .parseAsync();
}

async function report(words: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const chosen = [];
  for (const [file, load] of Object.entries(files)) {
    for (const [index, row] of (await load()).entries()) {
      const text = `${file} ${row.name}`.toLowerCase();
      if (words.length === 0 || words.some((word) => text.includes(word.toLowerCase())))
        chosen.push({ file, index, row });
    }
  }
  if (chosen.length === 0) fail(`No row matches ${words.join(" or ")}.`);
  const nameWidth = Math.max(...chosen.map(({ row }) => row.name.length));
  const rows = [];
  for (const { file, index, row } of chosen) {
    const { samples, ...details } = await sampleApart({ file, index });
    if (samples.length === 0) {
      fail(`"${row.name}" could not be measured.`);
      rows.push({ name: row.name, value: null, target: row.target, met: false });
      continue;
    }
    const summary = summarise(row, samples, details);
    rows.push(summary);
    if (!json) console.log(formatSummary(summary, nameWidth));
  }
  if (json) console.log(JSON.stringify({ rows }));
}

/** Each row has a fresh process, so that one row's heap and compiled code never colour another's figure. */
function sampleApart(place: Place): Promise<Sampled> {
  return new Promise((resolve) => {
    let sampled: Sampled = { samples: [] };
    fork(process.argv[1] ?? "", { stdio: ["ignore", 2, 2, "ipc"] })
      .on("message", (message: Sampled) => (sampled = message))
      .on("close", () => resolve(sampled))
      .send(place);
  });
}

async function answer({ file, index }: Place): Promise<void> {
  const row = (await files[file]?.())?.[index];
  // The stack alone, as Playwright's errors carry the whole page.
  const result = (await row?.sample().catch((error: Error) => console.error(error.stack))) ?? [];
  process.send?.("samples" in result ? result : { samples: result }, () => process.exit());
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}
