import type { Command } from "commander";
import { join } from "node:path";
import { idOf } from "../../formats/mod/mod-source.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { findMods, toModSet } from "../mods/lookup.ts";
import { forceOption, modOption, type WritingOptions } from "../options.ts";
import type { Output } from "../output.ts";
import { STUB_FOLDER, writeStubs } from "../scaffold/stub-files.ts";
import { UsageError } from "../usage-error.ts";

export function addStubs(program: Command, output: Output): void {
  program
    .command("stubs")
    .description("write a mod's types for the Lua language server")
    .argument("[dir]", "the folder of the mod", ".")
    .addOption(modOption("load this mod too"))
    .addOption(forceOption())
    .action((folder: string, options: WritingOptions) => stubs(folder, options, output));
}

function stubs(name: string, options: WritingOptions, output: Output): void {
  const [mod, ...more] = findMods([name], output);
  if (mod === undefined) return;
  if (mod.folder === undefined || more.length > 0) throw new UsageError(`"${name}" is not the folder of one mod.`);
  const mods = toModSet([mod, ...findMods(options.mod ?? [], output)]);
  const simulation = createSimulation();
  const report = simulation.check(mods);
  output.report(report);
  // A mod that is half written needs its types most, so they are written even when it fails.
  const others = mods.mods.filter((other) => other !== mod && !report.failed.includes(idOf(other)));
  writeStubs(mod.folder, simulation.declarations(), others, options.force);
  const folder = join(mod.folder, STUB_FOLDER);
  output.fields({ folder });
  output.line(`Wrote the types in ${folder}`);
}
