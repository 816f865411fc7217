import type { ClockOptions, Seat } from "../protocol/clock.ts";
import type { LevelAddress } from "../protocol/plan.ts";
import { announce } from "./events.ts";
import { EVENTS } from "./kinds/events.ts";
import { MONSTER } from "./kinds/monster.ts";
import type { Values } from "../schema/types.ts";
import { type Destination, spawn } from "./life/spawn.ts";
import { sendTo } from "./space/levels.ts";
import { lookAround } from "./space/senses.ts";
import { clockOf } from "./time/clocks.ts";
import { setUpClock } from "./time/seating.ts";
import type { Player, World } from "./world.ts";

/** Adds a player. Whatever monster they are, they are awake and of faction 0. */
export function addPlayer(
  world: World,
  destination: Destination,
  values: Values = {},
  seat: Seat = "person",
): Player | undefined {
  const definition = world.content.get(MONSTER, world.game.fields.player);
  const faction = definition.fields.faction === 0 ? undefined : 0;
  const entity = spawn(world, definition, destination, { faction, ...values, asleep: false });
  if (entity === undefined) return undefined;
  const memory = world.scripts.newTable();
  entity.player = {
    index: world.players.length,
    entity,
    seat,
    outcome: "playing",
    ready: false,
    turns: 1,
    memory,
    log: [],
    effects: [],
  };
  entity.readyAt = world.time;
  world.players.push(entity.player);
  world.schedule.rebuild(world);
  return entity.player;
}

/** Puts the game's players into an empty world. False when the first level cannot be made. */
export function startGame(world: World, address: LevelAddress | undefined, options: ClockOptions): boolean {
  for (const seat of setUpClock(world, options)) addPlayer(world, undefined, {}, seat);
  if (address !== undefined && !world.players.every(({ entity }) => sendTo(world, entity, address))) return false;
  announce(world, EVENTS.start, { joined: false });
  world.consequences.drain();
  world.players.forEach(lookAround);
  // A computer may have the first go.
  if (world.players[0]?.seat === "computer") clockOf(world).advance(world, 1);
  return true;
}
