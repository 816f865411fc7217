import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { floatText } from "../numerals.ts";
import { encode } from "../strings.ts";
import { metafield } from "../tables.ts";
import { BOOLEAN, callValue, FLOAT, HANDLE, INTEGER, NIL, STRING, type Thread, type TValue, typeName } from "../vm.ts";

/** A string's bytes or a number's, as `..` takes them. */
export function bytesOf(value: TValue): string | undefined {
  if (value.type === STRING) return value.value.hash;
  if (value.type === INTEGER) return String(value.value);
  return value.type === FLOAT ? floatText(value.value) : undefined;
}

/** Any value, as `tostring` gives it. In bytes. */
export function show(L: Thread, value: TValue): string {
  const custom = metafield(value, "__tostring");
  const bytes = bytesOf(custom === undefined ? value : callValue(L, custom, value));
  if (bytes !== undefined) return bytes;
  if (custom !== undefined) throw new Mistake("'__tostring' must return a string");
  if (value.type === NIL) return "nil";
  if (value.type === BOOLEAN) return String(value.value);
  charge(30);
  if (value.type === HANDLE) return encode(value.value.kind.handles.describe(value.value.host));
  const name = metafield(value, "__name");
  return `${name?.type === STRING ? name.value.hash : typeName(value)}: 0x${address(L, value).toString(16).padStart(8, "0")}`;
}

/** A true address would differ after a reload, so things are numbered as each call from the host first shows them. */
function address({ l_G: { machine } }: Thread, { value }: TValue): number {
  const addresses = (machine.addresses ??= new Map<unknown, number>());
  if (!addresses.has(value)) addresses.set(value, addresses.size + 1);
  return addresses.get(value) ?? 0;
}
