import { Mistake } from "../../protocol/problem.ts";
import { lessThan } from "../interpreter/comparison.ts";
import { charge } from "../meter.ts";
import { push, slot } from "../stack.ts";
import { isFalse, ldo, type Thread, type TValue } from "../vm.ts";

/** Stable, and the same comparisons everywhere, which JavaScript's own sort does not promise. */
export function mergeSort(L: Thread, items: TValue[], order: TValue | undefined): void {
  const left = items.slice(0, items.length >> 1);
  let wasRefused = false;
  const sort = (start: number, end: number): void => {
    const count = (end - start) >> 1;
    if (count === 0) return;
    sort(start, start + count);
    sort(start + count, end);
    charge(2 * (end - start));
    for (let n = 0; n < count; n++) left[n] = items[start + n]!;
    for (let taken = 0, right = start + count, to = start; taken < count; to++) {
      if (right < end && precedes(L, order, items[right]!, left[taken]!)) items[to] = items[right++]!;
      else {
        wasRefused ||= right < end;
        items[to] = left[taken++]!;
      }
    }
  };
  sort(0, items.length);
  // Lua's own sort finds only some invalid orders. It is sure to find one that is always true, from four items up.
  if (!wasRefused && items.length > 3 && items.every((item) => precedes(L, order, items.at(-1)!, item)))
    throw new Mistake("invalid order function for sorting");
}

function precedes(L: Thread, order: TValue | undefined, a: TValue, b: TValue): boolean {
  if (order === undefined) return lessThan(L, a, b);
  charge(4);
  const at = L.top;
  push(L, order);
  push(L, a);
  push(L, b);
  ldo.luaD_callnoyield(L, at, 1);
  return !isFalse(slot(L, (L.top = at)));
}
