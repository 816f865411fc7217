import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { push } from "../stack.ts";
import { flat, NOT_ASCII, slice } from "../strings.ts";
import { embedder, integer, lstring, type Thread, TString } from "../vm.ts";
import {
  argumentCount,
  badArgument,
  checkInteger,
  checkPosition,
  checkString,
  natives,
  pushString,
  reserve,
} from "./arguments.ts";

/** Lua itself refuses a longer one, with an error that `pcall` can catch. */
const LONGEST_RESULT = 0x7fff_ffff;

export const STRINGS = natives({
  byte(L) {
    const bytes = checkString(L, 1);
    const first = checkPosition(L, 2, bytes.length, 1);
    const start = Math.max(first, 1) - 1;
    const count = Math.max(0, Math.min(checkPosition(L, 3, bytes.length, first), bytes.length) - start);
    reserve(L, count, "stack overflow (string slice too long)");
    for (let index = 0; index < count; index++) push(L, integer(bytes.charCodeAt(start + index)));
    return count;
  },
  char(L) {
    const characters: string[] = [];
    charge(2 * argumentCount(L));
    for (let n = 1; n <= argumentCount(L); n++) {
      const code = checkInteger(L, n);
      if (code < 0 || code > 255) throw badArgument(L, n, "value out of range");
      characters.push(String.fromCharCode(code));
    }
    return pushString(L, characters.join(""));
  },
  len: (L) => push(L, integer(checkString(L, 1).length)),
  lower: (L) => pushCase(L, (text) => text.toLowerCase()),
  rep(L) {
    const bytes = checkString(L, 1);
    const count = checkInteger(L, 2);
    const separator = checkString(L, 3, "");
    if (count <= 0) return pushString(L, "");
    if (count * (bytes.length + separator.length) > LONGEST_RESULT) throw new Mistake("resulting string too large");
    const length = count * (bytes.length + separator.length) - separator.length;
    embedder.meter.checkLength(length);
    charge(length >> 4);
    return pushString(L, [(bytes + separator).repeat(count - 1), bytes].join(""));
  },
  reverse(L) {
    const bytes = checkString(L, 1);
    charge(30 + bytes.length);
    return pushString(L, lstring.luaS_hash(new TString(bytes).getstr().reverse()));
  },
  sub(L) {
    const bytes = checkString(L, 1);
    const start = Math.max(checkPosition(L, 2, bytes.length), 1) - 1;
    const end = Math.min(checkPosition(L, 3, bytes.length, -1), bytes.length);
    return pushString(L, slice(bytes, start, end));
  },
  upper: (L) => pushCase(L, (text) => text.toUpperCase()),
});

/** JavaScript's own changes of case would touch the bytes above 127. */
function pushCase(L: Thread, change: (text: string) => string): number {
  const bytes = checkString(L, 1);
  const isAscii = !NOT_ASCII.test(bytes);
  charge(10 + bytes.length * (isAscii ? 1 : 8));
  return pushString(L, isAscii ? change(bytes) : flat(bytes.replace(/[A-Za-z]+/g, change)));
}
