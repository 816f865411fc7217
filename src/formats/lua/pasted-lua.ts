import { lookAlike, mistakeAt, NOT_ASCII, type PastedMistake, wrongKindOfFile } from "../text/look-alikes.ts";
import { tokenise } from "./lua-tokens.ts";

/** The cause of a syntax error on this line of Lua, if it is one that the compiler's message would hide. */
export function pastedMistakeInLua(source: string, line: number): PastedMistake | undefined {
  const wrongKind = wrongKindOfFile(source);
  if (wrongKind !== undefined) return { start: 0, end: 1, message: wrongKind };
  const lineStart = source.split("\n", line - 1).reduce((sum, row) => sum + row.length + 1, 0);
  const [text = ""] = source.slice(lineStart).split("\n", 1);
  const lineEnd = lineStart + text.length;
  const tokens = tokenise(source).filter(
    ({ type, start }) => type !== "comment" && start >= lineStart && start < lineEnd,
  );
  const stray = tokens.find((token) => token.type === "symbol" && token.text.search(NOT_ASCII) === 0);
  if (stray) return mistakeAt(stray.start, stray.text);
  if (tokens[0] && source.startsWith("```", tokens[0].start)) {
    return { start: lineStart, end: lineEnd, message: "remove the ``` lines, which are Markdown's." };
  }
  // A string that opens with a straight quote may end in a curly one.
  const opened = tokens.find(({ open }) => open)?.start;
  if (opened === undefined) return undefined;
  // The next straight quote on the line then seems to close it, so the curly one can be before the last that opens.
  const curly = [...text.matchAll(NOT_ASCII)].filter(([character]) => lookAlike(character)?.meant === source[opened]);
  const closing =
    curly.findLast(({ index }) => lineStart + index > opened) ??
    curly.find(({ index }) => /^\s*([,;)}\]]|\.\.)/.test(text.slice(index + 1)));
  return closing && mistakeAt(lineStart + closing.index, closing[0]);
}
