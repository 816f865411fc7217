import { type ClockOptions, CLOCKS, type Seat } from "../../protocol/clock.ts";
import type { GameOffer } from "../../protocol/panel.ts";
import { Mistake } from "../../protocol/problem.ts";
import type { Game } from "../kinds/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { World } from "../world.ts";

/** The clocks and seats that a new game of this can have. */
export function offerOf({ fields }: Game): Pick<GameOffer, "clocks" | "seats"> {
  const { players, computers, min_players: fewest = players, max_players: most = players } = fields;
  const usual = Array.from({ length: players }, (_, seat): Seat =>
    seat < players - computers ? "person" : "computer",
  );
  return { clocks: [...new Set([fields.clock, ...fields.clocks])], seats: { usual, fewest, most } };
}

/** Sets a new world's clock as the player asked, and gives its seats. */
export function setUpClock(world: World, { clock, interval, seats }: ClockOptions): readonly Seat[] {
  const { title, clock: usualClock } = world.game.fields;
  const offer = offerOf(world.game);
  if (clock !== undefined && !offer.clocks.includes(clock))
    throw new Mistake(`${title} has no clock "${clock}". It offers ${offer.clocks.join(", ")}.`);
  if (interval !== undefined && CLOCKS[clock ?? usualClock].intervals.length === 0)
    throw new Mistake(`the clock "${clock ?? usualClock}" has no interval.`);
  const { min, max } = LIMITS.interval;
  if (interval !== undefined && !(interval >= min && interval <= max))
    throw new Mistake(`an interval is from ${min} to ${max} seconds.`);
  Object.assign(world.clock, { chosen: clock, interval });

  const { usual, fewest, most } = offer.seats;
  if (seats === undefined) return usual;
  if (seats.length < fewest || seats.length > most)
    throw new Mistake(`${title} is for ${fewest === most ? most : `${fewest} to ${most}`}, not ${seats.length}.`);
  if (!seats.includes("person")) throw new Mistake("a game needs a seat for a person.");
  return seats;
}
