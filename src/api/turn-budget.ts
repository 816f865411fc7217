import { BUDGETS } from "../lua/limits.ts";
import type { Hook } from "../sim/content/hook.ts";

/** A hook that sets off this many events in a turn answers for the cheap handlers that they run. */
const FLOOD = 500;
/** Instructions in one call. A handler that takes more is slow by its own doing. */
const CHEAP = 10_000;

interface ModBill {
  spent: number;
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
  /** A hook or a mod has been stopped for the rest of the turn. */
  hasStopped = false;
  readonly #hooks = new Map<Hook, HookBill>();
  readonly #mods = new Map<string, ModBill>();

  billOf(hook: Hook): HookBill {
    let bill = this.#hooks.get(hook);
    if (bill === undefined) {
      let mod = this.#mods.get(hook.origin.mod);
      if (mod === undefined) this.#mods.set(hook.origin.mod, (mod = { spent: 0 }));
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
    return mod.spent > BUDGETS.turnLimit && mod.spent - instructions <= BUDGETS.turnLimit;
  }

  /** The hook that answers for what a mod has spent. */
  culprit(mod: string): HookBill | undefined {
    const bills = [...this.#hooks.values()];
    const [greediest] = bills.filter(({ hook }) => hook.origin.mod === mod).sort((a, b) => b.spent - a.spent);
    if (greediest === undefined || greediest.spent > CHEAP * greediest.calls) return greediest;
    const [flooder] = bills.filter(({ events }) => events >= FLOOD).sort((a, b) => b.events - a.events);
    return flooder ?? greediest;
  }
}

export function isStopped(bill: HookBill): boolean {
  return bill.isStopped || bill.mod.spent > BUDGETS.turnLimit;
}
