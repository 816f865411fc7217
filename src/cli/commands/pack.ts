import type { Command } from "commander";
import { writeZip } from "../../formats/pack/archive.ts";
import { idOf, readManifest } from "../../formats/mod/mod-source.ts";
import { contentHash } from "../../formats/mod/content-hash.ts";
import { windowsNameProblems } from "../../formats/mod/windows-names.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { reportLeftOut, reportPacked } from "../mods/carried-report.ts";
import { withoutFile } from "../mods/folder.ts";
import { findMods, toModSet } from "../mods/lookup.ts";
import { forceOption, MOD_HELP, modOption, type WritingOptions } from "../options.ts";
import type { Output } from "../output.ts";
import { checkOutput, writeOutput } from "../writing/guard.ts";
import { PACKED_ZIP } from "../writing/kinds.ts";

export function addPack(program: Command, output: Output): void {
  program
    .command("pack")
    .description("check mods and zip them; the same files always give the same bytes")
    .argument("[mod...]", MOD_HELP, ["."])
    .option("-o, --out <file>", "where to write the zip (default: ID-VERSION.zip)")
    .addOption(modOption("load this mod for the check, without packing it"))
    .addOption(forceOption())
    .action((names: string[], options: WritingOptions) => pack(names, options, output));
}

function pack(names: readonly string[], options: WritingOptions, output: Output): void {
  const guard = { force: options.force, inputs: [...names, ...(options.mod ?? [])] };
  if (options.out !== undefined) checkOutput(options.out, PACKED_ZIP, guard);
  const mods = findMods(names, output).map((mod) => withoutFile(mod, options.out));
  output.report(createSimulation().check(toModSet([...mods, ...findMods(options.mod ?? [], output)])));
  output.report({ problems: mods.flatMap(windowsNameProblems) });
  const first = mods[0] && readManifest(mods[0]).manifest;
  if (output.hasErrors || first === undefined) return output.line("Nothing was packed.");

  const file = options.out ?? `${first.id}-${first.version}.zip`;
  // Two that share an id and still load are copies of each other.
  const distinct = new Map(mods.map((mod) => [idOf(mod), withoutFile(mod, file)]));
  const bytes = writeZip([...distinct.values()]);
  writeOutput(file, bytes, PACKED_ZIP, guard);
  output.fields({ file, bytes: bytes.length, sha256: contentHash(bytes) });
  reportPacked([...distinct.values()], output);
  reportLeftOut([...distinct.values()], output);
  output.line(`Packed ${[...distinct.keys()].join(", ")} into ${file} (${bytes.length} bytes).`);
}
