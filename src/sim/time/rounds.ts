// What all clocks but `speed` share. Under them players are not scheduled: an order takes effect at once, and one that
// takes time uses up the player's share of the turn.
import { LIMITS } from "../../protocol/limits.ts";
import { lookAround } from "../space/senses.ts";
import type { Player, World } from "../world.ts";
import { canChoose, takeGo } from "./acting.ts";
import { intervalOf } from "./clock-state.ts";
import { TICKS_PER_TURN } from "./schedule.ts";
import { tick } from "./tick.ts";
import { passTurn } from "./turn.ts";

export function playing(world: World): Player[] {
  return world.players.filter(({ outcome }) => outcome === "playing");
}

export function turnEnd(world: World): number {
  return (world.turn + 1) * TICKS_PER_TURN;
}

export function canOrder(world: World, { entity, outcome, seat }: Player): boolean {
  return seat === "person" && outcome === "playing" && entity.readyAt < turnEnd(world) && canChoose(entity);
}

/** Uses what is left of a player's turn: a computer gives its orders, and a person's wind-up lands. */
export function useTurn(world: World, player: Player, isPlayedFor: boolean): void {
  const { entity } = player;
  const goesOn = (): boolean => isPlayedFor || player.seat === "computer" || !canChoose(entity);
  world.scripts.renewBudget();
  for (let orders = 0; orders < LIMITS.orders && goesOn(); orders++) {
    if (player.outcome !== "playing" || entity.readyAt >= turnEnd(world)) return;
    takeGo(world, entity, 0);
  }
}

/** Monsters act until this time, which is in the present turn or its end, and then the game ticks. */
export function runUntil(world: World, time: number, whose: "all" | "unowned"): void {
  const amount = (time - world.time) / TICKS_PER_TURN;
  const whole = time === turnEnd(world);
  world.scripts.renewBudget();
  for (let actor = world.schedule.next(world); actor && actor.readyAt < time; actor = world.schedule.next(world)) {
    world.time = actor.readyAt;
    takeGo(world, actor);
  }
  world.time = time;
  tick(world, whose, amount, whole);
  if (whole) passTurn(world);
  world.players.forEach(lookAround);
}

/** The backlog that makes one tick. */
export function tickLength(world: World): number {
  return intervalOf(world) * TICKS_PER_TURN;
}

export function ticksBehind(world: World): number {
  const length = tickLength(world);
  return length === 0 ? 0 : Math.floor(world.clock.backlog / length);
}

/** Forgets the whole ticks of the backlog beyond this many. */
export function capBacklog(world: World, ticks: number): void {
  world.clock.backlog -= Math.max(0, ticksBehind(world) - ticks) * tickLength(world);
}

/** Plays a batch of the ticks that are due, so that a front end can show its progress through the rest. */
export function catchUp(world: World, cap: number, playTick: () => void): void {
  capBacklog(world, cap);
  for (let left = Math.min(LIMITS.ticksAtOnce, ticksBehind(world)); left > 0; left--) {
    if (playing(world).length === 0) return capBacklog(world, 0);
    world.clock.backlog -= tickLength(world);
    playTick();
  }
}
