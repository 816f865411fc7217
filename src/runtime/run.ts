import type { Session } from "../api/session.ts";
import { beginWorld } from "../api/worlds.ts";
import { firstAddress } from "../levels/level-outline.ts";
import type { StartOptions } from "../protocol/command.ts";
import type { LevelAddress } from "../protocol/plan.ts";
import type { Game } from "../sim/kinds/game.ts";
import { startGame } from "../sim/start.ts";
import type { World } from "../sim/world.ts";
import { caughtUp, type History } from "./history.ts";
import { type DrawnEntities, layStage } from "./stage.ts";
import { defaultsOf, type StateDefault } from "./state-defaults.ts";

/** A game in progress. */
export interface Run {
  readonly session: Session;
  readonly world: World;
  readonly history: History;
  /** What moves to other mods have left behind and reported already. */
  readonly told?: string[];
  /** Only in a run that began on a stage, and has not been restored since. */
  readonly drawn?: DrawnEntities;
}

/** For a session whose heap is as it was loaded. */
export function stateDefaults({ sandbox, states }: Session): Map<string, StateDefault[]> {
  return new Map([...states].map(([mod, state]) => [mod, defaultsOf(sandbox, state)]));
}

/** Undefined when the first level cannot be made; the session's output then says why. */
export function startRun(session: Session, game: Game, options: StartOptions): Run | undefined {
  const { seed, at, choices, stage } = options;
  session.sandbox.resetHeap();
  const history = caughtUp([], session, stateDefaults(session));
  const world = beginWorld(session, game, seed, choices);
  if (stage !== undefined) {
    const drawn = layStage(session, world, stage);
    return drawn && { session, world, history, drawn };
  }
  return startGame(world, startAddress(session, game, at), options) ? { session, world, history } : undefined;
}

function startAddress({ content }: Session, { fields }: Game, at: StartOptions["at"]): LevelAddress | undefined {
  const place =
    at ??
    (fields.start === undefined ? undefined : { kind: "branch" as const, id: fields.start, depth: fields.start_depth });
  if (place === undefined) return undefined;
  // Whoever starts a game stands outside all mods, so a bare name is looked for from the last that has it.
  const mod =
    content.mods.findLast(({ id }) => content.find(content.namedKind(place.kind), `${id}:${place.id}`))?.id ?? "";
  const first = firstAddress(content, place.kind, content.qualify(place.kind, place.id, mod));
  return { ...first, depth: place.depth ?? first.depth };
}
