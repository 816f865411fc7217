import { existing } from "./crossing.ts";
import { protoOf, runningMod } from "./frames.ts";
import { LIMITS, SIZES } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { Exhausted } from "./meter.ts";
import type { LuaValue } from "./values.ts";
import {
  type CallInfo,
  CLOSURE,
  NATIVE,
  STRING,
  TABLE,
  type Table,
  tableValue,
  THREAD,
  type Thread,
  TValue,
} from "./vm.ts";

/** Once the limit is passed by this much, no mod may allocate: the one at fault may be working through others. */
const HARD_LIMIT = 1.5 * LIMITS.retained;
/** A string this short is counted wherever it is used, which is quicker than remembering it. */
const SHORT_STRING = 64;

/** Measures what Lua keeps, whenever enough has been allocated that it could be too much. */
export class RetainedMemory {
  roots: () => Iterable<LuaValue> = () => [];
  /** What the host has said that it keeps for the running call. */
  keptByHost = 0;
  /** The last measure, while it was over the limit. The `hog` keeps the most. */
  private excess: { readonly hog: string; readonly bytes: number; readonly total: number } | undefined;
  private untilMeasure = 0;

  constructor(private readonly machine: Machine) {}

  /** The meter's allowance has run out. */
  check(): void {
    const { machine } = this;
    if (machine.compiling) return;
    this.untilMeasure += machine.meter.allowance;
    const measured = this.untilMeasure < 0;
    if (measured) this.measure();
    // Over the limit, every allocation comes here, so that the hog's fail and those of other mods do not.
    machine.meter.allowance = this.excess ? 0 : this.untilMeasure;
    if (this.excess === undefined) {
      this.untilMeasure = 0;
      return;
    }
    const { hog, bytes, total } = this.excess;
    if (total > HARD_LIMIT || runningMod(machine) === hog || (measured && isOnStack(machine, hog))) {
      const limit = `all mods together may keep ${LIMITS.retained >> 20} MB`;
      throw new Exhausted(
        `out of memory: "${hog}" keeps ${bytes >> 20} MB, and ${limit}. Look for a table that only grows.`,
      );
    }
  }

  private measure(): void {
    const census = new Census();
    const { environments, metatables, resumers, thread } = this.machine;
    for (const [id, { globals, loaded, preload, strings, modules }] of environments) {
      for (const value of [...[globals, loaded, preload, strings].map(tableValue), ...modules.values()])
        census.add(value, id);
    }
    for (const root of this.roots()) {
      const value = typeof root === "object" && root !== null ? existing(this.machine, root) : undefined;
      if (value) census.add(value, "");
    }
    for (const metatable of metatables.values()) census.add(tableValue(metatable), "");
    const running = runningMod(this.machine);
    for (const waiting of [...resumers, thread]) census.add(new TValue(THREAD, waiting), running);
    census.count(running, this.keptByHost);

    const total = [...census.bytes.values()].reduce((sum, bytes) => sum + bytes, 0);
    const [hog, bytes] = [...census.bytes].reduce((most, mod) => (mod[1] > most[1] ? mod : most));
    this.excess = total > LIMITS.retained ? { hog, bytes, total } : undefined;
    this.untilMeasure = Math.max(LIMITS.betweenMeasures, LIMITS.retained - total);
  }
}

function isOnStack({ resumers, thread }: Machine, mod: string): boolean {
  return [...resumers, thread].some((L) => {
    for (let frame: CallInfo | null = L.ci; frame !== null; frame = frame.previous) {
      if (protoOf(frame)?.chunk.mod === mod) return true;
    }
    return false;
  });
}

/** Adds up what can be reached, for the mod that holds it. */
class Census {
  readonly bytes = new Map<string, number>();
  private readonly seen = new Set<object>();
  private readonly pending: { readonly value: TValue; readonly holder: string }[] = [];

  add(root: TValue, mod: string): void {
    this.count(mod, this.reach(root, mod));
    for (let next = this.pending.pop(); next !== undefined; next = this.pending.pop()) {
      const { value } = next;
      let { holder } = next;
      if (value.type === TABLE) holder = value.value.guard?.owner ?? (holder || (value.value.maker ?? ""));
      else if (value.type === CLOSURE) holder = value.value.p.chunk.mod;
      this.count(holder, this.enter(value, holder));
    }
  }

  count(mod: string, bytes: number): void {
    this.bytes.set(mod, (this.bytes.get(mod) ?? 0) + bytes);
  }

  /** Gives the size of a string, and queues what has contents. */
  private reach(value: TValue | undefined, holder: string): number {
    if (value === undefined || typeof value.value !== "object" || value.value === null) return 0;
    if (value.type === STRING) {
      const { hash, realstring } = value.value;
      if (hash.length > SHORT_STRING && !this.isNew(value.value)) return 0;
      return SIZES.string + hash.length + (hash.length > SHORT_STRING ? (realstring?.length ?? 0) : 0);
    }
    if (this.isNew(value.value)) this.pending.push({ value, holder });
    return 0;
  }

  private enter(value: TValue, holder: string): number {
    if (value.type === TABLE) return this.enterTable(value.value, holder);
    if (value.type === THREAD) return this.enterThread(value.value, holder);
    if (value.type !== CLOSURE && value.type !== NATIVE) return 0;
    let bytes = SIZES.closure;
    if (value.type === CLOSURE && this.isNew(value.value.p.chunk)) bytes += value.value.p.chunk.size;
    for (const held of value.type === CLOSURE ? value.value.upvals : value.value.holds) {
      bytes += SIZES.upvalue + this.reach(held, holder);
    }
    return bytes;
  }

  private enterTable(table: Table, holder: string): number {
    let bytes = SIZES.table + SIZES.entry * table.strong.size;
    if (table.metatable !== null) this.reach(tableValue(table.metatable), holder);
    for (let entry = table.f; entry !== undefined; entry = entry.n) {
      bytes += this.reach(entry.key, holder) + this.reach(entry.value, holder);
    }
    // Fengari keeps removed keys for `next` until the table grows again.
    if (table.dead_count > 0) bytes += SIZES.table + SIZES.entry * table.dead_count;
    for (const key of table.dead_strong?.keys() ?? []) if (typeof key === "string") bytes += key.length;
    return bytes;
  }

  private enterThread({ stack, top }: Thread, holder: string): number {
    let bytes = SIZES.thread + SIZES.pointer * stack.length + SIZES.stackSlot * top;
    for (let at = 0; at < top; at++) bytes += this.reach(stack[at], holder);
    return bytes;
  }

  private isNew(thing: object): boolean {
    return this.seen.size < this.seen.add(thing).size;
  }
}
