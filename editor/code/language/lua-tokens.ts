export interface Token {
  readonly type: "name" | "keyword" | "string" | "number" | "symbol" | "comment";
  /** For a string, what stands between its quotes. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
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

const TOKEN = new RegExp(
  [
    /(?<dashes>--)?\[(?<level>=*)\[(?<long>[^]*?)(?:(?<longEnd>\]\k<level>\])|$)/,
    /(?<comment>--[^\r\n]*)/,
    /(?<quote>["'])(?<quoted>(?:\\\r\n|\\[^]|(?!\k<quote>)[^\\\r\n])*)(?<quoteEnd>\k<quote>)?/,
    /(?<name>[A-Za-z_]\w*)/,
    /(?<number>\d\w*(?:\.(?!\.)\w*)?)/,
    /[=~<>]=|\.{2,3}|::|\S/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

/** Splits any text into Lua's tokens. Code is mostly broken while it is typed, so nothing here is an error. */
export function tokenise(source: string): Token[] {
  let [line, lineEnd] = [1, source.indexOf("\n")];
  return Array.from(source.matchAll(TOKEN), ({ 0: whole, index: start, groups = {} }): Token => {
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf("\n", lineEnd + 1);
    const token = (type: Token["type"], text = whole, open = false): Token => ({
      type,
      text,
      start,
      end: start + whole.length,
      line,
      open,
    });
    if (groups.long !== undefined) return token(groups.dashes ? "comment" : "string", groups.long, !groups.longEnd);
    if (groups.comment) return token("comment", whole, true);
    if (groups.quote) return token("string", groups.quoted, !groups.quoteEnd);
    if (groups.name) return token(KEYWORDS.has(whole) ? "keyword" : "name");
    return token(groups.number ? "number" : "symbol");
  });
}
