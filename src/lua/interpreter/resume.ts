import { protoOf } from "../frames.ts";
import { slot } from "../stack.ts";
import { isFalse, NEGATES, store, type Thread } from "../vm.ts";
import { concatenate } from "./concat.ts";
import { OP } from "./instruction.ts";

/** Completes the instruction that a yield interrupted, now that its metamethod has returned to the top of the stack. */
export function finishOp(L: Thread): void {
  const { ci } = L;
  const { opcode, A, B } = protoOf(ci)!.code[ci.l_savedpc - 1]!;
  const result = slot(L, L.top - 1);
  if (opcode === OP.EQ || opcode === OP.LT || opcode === OP.LE) {
    const holds = isFalse(result) === ((ci.callstatus & NEGATES) !== 0);
    ci.callstatus &= ~NEGATES;
    // Past the jump.
    if (holds !== (A !== 0)) ci.l_savedpc++;
  } else if (opcode === OP.CONCAT) {
    const left = L.top - 3;
    store(slot(L, left), result);
    concatenate(L, ci.l_base + B, left);
    store(slot(L, ci.l_base + A), slot(L, ci.l_base + B));
  } else if (opcode === OP.GETTABUP || opcode === OP.GETTABLE || (opcode >= OP.SELF && opcode <= OP.LEN)) {
    store(slot(L, ci.l_base + A), result);
  }
}
