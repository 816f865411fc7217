import { type ClockOptions, CLOCKS, type Seat } from "../../protocol/clock.ts";
import { Mistake } from "../../protocol/problem.ts";
import { LIMITS } from "../limits.ts";
import type { World } from "../world.ts";

/** Sets a new world's clock as the player asked, and gives its seats. */
export function setUpClock(world: World, { clock, interval, seats }: ClockOptions): readonly Seat[] {
  const game = world.game.fields;
  const offered = [...new Set([game.clock, ...game.clocks])];
  if (clock !== undefined && !offered.includes(clock))
    throw new Mistake(`${game.title} has no clock "${clock}". It offers ${offered.join(", ")}.`);
  if (interval !== undefined && CLOCKS[clock ?? game.clock].intervals.length === 0)
    throw new Mistake(`the clock "${clock ?? game.clock}" has no interval.`);
  const { min, max } = LIMITS.interval;
  if (interval !== undefined && !(interval >= min && interval <= max))
    throw new Mistake(`an interval is from ${min} to ${max} seconds.`);
  Object.assign(world.clock, { chosen: clock, interval });

  if (seats === undefined)
    return Array.from({ length: game.players }, (_, seat) =>
      seat < game.players - game.computers ? "person" : "computer",
    );
  const [fewest, most] = [game.min_players ?? game.players, game.max_players ?? game.players];
  if (seats.length < fewest || seats.length > most)
    throw new Mistake(`${game.title} is for ${fewest === most ? most : `${fewest} to ${most}`}, not ${seats.length}.`);
  if (!seats.includes("person")) throw new Mistake("a game needs a seat for a person.");
  return seats;
}
