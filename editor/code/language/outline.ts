import { type Span, tokenise } from "../../../src/formats/lua/lua-tokens.ts";

export interface Heading extends Span {
  readonly name: string;
  readonly detail: string;
  readonly kind: "definition" | "function" | "handler";
}

/** The definitions, patches, handlers, tests and named functions of a Lua file, in order. */
export function outlineOf(source: string): Heading[] {
  const tokens = tokenise(source).filter(({ type }) => type !== "comment");
  return tokens.flatMap(({ type, text, start }, index): Heading | [] => {
    const ahead = tokens.slice(index + 1, index + 8);
    const bracket = ahead.findIndex((token) => token.type === "symbol" && token.text === "(");
    const path = ahead
      .slice(0, Math.max(0, bracket))
      .map((token) => token.text)
      .join("");
    const subject = ahead[bracket + 1];
    if (bracket < 0 || subject === undefined) return [];
    if (type === "keyword" && text === "function" && path !== "") {
      return { name: path, detail: "function", kind: "function", start, end: subject.start };
    }
    if (type !== "name" || subject.type !== "string" || /^[.:]$/.test(tokens[index - 1]?.text ?? "")) return [];
    const found = { name: subject.text || '""', detail: text + path, start, end: subject.end };
    if (/^(define|patch|declare)\.\w+$/.test(found.detail)) return { ...found, kind: "definition" };
    return found.detail === "on" || found.detail === "test" ? { ...found, kind: "handler" } : [];
  });
}
