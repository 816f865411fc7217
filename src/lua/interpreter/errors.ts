import { positionOf, protoOf } from "../frames.ts";
import { raise } from "../stack.ts";
import { stringValue } from "../strings.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { metafield } from "../tables/fields.ts";
import { CLOSURE, ldebug, lstring, type Naming, STRING, type Thread, type TValue, typeName } from "../vm.ts";

const NAME = new FieldCache("__name");
const LONGEST_NAME = 200;

/** Raises an error of the interpreter's own, at the running line. `message` is in bytes. */
export function fail(L: Thread, message: string): never {
  return raise(L, stringValue(positionOf(L.ci) + message));
}

/** `operand` is the very slot, by which its variable is found. */
export function failOnType(L: Thread, operand: TValue, attempt: string): never {
  return fail(L, `attempt to ${attempt} a ${kindOf(operand)} value${variableOf(L, operand)}`);
}

/** Its type, or the name that its metatable gives. */
export function kindOf(value: TValue): string {
  const name = metafield(value, NAME);
  return name?.type === STRING ? name.value.hash.slice(0, LONGEST_NAME) : typeName(value);
}

/** Such as ` (local 'hp')`, or nothing. */
export function variableOf({ ci, stack }: Thread, operand: TValue): string {
  const proto = protoOf(ci);
  if (proto === undefined || ci.func.type !== CLOSURE) return "";
  const upvalue = proto.upvalues[ci.func.value.upvals.indexOf(operand)];
  if (upvalue !== undefined) return ` (upvalue '${upvalue.name.hash.slice(0, LONGEST_NAME)}')`;
  const register = stack.slice(ci.l_base, ci.top).indexOf(operand);
  const found = register < 0 ? undefined : readNaming(ldebug.getobjname(proto, ci.l_savedpc - 1, register));
  return found === undefined ? "" : ` (${found.kind} '${found.name}')`;
}

/** In bytes. */
export function readNaming(naming: Naming): { kind: string; name: string } | undefined {
  if (naming === null) return undefined;
  // Lua's messages end a constant at its first zero.
  const name = lstring.luaS_hash(naming.name.subarray(0, LONGEST_NAME)).split("\0")[0]!;
  return { kind: lstring.luaS_hash(naming.funcname), name };
}
