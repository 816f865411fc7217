import { type Command, Option } from "commander";
import { randomBytes } from "node:crypto";
import { withDependencies } from "../formats/mod/dependencies.ts";
import { idOf } from "../formats/mod/mod-source.ts";
import { downgrades, manifestsOf } from "../formats/mod/succession.ts";
import { LARGEST_SAVE } from "../formats/save/container.ts";
import { gameMods } from "../lab/game-sets.ts";
import { DEFAULT_GAME, withGame } from "../launch/game.ts";
import { CLOCK_NAMES, type ClockName, type Seat } from "../protocol/clock.ts";
import type { StartOptions } from "../protocol/command.ts";
import type { Frame } from "../protocol/frame.ts";
import type { ModSet, ModSource } from "../protocol/mods.ts";
import type { Beginning } from "../protocol/record.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { withRecordIdentities } from "../runtime/moving/older-saves.ts";
import { createSimulation } from "../runtime/simulation.ts";
import { readNamedFile } from "./files.ts";
import { matchPlace } from "./mods/ids.ts";
import { bundledMods, findMods } from "./mods/lookup.ts";
import { parseSettings } from "./mods/settings.ts";
import { collect, modOption, type ModOptions, pickSeed, seedOption, setOption, wholeNumber } from "./options.ts";
import type { Output } from "./output.ts";
import { changeMods } from "./saves/move.ts";
import { readStoredGame, type StoredGame } from "./saves/stored-game.ts";
import { UsageError } from "./usage-error.ts";

export interface GameOptions extends ModOptions {
  readonly game?: string;
  readonly seed?: string;
  readonly at?: string;
  readonly depth?: number;
  readonly load?: string;
  readonly without?: readonly string[];
  readonly allowOlder?: boolean;
  readonly choose?: readonly string[];
  readonly clock?: ClockName;
  readonly interval?: number;
  readonly players?: number;
}

/** Adds the flags that say which game to start, and how. */
export function addGameOptions(command: Command): Command {
  const forNew = [
    new Option("--at <id>", "start on this branch or recipe"),
    new Option("--depth <n>", "with --at: start this deep").argParser(wholeNumber(1)),
    new Option("--choose <id=option>", "answer one of the game's choices (repeatable)").argParser(collect),
    new Option("--clock <name>", "how time passes, if the game offers several").choices(CLOCK_NAMES),
    new Option("--interval <seconds>", "the time between two ticks of the clock").argParser(Number),
    new Option("--players <n>", "one person, and computers for the rest").argParser(wholeNumber(1, 16)),
  ];
  command.option("--game <id>", `the mod whose game to play (default: that of --mod, or else ${DEFAULT_GAME})`);
  for (const option of [seedOption(), modOption(), setOption()]) command.addOption(option);
  for (const option of forNew) command.addOption(option.conflicts("load"));
  return command;
}

export function withoutOption(description = "with --load: remove this mod from the save"): Option {
  return new Option("--without <id>", `${description} (repeatable)`).argParser(collect);
}

export function allowOlderOption(): Option {
  return new Option("--allow-older", "with --load: let --mod take the save back to an older version of a mod");
}

export interface ChosenGame {
  /** The id of the mod whose game it is. */
  readonly game: string;
  readonly mods: ModSet;
  readonly from: Beginning;
  readonly seed: string;
  /** The character's id from the save, in a game whose saves only suspend. */
  readonly character?: string;
  /** The file that `--load` read. */
  readonly loaded?: Uint8Array;
}

