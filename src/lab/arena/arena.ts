import type { Session } from "../../api/session.ts";
import { gameOf } from "../../api/worlds.ts";
import { type Fight, type Matchup, type MatchupRefusal, type SideIndex, SIDES } from "../../protocol/arena.ts";
import { modOf } from "../../protocol/ids.ts";
import type { LoadReport, ModSet } from "../../protocol/mods.ts";
import { Mistake, type Problem, problemAt } from "../../protocol/problem.ts";
import { loadSession } from "../../runtime/load.ts";
import { startRun } from "../../runtime/run.ts";
import type { Definition } from "../../schema/definition.ts";
import { GAME, type Game } from "../../sim/kinds/game.ts";
import { type FightEnding, playOut } from "./fight.ts";
import { assertHasRing, openingOf } from "./ring.ts";
import { readSide, type Side } from "./side.ts";

type Sides = readonly [Side, Side];

/** A side fights itself on these seeds, to find out whether it spawns strays: monsters with neither side's faction. */
const TRIALS = { seeds: ["1", "2", "3", "4"], turns: 60 };

/** Mods, loaded once for any number of fights. A fight depends on its matchup and its index, and on no other fight. */
export class Arena {
  readonly report: LoadReport;
  readonly #session: Session;
  readonly #trialled = new Map<string, boolean>();

  constructor(mods: ModSet) {
    ({ session: this.#session, report: this.report } = loadSession(mods));
  }

  /** The fights of a series with the indices from `first`. */
  fight(matchup: Matchup, first: number, count: number): Fight[] | MatchupRefusal {
    const { failed, problems } = this.report;
    if (failed.length > 0) return { refusal: `${failed.join(", ")} did not load.`, problems };
    let side: SideIndex | undefined;
    try {
      const game = this.#game();
      const read = (index: SideIndex): Side => readSide(this.#session.content, game, matchup.sides[(side = index)]);
      const sides = [read(0), read(1)] as const;
      if (sides.every(({ build }) => build)) throw new Mistake("a fight has only one player.");
      side = undefined;
      const fixedHome = this.#fixedHome(game, sides);
      return Array.from({ length: count }, (_, offset) => {
        const index = first + offset;
        const home = fixedHome ?? homeByTurns(sides, index);
        const seed = `${matchup.seed}-${index + 1}`;
        const { stray, problems, ...rest } = this.#play(game, sides, home, seed, matchup.turns);
        if (stray && fixedHome === undefined) return { ...rest, index, problems: [...problems, strayed(stray)] };
        return { ...rest, index, problems };
      });
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      return { refusal: error.message, side, problems: this.#session.output.take().problems };
    }
  }

  #game(): Game {
    const { content } = this.#session;
    const game = gameOf(content);
    const rival = content.all(GAME).find(({ id }) => !content.sees(modOf(game.id), modOf(id)));
    if (rival) throw new Mistake(`"${modOf(rival.id)}" and "${modOf(game.id)}" are two games, and a fight is in one.`);
    assertHasRing(game);
    return game;
  }

  /**
   * The side that must have the players' faction, if one must: the player's side, or the foe of one that spawns strays,
   * since those are the players' enemies and would turn on their own parent.
   */
  #fixedHome(game: Game, sides: Sides): SideIndex | undefined {
    const withPlayer = SIDES.find((side) => sides[side].build);
    if (withPlayer !== undefined) return withPlayer;
    const able = SIDES.filter((side) => !this.#bringsStrays(game, sides[side]));
    return able.length === 1 ? able[0] : undefined;
  }

  #bringsStrays(game: Game, side: Side): boolean {
    const key = side.monsters.join();
    const brings =
      this.#trialled.get(key) ??
      TRIALS.seeds.some((seed) => this.#play(game, [side, side], 0, seed, TRIALS.turns).stray);
    this.#trialled.set(key, brings);
    return brings;
  }

  #play(game: Game, sides: Sides, home: SideIndex, seed: string, turns: number): FightEnding & Omit<Fight, "index"> {
    const session = this.#session;
    const driver = sides[home].build ? "bot" : "waits";
    const start = openingOf(session.content, game, { home: sides[home], away: sides[home === 0 ? 1 : 0] }, seed);
    session.output.forget();
    const run = startRun(session, game, start);
    if (run === undefined) throw new Mistake("the fight could not begin.");
    const ending = playOut(run, { home, driver, turns });
    return { ...ending, start, driver };
  }
}

/**
 * Sides take turns at the players' faction, as a game may treat it differently. Who begins does not depend on who was
 * written first, so swapping the sides swaps the result exactly.
 */
function homeByTurns([left, right]: Sides, index: number): SideIndex {
  const isInOrder = left.monsters.join() <= right.monsters.join();
  return isInOrder === (index % 2 === 0) ? 0 : 1;
}

function strayed({ id, origin }: Definition): Problem {
  const message = `"${id}" was spawned with no side, and may have fought for the wrong one. Spawn it with the faction of the one that it is to fight for.`;
  return problemAt(origin, message, "warning");
}
