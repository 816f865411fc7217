import { Mistake } from "../../protocol/problem.ts";
import { indexed } from "../interpreter/indexing.ts";
import { SIZES } from "../limits.ts";
import { setVariable } from "../look.ts";
import { charge } from "../meter.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { pop, push } from "../stack.ts";
import { StringBuilder } from "../strings.ts";
import {
  INTEGER,
  integer,
  isFalse,
  isFunction,
  ldo,
  NATIVE,
  Native,
  nil,
  STRING,
  TABLE,
  type Thread,
  TString,
  TValue,
  typeName,
} from "../vm.ts";
import { argument, badArgument, checkInteger, checkPosition, checkString, natives, reserve } from "./arguments.ts";
import { Matcher, NO_MATCH } from "./patterns.ts";

const SPECIAL = /[$%(*+\-.?[^]/;

export const SEARCH = natives({
  find: (L) => search(L, true),
  match: (L) => search(L, false),
  gmatch(L) {
    const texts = [1, 2].map((n) => new TValue(STRING, new TString(checkString(L, n))));
    L.l_G.machine.meter.allocate(SIZES.closure + 8 * SIZES.upvalue);
    return push(L, new TValue(NATIVE, matchIterator([...texts, integer(NO_MATCH)])));
  },
  gsub(L) {
    const subject = checkString(L, 1);
    const pattern = checkString(L, 2);
    const replacement = argument(L, 3);
    const template = bytesOf(replacement);
    const most = checkInteger(L, 4, subject.length + 1);
    if (template === undefined && replacement.type !== TABLE && !isFunction(replacement)) {
      throw badArgument(L, 3, "string/function/table expected");
    }
    const anchored = pattern.startsWith("^");
    const matcher = new Matcher(subject, pattern, anchored ? 1 : 0);
    const text = new StringBuilder();
    let [count, copied] = [0, 0];
    for (let at = 0, lastEnd = NO_MATCH; count < most && at <= subject.length;) {
      const end = matcher.matchAt(at);
      if (end === NO_MATCH || end === lastEnd) at++;
      else {
        count++;
        text.add(subject.slice(copied, at));
        const match = { matcher, start: at, end, bytes: subject.slice(at, end) };
        if (template === undefined) text.add(lookUp(L, replacement, match));
        else expand(text, template, match);
        at = copied = lastEnd = end;
      }
      if (anchored) break;
    }
    text.add(subject.slice(copied));
    return push(L, text.finish()) + push(L, integer(count));
  },
});

/** What `gmatch` gives. It holds the subject, the pattern and the end of the last match. */
export function matchIterator(holds: readonly TValue[]): Native {
  const [subject = "", pattern = ""] = holds.slice(0, 2).map(bytesOf);
  const matcher = new Matcher(subject, pattern);
  const [, , last = nil()] = holds;
  const step = (L: Thread): number => {
    if (last.type !== INTEGER) return 0;
    for (let start = Math.max(0, last.value); start <= subject.length; start++) {
      const end = matcher.matchAt(start);
      if (end === NO_MATCH || end === last.value) continue;
      setVariable(L.l_G.machine, last, integer(end));
      return pushCaptures(L, matcher, start, end);
    }
    setVariable(L.l_G.machine, last, nil());
    return 0;
  };
  return new Native("gmatch", step, holds);
}

interface Match {
  readonly matcher: Matcher;
  readonly start: number;
  readonly end: number;
  readonly bytes: string;
}

function search(L: Thread, givesPositions: boolean): number {
  const subject = checkString(L, 1);
  const pattern = checkString(L, 2);
  const from = Math.max(checkPosition(L, 3, subject.length, 1), 1) - 1;
  if (from > subject.length) return push(L, nil());
  charge(5 + (pattern.length >> 3));
  if (givesPositions && (!isFalse(argument(L, 4)) || !SPECIAL.test(pattern))) {
    const start = findPlain(subject, pattern, from);
    return start < 0 ? push(L, nil()) : push(L, integer(start + 1)) + push(L, integer(start + pattern.length));
  }
  const anchored = pattern.startsWith("^");
  const matcher = new Matcher(subject, pattern, anchored ? 1 : 0);
  for (let start = from; start <= (anchored ? from : subject.length); start++) {
    const end = matcher.matchAt(start);
    if (end === NO_MATCH) continue;
    if (!givesPositions) return pushCaptures(L, matcher, start, end);
    const positions = push(L, integer(start + 1)) + push(L, integer(end));
    return positions + (matcher.captureCount > 0 ? pushCaptures(L, matcher, start, end) : 0);
  }
  return push(L, nil());
}

/** One `indexOf` for the whole needle could take quadratic time, and could not be stopped. */
function findPlain(subject: string, needle: string, from: number): number {
  for (let at = from; ; at++) {
    const start = subject.indexOf(needle.charAt(0), at);
    charge(1 + (((start < 0 ? subject.length : start) - at) >> 5) + (needle.length >> 3));
    if (start < 0 || subject.startsWith(needle, start)) return start;
    at = start;
  }
}

function pushCaptures(L: Thread, matcher: Matcher, start: number, end: number): number {
  const count = Math.max(matcher.captureCount, 1);
  reserve(L, count);
  for (let index = 0; index < count; index++) push(L, matcher.capture(index, start, end));
  return count;
}

function callWithCaptures(L: Thread, fn: TValue, matcher: Matcher, start: number, end: number): TValue {
  charge(8);
  const at = L.top;
  push(L, fn);
  pushCaptures(L, matcher, start, end);
  ldo.luaD_callnoyield(L, at, 1);
  return pop(L);
}

function expand(text: StringBuilder, template: string, { matcher, start, end, bytes }: Match): void {
  let copied = 0;
  for (let at = template.indexOf("%"); at >= 0; at = template.indexOf("%", copied)) {
    const escaped = template.charAt(at + 1);
    if (escaped !== "%" && !(escaped >= "0" && escaped <= "9"))
      throw new Mistake("invalid use of '%' in replacement string");
    text.add(template.slice(copied, at));
    if (escaped === "%" || escaped === "0") text.add(escaped === "0" ? bytes : "%");
    else text.add(bytesOf(matcher.capture(Number(escaped) - 1, start, end)) ?? "");
    copied = at + 2;
  }
  text.add(template.slice(copied));
}

/** What a table or a function gives for a match. */
function lookUp(L: Thread, replacement: TValue, { matcher, start, end, bytes }: Match): string {
  const value =
    replacement.type === TABLE
      ? indexed(L, replacement, matcher.capture(0, start, end))
      : callWithCaptures(L, replacement, matcher, start, end);
  const replaced = isFalse(value) ? bytes : bytesOf(value);
  if (replaced === undefined) throw new Mistake(`invalid replacement value (a ${typeName(value)})`);
  return replaced;
}
