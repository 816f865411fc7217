import { Address, describeAddress } from "../baseline/address.ts";
import type { Place } from "../baseline/baseline.ts";
import { codeAddress, codeDigest } from "../baseline/code.ts";
import { variableDigest } from "../baseline/members.ts";
import type { HandleCodec, SavedRoot, Unsaved } from "../contract.ts";
import { toLua } from "../crossing.ts";
import { CACHE, FROZEN } from "../guards.ts";
import { Handle } from "../handle.ts";
import type { Machine } from "../machine.ts";
import { Table } from "../tables/table.ts";
import { CLOSURE, Closure, Native, NIL, TABLE, Thread, type TValue } from "../vm.ts";
import { imageOf, registersAt } from "./coroutines.ts";
import type { DormantRecord } from "./dormant.ts";
import { SPECIAL, encodeHeap, KIND, NIL_TOKEN, SAME_TOKEN, TAG, token, VARIABLE } from "./format.ts";
import { guardText, NATIVE_MAKERS } from "./names.ts";
import { hasChanged, patchOf } from "./patches.ts";
import { TokenWriter } from "./tokens.ts";

const MOST_REPORTS = 100;

/** Whom a record is written for: a root, or the address of a change. */
type Holder = Pick<SavedRoot, "mod" | "path"> | Address;

/** A record that has its number, and is still to be written. */
interface Visit {
  readonly kind: number;
  readonly thing: unknown;
  readonly holder: Holder;
  /** Only tables lead to it from one of the host's. */
  readonly isData: boolean;
}

export function saveHeap(
  machine: Machine,
  roots: readonly SavedRoot[],
  handles: HandleCodec,
): { bytes: Uint8Array; unsaved: Unsaved[] } {
  const writer = new Writer(machine, handles);
  const tokens = roots.map((root) => writer.root(root));
  const bytes = writer.finish(tokens, writer.changes());
  return { bytes, unsaved: writer.unsaved };
}

/** Saves values that a module has just made. Nothing if they refer to what play made before `floor`, or to the world. */
export function saveModule(
  machine: Machine,
  mod: string,
  values: readonly TValue[],
  floor: number,
): Uint8Array | undefined {
  const writer = new Writer(machine, machine.handles!, floor);
  const tokens = values.map(({ type, value }) => writer.value(type, value, { mod, path: "" }));
  const bytes = writer.finish(tokens, undefined);
  return writer.dependsOnPlay || writer.unsaved.length > 0 ? undefined : bytes;
}

class Writer {
  readonly unsaved: Unsaved[] = [];
  dependsOnPlay = false;
  readonly #tokens = new TokenWriter();
  readonly #records: number[] = [];
  readonly #visits: Visit[] = [];
  readonly #known = new Map<unknown, number>();
  /** A loaded table in the host's data is saved with a copy, which stands in if an edit removes the table. */
  readonly #copies = new Map<unknown, number>();
  readonly #states = new Map<unknown, Address>();

  constructor(
    private readonly machine: Machine,
    private readonly handles: HandleCodec,
    private readonly floor = 0,
  ) {}

  root(root: SavedRoot): number {
    if (root.isState) this.#states.set(root.value, new Address(undefined, ["root", root.mod, "state"]));
    const { type, value } = toLua(this.machine, root.value);
    return this.value(type, value, root, true);
  }

