import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";

export interface Line extends Span {
  readonly text: string;
}

export function linesOf(source: string): Line[] {
  let next = 0;
  return source.split("\n").map((text) => {
    const start = next;
    next += text.length + 1;
    return { text, start, end: start + text.length };
  });
}

export function lineAt(source: string, offset: number): Line {
  const start = offset === 0 ? 0 : source.lastIndexOf("\n", offset - 1) + 1;
  const feed = source.indexOf("\n", offset);
  const end = feed < 0 ? source.length : feed;
  return { text: source.slice(start, end), start, end };
}

/** A span within a piece of the source, as a span of the whole. */
export function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

export function holds({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset <= end;
}

/** Every match of a global pattern in a line. */
export function piecesOf({ text, start }: Line, pattern: RegExp): Line[] {
  return Array.from(text.matchAll(pattern), ({ 0: piece, index }) => ({
    text: piece,
    start: start + index,
    end: start + index + piece.length,
  }));
}

/** The match that the cursor touches, or else the empty piece at the cursor. */
export function pieceAt(line: Line, pattern: RegExp, offset: number): Line {
  return piecesOf(line, pattern).find((piece) => holds(piece, offset)) ?? { text: "", start: offset, end: offset };
}

/** What is left of a line from an offset of the source on. */
export function restOf({ text, start, end }: Line, from: number): Line {
  return { text: text.slice(from - start), start: from, end };
}
