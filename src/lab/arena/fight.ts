import type { FightResult, SideIndex } from "../../protocol/arena.ts";
import type { Driver } from "../../protocol/studio.ts";
import type { Run } from "../../runtime/run.ts";
import type { Definition } from "../../schema/definition.ts";
import type { Entity } from "../../sim/entity.ts";
import { applyInWorkshop } from "../studio/workshop-steps.ts";
import { AWAY_FACTION, isInRing } from "./ring.ts";

/** A fight whose hooks have run this many instructions, some seconds' worth, is a draw. */
const MOST_INSTRUCTIONS = 400_000_000;

interface FightRules {
  /** The side that has the players' faction. */
  readonly home: SideIndex;
  readonly driver: Driver;
  readonly turns: number;
}

export interface FightEnding extends Omit<FightResult, "index"> {
  /** A monster that came with the faction of neither side, as from an event's handler, and so joined the away side. */
  readonly stray: Definition | undefined;
}

/** Plays a game from `openingOf` until one side is gone. Whatever a side breeds, summons or charms fights on for it. */
export function playOut(run: Run, { home, driver, turns }: FightRules): FightEnding {
  const { world, session } = run;
  const away = home === 0 ? 1 : 0;
  const [player] = world.players;
  const level = player?.entity.level;
  const fighters = new Set(level?.byKind.get("monster"));
  const sideOf = (entity: Entity): SideIndex | undefined => {
    const isBystander = entity.fields.peaceful && !fighters.has(entity);
    if (!entity.blocks || entity.level !== level || !isInRing(entity) || isBystander) return undefined;
    return entity.fields.faction === 0 ? home : away;
  };
  let stray: Definition | undefined;
  const healthLeft = (): [number, number] => {
    const sums: [number, number] = [0, 0];
    for (const entity of level?.byKind.get("monster") ?? []) {
      const side = sideOf(entity);
      if (side !== undefined) sums[side] += Number(entity.hp);
      if (side === away && entity.fields.faction !== AWAY_FACTION && !fighters.has(entity)) stray ??= entity.definition;
    }
    // A player's allies cannot go on without them, as the game is over.
    if (driver === "bot" && player?.outcome !== "playing") sums[player?.outcome === "won" ? away : home] = 0;
    return sums;
  };

  const damage: [number, number] = [0, 0];
  world.onDamage = (target, lost) => {
    const side = sideOf(target);
    if (side !== undefined) damage[side === 0 ? 1 : 0] += lost;
  };
  const lastInstruction = session.sandbox.spent + MOST_INSTRUCTIONS;
  const goesOn = (): boolean =>
    world.turn < turns && player?.outcome === "playing" && session.sandbox.spent < lastInstruction;
  const { problems } = session.output.take();
  let health = healthLeft();
  // A game may refuse the spectator's wait, and then no time passes.
  for (let orders = 0; !health.includes(0) && goesOn() && orders < turns * 100; orders++) {
    problems.push(...applyInWorkshop(run, { type: driver === "bot" ? "bot" : "idle" }).problems);
    health = healthLeft();
  }
  const isDrawn = health[0] > 0 === health[1] > 0;
  return { ...(!isDrawn && { winner: health[0] > 0 ? 0 : 1 }), turns: world.turn, damage, health, stray, problems };
}