/** The mods and the starting point that the options ask for. Undefined after a problem has been reported. */
export function chooseGame(options: GameOptions, output: Output): ChosenGame | undefined {
  if (options.depth !== undefined && options.at === undefined) throw new UsageError("--depth goes with --at.");
  if (options.without && options.load === undefined) throw new UsageError("--without goes with --load.");
  if (options.allowOlder && options.load === undefined) throw new UsageError("--allow-older goes with --load.");
  const given = findMods(options.mod ?? [], output);
  if (output.hasErrors) return undefined;
  if (options.load === undefined) return newGame(given, options);
  const loaded = readNamedFile(options.load, LARGEST_SAVE);
  const read = readStoredGame(loaded);
  if ("error" in read) return void output.fail(read.error, options.load);
  const chosen = savedGame(read, given, options);
  const refused = options.allowOlder ? [] : downgrades(read.played, manifestsOf(chosen.mods.mods));
  for (const { mod, from, to } of refused) {
    const message = `this save was played with "${mod}" ${from}, and ${to} is older, so it may misread the save. To move it anyway, add --allow-older.`;
    output.fail(message, options.load);
  }
  return refused.length > 0 ? undefined : { ...chosen, loaded };
}

/** The character's unique id, in a game whose saves only suspend. A new character gets a random one. */
export function characterOf({ character }: ChosenGame, saves: Frame["saves"]): string | undefined {
  return saves === "suspend" ? (character ?? randomBytes(8).toString("hex")) : undefined;
}

function newGame(given: readonly ModSource[], options: GameOptions): ChosenGame {
  const bundled = bundledMods();
  const { game = gameOf(withDependencies(given, bundled)), seed = pickSeed() } = options;
  const ids = [...given, ...bundled].map(idOf);
  if (!ids.includes(game)) {
    throw new UsageError(
      `there is no mod "${game}" to play.${didYouMean(game, ids) || " Add its folder or zip with --mod."}`,
    );
  }
  const chosen = withGame(given, game, bundled);
  const mods = { mods: chosen, settings: parseSettings(options.set ?? [], chosen) };
  if (options.game !== undefined) requireGame(mods, game);
  const at = options.at === undefined ? undefined : findPlace(mods, options.at, options.depth);
  const { clock, interval, players } = options;
  const seats = players && Array.from({ length: players }, (_, seat): Seat => (seat === 0 ? "person" : "computer"));
  const choices = Object.fromEntries((options.choose ?? []).map(splitChoice));
  return { game, mods, from: { start: { seed, game, at, choices, clock, interval, seats: seats || undefined } }, seed };
}

/** The game that these mods define or are made for, where that is not the default one. */
function gameOf(mods: readonly ModSource[]): string {
  if (mods.length === 0 || mods.some((mod) => idOf(mod) === DEFAULT_GAME)) return DEFAULT_GAME;
  return gameMods(createSimulation().check({ mods })).at(-1) ?? DEFAULT_GAME;
}

function requireGame(mods: ModSet, game: string): void {
  const report = createSimulation().check(mods);
  // The run itself will report the mods that fail.
  if (report.failed.length > 0 || gameMods(report).includes(game)) return;
  throw new UsageError(`the mod "${game}" has no game. To add it to one, name it with --mod.`);
}

function splitChoice(text: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1) throw new UsageError(`--choose takes ID=OPTION, such as class=mage, not "${text}".`);
  return [text.slice(0, at), text.slice(at + 1)];
}

function savedGame(save: StoredGame, given: readonly ModSource[], options: GameOptions): ChosenGame {
  const { seed } = save.summary;
  if (options.seed !== undefined && options.seed !== seed) {
    throw new UsageError(`this save has the seed "${seed}". Leave out --seed.`);
  }
  if (options.game !== undefined && !gameMods(createSimulation().check(save)).includes(options.game)) {
    throw new UsageError(`this save is not a game of "${options.game}". Leave out --game.`);
  }
  const { without: removed = [], set = [] } = options;
  const { game, summary } = save;
  if (removed.includes(game))
    throw new UsageError(`"${game}" is the game of this save, and cannot be removed from it.`);
  const mods = changeMods(save, { added: given, removed, set });
  const snapshot = withRecordIdentities(save.snapshot, save);
  return { game, mods, from: { snapshot }, seed, character: summary.character };
}

function findPlace(mods: ModSet, name: string, depth: number | undefined): StartOptions["at"] {
  const report = createSimulation().check(mods);
  // The run itself will report the mods that fail.
  if (report.failed.length > 0) return undefined;
  return { ...matchPlace("branch or recipe", name, ["branch", "recipe"], report), depth };
}
