import * as z from "zod/mini";
import type { Session } from "../api/session.ts";
import { identityOf, type RecordIdentity } from "../formats/edit-file/record-identity.ts";
import { modOf } from "../protocol/ids.ts";
import { MIGRATION } from "../sim/kinds/game.ts";
import { recordsByMod } from "./moving/record-ids.ts";
import { nameOfDefault, type StateDefault } from "./state-defaults.ts";

const IDENTITIES = z.array(z.readonly(z.tuple([z.string(), z.string(), z.string()])));

export const HISTORY = z.array(
  z.object({
    mod: z.string(),
    /** The one that it last played with. */
    version: z.string(),
    defaults: z.array(z.string()),
    migrations: z.array(z.string()),
    /** Those that it declared for entities, as `KIND FIELD`. */
    fields: z.optional(z.array(z.string())),
    /** What the ids from its edit files stood for. */
    records: z.optional(IDENTITIES),
    /** Records that it no longer has, and that the game still had monsters of. */
    missed: z.optional(IDENTITIES),
  }),
);

/** Every mod that a game has ever had, in the order that it got them, with what it has already had from each. */
export type History = z.infer<typeof HISTORY>;

/** The history once the game has had all that the session's mods bring. */
export function caughtUp(
  history: History,
  session: Session,
  defaults: ReadonlyMap<string, readonly StateDefault[]>,
  missed?: ReadonlyMap<string, RecordIdentity[]>,
): History {
  const { content, contributions } = session;
  const records = recordsByMod(session);
  const fields = contributions.fields.filter(({ kind }) => content.kind(kind)?.entity);
  const byMod = new Map(history.map((entry) => [entry.mod, entry]));
  for (const { id: mod, version } of content.mods) {
    const before = byMod.get(mod);
    const migrations = content.all(MIGRATION).flatMap(({ id }) => (modOf(id) === mod ? id : []));
    byMod.set(mod, {
      mod,
      version,
      defaults: [...new Set([...(before?.defaults ?? []), ...(defaults.get(mod) ?? []).map(nameOfDefault)])],
      migrations: [...new Set([...(before?.migrations ?? []), ...migrations])],
      fields: fields.flatMap(({ kind, name, origin }) => (origin.mod === mod ? `${kind} ${name}` : [])),
      records: (records.get(mod) ?? []).map(identityOf),
      missed: missed?.get(mod),
    });
  }
  return [...byMod.values()];
}
