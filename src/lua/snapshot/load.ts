import type { Address } from "../baseline/address.ts";
import { upvalueKey } from "../baseline/code.ts";
import { upvaluesOf } from "../baseline/declarations.ts";
import { follow, type Target } from "../baseline/follow.ts";
import { variableDigest } from "../baseline/members.ts";
import { localKey } from "../baseline/walk.ts";
import type { HeapOptions } from "../contract.ts";
import { toHost, toLua } from "../crossing.ts";
import { FROZEN } from "../guards.ts";
import type { Machine } from "../machine.ts";
import { newThread } from "../stack.ts";
import { Table } from "../tables/table.ts";
import { CLOSURE, Closure, NATIVE, Native, nil, store, TABLE, tableValue, THREAD, TValue } from "../vm.ts";
import type { DormantRecord, Part } from "./dormant.ts";
import { SPECIAL, damaged, item, KIND, SAME_TOKEN, type SavedHeap, TAG, TAGS, token, VARIABLE } from "./format.ts";
import { CoroutineLoader } from "./load-coroutines.ts";
import { TableLoader } from "./load-tables.ts";
import { Losses } from "./losses.ts";
import { NATIVE_MAKERS } from "./names.ts";
import { Cursor, payloadOf, TokenReader } from "./tokens.ts";

/** Read-only tables and the host's objects are built at once, so how deeply they nest is limited. */
const DEEPEST = 100;
/** In place of a value that could not be carried over to the present code. */
const LOST = nil();

/**
 * Builds the records of a saved heap in a Lua state, each when it is first referred to. Tables, variables and coroutines
 * are made empty and filled later, so cycles and depth need no care, and the host's objects need not exist yet.
 */
export class Loader {
  readonly tokens: TokenReader;
  readonly losses = new Losses();
  readonly tables: TableLoader;
  readonly coroutines: CoroutineLoader = new CoroutineLoader(this);
  readonly #targets = new Map<Address, Target>();
  readonly #starts: number[] = [];
  readonly #built: (TValue | undefined)[] = [];
  readonly #later: (() => void)[] = [];
  #depth = 0;

  constructor(
    readonly machine: Machine,
    readonly heap: SavedHeap,
    readonly options: HeapOptions,
  ) {
    const { records } = heap;
    for (let at = 0; at < records.length; at += 2 + item(records, at + 1)) this.#starts.push(at);
    this.tokens = new TokenReader(heap, options.renameMod);
    this.tables = new TableLoader(this);
    for (const address of this.tokens.addresses) {
      const { step, parent } = address;
      const target = follow(machine, address, parent && this.target(parent));
      this.#targets.set(address, target);
      if (step[0] === "registered" && target === "absent" && machine.environments.has(step[1]))
        this.losses.unregistered(address);
    }
  }

  target(address: Address): Target {
    return this.#targets.get(address)!;
  }

  later(fill: () => void): void {
    this.#later.push(fill);
  }

