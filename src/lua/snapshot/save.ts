import { encode } from "@msgpack/msgpack";
import type { HandleCodec, SavedRoot, Unsaved } from "../contract.ts";
import { definedAt } from "../frames.ts";
import { FROZEN } from "../guards.ts";
import type { Machine } from "../machine.ts";
import { textOf } from "../strings.ts";
import type { Table } from "../tables/table.ts";
import { forEachEntry } from "../tables/traversal.ts";
import {
  BOOLEAN,
  CLOSURE,
  FLOAT,
  HANDLE,
  INTEGER,
  isInteger,
  isNumber,
  STRING,
  TABLE,
  THREAD,
  type TValue,
  typeName,
} from "../vm.ts";
import { ODD_FLOATS, TAG, VERSION } from "./format.ts";
import { StringPool } from "./string-pool.ts";

const MOST_REPORTS_PER_MOD = 100;
const LONGEST_PATH = 32;
/** Past this many entries, a frozen table is saved once and shared, so that references cannot multiply a save. */
const MOST_COPIED = 200_000;

interface Root extends SavedRoot {
  readonly table: Table;
}

/** A table, and the way by which it was first reached. */
interface Visit {
  readonly table: Table;
  readonly root: Root;
  readonly parent?: Visit;
  readonly key?: TValue;
}

export function saveTables(
  machine: Machine,
  roots: readonly Root[],
  handles: HandleCodec,
): { bytes: Uint8Array; unsaved: Unsaved[] } {
  const writer = new Writer(machine, handles);
  for (const root of roots) writer.queue({ table: root.table, root });
  // The list grows as tables are met, so depth costs no stack.
  for (const visit of writer.visits) writer.write(visit);
  return { bytes: encode([VERSION, roots.length, writer.pool.strings, writer.tokens]), unsaved: writer.unsaved };
}

class Writer {
  readonly visits: Visit[] = [];
  readonly pool = new StringPool();
  readonly tokens: number[] = [];
  readonly unsaved: Unsaved[] = [];
  private readonly indexes = new Map<Table, number>();
  private readonly metatableNames = new Map<Table, string>();
  private readonly reports = new Map<string, number>();
  private copied = 0;

  constructor(
    private readonly machine: Machine,
    private readonly handles: HandleCodec,
  ) {
    for (const [name, metatable] of machine.metatables) this.metatableNames.set(metatable, name);
  }

  queue(visit: Visit): number {
    this.indexes.set(visit.table, this.visits.length);
    return this.visits.push(visit) - 1;
  }

  write(visit: Visit): void {
    const { table } = visit;
    const name = table.metatable === null ? this.machine.orphans.get(table) : this.metatableNames.get(table.metatable);
    if (table.metatable !== null && name === undefined) this.report(visit, undefined, "an unregistered metatable");
    const countAt = this.tokens.push(name === undefined ? 0 : this.pool.add(name) + 1, 0) - 1;
    let count = 0;
    const fillHoles = (upTo: number): void => {
      while (count < upTo) this.tokens.push(TAG.integer, ++count, TAG.hole, 0);
    };
    forEachEntry(table, (key, value) => {
      fillHoles(key.type === INTEGER && key.value > 0 && key.value <= table.size ? key.value - 1 : table.size);
      const refused = this.canSave(key) ? (this.canSave(value) ? undefined : value) : key;
      if (refused !== undefined)
        return this.report(visit, key, describe(refused) + (refused === key ? " as a key" : ""), refused);
      this.writeValue(key, visit, key);
      this.writeValue(value, visit, key);
      count++;
    });
    fillHoles(table.size);
    this.tokens[countAt] = count;
  }

  private canSave(value: TValue): boolean {
    if (value.type === HANDLE) return this.handles.name(value.value.host) !== undefined;
    return value.type !== THREAD && typeName(value) !== "function";
  }

  private writeValue(value: TValue, parent: Visit, key: TValue): void {
    const { tokens } = this;
    if (typeof value.value === "bigint") tokens.push(TAG.largeInteger, this.pool.add(String(value.value)));
    else if (isInteger(value)) tokens.push(TAG.integer, Number(value.value));
    else if (value.type === STRING) tokens.push(TAG.string, this.pool.addLua(value.value));
    else if (value.type === BOOLEAN) tokens.push(TAG.boolean, Number(value.value));
    else if (value.type === TABLE) tokens.push(TAG.table, this.indexOf(value.value, parent, key));
    else if (value.type === HANDLE) tokens.push(TAG.handle, this.pool.add(this.handles.name(value.value.host) ?? ""));
    else if (value.type === FLOAT) {
      const odd = ODD_FLOATS.findIndex((float) => Object.is(float, value.value));
      tokens.push(...(odd < 0 ? [TAG.float, value.value] : [TAG.oddFloat, odd]));
    }
  }

  /** Each use of a frozen table is a copy of its own: after a load, an old use and a new one are two tables. */
  private indexOf(table: Table, parent: Visit, key: TValue): number {
    const known = this.indexes.get(table);
    const copies =
      table.guard === FROZEN &&
      !isInside(parent, table) &&
      (this.copied += table.count + table.holes + 1) < MOST_COPIED;
    return known === undefined || copies ? this.queue({ table, root: parent.root, parent, key }) : known;
  }

  private report(visit: Visit, key: TValue | undefined, what: string, value?: TValue): void {
    const { mod } = visit.root;
    const count = this.reports.get(mod) ?? 0;
    if (count === MOST_REPORTS_PER_MOD) return;
    this.reports.set(mod, count + 1);
    const origin = value?.type === CLOSURE ? { origin: definedAt(value.value.p) } : {};
    this.unsaved.push({ mod, path: pathOf(visit) + (key ? step(key) : ""), what, ...origin });
  }
}

function isInside(visit: Visit | undefined, frozen: Table): boolean {
  for (let outer = visit; outer?.table.guard === FROZEN; outer = outer.parent) if (outer.table === frozen) return true;
  return false;
}

function describe(value: TValue): string {
  if (value.type === HANDLE) return `a handle of ${value.value.kind.handles.name}`;
  return value.type === THREAD ? "a coroutine" : "a function";
}

function pathOf(last: Visit): string {
  const steps: string[] = [];
  let visit: Visit | undefined = last;
  for (; visit?.key !== undefined && steps.length < LONGEST_PATH; visit = visit.parent) steps.unshift(step(visit.key));
  return last.root.path + (visit?.key === undefined ? "" : "…") + steps.join("");
}

function step(key: TValue): string {
  if (isNumber(key) || key.type === BOOLEAN) return `[${key.value}]`;
  if (key.type !== STRING) return `[${key.type === HANDLE ? key.value.kind.handles.name : typeName(key)}]`;
  const name = textOf(key.value).slice(0, 80);
  return /^[A-Za-z_]\w*$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
}