  changes(): number[] {
    const { baseline, dormant } = this.machine;
    const change = (kind: number, thing: object): number => this.#queue(kind, thing, baseline.placeOf(thing)!.address);
    const tables = baseline.changedTables().filter((table) => !this.#states.has(table) && hasChanged(baseline, table));
    return [
      ...tables.map((table) => {
        const { address, isDefault } = baseline.placeOf(table)!;
        return isDefault ? this.value(TABLE, table, address, true) : change(KIND.patch, table);
      }),
      ...baseline.changedVariables().map((variable) => change(KIND.assignment, variable)),
      ...baseline.inOrder(baseline.resumed).map((thread) => change(KIND.coroutine, thread)),
      ...dormant.defaults.map((table) => this.value(TABLE, table, { mod: "", path: "" }, true)),
      ...dormant.changes.map((record) => this.#queue(DORMANT, record, { mod: "", path: "" })),
    ];
  }

  finish(roots: readonly number[], changes: readonly number[] | undefined): Uint8Array {
    const records = this.#records;
    // The list grows as things are met, so depth costs no stack.
    for (const visit of this.#visits) {
      if (this.dependsOnPlay) break;
      const start = records.push(visit.kind === DORMANT ? (visit.thing as DormantRecord).kind : visit.kind, 0);
      this.#write(visit);
      records[start - 1] = records.length - start;
    }
    const { pool, floats, addresses } = this.#tokens;
    const lateModules = changes === undefined ? [] : this.machine.baseline.lateModules;
    return encodeHeap({
      strings: pool.strings,
      floats,
      addresses,
      records,
      roots,
      changes: changes ?? [],
      lateModules,
    });
  }

  value(type: unknown, thing: unknown, holder: Holder, isData = false): number {
    const scalar = this.#tokens.scalar(type, thing);
    if (scalar !== undefined) return scalar;
    const { baseline, dormant, natives, main } = this.machine;
    const name = thing instanceof Handle ? this.handles.name(thing.host) : undefined;
    if (name !== undefined) {
      if (this.floor > 0 && this.handles.isOfWorld(name)) this.dependsOnPlay = true;
      return token(TAG.handle, this.#tokens.pool.add(name));
    }
    const place = baseline.placeOf(thing as object);
    if (
      place !== undefined &&
      thing instanceof Table &&
      this.floor === 0 &&
      thing.guard !== CACHE &&
      (isData || place.isDefault)
    ) {
      return this.#copies.get(thing) ?? this.#add(this.#copies, thing, this.#queue(KIND.table, thing, holder, true));
    }
    const known = this.#known.get(thing);
    if (known !== undefined) return known;
    if (thing === main) return token(TAG.special, SPECIAL.mainThread);
    const standIn = dormant.standIns.get(thing as object);
    if (standIn !== undefined) return this.#add(this.#known, thing, this.#queue(DORMANT, standIn, holder));
    if (place !== undefined)
      return this.#add(this.#known, thing, this.#queue(KIND.loaded, [place, (type as number) & 15], holder));

    let kind: number = KIND.closure;
    if (thing instanceof Table)
      kind = thing.guard === FROZEN ? KIND.frozen : thing.guard === CACHE ? KIND.cache : KIND.table;
    else if (thing instanceof Thread) kind = KIND.coroutine;
    else if (thing instanceof Native) {
      const isOwn = natives.nameOf(thing) !== undefined || (thing.holds.length > 0 && NATIVE_MAKERS.has(thing.name));
      if (!isOwn && thing.holds.length === 0) return this.#refuse(holder, "a function of the engine's");
      if (!isOwn) return this.#add(this.#known, thing, this.#queue(KIND.host, [thing.name, thing.holds[0]], holder));
      kind = KIND.native;
    } else if (thing instanceof Handle) {
      const recipe = this.handles.recipe(thing.host);
      if (recipe === undefined) return this.#refuse(holder, `a handle of ${thing.kind.handles.name}`);
      if (this.floor > 0) this.dependsOnPlay = true;
      return this.#add(
        this.#known,
        thing,
        this.#queue(KIND.host, [recipe.name, toLua(this.machine, recipe.parts)], holder),
      );
    }
    if (kind !== KIND.frozen && (thing instanceof Table || thing instanceof Thread) && thing.id < this.floor)
      this.dependsOnPlay = true;
    return this.#add(this.#known, thing, this.#queue(kind, thing, holder, isData));
  }

  #variable(variable: TValue, holder: Holder): number {
    const known = this.#known.get(variable);
    if (known !== undefined) return known;
    const [place, standIn] = [this.machine.baseline.placeOf(variable), this.machine.dormant.standIns.get(variable)];
    const [kind, thing] = place
      ? [KIND.loaded, [place, VARIABLE]]
      : standIn
        ? [DORMANT, standIn]
        : [KIND.variable, variable];
    return this.#add(this.#known, variable, this.#queue(kind, thing, holder));
  }

  #queue(kind: number, thing: unknown, holder: Holder, isData = false): number {
    return token(TAG.record, this.#visits.push({ kind, thing, holder, isData }) - 1);
  }

  #add(known: Map<unknown, number>, thing: unknown, made: number): number {
    known.set(thing, made);
    return made;
  }

