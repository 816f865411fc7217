import { frameAt, lineOf } from "../frames.ts";
import { charge } from "../meter.ts";
import { push } from "../stack.ts";
import { stringValue, textValue } from "../strings.ts";
import { setField } from "../tables/fields.ts";
import { Table } from "../tables/table.ts";
import {
  boolean,
  type CallInfo,
  CLOSURE,
  integer,
  isFunction,
  nativeValue,
  nil,
  type Proto,
  tableValue,
  TAIL_CALLED,
  THREAD,
  type Thread,
  type TValue,
} from "../vm.ts";
import { argument, badArgument, calledAs, checkInteger, checkString } from "./arguments.ts";

/** What `debug.getinfo` was asked about. */
interface Subject {
  readonly thread: Thread;
  readonly fn: TValue;
  /** Nothing for a native. */
  readonly proto: Proto | undefined;
  /** Nothing for a function that was given as a value. */
  readonly frame: CallInfo | undefined;
  readonly askedBy: string;
}

/** The fields that each letter asks for. */
const OPTIONS = new Map(
  Object.entries<(subject: Subject) => Record<string, TValue>>({
    S: ({ proto }) => ({
      source: stringValue(proto?.chunk.source ?? "=[C]"),
      short_src: stringValue(proto?.chunk.name ?? "[C]"),
      linedefined: integer(proto?.linedefined ?? -1),
      lastlinedefined: integer(proto?.lastlinedefined ?? -1),
      what: textValue(proto === undefined ? "C" : proto.linedefined === 0 ? "main" : "Lua"),
    }),
    l: ({ proto, frame }) => ({ currentline: integer(proto && frame ? lineOf(frame, proto) : -1) }),
    u: ({ proto }) => ({
      nups: integer(proto?.upvalues.length ?? 0),
      nparams: integer(proto?.numparams ?? 0),
      isvararg: boolean(proto === undefined || proto.is_vararg),
    }),
    n({ thread, frame }) {
      const called = frame && calledAs(thread, frame);
      return { name: called ? stringValue(called.name) : nil(), namewhat: stringValue(called?.kind ?? "") };
    },
    t: ({ frame }) => ({ istailcall: boolean(((frame?.callstatus ?? 0) & TAIL_CALLED) !== 0) }),
    L({ thread, proto, askedBy }) {
      if (proto === undefined) return { activelines: nil() };
      const lines = new Table(thread, askedBy);
      charge(4 * proto.lineinfo.length);
      for (const line of proto.lineinfo) lines.set(integer(line), boolean(true));
      return { activelines: tableValue(lines) };
    },
    f: ({ fn, proto, frame, askedBy }) => ({ func: frame === undefined || proto?.chunk.mod === askedBy ? fn : nil() }),
  }),
);

/** The `debug.getinfo` of one mod. Whoever calls it, it takes only that mod's functions from the stack. */
export function getinfoFor(mod: string): TValue {
  return nativeValue("getinfo", (L) => getinfo(L, mod));
}

function getinfo(L: Thread, askedBy: string): number {
  const first = argument(L, 1);
  const thread = first.type === THREAD ? first.value : L;
  const at = first.type === THREAD ? 2 : 1;
  const letters = checkString(L, at + 1, "Sluntf");
  const given = argument(L, at);
  const frame = isFunction(given) ? undefined : frameAt(thread, checkInteger(L, at));
  if (frame === undefined && !isFunction(given)) return push(L, nil());

  const fn = frame?.func ?? given;
  const subject = { thread, fn, proto: fn.type === CLOSURE ? fn.value.p : undefined, frame, askedBy };
  const info = new Table(L, askedBy);
  for (const letter of letters) {
    charge(50);
    const fields = OPTIONS.get(letter);
    if (fields === undefined) throw badArgument(L, at + 1, "invalid option");
    for (const [name, value] of Object.entries(fields(subject))) setField(info, name, value);
  }
  return push(L, tableValue(info));
}
