import type { Machine } from "../machine.ts";
import { type CallInfo, NATIVE, RUNS_LUA, type Thread } from "../vm.ts";
import type { Table } from "./table.ts";

/** The search is not charged, so it must be short. No loop's body reaches its table through more calls. */
const MOST_FRAMES = 16;

/** Whether a running `for` goes over `pairs(table)`. */
export function isLoopedOver({ thread, resumers }: Machine, table: Table): boolean {
  let left = MOST_FRAMES;
  let L: Thread | undefined = thread;
  for (let outer = resumers.length; L !== undefined && left > 0; L = outer > 0 ? resumers[--outer] : undefined) {
    for (let frame: CallInfo | null = L.ci; frame !== null && left-- > 0; frame = frame.previous) {
      if (!(frame.callstatus & RUNS_LUA)) continue;
      for (const { first, last, register } of frame.l_code[0]!.loops) {
        if (frame.l_savedpc < first || frame.l_savedpc > last) continue;
        const at = frame.l_base + register;
        const iterator = L.stack[at]!;
        if (L.stack[at + 1]!.value === table && iterator.type === NATIVE && iterator.value.name === "next") return true;
      }
    }
  }
  return false;
}
