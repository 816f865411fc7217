import { randomBytes } from "node:crypto";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, program } from "commander";
import { FORMAT_TARGETS } from "../test/fuzz/format-targets.ts";
import { fuzz } from "../test/fuzz/fuzzer.ts";
import { RUNTIME_TARGETS } from "../test/fuzz/runtime-targets.ts";

const TARGETS = [...FORMAT_TARGETS, ...RUNTIME_TARGETS];

program
  .name("npm run fuzz --")
  .description("Feeds mutated files to Tallow, and reports each crash or hang.")
  .addArgument(new Argument("[target...]", "what to fuzz; all by default").choices(TARGETS.map(({ name }) => name)))
  .option("--seconds <n>", "time for each target", Number, 30)
  .option("--seed <text>", "the seed of the whole run", randomBytes(4).toString("hex"))
  .option("--case <seed>", "run only this case")
  .parse();

const options = program.opts<{ seconds: number; seed: string; case?: string }>();
if (!(options.seconds > 0)) program.error("--seconds needs a number above 0.", { exitCode: 2 });

let folder: string | undefined;
if (options.case === undefined) console.log(`Seed ${options.seed}`);
for (const target of TARGETS.filter(({ name }) => program.args.length === 0 || program.args.includes(name))) {
  const { accepted, refused, findings } = fuzz(target, options.case === undefined ? seeds() : [options.case]);
  console.log(`${target.name}: ${accepted} accepted, ${refused} refused, ${findings.length} findings`);
  // One bug is usually hit many times, so each place that throws is shown once.
  const distinct = new Map(findings.map((finding) => [/^\s+at .*/m.exec(finding.error)?.[0], finding]));
  for (const { seed, input, error } of distinct.values()) {
    folder ??= mkdtempSync(join(tmpdir(), "tallow-fuzz-"));
    const file = join(folder, `${target.name}-${encodeURIComponent(seed)}`);
    writeFileSync(file, input);
    console.log(`\n${error}\nInput: ${file}\nAgain: npm run fuzz -- ${target.name} --case ${seed}\n`);
    process.exitCode = 1;
  }
}

function* seeds(): Generator<string> {
  const end = performance.now() + options.seconds * 1000;
  for (let index = 0; performance.now() < end; index++) yield `${options.seed}-${index}`;
}
