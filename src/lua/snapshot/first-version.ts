import { bareName, modOf } from "../../protocol/ids.ts";
import { Address } from "../baseline/address.ts";
import type { HeapOptions, SavedValues } from "../contract.ts";
import { toLua } from "../crossing.ts";
import { FROZEN, ownedBy } from "../guards.ts";
import type { Machine } from "../machine.ts";
import { wrapped } from "../numbers/integers.ts";
import { borderAbove, hasItem } from "../tables/borders.ts";
import { Table } from "../tables/table.ts";
import { boolean, float, INTEGER, integer, NIL, nil, STRING, TABLE, tableValue, TString, TValue } from "../vm.ts";
import { damaged, item, KIND } from "./format.ts";
import { sealContents, takesSave } from "./load-tables.ts";

// Versions 1 and 2 of a saved heap hold only tables, as the array `[version, number of roots, strings, tokens]`.
//
// `tokens` lists the tables in the order that they were met, the roots first. A table is its metatable's name (an index
// into `strings`, plus 1, or 0), its number of entries, and then each key and value as a tag and a number. Version 1 has
// no holes, and its entries are in the order that they were added.

const TAG = {
  boolean: 0,
  integer: 1,
  float: 2,
  /** Indexes `ODD_FLOATS`. */
  oddFloat: 3,
  /** These two index `strings`. */
  string: 4,
  handle: 5,
  table: 6,
  /** Indexes `strings`, for its digits. */
  largeInteger: 7,
  hole: 8,
} as const;

const ODD_FLOATS = [-0, NaN] as const;

interface Saved {
  readonly version: number;
  readonly rootCount: number;
  readonly strings: readonly string[];
  readonly tokens: readonly number[];
  /** Where each table starts in `tokens`. */
  readonly starts: readonly number[];
}

export function openFirstVersion(machine: Machine, unpacked: readonly unknown[], options: HeapOptions): SavedValues {
  const saved = parse(unpacked);
  const tables: Table[] = [];
  const table = (place: number, mod?: string): Table => {
    if (place >= saved.rootCount) throw damaged();
    return (tables[place] ??= Object.assign(
      new Table(machine.main, mod),
      mod !== undefined && { guard: ownedBy(mod) },
    ));
  };
  const refuse = (): never => {
    throw damaged();
  };
  return {
    state: (place, mod) => (tables[place] = machine.environments.get(mod)?.state ?? table(place, mod)),
    table,
    value: refuse,
    script: refuse,
    finish() {
      fill(machine, saved, tables, options);
      return [];
    },
  };
}

