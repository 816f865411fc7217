import { withArticle } from "../../protocol/article.ts";
import type { Command } from "../../protocol/command.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { Mistake } from "../../protocol/problem.ts";
import type { Action } from "../../sim/actions/action.ts";
import { obey } from "../../sim/actions/commands.ts";
import type { Entity } from "../../sim/entity.ts";
import { clockOf } from "../../sim/time/clocks.ts";
import type { Player, World } from "../../sim/world.ts";
import type { Session } from "../session.ts";

/** What `scenario` and `new_game` return to a test. */
export class Scene {
  constructor(
    readonly world: World,
    /** The entities drawn with each character, in reading order. */
    readonly drawn: ReadonlyMap<string, readonly Entity[]>,
  ) {}
}

/** The scene's world, which hooks can act on only while it is the newest. */
export function worldOf(scene: Scene, session: Session): World {
  if (scene.world !== session.currentWorld) throw new Mistake("a newer scenario has replaced this one.");
  return scene.world;
}

export function order(scene: Scene, session: Session, command: Command | Action): string | undefined {
  const world = worldOf(scene, session);
  // `wait` ends with a turn, which for a slow or held player is not yet their go.
  clockOf(world).advance(world, world.turn + LIMITS.idleTurns);
  const { refusal: reason, prompt } = obey(world, command);
  if (prompt !== undefined)
    throw new Mistake(`the command needs another answer, ${withArticle(prompt.type)}: ${prompt.text}`);
  return reason;
}

export function firstPlayer({ players: [player] }: World): Player {
  if (player === undefined) throw new Mistake("the scene has no player.");
  return player;
}
