import type { StartOptions } from "./command.ts";
import type { Problem } from "./problem.ts";
import type { Driver } from "./studio.ts";

export const ARENA_LIMITS = {
  fights: 100_000,
  turns: 10_000,
  /** Monsters on one side, and items that a player brings. */
  side: 45,
  level: 100,
  /** The characters in which a side is written. */
  text: 2000,
} as const;

export const USUAL_FIGHTS = 1000;
export const USUAL_TURNS = 500;

/** With the mods, all that decides how each fight goes. */
export interface Matchup {
  /** As a person writes them: `3 base:kobold, base:goblin`. */
  readonly sides: readonly [string, string];
  readonly seed: string;
  /** A fight that lasts this long is a draw. */
  readonly turns: number;
}

/** The place of a side in `Matchup.sides`. */
export type SideIndex = 0 | 1;
export const SIDES = [0, 1] as const;

export interface FightResult {
  /** Its place in the series, from 0. */
  readonly index: number;
  /** Absent for a draw. */
  readonly winner?: SideIndex;
  readonly turns: number;
  /** The health that each side took from the other, by whatever means. */
  readonly damage: readonly [number, number];
  /** The health of those whom each side had left. */
  readonly health: readonly [number, number];
  readonly problems: readonly Problem[];
}

/** A result, with what is needed to play that fight again. */
export interface Fight extends FightResult {
  readonly start: StartOptions;
  readonly driver: Driver;
}

/** Why a matchup cannot be fought. */
export interface MatchupRefusal {
  readonly refusal: string;
  /** Absent when the fault is not in how a side is written. */
  readonly side?: SideIndex;
  readonly problems?: readonly Problem[];
}
