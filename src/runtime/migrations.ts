import { modOf } from "../protocol/ids.ts";
import type { Content, DefinitionOf } from "../schema/definition.ts";
import { MIGRATION } from "../sim/kinds/game.ts";
import type { History } from "./history.ts";

type Migration = DefinitionOf<typeof MIGRATION>;

/** A mod that is new to the game has nothing to bring up to date. */
export function pendingMigrations(content: Content, history: History): Migration[] {
  return content
    .all(MIGRATION)
    .filter(({ id }) => history.some(({ mod, migrations }) => mod === modOf(id) && !migrations.includes(id)));
}

/** Follows the renames of each migration in turn. Without a kind, it follows those of every kind. */
export function renamer(migrations: readonly Migration[]): (kind: string | undefined, id: string) => string {
  const steps = migrations.map(({ id, fields }) => {
    const full = (name: string): string => (name.includes(":") ? name : `${modOf(id)}:${name}`);
    const renames = Object.entries(fields.renames).flatMap(([kind, names]) =>
      // A mod may rename only what was its own.
      Object.entries(names).flatMap(([from, to]) =>
        modOf(full(from)) === modOf(id) ? { kind, from: full(from), to: full(to) } : [],
      ),
    );
    return new Map(renames.flatMap(({ kind, from, to }) => [[`${kind} ${from}`, to] as const, [from, to] as const]));
  });
  return (kind, id) =>
    steps.reduce((current, step) => step.get(kind === undefined ? current : `${kind} ${current}`) ?? current, id);
}
