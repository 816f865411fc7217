import { Mistake, type Origin } from "../protocol/problem.ts";
import { runningMod, runningOrigin } from "./frames.ts";
import { SIZES } from "./limits.ts";
import { undoAfterLook } from "./look.ts";
import type { Machine } from "./machine.ts";
import { textOf } from "./strings.ts";
import { identityOf } from "./tables/cells.ts";
import { normalKey, type Table } from "./tables/table.ts";
import { forEachEntry } from "./tables/traversal.ts";
import { isInteger, NIL, STRING, TABLE, type TValue } from "./vm.ts";

/** Says who may write to a table. */
export interface Guard {
  /** Nobody, for a frozen table. */
  readonly owner: string | undefined;
  /**
   * The table is part of a module that other mods can reach, so the guard spreads to the tables that are put into it.
   * The mod that made such a table may still write to it: a module can hold an object of another mod's class.
   */
  readonly sealed: boolean;
}

export const FROZEN: Guard = { owner: undefined, sealed: false };

/** A table from `cache()`, and one that was made to be put into it. Anyone may write to them, also while looking. */
export const CACHE: Guard = { owner: "", sealed: false };
export const IN_CACHE: Guard = { owner: "", sealed: false };

export function ownedBy(owner: string): Guard {
  return { owner, sealed: false };
}

/** Every write that Lua makes to a guarded table, during a look or while lines are recorded. */
export function write(machine: Machine, table: Table, key: TValue, value: TValue, named: boolean): void {
  machine.meter.charge(6);
  assertWritable(machine, table, key);
  const isGlobal = isGlobals(machine, table);
  if (isCached(table)) cacheToo(machine, value);
  else undoAfterLook(machine, table, key);
  table.set(key, value, named, machine);
  if (isGlobal) machine.loading.at(-1)?.noteGlobal?.(table, key);
  if (isGlobal || machine.recording || value.type === NIL) noteOrigin(machine, table, key, value, isGlobal);
  spreadSeal(machine, table, key);
  spreadSeal(machine, table, value);
}

export function isCacheGuard(guard: Guard | undefined): boolean {
  return guard === CACHE || guard === IN_CACHE;
}

export function isCached({ guard }: Table): boolean {
  return isCacheGuard(guard);
}

/** Lets a look add to the tables in a cache. One from an earlier call may be something that the game reads. */
function cacheToo({ baseline, callFloor }: Machine, value: TValue): void {
  if (!baseline.isMarked) return;
  claim(value, IN_CACHE, (table) => table.guard === undefined && table.id >= callFloor && table.watcher === undefined);
}

/** A field remembers the line that last set it, and a global the line that first did. */
function noteOrigin(machine: Machine, table: Table, key: TValue, value: TValue, isGlobal: boolean): void {
  const identity = identityOf(normalKey(key));
  if (value.type === NIL) return void table.source?.origins?.delete(identity);
  const origins = ((table.source ??= {}).origins ??= new Map<unknown, Origin>());
  if (isGlobal && origins.has(identity)) return;
  machine.meter.hold(SIZES.origin);
  origins.set(identity, runningOrigin(machine));
}

/** Without `key`, it is the metatable that would change. */
export function assertWritable(machine: Machine, table: Table, key?: TValue): void {
  const reason = whyReadOnly(machine, table);
  if (reason !== undefined) refuse(key, reason);
}

export function isWritable(machine: Machine, table: Table): boolean {
  return whyReadOnly(machine, table) === undefined;
}

function whyReadOnly(machine: Machine, table: Table): string | undefined {
  const { guard } = table;
  if (isCached(table)) return undefined;
  if (guard !== undefined && guard.owner === undefined)
    return "this table is read-only. Copy it into a table of your own, or change a definition with patch.";
  if (guard !== undefined && guard.owner !== runningMod(machine) && table.maker !== runningMod(machine))
    return `this table belongs to "${guard.owner}", and is read-only to other mods. Change a copy, or call a function of that mod.`;
  // An owned table is saved state, even when the host first made it during this look.
  const existed = machine.look !== undefined && (table.id < machine.look.floor || guard?.sealed === false);
  if (existed && !isLoading(machine, table))
    return "this code only looks, so tables made before it are read-only. Make the change in a hook or a command.";
  return undefined;
}

/** Makes the tables in `value` read-only to other mods, at any depth. One that the host lends to all stays open. */
export function seal({ look }: Machine, value: TValue, mod: string): void {
  claim(value, { owner: mod, sealed: true }, (table) => {
    const { guard } = table;
    if (!isUnsealed(table, mod)) return false;
    look?.undo.push(() => (table.guard = guard));
    return true;
  });
}

/** Gives a guard to the tables in `value`, as far as they are `wanted`. One that has the guard must not be. */
function claim(value: TValue, guard: Guard, wanted: (table: Table) => boolean): void {
  if (value.type !== TABLE) return;
  const pending: Table[] = [];
  const visit = (table: Table): void => {
    if (!wanted(table)) return;
    table.touch();
    table.guard = guard;
    pending.push(table);
  };
  visit(value.value);
  for (let table = pending.pop(); table !== undefined; table = pending.pop()) {
    if (table.metatable !== null) visit(table.metatable);
    forEachEntry(table, (key, item) => {
      if (key.type === TABLE) visit(key.value);
      if (item.type === TABLE) visit(item.value);
    });
  }
}

/** `value` has been put into `table`. */
export function spreadSeal(machine: Machine, { guard }: Table, value: TValue): void {
  if (guard?.sealed && guard.owner !== undefined) seal(machine, value, guard.owner);
}

function isUnsealed({ guard, maker }: Table, mod: string): boolean {
  return guard === undefined || guard === IN_CACHE ? maker !== undefined : guard.owner === mod && !guard.sealed;
}

function isGlobals(machine: Machine, table: Table): boolean {
  return table.guard?.owner !== undefined && machine.environments.get(table.guard.owner)?.globals === table;
}

/** A module that is first required during a look may still define its globals and name itself, until the look ends. */
function isLoading(machine: Machine, table: Table): boolean {
  const environment = machine.environments.get(machine.loading.at(-1)?.mod ?? "");
  return table === environment?.globals || table === environment?.loaded;
}

function refuse(key: TValue | undefined, reason: string): never {
  throw new Mistake(`cannot set ${describeKey(key)}: ${reason}`);
}

function describeKey(key: TValue | undefined): string {
  if (key === undefined) return "the metatable";
  if (key.type === STRING) return `"${textOf(key.value).slice(0, 80)}"`;
  return isInteger(key) ? `item ${key.value}` : "a field";
}
