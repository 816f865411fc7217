import type { Command } from "commander";
import { idOf } from "../../formats/mod/mod-source.ts";
import { parseSide } from "../../formats/stage/side.ts";
import { Arena } from "../../lab/arena/arena.ts";
import { problemsOf, winsOf } from "../../protocol/arena-score.ts";
import {
  ARENA_LIMITS,
  type FightResult,
  type SideIndex,
  SIDES,
  USUAL_FIGHTS,
  USUAL_TURNS,
} from "../../protocol/arena.ts";
import { catchMistake, Mistake } from "../../protocol/problem.ts";
import { meanOf, medianOf, percent, rateOf } from "../../protocol/statistics.ts";
import { bundledMods, findMods, loadAsGame } from "../mods/lookup.ts";
import { modOption, type ModOptions, pickSeed, seedOption, setOption, wholeNumber } from "../options.ts";
import type { Output } from "../output.ts";
import { UsageError } from "../usage-error.ts";

interface ArenaOptions extends ModOptions {
  readonly fights: number;
  readonly turns: number;
  readonly seed?: string;
}

type Sides = readonly [string, string];

const BATCH = 20;

export function addArena(program: Command, output: Output): void {
  program
    .command("arena")
    .description("run seeded fights between two sides")
    .argument("<left>", 'a side, such as base:ogre or "3 base:kobold, base:goblin"')
    .argument("<right>", 'the other; one of the two can be like "player class=mage level=3, 2 healing_potion"')
    .option("--fights <n>", "how many fights", wholeNumber(1, ARENA_LIMITS.fights), USUAL_FIGHTS)
    .option("--turns <n>", "a fight that lasts this long is a draw", wholeNumber(1, ARENA_LIMITS.turns), USUAL_TURNS)
    .addOption(seedOption())
    .addOption(modOption())
    .addOption(setOption())
    .action((left: string, right: string, options: ArenaOptions) => run([left, right], options, output));
}

async function run(sides: Sides, options: ArenaOptions, output: Output): Promise<void> {
  const arena = await openArena(sides, options, output);
  if (arena === undefined) return;
  output.report(arena.report);
  if (arena.report.failed.length > 0) return;

  const { seed = pickSeed(), fights, turns } = options;
  const outcomes: FightResult[] = [];
  let reported = 0;
  while (outcomes.length < fights) {
    const batch = arena.fight({ sides, seed, turns }, outcomes.length, Math.min(BATCH, fights - outcomes.length));
    if ("refusal" in batch) {
      output.report({ problems: batch.problems ?? [] });
      throw batch.side === undefined ? new Mistake(batch.refusal) : wrongSide(batch.side, batch.refusal);
    }
    if (outcomes.length === 0) output.line(`Seed: ${seed}`);
    outcomes.push(...batch.map(({ start: _, ...outcome }) => outcome));
    // Shown as they come, since a mod that runs away makes every fight slow.
    if (batch.every(({ problems }) => problems.length === 0)) continue;
    const problems = problemsOf(outcomes);
    output.report({ problems: problems.slice(reported) });
    reported = problems.length;
  }
  output.fields({ seed });
  showScore(sides, outcomes, output);
}

/** Loads the given mods and the bundled ones that the sides name, with the default game if they define none. */
async function openArena(sides: Sides, options: ArenaOptions, output: Output): Promise<Arena | undefined> {
  const named = SIDES.flatMap((side) => modsNamedBy(sides[side], side));
  const given = findMods(options.mod ?? [], output);
  if (output.hasErrors) return undefined;
  const others = bundledMods().filter((mod) => !given.some((each) => idOf(each) === idOf(mod)));
  const chosen = [...given, ...others.filter((mod) => named.includes(idOf(mod)))];
  return (await loadAsGame(chosen, options.set, (mods) => new Arena(mods))).loaded;
}

function modsNamedBy(text: string, side: SideIndex): string[] {
  const parsed = catchMistake(() => parseSide(text));
  if (parsed instanceof Mistake) throw wrongSide(side, parsed.message);
  return parsed.members.flatMap(({ name }) => name.split(":").slice(0, -1));
}

function wrongSide(side: SideIndex, message: string): UsageError {
  return new UsageError(`${side === 0 ? "left" : "right"} side: ${message}`);
}

function showScore(sides: Sides, outcomes: readonly FightResult[], output: Output): void {
  const scores = SIDES.map((side) => {
    const wins = winsOf(outcomes, side);
    const damage = meanOf(outcomes.map((outcome) => outcome.damage[side]));
    return { name: sides[side], wins, damage, ...rateOf(wins, outcomes.length) };
  });
  const draws = winsOf(outcomes, undefined);
  const turns = medianOf(outcomes.map((outcome) => outcome.turns));
  output.fields({
    fights: outcomes.length,
    wins: scores.map(({ wins }) => wins),
    draws,
    intervals: scores.map(({ low, high }) => [low, high]),
    damage: scores.map(({ damage }) => damage),
    turns,
  });
  output.table([
    ["Side", "Wins", "Rate", "95% interval", "Mean damage"],
    ...scores.map(({ name, wins, share, low, high, damage }) => [
      name,
      String(wins),
      percent(share),
      `${percent(low)} to ${percent(high)}`,
      damage.toFixed(1),
    ]),
  ]);
  output.line(`Fights: ${outcomes.length}. Draws: ${draws}. Median turns: ${turns}.`);
}
