import type { Session } from "../../api/session.ts";
import { modOf } from "../../protocol/ids.ts";
import { formatOrigin, Mistake, problemAt } from "../../protocol/problem.ts";
import type { Content, DefinitionOf } from "../../schema/definition.ts";
import { own } from "../../schema/given.ts";
import { optional, t } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { MIGRATION } from "../../sim/kinds/game.ts";
import { FAILED } from "../../sim/scripts.ts";
import type { History } from "../history.ts";

export type Migration = DefinitionOf<typeof MIGRATION>;

/** The name that the migrations have given to a field of a kind, or else the same name. */
export type RenameField = (kind: string, field: string) => string;

export const ANYTHING = optional(t.any(), "It may return what it likes.");

/** Those that the save has not had. A mod that is new to the game has had none. */
export function pendingMigrations(content: Content, history: History): Migration[] {
  const had = new Set(history.flatMap(({ migrations }) => migrations));
  return content.all(MIGRATION).filter(({ id }) => !had.has(id));
}

/** Follows each migration in turn, and reports the renames that it refuses. */
export function fieldRenamer(
  { content, contributions, output }: Session,
  migrations: readonly Migration[],
): RenameField {
  const isAnothers = (mod: string, kind: string, name: string): boolean =>
    own(content.kind(kind)?.fields ?? {}, name) !== undefined &&
    !contributions.fields.some((field) => field.kind === kind && field.name === name && field.origin.mod === mod);
  const steps = migrations.map((migration) => {
    const step = new Map<string, string>();
    for (const [kind, names] of Object.entries(migration.fields.fields)) {
      for (const [from, to] of Object.entries(names)) {
        if (!isAnothers(modOf(migration.id), kind, from)) step.set(`${kind} ${from}`, to);
        else {
          const message = `the ${kind} field "${from}" is not renamed, as the engine or another mod still declares it. Copy its values in "run".`;
          output.report(problemAt(migration.originOf("fields"), message, "warning"));
        }
      }
    }
    return step;
  });
  return (kind, field) => steps.reduce((current, step) => step.get(`${kind} ${current}`) ?? current, field);
}

/** Runs each `run`. Gives the saved values that fit no field and that they read, as `ENTITY FIELD`. */
export function runMigrations(
  session: Session,
  migrations: readonly Migration[],
  renameField: RenameField,
): Set<string> {
  const { world, sandbox, content } = session;
  const read = new Set<string>();
  const savedValue = (entity: Entity, name: string): unknown => {
    const { kind } = entity.source;
    const isDeclared = own(content.kind(kind)?.fields ?? {}, name) !== undefined;
    const field = isDeclared || entity.dormantOverrides?.has(name) ? name : renameField(kind, name);
    if (!entity.dormantOverrides?.has(field)) return field === name ? undefined : own(entity.fields, field);
    read.add(`${entity.id} ${field}`);
    return entity.dormantOverrides.get(field);
  };
  for (const { id, fields, origin } of migrations) {
    if (fields.run === undefined) continue;
    world.scripts.renewBudget();
    // The handlers of other mods that it sets off must see the fields as they are declared.
    session.savedField = (entity, name) => (sandbox.callerMod() === modOf(id) ? savedValue(entity, name) : undefined);
    try {
      if (world.scripts.ask(fields.run, [], ANYTHING) === FAILED)
        throw new Mistake(`the migration at ${formatOrigin(origin)} failed, so the save was left as it was.`);
    } finally {
      session.savedField = undefined;
    }
    world.consequences.drain();
  }
  return read;
}
