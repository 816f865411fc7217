import { Mistake } from "../protocol/problem.ts";
import { readHandle } from "./classes.ts";
import type { Handle } from "./handle.ts";
import { NEXT } from "./interpreter/iterators.ts";
import { SIZES } from "./limits.ts";
import { setVariable } from "./look.ts";
import { charge } from "./meter.ts";
import { push, slot } from "./stack.ts";
import { textValue } from "./strings.ts";
import { Table } from "./tables/table.ts";
import { next } from "./tables/traversal.ts";
import {
  type CallInfo,
  copy,
  HANDLE,
  HAS_WAITED,
  INTEGER,
  integer,
  NATIVE,
  Native,
  NIL,
  nil,
  RUNS_LUA,
  store,
  TABLE,
  tableValue,
  type Thread,
  TValue,
} from "./vm.ts";

/** Goes over a table or a handle by a list of its keys, and skips those with no value. It holds both, and a count. */
export function keyIterator(holds: readonly TValue[]): Native {
  const [target = nil(), keys = nil(), passed = nil()] = holds;
  const step = (L: Thread): number => {
    const value = nil();
    while (keys.type === TABLE && passed.type === INTEGER && passed.value < keys.value.size) {
      charge(2);
      setVariable(L.l_G.machine, passed, integer(passed.value + 1));
      const key = keys.value.get(passed);
      if (target.type === HANDLE) readHandle(target.value, key, value);
      else if (target.type === TABLE) target.value.read(key, value);
      if (value.type !== NIL) return push(L, key) + push(L, value);
    }
    return push(L, value);
  };
  return new Native("keys", step, holds);
}

function iterate(target: TValue, keys: Table): TValue {
  return new TValue(NATIVE, keyIterator([copy(target), tableValue(keys), integer(0)]));
}

/** The iterator that `pairs` gives for a handle. */
export function handleIterator(L: Thread, handle: Handle): TValue {
  const { handles } = handle.kind;
  if (handles.keys === undefined) throw new Mistake(`pairs cannot list the fields of ${handles.name}`);
  const names = handles.keys(handle.host);
  const keys = new Table(L, undefined, names.length);
  for (const name of names) keys.extendList(textValue(name));
  return iterate(new TValue(HANDLE, handle), keys);
}

/**
 * Gives each `pairs` loop of a coroutine that is about to wait a list of the keys that it has left. Its present key may
 * be removed meanwhile, and `next` could not go on from that in a save.
 */
export function detachLoops(L: Thread): void {
  for (let frame: CallInfo | null = L.ci; frame !== null; frame = frame.previous) {
    if (!(frame.callstatus & RUNS_LUA)) continue;
    const { loops } = frame.l_code[0]!;
    for (let index = 0; index < loops.length; index++) {
      const { first, last, register } = loops[index]!;
      if (frame.l_savedpc >= first && frame.l_savedpc <= last) detach(L, frame.l_base + register);
    }
    // Its callers have not run since then.
    if (frame.callstatus & HAS_WAITED) return;
    frame.callstatus |= HAS_WAITED;
  }
}

function detach(L: Thread, at: number): void {
  const target = slot(L, at + 1);
  if (slot(L, at).value !== NEXT || target.type !== TABLE) return;
  L.l_G.machine.meter.allocate(SIZES.item * target.value.count);
  const [keys, key, value] = [new Table(L, undefined), copy(slot(L, at + 2)), nil()];
  while (next(target.value, key, key, value, false)) keys.extendList(key);
  store(slot(L, at), iterate(target, keys));
}
