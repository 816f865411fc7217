import { type Command, Option } from "commander";
import { soak } from "../../lab/soak.ts";
import type { Outcome } from "../../protocol/clock.ts";
import { bareName } from "../../protocol/ids.ts";
import { seedInSeries } from "../../protocol/maps.ts";
import type { ChoiceView } from "../../protocol/panel.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { addGameOptions, chooseGame, type GameOptions } from "../choose-game.ts";
import { wholeNumber } from "../options.ts";
import { Output } from "../output.ts";

interface SoakOptions extends GameOptions {
  readonly count: number;
  readonly turns: number;
  readonly patience: number;
  readonly vary?: boolean;
}

export function addSoak(program: Command, output: Output): void {
  const command = program.command("soak").description("let the bot play many seeds, and look for anything that breaks");
  addGameOptions(command)
    .option("--count <n>", "how many games", wholeNumber(1, 100_000), 20)
    .option("--turns <n>", "the most turns of one game", wholeNumber(1), 50_000)
    .option("--patience <n>", "the turns without progress after which the bot counts as stuck", wholeNumber(1), 3000)
    .addOption(new Option("--vary", "go through every combination of the game's choices").conflicts("choose"))
    .action((options: SoakOptions) => run(options, output));
}

function run(options: SoakOptions, output: Output): void {
  const chosen = chooseGame(options, output);
  if (chosen === undefined || !("start" in chosen.from)) return;
  const { mods, seed } = chosen;
  const { start } = chosen.from;
  const report = createSimulation().check(mods);
  output.report(report);
  if (output.hasErrors) return;
  const choices = options.vary ? (report.games.find(({ mod }) => mod === start.game)?.choices ?? []) : [];

  const games = Array.from({ length: options.count }, (_, index) => {
    const varied = { ...start, seed: seedInSeries(seed, index), choices: { ...start.choices, ...nth(choices, index) } };
    const game = soak(mods, varied, options);
    const who = Object.values(varied.choices).map(bareName).join(" ");
    const where = game.place === "" ? "" : ` in ${game.place}, depth ${game.depth}`;
    output.line(`${varied.seed}${who && ` (${who})`}: ${game.outcome} on turn ${game.turn}${where}`);
    for (const fault of game.faults) output.fail(`seed ${varied.seed}, turn ${game.turn}: ${fault}`);
    return game;
  });
  const count = (outcome: Outcome): number => games.filter((game) => game.outcome === outcome).length;
  const depths = games.map(({ depth }) => depth).sort((a, b) => a - b);
  output.fields({ seed, won: count("won"), lost: count("lost"), games });
  output.line(`Won ${count("won")}, lost ${count("lost")}, unfinished ${count("playing")}.`);
  if (depths.at(-1) !== 0) output.line(`Median depth ${depths[depths.length >> 1]}, greatest ${depths.at(-1)}.`);
}

/** The combination at this place, counting like an odometer whose last wheel turns fastest. */
function nth(choices: readonly ChoiceView[], index: number): Record<string, string> {
  const picked: Record<string, string> = {};
  let rest = index;
  for (const { id, options, default: usual } of choices.toReversed()) {
    picked[id] = options[rest % options.length]?.id ?? usual;
    rest = Math.floor(rest / options.length);
  }
  return picked;
}
