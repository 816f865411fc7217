import { MOD_ROOTS } from "./baseline/address.ts";
import { Census } from "./census.ts";
import { existing } from "./crossing.ts";
import { protoOf, runningMod } from "./frames.ts";
import { LUA_LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { Exhausted } from "./meter.ts";
import { clearAbove } from "./stack.ts";
import type { LuaValue } from "./values.ts";
import { type CallInfo, tableValue, THREAD, TValue } from "./vm.ts";

/** Once the limit is passed by this much, no mod may allocate: the one at fault may be working through others. */
const HARD_LIMIT = 1.5 * LUA_LIMITS.retained;

/** Measures what Lua keeps, whenever enough has been allocated that it could be too much. */
export class RetainedMemory {
  roots: () => Iterable<LuaValue> = () => [];
  /** What the host has said that it keeps for the running call. */
  keptByHost = 0;
  /** The last measure, while it is over the limit. `hog` is the mod that keeps the most. */
  private excess: { readonly hog: string; readonly bytes: number; readonly total: number } | undefined;
  private untilMeasure = 0;
  private hasMeasured = false;

  constructor(private readonly machine: Machine) {}

  /** The meter's allowance has run out. */
  check(): void {
    const { machine } = this;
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
      const limit = `all mods together may keep ${LUA_LIMITS.retained >> 20} MB`;
      throw new Exhausted(
        `out of memory: "${hog}" keeps ${bytes >> 20} MB, and ${limit}. Look for a table that only grows.`,
      );
    }
  }

  /** The host's call has ended. Values that it left in the stack must not count against the next. */
  endCall(): void {
    this.keptByHost = 0;
    if (this.hasMeasured || this.excess !== undefined) clearAbove(this.machine.main, this.machine.main.top);
    this.hasMeasured = false;
  }

  private measure(): void {
    this.hasMeasured = true;
    const census = new Census();
    const { environments, metatables, resumers, thread } = this.machine;
    for (const [id, environment] of environments) {
      for (const root of MOD_ROOTS) census.add(tableValue(environment[root]), id);
    }
    for (const root of this.roots()) {
      const value = typeof root === "object" && root !== null ? existing(this.machine, root) : undefined;
      if (value) census.add(value, "");
    }
    for (const metatable of metatables.values()) census.add(tableValue(metatable), "");
    const running = runningMod(this.machine);
    for (const waiting of [...resumers, thread]) census.add(new TValue(THREAD, waiting), running);
    census.count(running, this.keptByHost);
    census.dropRemovedKeys();
    this.machine.frozen.keepOnly((table) => census.has(table));

    const total = [...census.bytes.values()].reduce((sum, bytes) => sum + bytes, 0);
    const [hog, bytes] = [...census.bytes].reduce((most, mod) => (mod[1] > most[1] ? mod : most));
    this.excess = total > LUA_LIMITS.retained ? { hog, bytes, total } : undefined;
    this.untilMeasure = Math.max(LUA_LIMITS.betweenMeasures, LUA_LIMITS.retained - total);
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
