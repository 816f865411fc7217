import { protoOf } from "./frames.ts";
import { SIZES } from "./limits.ts";
import { clearAbove } from "./stack.ts";
import type { TableCells } from "./tables/cells.ts";
import { Table } from "./tables/table.ts";
import {
  CLOSURE,
  Closure,
  FLOAT,
  LONG,
  NATIVE,
  type Native,
  NIL,
  STRING,
  TABLE,
  THREAD,
  Thread,
  type TString,
  type TValue,
} from "./vm.ts";

/** A string this short is counted wherever it is used, which is quicker than remembering it. */
const SHORT_STRING = 64;

type Container = Table | Closure | Native | Thread;

/** Adds up what can be reached, for the mod that holds it. */
export class Census {
  readonly bytes = new Map<string, number>();
  private readonly seen = new Set<object>();
  private readonly pending: Container[] = [];
  private readonly withRemovedKeys: Table[] = [];
  private readonly holders: string[] = [];

  add(root: TValue, mod: string): void {
    this.count(mod, this.reach(root.type, root.value, mod));
    for (let next = this.pending.pop(); next !== undefined; next = this.pending.pop()) {
      let holder = this.holders.pop() ?? "";
      if (next instanceof Table) holder = (next.guard?.owner ?? "") || holder || (next.maker ?? "");
      else if (next instanceof Closure) holder = next.p.chunk.mod;
      this.count(holder, this.enter(next, holder));
    }
  }

  /** A table keeps a removed key for `next`. Once all is reached, one that nothing else leads to can go. */
  dropRemovedKeys(): void {
    for (const table of this.withRemovedKeys) {
      const { keys, end } = table.shape;
      for (let at = 0; at < end; at += 2) {
        if (table.values[at] === NIL && isHeavy(keys, at) && !this.seen.has(keys[at + 1] as object))
          table.shape.forget(at);
      }
    }
  }

  has(table: Table): boolean {
    return this.seen.has(table);
  }

  count(mod: string, bytes: number): void {
    this.bytes.set(mod, (this.bytes.get(mod) ?? 0) + bytes);
  }

  /** Gives the size of a string or a number, and queues what has contents. */
  private reach(type: unknown, payload: unknown, holder: string): number {
    if (type === FLOAT || type === LONG) return SIZES.boxedNumber;
    if (type === STRING) {
      const { hash, realstring } = payload as TString;
      if (hash.length > SHORT_STRING && !this.isNew(payload as TString)) return 0;
      return SIZES.string + hash.length + (hash.length > SHORT_STRING ? (realstring?.length ?? 0) : 0);
    }
    if (isContainer(type) && this.isNew(payload as object)) {
      this.pending.push(payload as Container);
      this.holders.push(holder);
    }
    return 0;
  }

  private enter(container: Container, holder: string): number {
    if (container instanceof Table) return this.enterTable(container, holder);
    if (container instanceof Thread) return this.enterThread(container, holder);
    let bytes = SIZES.closure;
    if (container instanceof Closure && this.isNew(container.p.chunk)) bytes += container.p.chunk.size;
    for (const { type, value } of container instanceof Closure ? container.upvals : container.holds) {
      bytes += SIZES.upvalue + this.reach(type, value, holder);
    }
    return bytes;
  }

  private enterTable(table: Table, holder: string): number {
    table.shrink();
    const { shape, metatable, source } = table;
    if (metatable !== null) this.reach(TABLE, metatable, holder);
    let bytes = SIZES.table + this.enterCells(table.list, holder) + this.enterCells(table.values, holder);
    // Shared shapes are few, and so are not counted.
    if (shape.tree === undefined) bytes += SIZES.ownShape + this.enterKeys(table, holder);
    if (source !== undefined) bytes += SIZES.table + SIZES.origin * (source.origins?.size ?? 0);
    for (const key of source?.origins?.keys() ?? []) if (typeof key === "string") bytes += key.length;
    return bytes;
  }

  private enterKeys(table: Table, holder: string): number {
    const { keys, end } = table.shape;
    if (table.removed > 0) this.withRemovedKeys.push(table);
    let bytes = SIZES.ownKey * (end >> 1);
    for (let at = 0; at < end; at += 2) {
      if (table.values[at] !== NIL || !isHeavy(keys, at)) bytes += this.reach(keys[at], keys[at + 1], holder);
    }
    return bytes;
  }

  private enterCells(cells: TableCells, holder: string): number {
    if (cells.length === 0) return 0;
    let bytes = SIZES.array + (cells.length > 16 ? SIZES.item : SIZES.cell) * (cells.length >> 1);
    for (let at = 0; at < cells.length; at += 2) bytes += this.reach(cells[at], cells[at + 1], holder);
    return bytes;
  }

  private enterThread(thread: Thread, holder: string): number {
    const { stack, top, ci } = thread;
    const used = Math.min(stack.length, protoOf(ci) === undefined ? top : Math.max(top, ci.top));
    clearAbove(thread, used);
    let bytes = SIZES.thread + SIZES.stackSlot * stack.length;
    for (let frame = thread.base_ci.next; frame !== null; frame = frame.next) bytes += SIZES.frame;
    for (let at = 0; at < used; at++) bytes += this.reach(stack[at]!.type, stack[at]!.value, holder);
    return bytes;
  }

  private isNew(thing: object): boolean {
    return this.seen.size < this.seen.add(thing).size;
  }
}

function isContainer(type: unknown): boolean {
  return type === TABLE || type === CLOSURE || type === NATIVE || type === THREAD;
}

function isHeavy(cells: TableCells, at: number): boolean {
  return cells[at] === STRING ? (cells[at + 1] as TString).hash.length > SHORT_STRING : isContainer(cells[at]);
}
