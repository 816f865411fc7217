import { needSlots, push, slot } from "../stack.ts";
import type { FieldCache } from "../tables/field-cache.ts";
import { metafield } from "../tables/fields.ts";
import { embedder, ldo, RUNS_LUA, type Thread, type TValue } from "../vm.ts";

const METAMETHOD_COST = 6;

/** Gives the slot of its first result, which the next push overwrites. It may yield if an instruction called it. */
export function callMetamethod(L: Thread, handler: TValue, a: TValue, b: TValue, c?: TValue): TValue {
  embedder.meter.charge(METAMETHOD_COST);
  needSlots(L, 4);
  const at = L.top;
  push(L, handler);
  push(L, a);
  push(L, b);
  if (c !== undefined) push(L, c);
  if (L.ci.callstatus & RUNS_LUA) ldo.luaD_call(L, at, 1);
  else ldo.luaD_callnoyield(L, at, 1);
  return slot(L, (L.top = at));
}

/** Asks the first operand, and then the second. Nothing if neither has the metamethod. */
export function callBinary(L: Thread, event: FieldCache, a: TValue, b: TValue): TValue | undefined {
  const handler = metafield(a, event) ?? metafield(b, event);
  return handler === undefined ? undefined : callMetamethod(L, handler, a, b);
}
