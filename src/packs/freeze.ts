import { addTo } from "../protocol/grouping.ts";
import { bareName } from "../protocol/ids.ts";
import { memo } from "../protocol/memo.ts";
import type { Conflict, LoadedMod } from "../protocol/mods.ts";
import { formatOrigin, type Origin, type Problem, problemAt } from "../protocol/problem.ts";
import { mayBeLeftOut, type Schemas } from "../protocol/schema.ts";
import { Definition } from "../schema/definition.ts";
import type { Hook } from "../schema/hook.ts";
import { expectation } from "../schema/mismatch.ts";
import type { ScriptValues } from "../schema/scope.ts";
import { Catalogue, type KindDefinitions } from "./catalogue.ts";
import type { Contributions } from "./contributions.ts";
import { separateNamesakes } from "./namesake-kinds.ts";
import type { PendingDefinition } from "./pending-definition.ts";
import type { Faults } from "./faults.ts";
import type { OrderedMod } from "./load-order.ts";
import { aliasesOf, isAbstract, Names } from "./names.ts";
import { Resolver } from "./resolver.ts";
import { OverMemoryBudget } from "./memory-budget.ts";

export interface ResolvedMods {
  readonly catalogue: Catalogue;
  readonly mods: readonly LoadedMod[];
  readonly conflicts: readonly Conflict[];
}

/** Runs one mod's `patch.each` function on one definition, and gives its failure. */
export type RunPatchEach = (
  mod: string,
  hook: Hook,
  pending: PendingDefinition,
  resolver: Resolver,
) => Problem | undefined;

interface ResolveScripts {
  readonly values: ScriptValues;
  readonly runPatchEach: RunPatchEach;
}

/**
 * Turns what the mods wrote into definitions: patches by id, then `extends`, then `patch.each`, then validation. Gives
 * nothing once there is a fault, as a later step would only add errors that follow from it.
 */
export function freeze(
  contributions: Contributions,
  mods: readonly OrderedMod[],
  scripts: ResolveScripts,
  faults: Faults,
): ResolvedMods | undefined {
  try {
    return resolveAll(contributions, mods, scripts, faults);
  } catch (error) {
    if (!(error instanceof OverMemoryBudget)) throw error;
    faults.direct = false;
    faults.add(problemAt(error.origin, error.message), error.origin.mod);
    return undefined;
  }
}

function resolveAll(
  contributions: Contributions,
  mods: readonly OrderedMod[],
  scripts: ResolveScripts,
  faults: Faults,
): ResolvedMods | undefined {
  const names = new Names(contributions, mods);
  separateNamesakes(contributions, names);
  const resolver = new Resolver(contributions, names, scripts.values, faults);
  const kinds = [...contributions.kinds.values()].map((kind) => ({ ...kind, fields: resolver.fieldsOf(kind.name) }));
  const pendingDefinitions = new Map(
    kinds.map(({ name }) => [name, resolver.all(name).filter((pending) => !isAbstract(pending.written))]),
  );
  if (faults.faults.length > 0) return undefined;

  // A `patch.each` function must cope with the definitions of any mod.
  faults.direct = true;
  for (const { kind, mod, hook } of contributions.patchEachHooks) {
    for (const pending of pendingDefinitions.get(kind) ?? []) {
      const failure = scripts.runPatchEach(mod, hook, pending, resolver);
      pending.endLayer();
      if (failure !== undefined) faults.add(failure, mod);
      if (faults.faults.length > 0) return undefined;
    }
  }
  faults.direct = false;
  const all = [...pendingDefinitions.values()].flat();
  for (const pending of all) checkComplete(pending, faults);
  if (faults.faults.length > 0) return undefined;

  const byKind = new Map<string, KindDefinitions>(
    kinds.map((kind) => [
      kind.name,
      { kind, list: Object.freeze((pendingDefinitions.get(kind.name) ?? []).map(toDefinition)) },
    ]),
  );
  const manifests = mods.map(({ manifest }) => manifest);
  const catalogue = new Catalogue(byKind, manifests, names, scripts.values);
  for (const { kind, list } of byKind.values()) {
    for (const definition of list) {
      const written = contributions.written.get(kind.name)?.get(definition.id);
      for (const problem of kind.validate?.(definition, catalogue) ?? []) faults.add(problem, problem.mod, written);
    }
  }
  const changed = all.filter(({ changedBy }) => changedBy.size > 0);
  const conflicts = changed.flatMap((pending) => [...pending.conflicts.values()]);
  for (const pending of changed) {
    const byPatchEach = patchEachOrigins(pending);
    for (const conflict of pending.conflicts.values()) faults.warnings.push(...describeConflict(conflict, byPatchEach));
  }
  if (faults.faults.length > 0) return undefined;
  return { catalogue, mods: summarise(mods, all), conflicts };
}