  /** Makes the changes to what was loaded, and fills all that has been built. */
  finish(): void {
    const { changes } = this.heap;
    if (new Set(changes).size < changes.length) throw damaged();
    for (const change of changes) this.#change(change);
    for (const fill of this.#later) fill();
    this.#later.length = 0;
    this.tables.finish();
  }

  /** Undefined if it is lost. */
  value(given: number): TValue | undefined {
    if (given === token(TAG.special, SPECIAL.mainThread)) return new TValue(THREAD, this.machine.main);
    if (given % TAGS === TAG.handle) {
      const host = this.options.handles.find(item(this.heap.strings, payloadOf(given)), undefined);
      return host && toLua(this.machine, host);
    }
    if (given % TAGS !== TAG.record) return this.tokens.scalar(given);
    if (this.isVariable(given)) throw damaged();
    return this.#record(given);
  }

  /** Like `value`, but a function whose coroutine is lost is lost too: nobody could ask whether it may be called. */
  usable(given: number): TValue | undefined {
    const value = this.value(given);
    const held = value?.type === NATIVE ? value.value.holds[0] : undefined;
    return held?.type === THREAD && this.coroutines.isLost(held.value) ? undefined : value;
  }

  /** Like `value`. Losing one breaks every object of a class, so its message says how to avoid that. */
  metatable(given: number): TValue | undefined {
    const cursor = given % TAGS === TAG.record ? this.#open(given) : undefined;
    const address = cursor?.kind === KIND.loaded ? this.tokens.address(cursor.next()) : undefined;
    return address && this.target(address) === "missing" ? this.losses.missingClass(address) : this.value(given);
  }

  /** The very slot that closures share. Undefined if it is lost. */
  variable(given: number): TValue | undefined {
    if (!this.isVariable(given)) throw damaged();
    return this.#record(given);
  }

  isVariable(given: number): boolean {
    if (given % TAGS !== TAG.record) return false;
    const [{ records }, start] = [this.heap, item(this.#starts, payloadOf(given))];
    return (
      records[start] === KIND.variable ||
      (records[start] === KIND.loaded && this.tokens.integer(item(records, start + 3)) === VARIABLE)
    );
  }

  /** The record as it stands, to be saved again. */
  dormant(given: number): DormantRecord {
    const cursor = this.#open(given);
    const record: DormantRecord = { kind: cursor.kind, parts: [] };
    const partOf = (each: number): Part => {
      if (each === SAME_TOKEN) return "same";
      if (each % TAGS === TAG.address) return this.tokens.address(each);
      return this.isVariable(each) ? { variable: this.variable(each) ?? nil() } : { value: this.value(each) ?? nil() };
    };
    this.later(() => cursor.take().forEach((each) => record.parts.push(partOf(each))));
    return record;
  }

  #open(given: number): Cursor {
    return new Cursor(this.heap.records, item(this.#starts, payloadOf(given, TAG.record)));
  }

  #record(given: number): TValue | undefined {
    const index = payloadOf(given);
    let value = this.#built[index];
    if (value === undefined && this.#depth >= DEEPEST) return this.losses.tooDeep();
    if (value === undefined) {
      this.#built[index] = LOST;
      this.#depth++;
      value = this.#built[index] = this.#build(given, this.#open(given)) ?? LOST;
      this.#depth--;
    }
    return value === LOST ? undefined : value;
  }

  #build(given: number, cursor: Cursor): TValue | undefined {
    switch (cursor.kind) {
      case KIND.table:
        return tableValue(this.tables.table(cursor));
      case KIND.frozen:
        return tableValue(this.tables.frozen(cursor));
      case KIND.cache:
        return tableValue(this.tables.cache(cursor));
      case KIND.loaded:
        return this.#loaded(given, cursor);
      case KIND.variable: {
        const variable = nil();
        this.later(() => store(variable, this.usable(cursor.next()) ?? nil()));
        return variable;
      }
      case KIND.closure:
        return this.#closure(given, cursor);
      case KIND.native:
        return this.#native(cursor);
      case KIND.host: {
        const [name, parts] = [this.tokens.text(cursor.next()), this.value(cursor.next())];
        const host = parts && this.options.handles.find(name, toHost(parts));
        return host ? toLua(this.machine, host) : this.losses.unmade(name);
      }
      case KIND.coroutine:
        return new TValue(THREAD, this.coroutines.coroutine(given, cursor));
      default:
        throw damaged();
    }
  }

  #loaded(given: number, cursor: Cursor): TValue | undefined {
    const [address, type] = [this.tokens.address(cursor.next()), this.tokens.integer(cursor.next())];
    const target = this.target(address);
    if (target === "absent") return this.#standIn(given, type);
    if (type === VARIABLE) return target !== "missing" && "variable" in target ? target.variable : undefined;
    if (target !== "missing" && "value" in target && (target.value.type & 15) === type) return target.value;
    return this.losses.missing(address);
  }

  #standIn(given: number, type: number): TValue {
    const { main, dormant } = this.machine;
    let standIn = nil();
    if (type === TABLE) standIn = tableValue(Object.assign(new Table(main, undefined), { guard: FROZEN }));
    else if (type === THREAD) standIn = new TValue(THREAD, newThread(main));
    else if (type !== VARIABLE)
      standIn = new TValue(NATIVE, new Native("a function of a mod that is not loaded", () => 0));
    dormant.standIns.set(type === VARIABLE ? standIn : (standIn.value as object), this.dormant(given));
    return standIn;
  }

  /** An edit may have changed which variables the function uses, so they are matched by name. */
  #closure(given: number, cursor: Cursor): TValue | undefined {
    const address = this.tokens.address(cursor.next());
    const [{ step }, target] = [address, this.target(address)];
    if (target === "absent") return this.#standIn(given, CLOSURE);
    if (target === "missing") return this.losses.unmatched(address);
    const keys = step[0] === "function" ? step[4] : ["_ENV"];
    if (!("code" in target) || cursor.left !== keys.length) throw damaged();
    const [saved, { baseline, dormant }] = [cursor.take(), this.machine];
    const upvalues: TValue[] = [];
    for (const declaration of upvaluesOf(target.code)) {
      const { chunk, name, isTopLevel } = declaration;
      const at = keys.indexOf(upvalueKey(declaration));
      let variable = at < 0 ? undefined : this.variable(item(saved, at));
      if (variable && dormant.standIns.has(variable)) variable = undefined;
      if (isTopLevel && chunk.loadedAt === undefined)
        variable ??= baseline.locals.get(localKey(chunk, name)) ?? undefined;
      if (variable === undefined) return this.losses.lacksVariable(target.code, name);
      upvalues.push(variable);
    }
    return new TValue(CLOSURE, new Closure(target.code, upvalues));
  }

