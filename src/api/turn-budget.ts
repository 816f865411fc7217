import { BUDGETS } from "../lua/limits.ts";
import type { Hook } from "../schema/hook.ts";

/** A hook that raises this many events in a turn is blamed for the cheap handlers that they run. */
const FLOOD = 500;
/** Instructions in one call. A handler that takes more is slow by its own doing. */
const CHEAP = 20_000;

interface ModBill {
  spent: number;
  /** What it may spend before another of its hooks is stopped. */
  limit: number;
}

/** What one hook has done in a turn. */
export interface HookBill {
  readonly hook: Hook;
  readonly mod: ModBill;
  calls: number;
  spent: number;
  events: number;
  isStopped: boolean;
}

/** What each mod has spent in the present turn. Each has a budget of its own, so that none can use up another's. */
export class TurnBudget {
  /** By all mods. */
  spent = 0;
  /** The first mod that went past its budget. */
  overspender: string | undefined;
  /** A hook has been stopped for the rest of the turn. */
  hasStopped = false;
  readonly #hooks = new Map<Hook, HookBill>();
  readonly #mods = new Map<string, ModBill>();

  billOf(hook: Hook): HookBill {
    let bill = this.#hooks.get(hook);
    if (bill === undefined) {
      let mod = this.#mods.get(hook.origin.mod);
      if (mod === undefined) this.#mods.set(hook.origin.mod, (mod = { spent: 0, limit: BUDGETS.turnLimit }));
      this.#hooks.set(hook, (bill = { hook, mod, calls: 0, spent: 0, events: 0, isStopped: false }));
    }
    return bill;
  }

  /** True when this is the charge that takes the hook's mod past its limit. */
  charge(bill: HookBill, instructions: number): boolean {
    const { mod } = bill;
    this.spent += instructions;
    bill.spent += instructions;
    mod.spent += instructions;
    if (mod.spent <= BUDGETS.turn) return false;
    this.overspender ??= bill.hook.origin.mod;
    if (mod.spent <= mod.limit) return false;
    mod.limit = mod.spent + BUDGETS.turn;
    return true;
  }

  stop(bill: HookBill): void {
    bill.isStopped = this.hasStopped = true;
  }

  /** The mod's other hooks go on, so that one slow handler costs no other its events. */
  stopGreediest(mod: string): void {
    const greediest = this.#greediest(mod);
    if (greediest !== undefined) this.stop(greediest);
  }

  #greediest(mod: string): HookBill | undefined {
    const running = [...this.#hooks.values()].filter((bill) => bill.hook.origin.mod === mod && !bill.isStopped);
    return running.sort((a, b) => b.spent - a.spent)[0];
  }

  /** The hook to blame for what a mod has spent. */
  culprit(mod: string): HookBill | undefined {
    const bills = [...this.#hooks.values()];
    const greediest = this.#greediest(mod);
    if (greediest === undefined || greediest.spent > CHEAP * greediest.calls) return greediest;
    const [flooder] = bills.filter(({ events }) => events >= FLOOD).sort((a, b) => b.events - a.events);
    return flooder ?? greediest;
  }
}

/** A mod with very many hooks is stopped whole at twice the limit. */
export function isStopped(bill: HookBill): boolean {
  return bill.isStopped || bill.mod.spent > 2 * BUDGETS.turnLimit;
}
