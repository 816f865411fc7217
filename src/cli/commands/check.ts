import type { Command } from "commander";
import { idOf } from "../../formats/mod/mod-source.ts";
import { checkMods } from "../../lab/check/check-mods.ts";
import { findMods, toModSet } from "../mods/lookup.ts";
import { MOD_HELP, type ModOptions, setOption } from "../options.ts";
import type { Output } from "../output.ts";

export function addCheck(program: Command, output: Output): void {
  program
    .command("check")
    .description("load mods, start their games and report their problems")
    .argument("<mod...>", MOD_HELP)
    .addOption(setOption())
    .action((names: string[], options: ModOptions) => check(names, options, output));
}

function check(names: readonly string[], options: ModOptions, output: Output): void {
  output.fields({ mods: [] });
  const named = findMods(names, output);
  const { report, findings } = checkMods(toModSet(named, options.set), named.map(idOf));
  output.report(report);
  output.report({ problems: findings });
  const mods = report.mods.map(({ manifest: { id, version } }) => ({ id, version }));
  output.fields({ mods, conflicts: report.conflicts });
  for (const { kind, id, field, setters } of report.conflicts) {
    const places = setters.map((origin) => output.place(origin)).join(", then by ");
    output.line(`Conflict: "${field}" of ${kind} "${id}" is set by ${places}. The last one wins.`);
  }
  if (mods.length > 0) output.line(`Loaded: ${mods.map(({ id, version }) => `${id} ${version}`).join(", ")}`);
  if (report.failed.length > 0) output.line(`Left out: ${report.failed.join(", ")}`);
  if (!output.hasErrors) output.line("No errors.");
}
