import type { Session } from "../../api/session.ts";
import { formatOrigin, Mistake } from "../../protocol/problem.ts";
import { GameEvent } from "../../sim/events.ts";
import { EVENTS } from "../../sim/kinds/events.ts";
import { FAILED } from "../../sim/scripts.ts";
import { lookAround } from "../../sim/space/senses.ts";
import { ANYTHING } from "./migrations.ts";

/** Runs the `start` handlers of the mods that are new to a game. There is no second chance, so a failure ends the move. */
export function startNewcomers({ listeners, world }: Session, newcomers: ReadonlySet<string>): void {
  // A handler belongs to the mod that registered it, even if the function is a dependency's.
  const own = new Set(listeners.filter(({ origin }) => newcomers.has(origin.mod)).map(({ hook }) => hook));
  const handlers = world.scripts
    .handlers(EVENTS.start.name)
    .filter(({ hook, onlyPlayers }) => own.has(hook) && !onlyPlayers);
  if (handlers.length === 0) return;
  world.scripts.renewBudget();
  const event = new GameEvent(EVENTS.start, { joined: true });
  for (const { hook } of handlers) {
    if (world.scripts.ask(hook, [event], ANYTHING) === FAILED)
      throw new Mistake(`the "start" handler at ${formatOrigin(hook.origin)} failed, so the save was left as it was.`);
  }
  world.consequences.drain();
  world.players.forEach(lookAround);
}
