import { ageWindUps } from "../actions/custom.ts";
import { announce } from "../events.ts";
import { EVENTS } from "../kinds/events.ts";
import { ageCorpses } from "../life/corpses.ts";
import { ageStatuses } from "../life/statuses.ts";
import { checkQuests } from "../quests/progress.ts";
import { ageOverlays } from "../space/overlays.ts";
import type { World } from "../world.ts";
import { runTimers } from "./timers.ts";

/** What happens between two turns, in this order. */
export function passTurn(world: World): void {
  world.turn++;
  world.scripts.renewBudget();
  ageStatuses(world);
  for (const level of world.activeLevels()) ageOverlays(world, level);
  ageWindUps(world);
  ageCorpses(world);
  runTimers(world);
  announce(world, EVENTS.turn, { turn: world.turn });
  world.consequences.drain();
  checkQuests(world);
  // A snapshot may be taken here, and what is left of a budget is not saved.
  world.scripts.renewBudget();
}
