import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { push } from "../stack.ts";
import { StringBuilder } from "../strings.ts";
import { integer, nativeValue, nil, STRING, TString, TValue } from "../vm.ts";
import {
  argument,
  argumentCount,
  badArgument,
  checkInteger,
  checkPosition,
  checkString,
  type LuaLibrary,
  natives,
  reserve,
} from "./arguments.ts";

const LAST_CODE = 0x10ffff;

export const NEXT_CODE = nativeValue("codes", (L) => {
  const bytes = checkString(L, 1);
  let at = Math.max(checkInteger(L, 2, 0), 0);
  while (at > 0 && continues(bytes, at)) at++;
  if (at >= bytes.length) return 0;
  const code = codeAt(bytes, at);
  if (code === undefined || continues(bytes, at + sizeOf(code))) throw new Mistake("invalid UTF-8 code");
  return push(L, integer(at + 1)) + push(L, integer(code));
});

export const UTF8: LuaLibrary = {
  charpattern: new TValue(STRING, new TString("[\0-\x7f\xc2-\xf4][\x80-\xbf]*")),
  ...natives({
    char(L) {
      const text = new StringBuilder();
      for (let n = 1; n <= argumentCount(L); n++) {
        const code = checkInteger(L, n);
        if (code < 0 || code > LAST_CODE) throw badArgument(L, n, "value out of range");
        const size = sizeOf(code);
        text.add(String.fromCharCode(size === 1 ? code : ((0xff00 >> size) & 0xff) | (code >> (6 * size - 6))));
        for (let shift = 6 * size - 12; shift >= 0; shift -= 6)
          text.add(String.fromCharCode(0x80 | ((code >> shift) & 0x3f)));
      }
      return push(L, text.finish());
    },
    codepoint(L) {
      const bytes = checkString(L, 1);
      const first = checkPosition(L, 2, bytes.length, 1);
      const last = checkPosition(L, 3, bytes.length, first);
      if (first < 1 || last > bytes.length) throw badArgument(L, first < 1 ? 2 : 3, "out of range");
      reserve(L, Math.max(0, last - first + 1), "stack overflow (string slice too long)");
      let count = 0;
      for (let at = first - 1; at < last;) {
        const code = codeAt(bytes, at);
        if (code === undefined) throw new Mistake("invalid UTF-8 code");
        count += push(L, integer(code));
        at += sizeOf(code);
      }
      return count;
    },
    codes(L) {
      checkString(L, 1);
      return push(L, NEXT_CODE) + push(L, argument(L, 1)) + push(L, integer(0));
    },
    len(L) {
      const bytes = checkString(L, 1);
      const [first, last] = [checkPosition(L, 2, bytes.length, 1), checkPosition(L, 3, bytes.length, -1)];
      if (first < 1 || first > bytes.length + 1) throw badArgument(L, 2, "initial position out of string");
      if (last > bytes.length) throw badArgument(L, 3, "final position out of string");
      let count = 0;
      for (let at = first - 1; at < last; count++) {
        const code = codeAt(bytes, at);
        if (code === undefined) return push(L, nil()) + push(L, integer(at + 1));
        at += sizeOf(code);
      }
      return push(L, integer(count));
    },
    offset(L) {
      const bytes = checkString(L, 1);
      let left = checkInteger(L, 2);
      let at = checkPosition(L, 3, bytes.length, left >= 0 ? 1 : bytes.length + 1) - 1;
      if (at < 0 || at > bytes.length) throw badArgument(L, 3, "position out of range");
      if (left !== 0 && continues(bytes, at)) throw new Mistake("initial position is a continuation byte");
      while (at > 0 && continues(bytes, at)) at--;
      if (left > 0) left--;
      for (const step = Math.sign(left); left !== 0 && (step > 0 ? at < bytes.length : at > 0); left -= step) {
        do at += step;
        while (at > 0 && continues(bytes, at));
      }
      return push(L, left === 0 ? integer(at + 1) : nil());
    },
  }),
};

function continues(bytes: string, at: number): boolean {
  charge(1);
  return (bytes.charCodeAt(at) & 0xc0) === 0x80;
}

function sizeOf(code: number): number {
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

function codeAt(bytes: string, at: number): number | undefined {
  charge(1);
  const lead = bytes.charCodeAt(at);
  if (lead < 0x80) return lead;
  const size = Math.clz32(~lead << 24);
  if (size < 2 || size > 4) return undefined;
  let code = lead & (0x7f >> size);
  for (let index = 1; index < size; index++) {
    if (!continues(bytes, at + index)) return undefined;
    code = (code << 6) | (bytes.charCodeAt(at + index) & 0x3f);
  }
  return code <= LAST_CODE && sizeOf(code) === size ? code : undefined;
}
