import type { Entity } from "../entity.ts";
import type { Game } from "../kinds/game.ts";
import type { Player, World } from "../world.ts";
import { speedClock } from "./speed-clock.ts";

/** Decides who may give orders now, and when the world moves on. */
export interface Clock {
  awaits(world: World, player: Player): boolean;
  /** An entity has done something that takes this many turns at normal speed. */
  spend(world: World, entity: Entity, turns: number): void;
  /** Runs the world until a player must give an order, the game is over, or `lastTurn` has passed. */
  advance(world: World, lastTurn: number): void;
}

const CLOCKS: Readonly<Record<Game["fields"]["clock"], Clock>> = { speed: speedClock };

export function clockOf(world: World): Clock {
  return CLOCKS[world.game.fields.clock];
}
