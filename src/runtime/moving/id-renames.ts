import type { Session } from "../../api/session.ts";
import { modOf } from "../../protocol/ids.ts";
import { problemAt } from "../../protocol/problem.ts";
import { type RenameMod, withModRenamed } from "./former-mods.ts";
import type { Migration } from "./migrations.ts";

/** Whoever renames one of these gets the table that was saved with it. */
const KINDS_WITH_TABLES = new Set(["timer", "behaviour"]);

interface IdRename {
  readonly kind: string;
  readonly from: string;
  readonly to: string;
}

/**
 * Follows the `renames` of each migration in turn, and gives undefined for an id that none of them names. Without a
 * kind, it follows those of every kind.
 */
export function idRenamer(
  { content, output }: Session,
  migrations: readonly Migration[],
  renameMod: RenameMod,
): (kind: string | undefined, id: string) => string | undefined {
  const follow = (migration: Migration, { kind, from, to }: IdRename): string | undefined => {
    const owner = modOf(from);
    if (owner === modOf(migration.id) || !content.mods.some(({ id }) => id === owner)) return to;
    const isRefused = KINDS_WITH_TABLES.has(kind);
    const message = isRefused
      ? `the ${kind} "${from}" is not renamed: what is saved with it belongs to "${owner}", which is still loaded.`
      : `each ${kind} "${from}" in this save is now "${to}".`;
    output.report(problemAt(migration.originOf("renames"), message, "warning"));
    return isRefused ? undefined : to;
  };
  const steps = migrations.map((migration) => {
    const full = (name: string): string =>
      name.includes(":") ? withModRenamed(name, renameMod) : `${modOf(migration.id)}:${name}`;
    const renames = Object.entries(migration.fields.renames).flatMap(([kind, names]) =>
      Object.entries(names).map(([from, to]): IdRename => ({ kind, from: full(from), to: full(to) })),
    );
    const byKey = new Map(
      renames.flatMap((each) => [`${each.kind} ${each.from}`, each.from].map((key) => [key, each])),
    );
    return { migration, byKey };
  });
  return (kind, id) => {
    let renamed: string | undefined;
    for (const { migration, byKey } of steps) {
      const current = renamed ?? id;
      const rename = byKey.get(kind === undefined ? current : `${kind} ${current}`);
      renamed = (rename && follow(migration, rename)) ?? renamed;
    }
    return renamed;
  };
}
