import { Mistake } from "../../protocol/problem.ts";
import { frameAt, positionOf, runningMod } from "../frames.ts";
import { assertWritable, spreadSeal } from "../guards.ts";
import { rawEquals } from "../interpreter/comparison.ts";
import { rawAssign } from "../interpreter/indexing.ts";
import { NEXT, NEXT_ITEM } from "../interpreter/iterators.ts";
import { handleIterator } from "../key-iterator.ts";
import { charge } from "../meter.ts";
import { toNumber } from "../numbers/conversion.ts";
import { add, type Integer, multiply, subtract } from "../numbers/integers.ts";
import { push, raise, slot } from "../stack.ts";
import { stringValue, textValue } from "../strings.ts";
import { FieldCache } from "../tables/field-cache.ts";
import { metafield } from "../tables/fields.ts";
import {
  ALL_RESULTS,
  boolean,
  copy,
  float,
  HANDLE,
  integer,
  isFalse,
  lapi,
  ldo,
  NATIVE,
  NIL,
  nil,
  OK,
  store,
  STRING,
  TABLE,
  tableValue,
  type Thread,
  TValue,
  typeName,
  YIELDED,
} from "../vm.ts";
import {
  argument,
  argumentCount,
  badArgument,
  checkAny,
  checkFunction,
  checkInteger,
  checkString,
  checkTable,
  invalidOption,
  isAbsent,
  type LuaLibrary,
  natives,
  pushString,
  wrongType,
} from "./arguments.ts";
import { show } from "./tostring.ts";

const PAIRS = new FieldCache("__pairs");
const IPAIRS = new FieldCache("__ipairs");
const METATABLE = new FieldCache("__metatable");

export const BASE: LuaLibrary = {
  next: new TValue(NATIVE, NEXT),
  ...natives({
    assert(L) {
      if (!isFalse(checkAny(L, 1))) return argumentCount(L);
      return raiseAt(L, argumentCount(L) > 1 ? argument(L, 2) : textValue("assertion failed!"), 1);
    },
    collectgarbage,
    error: (L) => raiseAt(L, argument(L, 1), checkInteger(L, 2, 1)),
    getmetatable: (L) => push(L, visibleMetatable(L, checkAny(L, 1))),
    ipairs: (L) => {
      const list = checkAny(L, 1);
      const custom = metafield(list, IPAIRS);
      if (custom !== undefined) return customIterator(L, custom, list);
      if (list.type !== TABLE && list.type !== HANDLE && list.type !== STRING) throw wrongType(L, 1, "table");
      return push(L, new TValue(NATIVE, NEXT_ITEM)) + push(L, list) + push(L, integer(0));
    },
    pairs,
    pcall(L) {
      checkAny(L, 1);
      return protect(L, 1, 0);
    },
    rawequal: (L) => push(L, boolean(rawEquals(checkAny(L, 1), checkAny(L, 2)))),
    rawget: (L) => push(L, checkTable(L, 1).get(checkAny(L, 2))),
    rawlen(L) {
      const value = argument(L, 1);
      if (value.type !== TABLE && value.type !== STRING) throw badArgument(L, 1, "table or string expected");
      return push(L, integer(value.type === TABLE ? value.value.length() : value.value.hash.length));
    },
    rawset(L) {
      const table = checkTable(L, 1);
      rawAssign(L, table, checkAny(L, 2), checkAny(L, 3));
      return push(L, tableValue(table));
    },
    select(L) {
      const count = argumentCount(L) - 1;
      const selector = argument(L, 1);
      if (selector.type === STRING && selector.value.hash.startsWith("#")) return push(L, integer(count));
      const index = checkInteger(L, 1);
      if (index === 0 || index < -count) throw badArgument(L, 1, "index out of range");
      return index < 0 ? -index : Math.max(0, count - index + 1);
    },
    setmetatable,
    tonumber: (L) => push(L, isAbsent(L, 2) ? (toNumber(checkAny(L, 1)) ?? nil()) : toIntegerInBase(L)),
    tostring: (L) =>
      checkAny(L, 1).type === STRING ? push(L, argument(L, 1)) : pushString(L, show(L, argument(L, 1))),
    type: (L) => push(L, textValue(typeName(checkAny(L, 1)))),
    xpcall(L) {
      const fn = copy(argument(L, 1));
      const handler = checkFunction(L, 2);
      store(argument(L, 1), handler);
      store(handler, fn);
      return protect(L, 2, 1);
    },
  }),
};

