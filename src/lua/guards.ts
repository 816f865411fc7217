import { Mistake, type Origin } from "../protocol/problem.ts";
import { runningMod, runningOrigin } from "./frames.ts";
import { SIZES } from "./limits.ts";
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

export function ownedBy(owner: string): Guard {
  return { owner, sealed: false };
}

/** Every write that Lua makes to a guarded table, during a look or while lines are recorded. */
export function write(machine: Machine, table: Table, key: TValue, value: TValue, named: boolean): void {
  machine.meter.charge(6);
  assertWritable(machine, table, key);
  table.set(key, value, named, machine);
  const isGlobal = isGlobals(machine, table);
  if (isGlobal || machine.recording || value.type === NIL) noteOrigin(machine, table, key, value, isGlobal);
  spreadSeal(table, key);
  spreadSeal(table, value);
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
  if (guard !== undefined && guard.owner === undefined)
    return "this table is read-only. Copy it into a table of your own, or change a definition with patch.";
  if (guard !== undefined && guard.owner !== runningMod(machine) && table.maker !== runningMod(machine))
    return `this table belongs to "${guard.owner}", and is read-only to other mods. Change a copy, or call a function of that mod.`;
  // An owned table is saved state, even when the host first made it during this look.
  const existed = table.id < machine.lookFloor || (machine.lookFloor > 0 && guard?.sealed === false);
  if (existed && !isLoading(machine, table))
    return "this code only looks, so tables made before it are read-only. Make the change in a hook or a command.";
  return undefined;
}

/** Makes the tables in `value` read-only to other mods, at any depth. One that the host lends to all stays open. */
export function seal(value: TValue, mod: string): void {
  if (value.type !== TABLE || !isUnsealed(value.value, mod)) return;
  const guard: Guard = { owner: mod, sealed: true };
  const pending: Table[] = [];
  const visit = (table: Table): void => {
    if (!isUnsealed(table, mod)) return;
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
export function spreadSeal({ guard }: Table, value: TValue): void {
  if (guard?.sealed && guard.owner !== undefined) seal(value, guard.owner);
}

function isUnsealed({ guard, maker }: Table, mod: string): boolean {
  return guard === undefined ? maker !== undefined : guard.owner === mod && !guard.sealed;
}

function isGlobals(machine: Machine, table: Table): boolean {
  return table.guard?.owner !== undefined && machine.environments.get(table.guard.owner)?.globals === table;
}

/** A module that is first required during a look may still define its globals and name itself. */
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
