import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { formatOrigin, type Origin } from "../protocol/problem.ts";
import type { Variable } from "./contract.ts";
import { existing } from "./crossing.ts";
import { definedAt } from "./frames.ts";
import type { Machine } from "./machine.ts";
import { handleText } from "./debugging/peek.ts";
import { textOf } from "./strings.ts";
import { originOf, type Table } from "./tables/table.ts";
import { forEachEntry } from "./tables/traversal.ts";
import { CLOSURE, HANDLE, NATIVE, STRING, TABLE, tableValue, THREAD, type TValue } from "./vm.ts";

export function listVariables(machine: Machine, saved: ReadonlySet<Table>): Variable[] {
  const variables: Variable[] = [];
  const counts = new Map<string, number>();
  const digests = new Map<unknown, string>();
  // A library table leads to the globals, which are variables of their own.
  const closed = new Set([...saved, ...[...machine.environments.values()].map(({ globals }) => globals)]);
  const list = (id: string, name: string, scope: Variable["scope"], origin: Origin, value: TValue): void => {
    // A function that is made many times has a local for each.
    const count = counts.get(id) ?? 0;
    counts.set(id, count + 1);
    const digest = (value.type === TABLE ? digests.get(value.value) : undefined) ?? digestOf(value, closed);
    if (value.type === TABLE) digests.set(value.value, digest);
    variables.push({ key: count === 0 ? id : `${id}#${count + 1}`, name, scope, origin, digest });
  };

  const reached: TValue[] = [];
  for (const [mod, { globals, modules }] of machine.environments) {
    reached.push(tableValue(globals), ...modules.values());
    forEachEntry(globals, (key, value) => {
      const origin = originOf(globals, key);
      if (key.type === STRING && origin)
        list(`${mod}:${textOf(key.value)}`, textOf(key.value), "global", origin, value);
    });
  }
  reached.push(...[...machine.metatables.values()].map(tableValue));
  for (const root of machine.memory.roots()) {
    const value = typeof root === "object" && root !== null ? existing(machine, root) : undefined;
    if (value) reached.push(value);
  }

  const seen = new Set<unknown>(saved);
  const isNew = (thing: unknown): boolean => seen.size < seen.add(thing).size;
  for (const value of reached) {
    if (value.type === TABLE && isNew(value.value)) {
      for (const inner of contents(value.value))
        if (inner.type === TABLE || inner.type === CLOSURE) reached.push(inner);
    } else if (value.type === CLOSURE && isNew(value.value)) {
      const { p, upvals } = value.value;
      p.upvalues.forEach(({ name, line }, index) => {
        const captured = upvals[index];
        if (captured === undefined || !isNew(captured)) return;
        reached.push(captured);
        const origin = p.chunk.origin(line);
        if (name.hash !== "_ENV") list(`${formatOrigin(origin)}:${name.hash}`, name.hash, "local", origin, captured);
      });
    }
  }
  return variables;
}

function contents(table: Table): TValue[] {
  const values: TValue[] = [];
  forEachEntry(table, (key, value) => void values.push(key, value));
  if (table.metatable !== null) values.push(tableValue(table.metatable));
  return values;
}

function digestOf(root: TValue, closed: ReadonlySet<Table>): string {
  const numbers = new Map<Table, number>();
  const word = (value: TValue): string => {
    if (value.type !== TABLE) return `${value.type}:${describe(value)}`;
    if (closed.has(value.value)) return "saved";
    if (!numbers.has(value.value)) numbers.set(value.value, numbers.size);
    return `table ${numbers.get(value.value)}`;
  };
  const hash = sha256.create().update(utf8ToBytes(word(root)));
  for (const table of numbers.keys()) {
    hash.update(utf8ToBytes("\n"));
    for (const value of contents(table)) hash.update(utf8ToBytes(` ${word(value)}`));
  }
  return bytesToHex(hash.digest().subarray(0, 12));
}

function describe(value: Exclude<TValue, { type: typeof TABLE }>): string {
  switch (value.type) {
    case STRING:
      return `${value.value.hash.length}:${value.value.hash}`;
    case CLOSURE:
      return formatOrigin(definedAt(value.value.p));
    case NATIVE:
      return value.value.name;
    case HANDLE:
      return handleText(value.value);
    case THREAD:
      return `${value.value.status} ${value.value.ci.previous?.l_savedpc}`;
    default:
      return Object.is(value.value, -0) ? "-0" : String(value.value);
  }
}