/** A string gains the position of the call that is `level` calls out from the running native. */
export function raiseAt(L: Thread, error: TValue, level: number): never {
  if (error.type !== STRING || level <= 0) return raise(L, error);
  return raise(L, stringValue(positionOf(frameAt(L, level)) + error.value.hash));
}

/** Calls the argument at `callee` with those after it, behind a `true` that will be the first result. */
function protect(L: Thread, callee: number, handler: number): number {
  const at = L.ci.funcOff + callee;
  for (let from = L.top++; from > at; from--) store(slot(L, from), slot(L, from - 1));
  store(slot(L, at), boolean(true));
  charge(12 + ((L.top - at) >> 1));
  return finishProtected(L, lapi.lua_pcallk(L, L.top - at - 2, ALL_RESULTS, handler, callee, finishProtected), callee);
}

export function finishProtected(L: Thread, status: number, first: number): number {
  if (status !== OK && status !== YIELDED) store(slot(L, L.ci.funcOff + first), boolean(false));
  return argumentCount(L) - first + 1;
}

function pairs(L: Thread): number {
  const value = checkAny(L, 1);
  if (value.type === HANDLE) return push(L, handleIterator(L, value.value));
  const custom = metafield(value, PAIRS);
  if (custom !== undefined) return customIterator(L, custom, value);
  return push(L, new TValue(NATIVE, NEXT)) + push(L, tableValue(checkTable(L, 1))) + push(L, nil());
}

function customIterator(L: Thread, metamethod: TValue, value: TValue): number {
  push(L, metamethod);
  push(L, value);
  ldo.luaD_callnoyield(L, L.top - 2, 3);
  return 3;
}

function visibleMetatable({ l_G: { machine } }: Thread, value: TValue): TValue {
  const shield = metafield(value, METATABLE);
  if (shield !== undefined) return copy(shield);
  const environment = value.type === STRING ? machine.environments.get(runningMod(machine)) : undefined;
  const metatable = value.type === TABLE ? value.value.metatable : environment?.stringMetatable;
  return metatable ? tableValue(metatable) : nil();
}

function setmetatable(L: Thread): number {
  const table = checkTable(L, 1);
  const metatable = argument(L, 2);
  if (metatable.type !== TABLE && (metatable.type !== NIL || argumentCount(L) < 2)) {
    throw badArgument(L, 2, "nil or table expected");
  }
  if (metafield(argument(L, 1), METATABLE)) throw new Mistake("cannot change a protected metatable");
  assertWritable(L.l_G.machine, table);
  table.touch();
  table.metatable = metatable.value;
  spreadSeal(L.l_G.machine, table, metatable);
  return push(L, tableValue(table));
}

/** JavaScript collects the garbage. A true count would differ after a reload. */
function collectgarbage(L: Thread): number {
  const option = checkString(L, 1, "collect");
  if (option === "count") return push(L, float(0));
  if (option === "step" || option === "isrunning") return push(L, boolean(true));
  if (!["collect", "stop", "restart", "setpause", "setstepmul"].includes(option)) throw invalidOption(L, 1, option);
  return push(L, integer(0));
}

function toIntegerInBase(L: Thread): TValue {
  const numeral = argument(L, 1);
  const base = checkInteger(L, 2);
  if (numeral.type !== STRING) throw wrongType(L, 1, "string");
  if (base < 2 || base > 36) throw badArgument(L, 2, "base out of range");
  charge(10 + 6 * numeral.value.hash.length);
  const [, sign, digits] = /^[\t-\r ]*([+-]?)([\da-z]+)[\t-\r ]*$/i.exec(numeral.value.hash) ?? [];
  if (digits === undefined) return nil();
  let total: Integer = 0;
  for (const character of digits) {
    const digit = parseInt(character, base);
    if (Number.isNaN(digit)) return nil();
    total = add(multiply(total, base), digit);
  }
  return integer(sign === "-" ? subtract(0, total) : total);
}
