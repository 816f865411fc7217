import type { Command } from "commander";
import { summaryOf, writeSaveFile } from "../../formats/save/save-file.ts";
import { DEFAULT_GAME } from "../../launch/game.ts";
import type { Frame } from "../../protocol/frame.ts";
import { Mistake } from "../../protocol/problem.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import {
  addGameOptions,
  allowOlderOption,
  characterOf,
  chooseGame,
  type GameOptions,
  withoutOption,
} from "../choose-game.ts";
import { forceOption } from "../options.ts";
import type { Output } from "../output.ts";
import { rescue } from "../saves/copies.ts";
import { newestSave, savePlace } from "../saves/save-place.ts";
import { SaveTarget } from "../saves/save-target.ts";
import { playInTerminal } from "../terminal/terminal-game.ts";
import { UsageError } from "../usage-error.ts";

interface PlayOptions extends GameOptions {
  readonly saveDir: string;
  readonly new?: boolean;
  readonly force?: boolean;
}

/** Each of these options starts a new game, so that it never changes a save that the user did not name. */
const FOR_NEW = ["new", "at", "choose", "clock", "interval", "players", "mod", "set"] as const;

export function addPlay(program: Command, output: Output): void {
  addGameOptions(program.command("play").description("play a game in this terminal"))
    .option("--save-dir <dir>", "where games are saved and resumed", ".")
    .option("--new", "start a new game, and leave those that are saved")
    .option("--load <file>", "go on from this save, such as one from the browser, and save back to it")
    .addOption(withoutOption())
    .addOption(allowOlderOption())
    .addOption(forceOption("with --seed: start again where a finished game, or another file, is in the way"))
    .action((options: PlayOptions) => play(options, output));
}

async function play(options: PlayOptions, output: Output): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || output.isJson) {
    throw new UsageError('play needs a terminal. To let the bot play, use "tallow run".');
  }
  if (options.without && options.load === undefined) throw new UsageError("--without goes with --load.");
  if (options.allowOlder && options.load === undefined) throw new UsageError("--allow-older goes with --load.");
  // Mods start a new game and may decide which, so they are read before the saves of that game are looked at.
  const modded = options.load === undefined && options.mod?.length ? chooseGame(options, output) : undefined;
  if (output.hasErrors) return;
  const found = saveToResume({ ...options, game: modded?.game ?? options.game });
  const chosen = modded ?? chooseGame({ ...options, load: found }, output);
  if (chosen === undefined) return;

  const { game, mods, from, seed } = chosen;
  const simulation = createSimulation();
  const { report, frame: first } = simulation.open([{ mods, from, steps: [] }]);
  output.report(report);
  if (first === undefined) return;
  const path = found ?? savePlace(options.saveDir, game, seed).path;
  const target = new SaveTarget(path, chosen, { force: options.force, inputs: options.mod ?? [] });
  const character = characterOf(chosen, first.saves);
  // A game that was over when it was opened is only being looked at.
  const endsSave = ({ outcome }: Frame): boolean =>
    character !== undefined && first.outcome === "playing" && outcome !== "playing";
  const bytesOf = (frame: Frame): Uint8Array => {
    const [summary, snapshot] = [summaryOf({ ...frame, character }), simulation.snapshot().bytes];
    return writeSaveFile({ summary, mods: mods.mods, settings: mods.settings ?? {}, snapshot });
  };
  const kept: string[] = [];
  const save = (frame: Frame): void => {
    const copy = endsSave(frame) ? void target.remove() : target.write(bytesOf(frame));
    if (copy !== undefined) kept.push(copy);
  };
  const tellOfKept = (): void => {
    for (const copy of kept.splice(0)) output.line(`The save that was there is kept as ${copy}`);
  };
  // Before the first move, so that a folder that cannot be written costs no play.
  save(first);
  tellOfKept();

  const { frame, problems } = await playInTerminal(simulation, first, save);
  output.report({ problems });
  try {
    save(frame);
  } catch (error) {
    if (!(error instanceof Mistake) || endsSave(frame)) throw error;
    output.fail(error.message);
    return output.line(`The game is in ${rescue(path, bytesOf(frame))} instead. Open that with --load.`);
  }
  tellOfKept();
  output.line(
    frame.outcome === "playing" ? `Saved in ${path}` : `${frame.title}: ${frame.outcome} on turn ${frame.turn}`,
  );
}

/** Undefined if a new game is to start. */
function saveToResume(options: PlayOptions): string | undefined {
  const { game = DEFAULT_GAME, saveDir, seed, load, force } = options;
  const forNew = FOR_NEW.find((name) => [options[name] ?? []].flat().length > 0);
  const alreadyIn = (path: string): UsageError =>
    new UsageError(`"${path}" holds this game already. Leave out --${forNew} to go on, or give another seed.`);
  if (load !== undefined) {
    if (options.new) throw alreadyIn(load);
    return load;
  }
  if (seed === undefined) return forNew ? undefined : newestSave(saveDir, game);

  const { path, holds } = savePlace(saveDir, game, seed);
  if (holds === "playing" && !forNew) return path;
  if (force) return undefined;
  if (holds === "playing") throw alreadyIn(path);
  if (holds === "finished") {
    throw new Mistake(
      `"${path}" holds a finished game of this seed. Give another seed, or start again with --force, which keeps a copy.`,
    );
  }
  return undefined;
}
