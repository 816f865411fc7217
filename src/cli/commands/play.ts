import type { Command } from "commander";
import { realpathSync, rmSync } from "node:fs";
import { summaryOf, writeSaveFile } from "../../formats/save-file.ts";
import type { Frame } from "../../protocol/frame.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { writeAtomically } from "../files.ts";
import { DEFAULT_GAME } from "../mods/lookup.ts";
import { addOpeningOptions, characterOf, openGame, type OpeningOptions } from "../opening.ts";
import { Output } from "../output.ts";
import { lockSave } from "../terminal/save-lock.ts";
import { findSave, savePath } from "../terminal/save-place.ts";
import { sit } from "../terminal/sitting.ts";
import { WrongCall } from "../wrong-call.ts";

interface PlayOptions extends OpeningOptions {
  readonly saveDir: string;
  readonly new?: boolean;
}

/** Each asks for a new game. Applied to a save that was merely found, it would change that for good. */
const FOR_NEW = ["new", "at", "choose", "clock", "interval", "players", "mod", "set"] as const;

export function addPlay(program: Command, output: Output): void {
  addOpeningOptions(program.command("play").description("play a game in this terminal"))
    .option("--save-dir <dir>", "where games are saved and resumed", ".")
    .option("--new", "start a new game, and leave those that are saved")
    .option("--load <file>", "go on from this save, such as one from the browser, and save back to it")
    .action((options: PlayOptions) => play(options, output));
}

async function play(options: PlayOptions, output: Output): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || output.isJson) {
    throw new WrongCall('play needs a terminal. To let the bot play, use "tallow run".');
  }
  const { game = DEFAULT_GAME, saveDir } = options;
  const forNew = FOR_NEW.find((name) => [options[name] ?? []].flat().length > 0);
  const found =
    options.load ?? (forNew && options.seed === undefined ? undefined : findSave(saveDir, game, options.seed));
  if (found !== undefined && forNew && (options.load === undefined || options.new)) {
    throw new WrongCall(`"${found}" holds this game already. Leave out --${forNew} to go on, or give another seed.`);
  }
  const opening = openGame({ ...options, load: found }, output);
  if (opening === undefined) return;

  const { mods, from, seed } = opening;
  const simulation = createSimulation();
  const { report, frame: first } =
    "start" in from ? simulation.start(mods, from.start) : simulation.restore(mods, from.snapshot);
  output.report(report);
  if (first === undefined) return;
  const path = found ?? savePath(saveDir, game, seed);
  // Locking or deleting a link would leave the save itself alone.
  const file = found === undefined ? path : realpathSync(found);
  lockSave(file);
  const character = characterOf(opening, first.saves);
  const save = (frame: Frame): void => {
    if (character !== undefined && frame.outcome !== "playing") return rmSync(file, { force: true });
    const snapshot = simulation.snapshot().bytes;
    const summary = summaryOf({ ...frame, character });
    writeAtomically(file, writeSaveFile({ summary, mods: mods.mods, settings: mods.settings ?? {}, snapshot }));
  };
  // Before the first move, so that a folder that cannot be written costs no play.
  save(first);

  const { frame, problems } = await sit(simulation, first, save);
  save(frame);
  output.report({ problems });
  output.line(
    frame.outcome === "playing" ? `Saved in ${path}` : `${frame.title}: ${frame.outcome} on turn ${frame.turn}`,
  );
}