  #refuse(holder: Holder, what: string): number {
    const { name, origin } =
      holder instanceof Address ? describeAddress(holder) : { name: holder.path, origin: holder };
    if (this.unsaved.length < MOST_REPORTS) this.unsaved.push({ mod: origin.mod, path: name, what });
    return NIL_TOKEN;
  }

  #write({ kind, thing, holder, isData }: Visit): void {
    const [out, tokens, { baseline, natives }] = [this.#records, this.#tokens, this.machine];
    const value = ({ type, value: payload }: TValue): number => this.value(type, payload, holder);
    if (kind === KIND.table || kind === KIND.frozen)
      this.#writeTable(thing as Table, kind === KIND.table, holder, isData);
    else if (kind === KIND.cache) {
      const { metatable } = thing as Table;
      out.push(metatable === null ? NIL_TOKEN : this.value(TABLE, metatable, holder));
      if (this.floor > 0) this.#writeTable(thing as Table, false, holder, false);
    } else if (kind === KIND.patch) this.#writePatch(thing as Table, holder as Address);
    else if (kind === KIND.coroutine) this.#writeCoroutine(thing as Thread, holder);
    else if (kind === KIND.variable) out.push(value(thing as TValue));
    else if (kind === KIND.assignment) {
      out.push(
        tokens.address(holder as Address),
        tokens.integer(variableDigest(baseline, thing as TValue)),
        value(thing as TValue),
      );
    } else if (kind === KIND.loaded) {
      const [{ address }, type] = thing as [Place, number];
      out.push(tokens.address(address), tokens.integer(type));
    } else if (kind === KIND.host) {
      const [name, parts] = thing as [string, TValue];
      out.push(tokens.text(name), value(parts));
    } else if (thing instanceof Closure || thing instanceof Native) {
      out.push(
        thing instanceof Closure
          ? tokens.address(codeAddress(thing.p))
          : tokens.text(natives.nameOf(thing) ?? thing.name),
      );
      for (const variable of thing instanceof Closure ? thing.upvals : thing.holds)
        out.push(this.#variable(variable, holder));
    } else if (kind === DORMANT) {
      for (const part of (thing as DormantRecord).parts) {
        if (part === "same" || part instanceof Address) out.push(part === "same" ? SAME_TOKEN : tokens.address(part));
        else out.push("value" in part ? value(part.value) : this.#variable(part.variable, holder));
      }
    }
  }

  #writeTable(table: Table, hasHead: boolean, holder: Holder, isData: boolean): void {
    const [out, tokens, { baseline, dormant }] = [this.#records, this.#tokens, this.machine];
    const { list, size, shape, values, metatable } = table;
    if (hasHead) {
      const place = baseline.placeOf(table);
      const address = place?.address ?? this.#states.get(table) ?? dormant.addresses.get(table);
      // What loading gave a `state`, or did not give a default, is for the code to say.
      const isAsLoaded =
        place?.isDefault &&
        metatable === baseline.original(table).metatable &&
        (metatable === null || this.#states.has(table));
      out.push(
        address ? tokens.address(address) : NIL_TOKEN,
        tokens.text(table.maker),
        tokens.text(guardText(table.guard)),
      );
      out.push(isAsLoaded ? SAME_TOKEN : metatable === null ? NIL_TOKEN : this.value(TABLE, metatable, holder));
    }
    out.push(tokens.integer(size));
    for (let at = 0; at < 2 * size; at += 2) out.push(this.value(list[at], list[at + 1], holder, isData));
    for (let at = 0; at < shape.end; at += 2) {
      if (values[at] === NIL) continue;
      out.push(this.value(shape.keys[at], shape.keys[at + 1], holder, isData));
      out.push(this.value(values[at], values[at + 1], holder, isData));
    }
  }

  /** Its guard and metatable; the list's fingerprint, size and items; each key, its fingerprint and its value. Any may be `same`. */
  #writePatch(table: Table, address: Address): void {
    const [out, tokens, { baseline }] = [this.#records, this.#tokens, this.machine];
    const value = (of: TValue | undefined): number => this.value(of?.type, of?.value, address);
    const { guard, metatable } = baseline.original(table);
    const { list, fields } = patchOf(baseline, table);
    out.push(tokens.address(address), table.guard === guard ? SAME_TOKEN : tokens.text(guardText(table.guard)));
    out.push(table.metatable === metatable ? SAME_TOKEN : this.value(TABLE, table.metatable, address));
    if (list === undefined) out.push(SAME_TOKEN);
    else out.push(tokens.text(list.was), tokens.integer(list.items.length));
    for (const each of list?.items ?? []) out.push(value(each));
    for (const { key, change } of fields) {
      out.push(value(key));
      if (change === undefined) out.push(SAME_TOKEN);
      else out.push(tokens.text(change.was), value(change.value));
    }
  }

  /** Each frame is its program counter, flags, base, the digest of its code, its number of slots, and those. */
  #writeCoroutine(thread: Thread, holder: Holder): void {
    const [out, tokens] = [this.#records, this.#tokens];
    const address = this.machine.baseline.placeOf(thread)?.address;
    const { size, isStarted, frames } = imageOf(thread);
    out.push(address ? tokens.address(address) : NIL_TOKEN, tokens.integer(isStarted ? size : -size));
    for (const { pc, flags, base, slots } of frames) {
      const [fn] = slots;
      const proto = isStarted && fn?.type === CLOSURE ? fn.value.p : undefined;
      for (const number of [pc, flags, base, proto ? codeDigest(proto) : 0, slots.length])
        out.push(tokens.integer(number));
      const captured = proto && registersAt(proto, pc).captured;
      for (const [at, slot] of slots.entries()) {
        out.push(captured?.has(at - base) ? this.#variable(slot, holder) : this.value(slot.type, slot.value, holder));
      }
    }
  }
}

/** In place of a kind: the visit is to a `DormantRecord`. */
const DORMANT = -1;
