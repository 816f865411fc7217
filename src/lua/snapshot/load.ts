import { decode } from "@msgpack/msgpack";
import { Mistake } from "../../protocol/problem.ts";
import type { HandleCodec } from "../contract.ts";
import { toLua } from "../crossing.ts";
import { spreadSeal } from "../guards.ts";
import type { Machine } from "../machine.ts";
import { wrapped } from "../numbers/integers.ts";
import { borderAbove, hasItem } from "../tables/borders.ts";
import { Table } from "../tables/table.ts";
import { forEachEntry } from "../tables/traversal.ts";
import { boolean, float, INTEGER, integer, NIL, nil, STRING, tableValue, TString, TValue } from "../vm.ts";
import { FIRST_VERSION, ODD_FLOATS, TAG, VERSION } from "./format.ts";

interface Saved {
  readonly version: number;
  readonly strings: readonly string[];
  readonly tokens: readonly number[];
  /** Where each table starts in `tokens`. */
  readonly starts: readonly number[];
}

export function loadTables(machine: Machine, bytes: Uint8Array, roots: readonly Table[], handles: HandleCodec): void {
  // All is checked before a root is touched, so damaged bytes leave the state as it was.
  const { version, strings, tokens, starts } = parse(bytes, roots.length);
  const L = machine.main;
  const tables = starts.map((_, index) => roots[index] ?? new Table(L, undefined));
  const luaStrings = strings.map((text) => new TString(text));
  const registered = new Set(machine.metatables.values());

  const read = (at: number, holder: Table): TValue => {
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
        return toLua(machine, handles.find(item(strings, payload)));
      default:
        if (payload >= roots.length) item(tables, payload).maker ??= holder.maker;
        return tableValue(item(tables, payload));
    }
  };

  tables.forEach((table, index) => {
    const start = item(starts, index);
    table.clear(machine.shapes);
    machine.orphans.delete(table);
    // A root keeps a metatable that its mod gave it at load, which no save could hold.
    if (table.metatable !== null && registered.has(table.metatable)) table.metatable = null;
    const name = strings[item(tokens, start) - 1];
    const metatable = name === undefined ? undefined : machine.metatables.get(name);
    if (metatable !== undefined) table.metatable = metatable;
    else if (name !== undefined) machine.orphans.set(table, name);
    for (let at = start + 2, left = item(tokens, start + 1); left > 0; left--, at += 4) {
      const key = read(at, table);
      if (key.type === INTEGER && key.value === table.size + 1) table.extendList(read(at + 2, table));
      else if (key.type !== NIL) table.set(key, read(at + 2, table));
    }
    if (version === FIRST_VERSION && table.shape.hasIntegers) table.chooseBorder(firstVersionLength(table));
  });

  for (const root of roots) {
    if (!root.guard?.sealed) continue;
    forEachEntry(root, (key, value) => {
      spreadSeal(root, key);
      spreadSeal(root, value);
    });
  }
}

/** What `#` gave for a table with holes when it was saved: a border that was sought from the number of keys. */
function firstVersionLength(table: Table): number {
  const { count } = table;
  return hasItem(table, count) && !hasItem(table, count + 1) ? count : borderAbove(table, 0, count + 1);
}

function parse(bytes: Uint8Array, rootCount: number): Saved {
  const [version, roots, strings, tokens] = unpack(bytes);
  if ((version !== VERSION && version !== FIRST_VERSION) || roots !== rootCount) throw damaged();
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
  return { version, strings, tokens, starts };
}

function unpack(bytes: Uint8Array): readonly unknown[] {
  try {
    const saved = decode(bytes, { maxArrayLength: bytes.length, maxMapLength: 0 });
    return Array.isArray(saved) ? saved : [];
  } catch (cause) {
    throw damaged(cause);
  }
}

function isListOf<Item>(list: unknown, is: (item: unknown) => item is Item): list is Item[] {
  return Array.isArray(list) && list.every(is);
}

function isBelow(index: number, limit: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < limit;
}

function item<Item>(list: readonly Item[], index: number): Item {
  const found = list[index];
  if (found === undefined) throw damaged();
  return found;
}

function damaged(cause?: unknown): Mistake {
  return new Mistake("the mods' saved state is damaged", { cause });
}
