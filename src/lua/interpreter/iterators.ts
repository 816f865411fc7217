import { argument, checkAny, checkLong, checkTable } from "../library/arguments.ts";
import { add } from "../numbers/integers.ts";
import { push, slot } from "../stack.ts";
import { next } from "../tables/traversal.ts";
import { integer, Native, NIL, nil } from "../vm.ts";
import { indexed } from "./indexing.ts";

// The interpreter recognises these two, and steps a `for` over a table without calling them.

export const NEXT = new Native("next", (L) => {
  if (!next(checkTable(L, 1), argument(L, 2), slot(L, L.top), slot(L, L.top + 1), true)) return push(L, nil());
  L.top += 2;
  return 2;
});

export const NEXT_ITEM = new Native("ipairs", (L) => {
  const index = integer(add(checkLong(L, 2), 1));
  const item = indexed(L, checkAny(L, 1), index);
  return item.type === NIL ? push(L, item) : push(L, index) + push(L, item);
});
