import type { LevelAddress } from "../protocol/plan.ts";
import { announce } from "./events.ts";
import { EVENTS } from "./kinds/events.ts";
import { MONSTER } from "./kinds/monster.ts";
import type { Values } from "./content/types.ts";
import { type Destination, spawn } from "./life/spawn.ts";
import { sendTo } from "./space/levels.ts";
import { lookAround } from "./space/senses.ts";
import type { Player, World } from "./world.ts";

/** Adds a player. Whatever monster they are, they are awake and of faction 0. */
export function addPlayer(world: World, destination: Destination, values: Values = {}): Player | undefined {
  const definition = world.content.get(MONSTER, world.game.fields.player);
  const faction = definition.fields.faction === 0 ? undefined : 0;
  const entity = spawn(world, definition, destination, { faction, ...values, asleep: false });
  if (entity === undefined) return undefined;
  const memory = world.scripts.newTable();
  entity.player = { index: world.players.length, entity, outcome: "playing", memory, log: [], effects: [] };
  entity.readyAt = world.time;
  world.players.push(entity.player);
  world.schedule.rebuild(world);
  return entity.player;
}

/** Puts the game's players into an empty world. False when the first level cannot be made. */
export function startGame(world: World, address: LevelAddress | undefined): boolean {
  for (let index = 0; index < world.game.fields.players; index++) addPlayer(world, undefined);
  if (address !== undefined && !world.players.every(({ entity }) => sendTo(world, entity, address))) return false;
  announce(world, EVENTS.start, {});
  world.consequences.drain();
  world.players.forEach(lookAround);
  return true;
}