const requiredIn = memo((schemas: Schemas) => Object.entries(schemas).filter(([, schema]) => !mayBeLeftOut(schema)));

function checkComplete({ written, schemas, values }: PendingDefinition, faults: Faults): void {
  const { kind, id, origin } = written;
  for (const [name, schema] of requiredIn(schemas)) {
    if (values[name] !== undefined) continue;
    const message = `${kind} "${bareName(id)}" needs "${name}", which must be ${expectation(schema)}.`;
    faults.add(problemAt(origin, message), origin.mod, written);
  }
}

function toDefinition(pending: PendingDefinition): Definition {
  pending.valid = false;
  const { values, setBy, lastChange, written } = pending;
  const { kind, id, origin } = written;
  return new Definition(kind, id, origin, Object.freeze(values), setBy, lastChange, aliasesOf(written));
}

function patchEachOrigins({ lastChange }: PendingDefinition): Set<Origin> {
  const byPatchEach = new Set<Origin>();
  for (let change = lastChange; change?.phase === "each"; change = change.earlier) byPatchEach.add(change.origin);
  return byPatchEach;
}

/** A `patch.each` wins over a patch whatever the load order, so then the warning goes to the patch, which did nothing. */
function describeConflict({ kind, id, field, setters }: Conflict, byPatchEach: ReadonlySet<Origin>): Problem[] {
  const [losers, subject] = [setters.slice(0, -1), `"${field}" of ${kind} "${id}"`];
  return setters.slice(-1).flatMap((winner) => {
    const patches = losers.filter((loser) => byPatchEach.has(winner) && !byPatchEach.has(loser));
    const rivals = losers.filter((loser) => !patches.includes(loser)).map(formatOrigin);
    const overruled = `${subject} is set again at ${formatOrigin(winner)}, by a patch.each, which runs after every patch. To have the last word, set it in a patch.each of your own.`;
    const wins = `${subject} is also changed at ${rivals.join(" and ")}. This mod loads later, so its value wins.`;
    return [
      ...patches.map((patch) => problemAt(patch, overruled, "warning")),
      ...(rivals.length > 0 ? [problemAt(winner, wins, "warning")] : []),
    ];
  });
}

function summarise(mods: readonly OrderedMod[], pendingDefinitions: readonly PendingDefinition[]): LoadedMod[] {
  const adds = new Map<string, LoadedMod["adds"][number][]>();
  const changes = new Map<string, LoadedMod["changes"][number][]>();
  for (const { written, changedBy } of pendingDefinitions) {
    const { kind, id, origin } = written;
    addTo(adds, origin.mod, { kind, id });
    const fieldsByMod = new Map<string, string[]>();
    for (const [field, origins] of changedBy) for (const { mod } of origins) addTo(fieldsByMod, mod, field);
    for (const [mod, fields] of fieldsByMod) addTo(changes, mod, { kind, id, fields });
  }
  return mods.map(({ manifest }) => ({
    manifest,
    adds: adds.get(manifest.id) ?? [],
    changes: changes.get(manifest.id) ?? [],
  }));
}
