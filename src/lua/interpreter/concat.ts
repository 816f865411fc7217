import { bytesOf } from "../numbers/conversion.ts";
import { slot } from "../stack.ts";
import { flat } from "../strings.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { embedder, isNumber, type Slot, store, STRING, type Thread, TString, type TValue } from "../vm.ts";
import { failOnType } from "./errors.ts";
import { callBinary } from "./metamethods.ts";

const CONCAT = new FieldCache("__concat");

/** Joins the slots from `first` to `last`, from the right, and leaves the result in `first`. */
export function concatenate(L: Thread, first: number, last: number): void {
  const { meter } = embedder;
  for (let end = last; end > first;) {
    const left = slot(L, end - 1);
    const right = slot(L, end);
    if (!isText(left) || !isText(right)) {
      // From the top, `finishOp` can tell how far it got.
      L.top = end + 1;
      store(left, callBinary(L, CONCAT, left, right) ?? failOnType(L, isText(left) ? right : left, "concatenate"));
      end--;
      continue;
    }
    let bytes = bytesOf(right)!;
    for (; end > first && isText(slot(L, end - 1)); end--) {
      const part = bytesOf(slot(L, end - 1))!;
      meter.checkLength(part.length + bytes.length);
      meter.charge(2);
      bytes = part + bytes;
    }
    meter.addString(bytes.length);
    const to: Slot = slot(L, end);
    to.type = STRING;
    to.value = new TString(flat(bytes));
  }
}

function isText(value: TValue): boolean {
  return value.type === STRING || isNumber(value);
}
