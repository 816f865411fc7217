import { Mistake } from "../../protocol/problem.ts";
import { kindOf } from "../interpreter/errors.ts";
import { charge } from "../meter.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { callValue } from "../stack.ts";
import { encode } from "../strings.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { metafield } from "../tables/fields.ts";
import { BOOLEAN, HANDLE, NIL, type Thread, type TValue } from "../vm.ts";

export const TOSTRING = new FieldCache("__tostring");

/** Any value, as `tostring` gives it. In bytes. */
export function show(L: Thread, value: TValue): string {
  const custom = metafield(value, TOSTRING);
  const bytes = bytesOf(custom === undefined ? value : callValue(L, custom, value));
  if (bytes !== undefined) return bytes;
  if (custom !== undefined) throw new Mistake("'__tostring' must return a string");
  if (value.type === NIL) return "nil";
  if (value.type === BOOLEAN) return String(value.value);
  charge(30);
  if (value.type === HANDLE) return encode(value.value.kind.handles.describe(value.value.host));
  return `${kindOf(value)}: 0x${address(L, value).toString(16).padStart(8, "0")}`;
}

/** A true address would differ after a reload, so things are numbered as each call from the host first shows them. */
function address({ l_G: { machine } }: Thread, { value }: TValue): number {
  const addresses = (machine.addresses ??= new Map<unknown, number>());
  if (!addresses.has(value)) addresses.set(value, addresses.size + 1);
  return addresses.get(value) ?? 0;
}
