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

/** For each class letter, which of the 256 bytes it matches. A capital is the complement. */
const CLASSES = new Map(
  Object.entries(CLASS_MEMBERS).flatMap(([letter, members]) => {
    const matches = Array.from({ length: 256 }, (_, byte) => members.test(String.fromCharCode(byte)));
    return [
      [letter, matches],
      [letter.toUpperCase(), matches.map((match) => !match)],
    ];
  }),
);

/** Matches a Lua pattern by backtracking, and pays for each step. Positions start at 0. */
export class Matcher {
  private readonly captures: { readonly start: number; length: number }[] = [];
  private depth = 0;

  constructor(
    private readonly subject: string,
    private readonly pattern: string,
  ) {}

  get captureCount(): number {
    return this.captures.length;
  }

  /** Where a match that starts at `at` ends. */
  matchAt(at: number): number {
    if (this.captures.length > 0) this.captures.length = 0;
    this.depth = 0;
    return this.match(at, 0);
  }

  /** Without captures, the first is the whole match. */
  capture(index: number, start: number, end: number): TValue {
    const capture = this.captures[index] ?? (index === 0 ? { start, length: end - start } : undefined);
    if (capture === undefined) throw new Mistake(`invalid capture index %${index + 1}`);
    if (capture.length === UNFINISHED) throw new Mistake("unfinished capture");
    if (capture.length === POSITION) return integer(capture.start + 1);
    return stringValue(slice(this.subject, capture.start, capture.start + capture.length));
  }

  private match(at: number, from: number): number {
    if (++this.depth > DEEPEST) throw new Mistake("pattern too complex");
    const end = this.matchItems(at, from);
    this.depth--;
    return end;
  }

  private matchItems(start: number, from: number): number {
    const { subject, pattern } = this;
    for (let at = start, p = from; ;) {
      embedder.meter.charge(2);
      if (at === NO_MATCH || p === pattern.length) return at;
      const item = pattern.charAt(p);
      const escaped = item === "%" ? pattern.charAt(p + 1) : "";
      if (item === "(") return this.openCapture(at, p + 1);
      if (item === ")") return this.closeCapture(at, p + 1);
      if (item === "$" && p + 1 === pattern.length) return at === subject.length ? at : NO_MATCH;
      if (escaped === "b") {
        at = this.matchBalanced(at, p + 2);
        p += 4;
      } else if (escaped === "f") {
        if (pattern.charAt(p + 2) !== "[") throw new Mistake("missing '[' after '%f' in pattern");
        const end = this.itemEnd(p + 2);
        const before = this.inSet(subject.charAt(at - 1) || "\0", p + 2, end);
        if (before || !this.inSet(subject.charAt(at) || "\0", p + 2, end)) return NO_MATCH;
        p = end;
      } else if (escaped >= "0" && escaped <= "9") {
        at = this.matchAgain(at, Number(escaped));
        p += 2;
      } else {
        const end = this.itemEnd(p);
        const suffix = pattern.charAt(end);
        if (suffix === "*" || suffix === "+") return this.matchLongest(at, p, end, suffix === "+" ? 1 : 0);
        if (suffix === "-") return this.matchShortest(at, p, end);
        const matches = this.matchesOne(at, p, end);
        const rest = suffix === "?" && matches ? this.match(at + 1, end + 1) : NO_MATCH;
        if (rest !== NO_MATCH) return rest;
        if (suffix !== "?") at = matches ? at + 1 : NO_MATCH;
        p = suffix === "?" ? end + 1 : end;
      }
    }
  }

  private itemEnd(p: number): number {
    const { pattern } = this;
    if (pattern.charAt(p) === "%") {
      if (p + 1 === pattern.length) throw new Mistake("malformed pattern (ends with '%')");
      return p + 2;
    }
    if (pattern.charAt(p) !== "[") return p + 1;
    let end = pattern.charAt(p + 1) === "^" ? p + 2 : p + 1;
    do end += pattern.charAt(end) === "%" ? 2 : 1;
    while (end < pattern.length && pattern.charAt(end) !== "]");
    embedder.meter.charge((end - p) >> 1);
    if (end >= pattern.length) throw new Mistake("malformed pattern (missing ']')");
    return end + 1;
  }

  private matchesOne(at: number, p: number, end: number): boolean {
    if (at >= this.subject.length) return false;
    const character = this.subject.charAt(at);
    const item = this.pattern.charAt(p);
    if (item === "%") return inClass(character, this.pattern.charAt(p + 1));
    return item === "[" ? this.inSet(character, p, end) : item === "." || item === character;
  }

  private inSet(character: string, start: number, end: number): boolean {
    const { pattern } = this;
    embedder.meter.charge(end - start);
    const negated = pattern.charAt(start + 1) === "^";
    for (let p = negated ? start + 2 : start + 1; p < end - 1; p++) {
      const item = pattern.charAt(p);
      if (item === "%") {
        if (inClass(character, pattern.charAt(++p))) return !negated;
      } else if (pattern.charAt(p + 1) === "-" && p + 2 < end - 1) {
        p += 2;
        if (item <= character && character <= pattern.charAt(p)) return !negated;
      } else if (item === character) return !negated;
    }
    return negated;
  }

  private matchLongest(at: number, p: number, end: number, least: number): number {
    let count = 0;
    for (; this.matchesOne(at + count, p, end); count++) embedder.meter.charge(1);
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
    if (subject.charAt(start) !== pattern.charAt(p)) return NO_MATCH;
    for (let at = start + 1, open = 1; at < subject.length; at++) {
      embedder.meter.charge(1);
      if (subject.charAt(at) === pattern.charAt(p + 1)) open--;
      else if (subject.charAt(at) === pattern.charAt(p)) open++;
      if (open === 0) return at + 1;
    }
    return NO_MATCH;
  }

  private matchAgain(at: number, number: number): number {
    const capture = this.captures[number - 1];
    if (capture === undefined || capture.length === UNFINISHED) throw new Mistake(`invalid capture index %${number}`);
    if (capture.length === POSITION) return NO_MATCH;
    embedder.meter.charge(2 + (capture.length >> 3));
    const earlier = this.subject.slice(capture.start, capture.start + capture.length);
    return this.subject.startsWith(earlier, at) ? at + capture.length : NO_MATCH;
  }

  private openCapture(at: number, p: number): number {
    if (this.captures.length === MOST_CAPTURES) throw new Mistake("too many captures");
    const isPosition = this.pattern.charAt(p) === ")";
    this.captures.push({ start: at, length: isPosition ? POSITION : UNFINISHED });
    const end = this.match(at, isPosition ? p + 1 : p);
    if (end === NO_MATCH) this.captures.pop();
    return end;
  }

  private closeCapture(at: number, p: number): number {
    const capture = this.captures.findLast(({ length }) => length === UNFINISHED);
    if (capture === undefined) throw new Mistake("invalid pattern capture");
    capture.length = at - capture.start;
    const end = this.match(at, p);
    if (end === NO_MATCH) capture.length = UNFINISHED;
    return end;
  }
}

function inClass(character: string, letter: string): boolean {
  return CLASSES.get(letter)?.[character.charCodeAt(0)] ?? character === letter;
}