function fill(machine: Machine, saved: Saved, tables: Table[], { handles, renameMod }: HeapOptions): void {
  const { version, strings, tokens, starts } = saved;
  const { main, baseline } = machine;
  const luaStrings = strings.map((text) => new TString(text));
  const registered = new Set(machine.metatables.values());
  const [standIns, filled] = [new Map<string, Table>(), new Set(tables)];

  /** A table of `state` is filled in place, so that a local that holds it is not left behind. */
  const tableAt = (index: number, holder: Table, key: TValue | undefined): Table => {
    const loaded = key && baseline.placeOf(holder) ? baseline.original(holder).get(key) : undefined;
    const name = key?.type === STRING ? key.value.hash : "";
    const isInPlace = loaded?.type === TABLE && !filled.has(loaded.value) && takesSave(baseline, loaded.value, name);
    tables[index] ??= isInPlace ? loaded.value : new Table(main, holder.maker);
    filled.add(tables[index]);
    return tables[index];
  };
  const metatableNamed = (name: string): Table => {
    const [mod, own] = [renameMod(modOf(name)), bareName(name)];
    let metatable = machine.metatables.get(`${mod}:${own}`) ?? standIns.get(name);
    if (metatable === undefined) {
      standIns.set(name, (metatable = Object.assign(new Table(main, undefined), { guard: FROZEN })));
      const parts = [new Address(undefined, ["registered", mod, own]), { value: integer(TABLE) }];
      machine.dormant.standIns.set(metatable, { kind: KIND.loaded, parts });
    }
    return metatable;
  };
  const read = (at: number, holder: Table, key?: TValue): TValue => {
    const payload = item(tokens, at + 1);
    switch (tokens[at]) {
      case TAG.boolean:
        return boolean(payload === 1);
      case TAG.integer:
        return integer(payload);
      case TAG.largeInteger:
        return integer(wrapped(BigInt(item(strings, payload))));
      case TAG.hole:
        return nil();
      case TAG.float:
        return float(payload);
      case TAG.oddFloat:
        return float(item(ODD_FLOATS, payload));
      case TAG.string:
        return new TValue(STRING, item(luaStrings, payload));
      case TAG.handle:
        return toLua(machine, handles.find(item(strings, payload), undefined));
      default:
        return tableValue(tableAt(payload, holder, key));
    }
  };

  for (const [index, start] of starts.entries()) {
    const table = (tables[index] ??= new Table(main, undefined));
    table.clear(machine.shapes);
    // A loaded table keeps a metatable that its mod gave it, which these saves could not hold.
    if (table.metatable !== null && registered.has(table.metatable)) table.metatable = null;
    const name = strings[item(tokens, start) - 1];
    if (name !== undefined) table.metatable = metatableNamed(name);
    for (let at = start + 2, left = item(tokens, start + 1); left > 0; left--, at += 4) {
      const key = read(at, table);
      if (key.type === INTEGER && key.value === table.size + 1) table.extendList(read(at + 2, table, key));
      else if (key.type !== NIL) table.set(key, read(at + 2, table, key));
    }
    if (version === 1 && table.shape.hasIntegers) table.chooseBorder(firstVersionLength(table));
  }
  for (const table of filled) if (baseline.placeOf(table)) sealContents(machine, table);
}

/** What `#` gave for a table with holes when it was saved: a border that was sought from the number of keys. */
function firstVersionLength(table: Table): number {
  const { count } = table;
  return hasItem(table, count) && !hasItem(table, count + 1) ? count : borderAbove(table, 0, count + 1);
}

function parse([version, rootCount, strings, tokens]: readonly unknown[]): Saved {
  if ((version !== 1 && version !== 2) || typeof rootCount !== "number") throw damaged();
  if (!isListOf(strings, (text) => typeof text === "string")) throw damaged();
  if (!isListOf(tokens, (token) => typeof token === "number")) throw damaged();

  const starts: number[] = [];
  for (let at = 0; at < tokens.length; at += 2 + 4 * item(tokens, at + 1)) {
    if (!isBelow(item(tokens, at), strings.length + 1) || !isBelow(item(tokens, at + 1), tokens.length))
      throw damaged();
    starts.push(at);
  }
  if (starts.length < rootCount) throw damaged();

  const isBytes = strings.map((text) => !/[\u0100-\uffff]/.test(text));
  const isValue = (tag: number, payload: number, isKey: boolean): boolean => {
    if (tag === TAG.integer) return Number.isSafeInteger(payload);
    if (tag === TAG.largeInteger) return /^-?\d{16,19}$/.test(strings[payload] ?? "");
    if (tag === TAG.hole) return !isKey && payload === 0;
    if (tag === TAG.float) return !Number.isNaN(payload);
    if (tag === TAG.string) return isBytes[payload] === true;
    if (tag === TAG.handle) return isBelow(payload, strings.length);
    if (tag === TAG.table) return isBelow(payload, starts.length);
    return (tag === TAG.boolean || (tag === TAG.oddFloat && !isKey)) && isBelow(payload, 2);
  };
  for (const start of starts) {
    for (let index = 0; index < 2 * item(tokens, start + 1); index++) {
      const at = start + 2 + 2 * index;
      if (!isValue(item(tokens, at), item(tokens, at + 1), index % 2 === 0)) throw damaged();
    }
  }
  return { version, rootCount, strings, tokens, starts };
}

function isListOf<Item>(list: unknown, is: (item: unknown) => item is Item): list is Item[] {
  return Array.isArray(list) && list.every(is);
}

function isBelow(index: number, limit: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < limit;
}
