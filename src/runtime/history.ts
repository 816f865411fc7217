import * as z from "zod/mini";
import type { Session } from "../api/session.ts";
import { modOf } from "../protocol/ids.ts";
import { MIGRATION } from "../sim/kinds/game.ts";
import { nameOfDefault, type StateDefault } from "./state-defaults.ts";

export const HISTORY = z.array(
  z.object({
    mod: z.string(),
    /** The one that it last played with. */
    version: z.string(),
    defaults: z.array(z.string()),
    migrations: z.array(z.string()),
  }),
);

/** Every mod that a game has ever had, in the order that it got them, with what it has already had from each. */
export type History = z.infer<typeof HISTORY>;

/** The history once the game has had all that the session's mods bring. */
export function caughtUp(
  history: History,
  { content }: Session,
  defaults: ReadonlyMap<string, readonly StateDefault[]>,
): History {
  const byMod = new Map(history.map((entry) => [entry.mod, entry]));
  for (const { id: mod, version } of content.mods) {
    const before = byMod.get(mod);
    const migrations = content.all(MIGRATION).flatMap(({ id }) => (modOf(id) === mod ? id : []));
    byMod.set(mod, {
      mod,
      version,
      defaults: [...new Set([...(before?.defaults ?? []), ...(defaults.get(mod) ?? []).map(nameOfDefault)])],
      migrations: [...new Set([...(before?.migrations ?? []), ...migrations])],
    });
  }
  return [...byMod.values()];
}
