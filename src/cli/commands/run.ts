import type { Command } from "commander";
import { resolve } from "node:path";
import { idOf } from "../../formats/mod/mod-source.ts";
import { writeRecordFile } from "../../formats/record/record-file.ts";
import { writeSaveFile } from "../../formats/save/save-file.ts";
import { runBot } from "../../lab/bot-run.ts";
import {
  addGameOptions,
  allowOlderOption,
  characterOf,
  chooseGame,
  type GameOptions,
  withoutOption,
} from "../choose-game.ts";
import { forceOption, wholeNumber } from "../options.ts";
import type { Output } from "../output.ts";
import { SaveTarget } from "../saves/save-target.ts";
import { UsageError } from "../usage-error.ts";
import { checkOutput, writeOutput } from "../writing/guard.ts";
import { GAME_RECORD } from "../writing/kinds.ts";

interface RunOptions extends GameOptions {
  readonly turns: number;
  readonly save?: string;
  readonly record?: string;
  readonly force?: boolean;
  readonly verify?: boolean;
}

export function addRun(program: Command, output: Output): void {
  addGameOptions(program.command("run").description("let the game's bot play"))
    .option("--turns <n>", "play up to this many more turns", wholeNumber(0), 100)
    .option("--load <file>", "go on from this save, with its own mods and those that --mod adds or updates")
    .addOption(withoutOption())
    .addOption(allowOlderOption())
    .option("--save <file>", "save the game here at the end")
    .option("--record <file>", "write a record of the game here, for replay and the Workshop")
    .addOption(forceOption("let --save or --record replace a file of another kind"))
    .option("--verify", "play twice, once reloading every turn, and fail if the runs part")
    .action((options: RunOptions) => run(options, output));
}

function run(options: RunOptions, output: Output): void {
  const chosen = chooseGame(options, output);
  if (chosen === undefined) return;
  const { mods, from, seed } = chosen;
  const guard = { force: options.force, inputs: options.mod ?? [] };
  const target = options.save === undefined ? undefined : new SaveTarget(options.save, chosen, guard);
  const recordGuard = { ...guard, inputs: [...guard.inputs, options.load ?? []].flat() };
  if (options.record !== undefined) {
    const isSave = options.save !== undefined && resolve(options.save) === resolve(options.record);
    if (isSave) throw new UsageError("--save and --record name the same file. Give each its own.");
    checkOutput(options.record, GAME_RECORD, recordGuard);
  }
  // Shown first, so that a run that is cut short can be repeated.
  output.fields({ seed });
  output.line(`Seed: ${seed}`);

  const result = runBot(mods, from, {
    turns: options.turns,
    verify: options.verify === true,
    record: options.record !== undefined,
  });
  output.report(result.report);
  output.report(result);
  if (result.end === undefined) return;
  const { title, turn, outcome, hash, snapshot } = result.end;
  output.fields({ turn, hash, outcome });
  output.line(`${title}: ${outcome} on turn ${turn}`);
  output.line(`Hash: ${hash}`);
  if (options.verify && !output.hasErrors) output.line("Verified: reloading every turn gives the same game.");

  if (options.record !== undefined && result.record) {
    writeOutput(options.record, writeRecordFile({ record: result.record, hash }), GAME_RECORD, recordGuard);
    output.fields({ record: options.record });
    output.line(`Recorded in ${options.record}`);
  }
  if (target === undefined) return;
  const summary = { title, seed, turn, outcome, character: characterOf(chosen, result.end.saves) };
  const kept = target.write(writeSaveFile({ summary, mods: mods.mods, settings: mods.settings ?? {}, snapshot }));
  output.fields({ file: target.path, mods: mods.mods.map(idOf).sort(), kept });
  output.line(`Saved in ${target.path}`);
  if (kept !== undefined) output.line(`The save that was there is kept as ${kept}`);
}