  #native(cursor: Cursor): TValue | undefined {
    const name = this.tokens.text(cursor.next());
    // A native's state is its own, so it is filled at once.
    const holds = cursor.take().map((given) => {
      const held = this.#open(given);
      if (held.kind !== KIND.variable) throw damaged();
      const value = this.value(held.next()) ?? nil();
      return new TValue(value.type, value.value);
    });
    const native = holds.length === 0 ? this.machine.natives.find(name) : NATIVE_MAKERS.get(name)?.(holds);
    return native && new TValue(NATIVE, native);
  }

  #change(given: number): void {
    const cursor = this.#open(given);
    if (cursor.kind === KIND.table) {
      const [{ dormant }, table] = [this.machine, this.value(given)?.value as Table];
      if (dormant.addresses.has(table)) dormant.defaults.push(table);
      return;
    }
    const address = this.tokens.address(cursor.next());
    const target = this.target(address);
    if (target === "absent") this.machine.dormant.changes.push(this.dormant(given));
    else if (cursor.kind === KIND.assignment && target !== "missing" && "variable" in target) {
      const [digest, saved] = [this.tokens.integer(cursor.next()), cursor.next()];
      if (digest !== variableDigest(this.machine.baseline, target.variable))
        return this.losses.overruled(this.#placed(target.variable, address));
      const value = this.usable(saved);
      // Without its coroutine, the code's own first value is what it is most likely to cope with.
      if (value && !(value.type === THREAD && this.coroutines.isLost(value.value)))
        this.machine.baseline.assign(target.variable, value);
    } else {
      const value = target !== "missing" && "value" in target ? target.value : nil();
      if (cursor.kind === KIND.patch && value.type === TABLE) this.tables.patch(value.value, address, cursor);
      else if (cursor.kind === KIND.coroutine && value.type === THREAD) this.coroutines.resumed(value.value, cursor);
      else if (cursor.kind < KIND.coroutine || cursor.kind > KIND.assignment) throw damaged();
      else this.losses.dropped(address);
    }
  }

  /** Where something is in the present code. */
  #placed(thing: object, saved: Address): Address {
    return this.machine.baseline.placeOf(thing)?.address ?? saved;
  }
}
