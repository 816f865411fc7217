import { CLOCKS, type ClockView, type PlayerView } from "../protocol/clock.ts";
import { clockName, intervalOf } from "../sim/time/clock-state.ts";
import { clockOf } from "../sim/time/clocks.ts";
import { playing, tickLength, ticksBehind } from "../sim/time/rounds.ts";
import { TICKS_PER_TURN } from "../sim/time/schedule.ts";
import type { Player, World } from "../sim/world.ts";

/** How often a continuous clock is told the time, in milliseconds. */
const CONTINUOUS_STEP = 200;

export function clockView(world: World, player: Player): ClockView {
  const name = clockName(world);
  return {
    name,
    interval: intervalOf(world),
    pace: world.clock.pace,
    wait: waitOf(world),
    behind: ticksBehind(world),
    ...(name === "accumulated" && { turns: { held: player.turns, cap: world.game.fields.turn_cap } }),
  };
}

function waitOf(world: World): number | undefined {
  const name = clockName(world);
  const pace = CLOCKS[name].paced ? world.clock.pace : 1;
  if (intervalOf(world) === 0 || pace === 0 || playing(world).length === 0) return undefined;
  if (name === "continuous") return CONTINUOUS_STEP;
  return Math.max(0, Math.ceil((tickLength(world) - world.clock.backlog) / TICKS_PER_TURN / pace));
}

/** Players of one name get the number of their seat, so that they can be told apart. */
export function playerViews(world: World): PlayerView[] {
  const names = world.players.map(({ entity }) => entity.fields.name);
  return world.players.map((player, at) => {
    const { seat, outcome, entity } = player;
    const { name: given, colour } = entity.fields;
    const name = names.indexOf(given) === names.lastIndexOf(given) ? given : `${given} ${at + 1}`;
    return { name, colour, seat, outcome, awaited: outcome === "playing" && clockOf(world).awaits(world, player) };
  });
}
