import type { Command } from "commander";
import { readFileSync } from "node:fs";
import { PLAYER_PAGE, writeGamePage } from "../../formats/share/game-page.ts";
import { idOf } from "../../formats/mod/mod-source.ts";
import { mainFirst } from "../../formats/share/share.ts";
import { encodeText } from "../../formats/text/text.ts";
import { loadSession } from "../../runtime/load.ts";
import { appFile } from "../installation.ts";
import { reportLeftOut } from "../mods/carried-report.ts";
import { withoutFile } from "../mods/folder.ts";
import { findMods, loadAsGame } from "../mods/lookup.ts";
import { forceOption, MOD_HELP, setOption, type WritingOptions } from "../options.ts";
import type { Output } from "../output.ts";
import { checkOutput, writeOutput } from "../writing/guard.ts";
import { EXPORTED_PAGE } from "../writing/kinds.ts";

export function addExport(program: Command, output: Output): void {
  program
    .command("export")
    .description("make one HTML file that plays these mods, from disk or on any static host")
    .argument("[mod...]", MOD_HELP, ["."])
    .option("-o, --out <file>", "where to write the page (default: ID.html)")
    .addOption(setOption())
    .addOption(forceOption())
    .action((names: string[], options: WritingOptions) => exportGame(names, options, output));
}

async function exportGame(names: readonly string[], options: WritingOptions, output: Output): Promise<void> {
  const guard = { force: options.force, inputs: names };
  if (options.out !== undefined) checkOutput(options.out, EXPORTED_PAGE, guard);
  const player = readFileSync(appFile(PLAYER_PAGE), "utf8");
  const found = names.flatMap((name) => mainFirst(findMods([name], output)));
  const file = options.out ?? `${found.map(idOf)[0]}.html`;
  const chosen = found.map((mod) => withoutFile(mod, file));
  const { mods, loaded } = await loadAsGame(chosen, options.set, loadSession);
  output.report(loaded.report);
  if (output.hasErrors || chosen[0] === undefined) return output.line("Nothing was exported.");

  const bytes = encodeText(writeGamePage(player, mods));
  writeOutput(file, bytes, EXPORTED_PAGE, guard);
  output.fields({ file, bytes: bytes.length });
  reportLeftOut(chosen, output);
  output.line(`Exported ${mods.mods.map(idOf).join(", ")} as ${file} (${bytes.length} bytes).`);
}
