import { Mistake } from "../../protocol/problem.ts";
import { positionOf, runningMod } from "../frames.ts";
import { assertWritable, spreadSeal, write } from "../guards.ts";
import { handleIterator } from "../classes.ts";
import { charge } from "../meter.ts";
import { stringValue, textValue } from "../strings.ts";
import { metafield } from "../tables.ts";
import {
  ALL_RESULTS,
  boolean,
  type CallInfo,
  copy,
  FLOAT,
  float,
  HANDLE,
  INTEGER,
  integer,
  lapi,
  ldo,
  lobject,
  ltable,
  lvm,
  nativeValue,
  NIL,
  nil,
  OK,
  push,
  raise,
  slot,
  STRING,
  TABLE,
  tableValue,
  type Thread,
  type TValue,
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
  type Library,
  natives,
  pushString,
  wrongType,
} from "./arguments.ts";
import { show } from "./tostring.ts";

const NEXT = nativeValue("next", (L) => {
  const table = checkTable(L, 1);
  push(L, copy(argument(L, 2)));
  push(L, nil());
  return ltable.luaH_next(L, table, L.top - 2) ? 2 : 1;
});

const NEXT_ITEM = nativeValue("ipairs", (L) => {
  const index = integer(checkInteger(L, 2) + 1);
  push(L, index);
  push(L, nil());
  lvm.luaV_gettable(L, argument(L, 1), index, L.top - 1);
  return slot(L, L.top - 1).type === NIL ? 1 : 2;
});

export const BASE: Library = {
  next: NEXT,
  ...natives({
    assert(L) {
      if (!checkAny(L, 1).l_isfalse()) return argumentCount(L);
      return raise(L, argumentCount(L) > 1 ? argument(L, 2) : textValue("assertion failed!"));
    },
    collectgarbage,
    error(L) {
      const error = argument(L, 1);
      const level = checkInteger(L, 2, 1);
      if (error.type !== STRING || level <= 0) return raise(L, error);
      let frame: CallInfo | null = L.ci;
      for (let up = 0; up < level && frame !== null; up++) frame = frame.previous;
      return raise(L, stringValue(positionOf(frame) + error.value.hash));
    },
    getmetatable: (L) => push(L, visibleMetatable(L, checkAny(L, 1))),
    ipairs: (L) => {
      const list = checkAny(L, 1);
      if (list.type !== TABLE && list.type !== HANDLE && list.type !== STRING) throw wrongType(L, 1, "table");
      return push(L, copy(NEXT_ITEM)) + push(L, copy(list)) + push(L, integer(0));
    },
    pairs,
    pcall(L) {
      checkAny(L, 1);
      return protect(L, 1, 0);
    },
    rawequal: (L) => push(L, boolean(lvm.luaV_equalobj(null, checkAny(L, 1), checkAny(L, 2)) === 1)),
    rawget: (L) => push(L, copy(ltable.luaH_get(L, checkTable(L, 1), checkAny(L, 2)))),
    rawlen(L) {
      const value = argument(L, 1);
      if (value.type !== TABLE && value.type !== STRING) throw badArgument(L, 1, "table or string expected");
      return push(L, integer(value.type === TABLE ? ltable.luaH_getn(value.value) : value.value.hash.length));
    },
    rawset(L) {
      const [table, key] = [checkTable(L, 1), checkAny(L, 2)];
      // The search charges for a long key.
      ltable.luaH_get(L, table, key);
      write(L, table, key, checkAny(L, 3));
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
    tonumber: (L) => push(L, isAbsent(L, 2) ? toNumber(checkAny(L, 1)) : toIntegerInBase(L)),
    tostring: (L) =>
      checkAny(L, 1).type === STRING ? push(L, copy(argument(L, 1))) : pushString(L, show(L, argument(L, 1))),
    type: (L) => push(L, textValue(typeName(checkAny(L, 1)))),
    xpcall(L) {
      const [fn, handler] = [argument(L, 1), checkFunction(L, 2)];
      L.stack[L.ci.funcOff + 1] = handler;
      L.stack[L.ci.funcOff + 2] = fn;
      return protect(L, 2, 1);
    },
  }),
};

/** Calls the argument at `callee` with those after it, behind a `true` that will be the first result. */
function protect(L: Thread, callee: number, handler: number): number {
  const at = L.ci.funcOff + callee;
  for (let from = L.top++; from > at; from--) L.stack[from] = L.stack[from - 1];
  L.stack[at] = boolean(true);
  return finishProtected(L, lapi.lua_pcallk(L, L.top - at - 2, ALL_RESULTS, handler, callee, finishProtected), callee);
}

function finishProtected(L: Thread, status: number, first: number): number {
  if (status !== OK && status !== YIELDED) L.stack[L.ci.funcOff + first] = boolean(false);
  return argumentCount(L) - first + 1;
}

function pairs(L: Thread): number {
  const value = checkAny(L, 1);
  if (value.type === HANDLE) return push(L, handleIterator(L.l_G.machine, value.value));
  const custom = metafield(value, "__pairs");
  if (custom === undefined) return push(L, copy(NEXT)) + push(L, tableValue(checkTable(L, 1))) + push(L, nil());
  push(L, copy(custom));
  push(L, copy(value));
  ldo.luaD_callnoyield(L, L.top - 2, 3);
  return 3;
}

function visibleMetatable({ l_G: { machine } }: Thread, value: TValue): TValue {
  const shield = metafield(value, "__metatable");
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
  if (metafield(argument(L, 1), "__metatable")) throw new Mistake("cannot change a protected metatable");
  assertWritable(L.l_G.machine, table);
  table.metatable = metatable.value;
  L.l_G.machine.orphans.delete(table);
  spreadSeal(table, metatable);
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

function toNumber(value: TValue): TValue {
  if (value.type === INTEGER || value.type === FLOAT) return copy(value);
  const number = nil();
  const isNumeral =
    value.type === STRING && lobject.luaO_str2num(value.value.getstr(), number) === value.value.hash.length + 1;
  return isNumeral ? number : nil();
}

function toIntegerInBase(L: Thread): TValue {
  const [numeral, base] = [argument(L, 1), checkInteger(L, 2)];
  if (numeral.type !== STRING) throw wrongType(L, 1, "string");
  if (base < 2 || base > 36) throw badArgument(L, 2, "base out of range");
  charge(10 + 2 * numeral.value.hash.length);
  const [, sign, digits] = /^[\t-\r ]*([+-]?)([\da-z]+)[\t-\r ]*$/i.exec(numeral.value.hash) ?? [];
  if (digits === undefined) return nil();
  let total = 0;
  for (const character of digits) {
    const digit = parseInt(character, base);
    if (Number.isNaN(digit)) return nil();
    total = (Math.imul(total, base) + digit) | 0;
  }
  return integer(sign === "-" ? -total : total);
}
