import { LUA_LIMITS, SIZES } from "./limits.ts";
import { embedder } from "./vm.ts";

/** A budget ran out. It is no Lua error, so it passes every `pcall` on its way to the host's call. */
export class Exhausted extends Error {}

/** The largest integer that every engine keeps unboxed. */
const MOST_FUEL = (1 << 30) - 1;

let callCount = 0;

/** Counts the work and the memory of one sandbox. No charge may depend on a cache, or a reload would change a game. */
export class Meter {
  /** Instructions left to the innermost call. The interpreter counts it down. */
  fuel = 0;
  /** Bytes to go until `measure` is asked. */
  allowance: number = LUA_LIMITS.betweenMeasures;
  /** The calls that are running. */
  depth = 0;
  /** Numbers the running call from the host, the outermost if they nest. */
  calls = -1;
  /** What `spent` will be when the fuel is gone. */
  private horizon = 0;
  private granted = 0;
  private readonly outer: number[] = [];

  constructor(private readonly measure: () => void) {}

  get spent(): number {
    return this.depth === 0 ? this.horizon : this.horizon - Math.max(this.fuel, 0);
  }

  /** A call that is `apart` takes nothing from the budget of the one that it runs within. */
  enter(budget: number, apart: boolean): void {
    let most = MOST_FUEL;
    if (this.depth++ === 0) this.calls = ++callCount;
    else {
      const left = Math.max(this.fuel, 0);
      this.outer.push(apart ? left : this.horizon, this.granted);
      this.horizon -= left;
      if (!apart) most = left;
    }
    this.fuel = this.granted = budget >= most ? most : budget > 0 ? budget | 0 : 0;
    this.horizon += this.granted;
  }

  leave(apart: boolean): void {
    if (this.fuel > 0) this.horizon -= this.fuel;
    this.fuel = 0;
    if (--this.depth === 0) return;
    const spent = this.horizon;
    this.granted = this.outer.pop() ?? 0;
    const kept = this.outer.pop() ?? 0;
    this.horizon = apart ? spent + kept : Math.max(spent, kept);
    this.fuel = (this.horizon - spent) | 0;
  }

  charge(instructions: number): void {
    if (instructions > this.fuel) this.runOut();
    else this.fuel -= instructions | 0;
  }

  /** A small charge that cannot throw. The next run of code, or the next `charge`, finds out if it was too much. */
  owe(instructions: number): void {
    this.fuel = instructions > this.fuel ? -1 : this.fuel - instructions;
  }

  runOut(): void {
    if (this.depth === 0) return;
    this.fuel = 0;
    const budget = String(this.granted).replace(/\B(?=(\d{3})+$)/g, ",");
    throw new Exhausted(`ran too long: the budget of ${budget} instructions is spent. Look for an endless loop.`);
  }

  /** Counts bytes towards the next measure of retained memory, at no cost in instructions. */
  hold(bytes: number): void {
    if ((this.allowance -= bytes) >= 0) return;
    if (this.depth > 0) this.measure();
    else this.allowance = Math.max(this.allowance, -LUA_LIMITS.retained);
  }

  /** Like `hold`, for the middle of a change that must not stop half made. The next `hold` finds out. */
  note(bytes: number): void {
    if (this.depth > 0) this.allowance -= bytes;
  }

  allocate(bytes: number): void {
    this.charge(bytes / 8);
    this.hold(bytes);
  }

  addString(length: number): void {
    this.checkLength(length);
    this.charge(6 + (length >> 4));
    this.hold(SIZES.string + length);
  }

  checkLength(length: number): void {
    if (length <= LUA_LIMITS.string || this.depth === 0) return;
    throw new Exhausted(`out of memory: a string cannot be longer than ${LUA_LIMITS.string >> 20} MB`);
  }

  /** The patched Fengari calls it when an error unwinds. It bills a JavaScript exception and a search of the stack. */
  unwind(slots: number, nativeCalls: number): void {
    this.charge(500 + 4 * slots + 200 * nativeCalls);
  }
}

/** Stands in between calls, and lets everything pass. */
const idle = new Meter(() => undefined);
embedder.meter = idle;

export function charge(instructions: number): void {
  embedder.meter.charge(instructions);
}

/** For work that a cache may skip. */
export function unmetered<Result>(work: () => Result): Result {
  const running = embedder.meter;
  embedder.meter = idle;
  try {
    return work();
  } finally {
    embedder.meter = running;
  }
}
