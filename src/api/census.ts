import type { LevelMaker } from "../levels/maker.ts";
import { type LevelAddress, levelKey, type LevelPlan, type SpawnedThing } from "../protocol/plan.ts";
import { byId, type Entity } from "../sim/entity.ts";
import { GAME } from "../sim/kinds/game.ts";
import { sendTo } from "../sim/space/levels.ts";
import { addPlayer } from "../sim/start.ts";
import { ModOutput } from "./output.ts";
import type { Session } from "./session.ts";
import { beginWorld } from "./worlds.ts";

/** While `session` has a game under way, the census is taken in a second Lua state, which `loadAgain` gives. */
export function censusTaker(session: Session, loadAgain: () => Session): LevelMaker["populate"] {
  let second: Session | undefined;
  let isCounting = false;
  return (seed, address, plan) => {
    // A hook that makes a further level would otherwise start a census within this one, perhaps without end.
    if (isCounting) return plan.things;
    if (session.currentWorld !== undefined) return (second ??= loadAgain()).populate(seed, address, plan);
    isCounting = true;
    try {
      return takeCensus(session, seed, address, plan);
    } finally {
      isCounting = false;
    }
  };
}

/**
 * What is on a level once a new player has arrived there, such as the packs that a game adds as each monster spawns.
 * Only the game's own hooks can tell, so they are run in a world that is then thrown away. `session` has no game
 * under way, and is left as it was loaded.
 */
function takeCensus(session: Session, seed: string, address: LevelAddress, plan: LevelPlan): SpawnedThing[] {
  const game = session.content.all(GAME).at(-1);
  if (game === undefined) return [...plan.things];
  const { output } = session;
  // What the hooks print, and how they fail, is for the game to say.
  session.output = new ModOutput();
  try {
    const world = beginWorld(session, game, seed, {}, { address, plan });
    const player = addPlayer(world, undefined);
    const planned = new Map<Entity, SpawnedThing>();
    const noteSpawn = (entity: Entity, thing: SpawnedThing): void => void planned.set(entity, thing);
    if (player === undefined || !sendTo(world, player.entity, address, noteSpawn)) return [...plan.things];
    world.consequences.drain();
    return (world.levels.get(levelKey(address))?.entities() ?? [])
      .filter((entity) => entity.player === undefined && (entity.kind === "monster" || entity.kind === "item"))
      .sort(byId)
      .map((entity) => thingOf(entity, planned.get(entity)));
  } finally {
    [session.output, session.currentWorld] = [output, undefined];
    session.sandbox.resetHeap();
  }
}

function thingOf({ kind, source, x, y, fields }: Entity, planned: SpawnedThing | undefined): SpawnedThing {
  const look = { name: fields.name, glyph: fields.glyph, colour: fields.colour };
  return { ...(planned ?? { kind, id: source.id }), x, y, look };
}
