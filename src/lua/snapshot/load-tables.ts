import { type Address, describeAddress, keyText, scalarText } from "../baseline/address.ts";
import type { Baseline } from "../baseline/baseline.ts";
import { CACHE, type Guard, isCached, spreadSeal } from "../guards.ts";
import { originOfField, originOfTable } from "../tables/origins.ts";
import { Table } from "../tables/table.ts";
import { forEachEntry } from "../tables/traversal.ts";
import { FLOAT, NIL, TABLE, tableValue, type TValue } from "../vm.ts";
import { damaged, NIL_TOKEN, SAME_TOKEN } from "./format.ts";
import type { Loader } from "./load.ts";
import { guardOf } from "./names.ts";
import { applyPatch, type Patch } from "./patches.ts";
import type { Cursor } from "./tokens.ts";

/** The part of a `Loader` that builds tables. */
export class TableLoader {
  /** The loaded tables that the save has changed. An edit may have made two of the save's tables one. */
  readonly #changed = new Set<Table>();

  /** The addresses that lead from a `state` through fields and items alone. */
  readonly #inState = new Set<Address | undefined>();

  constructor(private readonly loader: Loader) {
    for (const address of loader.tokens.addresses) {
      const { parent, step } = address;
      const isWithin = (step[0] === "key" || step[0] === "member") && this.#inState.has(parent);
      if (isWithin || (step[0] === "root" && step[2] === "state")) this.#inState.add(address);
    }
  }

  table(cursor: Cursor): Table {
    const { machine, tokens, options } = this.loader;
    const [from, maker, guard, metatable] = [cursor.next(), cursor.next(), this.#guard(cursor.next()), cursor.next()];
    const address = from === NIL_TOKEN ? undefined : tokens.address(from);
    const loaded = address && this.#loadedAt(address);
    if (loaded !== undefined && !this.#inState.has(address)) return loaded;
    const table =
      loaded ?? new Table(machine.main, maker === NIL_TOKEN ? undefined : options.renameMod(tokens.text(maker)));
    if (address && this.loader.target(address) === "absent") machine.dormant.addresses.set(table, address);
    table.touch();
    if (loaded === undefined || (guard?.sealed && !loaded.guard?.sealed)) table.guard = guard;
    this.loader.later(() => {
      this.#setMetatable(table, metatable);
      table.clear(machine.shapes);
      this.#fill(table, cursor);
    });
    return table;
  }

  /** The loaded table that a saved copy stands for, if there still is one. */
  #loadedAt(address: Address): Table | undefined {
    const { machine, losses } = this.loader;
    const target = this.loader.target(address);
    const value = typeof target === "object" && "value" in target ? target.value : undefined;
    const table = value?.type === TABLE && machine.baseline.placeOf(value.value) ? value.value : undefined;
    if (!this.#inState.has(address)) return table ?? (target === "absent" ? undefined : losses.copied(address));
    const { step } = address;
    if (
      table === undefined ||
      this.#changed.has(table) ||
      !takesSave(machine.baseline, table, step[0] === "key" ? step[1].slice(1) : "")
    )
      return undefined;
    this.#changed.add(table);
    return table;
  }

  cache(cursor: Cursor): Table {
    const table = Object.assign(new Table(this.loader.machine.main, undefined), { guard: CACHE });
    this.loader.later(() => {
      this.#setMetatable(table, cursor.next());
      if (cursor.left > 0) this.#fill(table, cursor);
    });
    return table;
  }

  frozen(cursor: Cursor): Table {
    const { main, frozen } = this.loader.machine;
    const table = new Table(main, undefined);
    this.#fill(table, cursor);
    return frozen.share(table);
  }

  patch(table: Table, address: Address, cursor: Cursor): void {
    const { machine, tokens, losses } = this.loader;
    const place = machine.baseline.placeOf(table);
    if (isCached(table)) return;
    if (place === undefined || this.#changed.has(table)) return losses.dropped(address);
    this.#changed.add(table);
    const [guard, metatable, was] = [cursor.next(), cursor.next(), cursor.next()];
    const list = was === SAME_TOKEN ? undefined : { was: tokens.text(was), items: this.#items(cursor) };
    const fields: Patch["fields"][number][] = [];
    while (cursor.left > 0) {
      const [key, before] = [this.#key(cursor.next()), cursor.next()];
      const change =
        before === SAME_TOKEN ? undefined : { was: tokens.text(before), value: this.loader.usable(cursor.next()) };
      if (key !== undefined) fields.push({ key, change });
    }
    applyPatch(machine, table, { list, fields }, (clash, key) => {
      const { name, origin } = describeAddress(place.address);
      const path = key === undefined ? "" : keyText(scalarText(key));
      const line = (key && originOfField(table, key)) ?? originOfTable(table) ?? origin;
      losses.clashed(clash, line, name === "_G" ? path.replace(/^\./, "") : name + path);
    });
    if (guard !== SAME_TOKEN) table.guard = this.#guard(guard);
    this.#setMetatable(table, metatable);
  }

  /** An edit may have shown a table to other mods, and what play put into it must then be closed to them too. */
  finish(): void {
    for (const table of this.#changed) sealContents(this.loader.machine, table);
  }

  #guard(given: number): Guard | undefined {
    return given === NIL_TOKEN ? undefined : guardOf(this.loader.tokens.text(given), this.loader.options.renameMod);
  }

  #setMetatable(table: Table, given: number): void {
    const metatable = given === SAME_TOKEN ? undefined : this.loader.metatable(given);
    if (metatable?.type === TABLE || metatable?.type === NIL) table.metatable = metatable.value;
    else if (metatable !== undefined) throw damaged();
  }

  #items(cursor: Cursor): (TValue | undefined)[] {
    return cursor.take(this.loader.tokens.integer(cursor.next())).map((given) => this.loader.usable(given));
  }

  #key(given: number): TValue | undefined {
    const key = this.loader.usable(given);
    if (key?.type === FLOAT && Number.isNaN(key.value)) throw damaged();
    return key?.type === NIL ? undefined : key;
  }

  /** A list closes up over an item that is lost. */
  #fill(table: Table, cursor: Cursor): void {
    for (const value of this.#items(cursor)) if (value !== undefined) table.extendList(value);
    while (cursor.left > 0) {
      const [key, value] = [this.#key(cursor.next()), this.loader.usable(cursor.next())];
      if (key !== undefined && value !== undefined) table.set(key, value);
    }
  }
}

/**
 * Whether a table that loading puts in `state` under `key` is filled with what a save has there. It is if it was made for
 * that, or if it is a local of that name. Any other is the code's own, such as the first of a list of phases.
 */
export function takesSave(baseline: Baseline, table: Table, key: string): boolean {
  const place = baseline.placeOf(table);
  const holder = place?.address.parent?.step;
  return place !== undefined && (place.isDefault || (holder?.[0] === "local" && holder[1] === key));
}

export function sealContents(machine: Loader["machine"], table: Table): void {
  if (!table.guard?.sealed) return;
  if (table.metatable !== null) spreadSeal(machine, table, tableValue(table.metatable));
  forEachEntry(table, (...entry) => entry.forEach((part) => spreadSeal(machine, table, part)));
}
