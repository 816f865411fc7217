import { Mistake } from "../../protocol/problem.ts";
import { slice, stringValue } from "../strings.ts";
import { embedder, integer, type TValue } from "../vm.ts";

export const NO_MATCH = -1;
const UNFINISHED = -1;
const POSITION = -2;
const MOST_CAPTURES = 32;
const DEEPEST = 200;

const CLASS_MEMBERS = {
  a: /[A-Za-z]/,
  c: /[^ -~\x80-\xff]/,
  d: /\d/,
  g: /[!-~]/,
  l: /[a-z]/,
  p: /[!-/:-@[-`{-~]/,
  s: /[\t-\r ]/,
  u: /[A-Z]/,
  w: /[\dA-Za-z]/,
  x: /[\dA-Fa-f]/,
  z: /\0/,
};

// The bytes of `$%()*+-.?[]^`, and of the letters and digits that follow a `%`.
const DOLLAR = 36;
const PERCENT = 37;
const OPEN = 40;
const CLOSE = 41;
const STAR = 42;
const PLUS = 43;
const MINUS = 45;
const DOT = 46;
const ZERO = 48;
const NINE = 57;
const QUESTION = 63;
const OPEN_SET = 91;
const CLOSE_SET = 93;
const CARET = 94;
const BALANCED = 98;
const FRONTIER = 102;

/** At `256 * escaped + byte`: whether `%` and the one matches the other. A class's capital is its complement. */
const ESCAPES = new Uint8Array(256 * 256);
for (let byte = 0; byte < 256; byte++) ESCAPES[257 * byte] = 1;
for (const [letter, members] of Object.entries(CLASS_MEMBERS)) {
  const lower = letter.charCodeAt(0);
  for (let byte = 0; byte < 256; byte++) {
    const isMember = members.test(String.fromCharCode(byte));
    ESCAPES[256 * lower + byte] = Number(isMember);
    ESCAPES[256 * (lower - 32) + byte] = Number(!isMember);
  }
}

/** Matches a Lua pattern by backtracking, and pays for each step. Positions start at 0. */
export class Matcher {
  captureCount = 0;
  /** The start and the length of each capture, in turn. */
  private readonly captures = [0, 0, 0, 0];
  private depth = 0;

  /** `first` is where the pattern starts, past any anchor. */
  constructor(
    private readonly subject: string,
    private readonly pattern: string,
    private readonly first = 0,
  ) {}

  /** Where a match that starts at `at` ends. */
  matchAt(at: number): number {
    this.captureCount = this.depth = 0;
    return this.match(at, this.first);
  }

  /** Without captures, the first is the whole match. */
  capture(index: number, start: number, end: number): TValue {
    if (index >= this.captureCount) {
      if (index > 0) throw new Mistake(`invalid capture index %${index + 1}`);
      return stringValue(slice(this.subject, start, end));
    }
    const from = this.captures[2 * index]!;
    const length = this.captures[2 * index + 1]!;
    if (length === UNFINISHED) throw new Mistake("unfinished capture");
    return length === POSITION ? integer(from + 1) : stringValue(slice(this.subject, from, from + length));
  }

  private match(at: number, from: number): number {
    if (++this.depth > DEEPEST) throw new Mistake("pattern too complex");
    const end = this.matchItems(at, from);
    this.depth--;
    return end;
  }

  private matchItems(start: number, from: number): number {
    for (let at = start, p = from; ;) {
      embedder.meter.charge(3);
      if (at === NO_MATCH || p === this.pattern.length) return at;
      const item = this.pattern.charCodeAt(p);
      const escaped = item === PERCENT ? this.byteAt(p + 1) : 0;
      if (item === OPEN) return this.openCapture(at, p + 1);
      if (item === CLOSE) return this.closeCapture(at, p + 1);
      if (item === DOLLAR && p + 1 === this.pattern.length) return at === this.subject.length ? at : NO_MATCH;
      if (escaped === BALANCED) {
        at = this.matchBalanced(at, p + 2);
        p += 4;
      } else if (escaped === FRONTIER) {
        if (this.byteAt(p + 2) !== OPEN_SET) throw new Mistake("missing '[' after '%f' in pattern");
        const end = this.itemEnd(p + 2);
        const before = this.inSet(this.subject.charCodeAt(at - 1) || 0, p + 2, end);
        if (before || !this.inSet(this.subject.charCodeAt(at) || 0, p + 2, end)) return NO_MATCH;
        p = end;
      } else if (escaped >= ZERO && escaped <= NINE) {
        at = this.matchAgain(at, escaped - ZERO);
        p += 2;
      } else {
        const end = this.itemEnd(p);
        const suffix = this.byteAt(end);
        if (suffix === STAR || suffix === PLUS) return this.matchLongest(at, p, end, suffix === PLUS ? 1 : 0);
        if (suffix === MINUS) return this.matchShortest(at, p, end);
        const matches = this.matchesOne(at, p, end);
        if (suffix !== QUESTION) {
          if (!matches) return NO_MATCH;
          at++;
          p = end;
          continue;
        }
        const rest = matches ? this.match(at + 1, end + 1) : NO_MATCH;
        if (rest !== NO_MATCH) return rest;
        p = end + 1;
      }
    }
  }

  /** Of the pattern. Past its end it is -1, as a NaN would slow every comparison. */
  private byteAt(p: number): number {
    return p < this.pattern.length ? this.pattern.charCodeAt(p) : -1;
  }

  private itemEnd(p: number): number {
    const item = this.pattern.charCodeAt(p);
    if (item !== PERCENT) return item === OPEN_SET ? this.setEnd(p) : p + 1;
    if (p + 1 === this.pattern.length) throw new Mistake("malformed pattern (ends with '%')");
    return p + 2;
  }

  private setEnd(p: number): number {
    const { length } = this.pattern;
    let end = this.byteAt(p + 1) === CARET ? p + 2 : p + 1;
    do end += this.byteAt(end) === PERCENT ? 2 : 1;
    while (end < length && this.byteAt(end) !== CLOSE_SET);
    embedder.meter.charge((end - p) >> 1);
    if (end >= length) throw new Mistake("malformed pattern (missing ']')");
    return end + 1;
  }

  private matchesOne(at: number, p: number, end: number): boolean {
    if (at >= this.subject.length) return false;
    const byte = this.subject.charCodeAt(at);
    const item = this.pattern.charCodeAt(p);
    if (item === PERCENT) return ESCAPES[256 * this.pattern.charCodeAt(p + 1) + byte] === 1;
    return item === OPEN_SET ? this.inSet(byte, p, end) : item === DOT || item === byte;
  }

  private inSet(byte: number, start: number, end: number): boolean {
    const { pattern } = this;
    embedder.meter.charge(end - start);
    const negated = pattern.charCodeAt(start + 1) === CARET;
    for (let p = negated ? start + 2 : start + 1; p < end - 1; p++) {
      const item = pattern.charCodeAt(p);
      if (item === PERCENT) {
        if (ESCAPES[256 * pattern.charCodeAt(++p) + byte] === 1) return !negated;
      } else if (pattern.charCodeAt(p + 1) === MINUS && p + 2 < end - 1) {
        p += 2;
        if (item <= byte && byte <= pattern.charCodeAt(p)) return !negated;
      } else if (item === byte) return !negated;
    }
    return negated;
  }

  private matchLongest(at: number, p: number, end: number, least: number): number {
    let count = 0;
    while (this.matchesOne(at + count, p, end)) count++;
    embedder.meter.charge(count);
    for (; count >= least; count--) {
      const rest = this.match(at + count, end + 1);
      if (rest !== NO_MATCH) return rest;
    }
    return NO_MATCH;
  }

  private matchShortest(start: number, p: number, end: number): number {
    for (let at = start; ; at++) {
      const rest = this.match(at, end + 1);
      if (rest !== NO_MATCH || !this.matchesOne(at, p, end)) return rest;
    }
  }

  private matchBalanced(start: number, p: number): number {
    const { subject, pattern } = this;
    if (p + 1 >= pattern.length) throw new Mistake("malformed pattern (missing arguments to '%b')");
    const opening = pattern.charCodeAt(p);
    const closing = pattern.charCodeAt(p + 1);
    if (start >= subject.length || subject.charCodeAt(start) !== opening) return NO_MATCH;
    for (let at = start + 1, open = 1; at < subject.length; at++) {
      embedder.meter.charge(1);
      const byte = subject.charCodeAt(at);
      if (byte === closing) open--;
      else if (byte === opening) open++;
      if (open === 0) return at + 1;
    }
    return NO_MATCH;
  }

  private matchAgain(at: number, number: number): number {
    const length = number > 0 && number <= this.captureCount ? this.captures[2 * number - 1]! : UNFINISHED;
    if (length === UNFINISHED) throw new Mistake(`invalid capture index %${number}`);
    if (length === POSITION) return NO_MATCH;
    embedder.meter.charge(4 + (length >> 2));
    const start = this.captures[2 * number - 2]!;
    return this.subject.startsWith(this.subject.slice(start, start + length), at) ? at + length : NO_MATCH;
  }

  private openCapture(at: number, p: number): number {
    if (this.captureCount === MOST_CAPTURES) throw new Mistake("too many captures");
    const isPosition = this.byteAt(p) === CLOSE;
    const index = 2 * this.captureCount++;
    this.captures[index] = at;
    this.captures[index + 1] = isPosition ? POSITION : UNFINISHED;
    const end = this.match(at, isPosition ? p + 1 : p);
    if (end === NO_MATCH) this.captureCount--;
    return end;
  }

  private closeCapture(at: number, p: number): number {
    const { captures } = this;
    let index = 2 * this.captureCount - 2;
    while (index >= 0 && captures[index + 1] !== UNFINISHED) index -= 2;
    if (index < 0) throw new Mistake("invalid pattern capture");
    captures[index + 1] = at - captures[index]!;
    const end = this.match(at, p);
    if (end === NO_MATCH) captures[index + 1] = UNFINISHED;
    return end;
  }
}
