import type { Entity } from "../entity.ts";
import type { Player, World } from "../world.ts";

/** Decides who may give orders now, and when the world moves on. */
export interface Clock {
  awaits(world: World, player: Player): boolean;
  /** An entity has done something that takes this many turns at normal speed. */
  spend(world: World, entity: Entity, turns: number): void;
  /** Runs the world until a person must give an order, time must pass, the game is over, or `lastTurn` has passed. */
  advance(world: World, lastTurn: number): void;
  /** For a clock with turns. Gives a refusal, if there is one. */
  endTurn?(world: World, player: Player): string | undefined;
  /** For a clock with an interval: plays what has gathered in the backlog. */
  playBacklog?(world: World): void;
  /** Plays for everyone until the turn has passed. Without it the bot makes one player's next move. */
  playForAll?(world: World): void;
}
