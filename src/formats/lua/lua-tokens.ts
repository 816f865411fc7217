/** A part of a text, by offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Token extends Span {
  readonly type: "name" | "keyword" | "string" | "number" | "symbol" | "comment";
  /** For a string or a long comment, what stands between its quotes or brackets. */
  readonly text: string;
  /** From 1. */
  readonly line: number;
  /** A cursor at `end` is still inside it: a line comment, or a string that nothing closes. */
  readonly open: boolean;
}

export const KEYWORDS: ReadonlySet<string> = new Set(
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  ),
);

/** Which characters are blank, and which quotes may close a string, by the one that opened it. */
export interface Punctuation {
  readonly space: RegExp;
  readonly quotes: Readonly<Record<string, string>>;
}

const LUA: Punctuation = { space: /[ \t-\r]*/y, quotes: { '"': '"', "'": "'" } };

const NAME = /[a-z_]\w*/iy;
/** Like Lua, this takes all that could be part of a numeral, so `1d6` is one malformed number. */
const NUMBER = /0x(?:p[+-]?|[\da-f.]+)*|\.?\d(?:e[+-]?|[\da-df.]+)*/iy;
const LONG_OPENER = /(?:--)?\[=*\[/y;
const COMMENT = /--[^\r\n]*/y;
const SYMBOL = /[=~<>]=|\.{2,3}|::|<<|>>|\/\/|[^]/uy;
/** An escape that may take a line break with it, or else a backslash and one character. */
const ESCAPE = /\\(?:z[ \t-\r]*|\r\n|\n\r|[^])?/y;

/** Splits any text into Lua's tokens. Code is mostly broken while it is typed, so nothing here is an error. */
export function tokenise(source: string, punctuation = LUA): Token[] {
  const [read, tokens]: [() => Token | undefined, Token[]] = [tokenReader(source, punctuation), []];
  for (let token = read(); token; token = read()) tokens.push(token);
  return tokens;
}

/** Gives a function that returns the next token. A generator would be markedly slower. */
function tokenReader(source: string, { space, quotes } = LUA): () => Token | undefined {
  let [start, line, lineEnd] = [0, 1, source.indexOf("\n")];
  /** Where a pattern's match ends. Without one, that is where it would have begun. */
  const endOf = (pattern: RegExp, from = start): number => {
    pattern.lastIndex = from;
    return pattern.test(source) ? pattern.lastIndex : from;
  };
  const token = (type: Token["type"], end: number, text = source.slice(start, end), open = false): Token => ({
    type: type === "name" && KEYWORDS.has(text) ? "keyword" : type,
    text,
    start,
    end,
    line,
    open,
  });

  function quoted(closers: string): Token {
    let at = start + 1;
    const stops = `${closers}\r\n`;
    while (at < source.length && !stops.includes(source.charAt(at)))
      at = source[at] === "\\" ? endOf(ESCAPE, at) : at + 1;
    const open = at === source.length || !closers.includes(source.charAt(at));
    return token("string", open ? at : at + 1, source.slice(start + 1, at), open);
  }

  function long(inside: number): Token {
    const type = source[start] === "-" ? "comment" : "string";
    const closer = source.slice(source.indexOf("[", start), inside).replaceAll("[", "]");
    const at = source.indexOf(closer, inside);
    if (at < 0) return token(type, source.length, source.slice(inside), true);
    return token(type, at + closer.length, source.slice(inside, at));
  }

  function next(): Token {
    // Half of all tokens are one of these, and trying each pattern on them would be slow.
    if ("(),{}".includes(source.charAt(start))) return token("symbol", start + 1);
    let end: number;
    if ((end = endOf(NAME)) > start) return token("name", end);
    if ((end = endOf(NUMBER)) > start) return token("number", end);
    if ((end = endOf(LONG_OPENER)) > start) return long(end);
    if ((end = endOf(COMMENT)) > start) return token("comment", end, undefined, true);
    const closers = quotes[source.charAt(start)];
    return closers === undefined ? token("symbol", endOf(SYMBOL)) : quoted(closers);
  }

  return () => {
    if ((start = endOf(space)) === source.length) return undefined;
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf("\n", lineEnd + 1);
    const found = next();
    start = found.end;
    return found;
  };
}

/** Only the strings and comments. It skips to each character that could begin one, which is several times faster. */
export function stringsAndComments(source: string): Token[] {
  return tokenise(source, { ...LUA, space: /[^"'[-]*/y }).filter(({ type }) => type !== "symbol");
}

/** The first token of a text that is no comment, and is not the symbol `skipped`. */
export function firstCode(source: string, skipped?: string): Token | undefined {
  const read = tokenReader(source);
  let token = read();
  while (token && (token.type === "comment" || token.text === skipped)) token = read();
  return token;
}
