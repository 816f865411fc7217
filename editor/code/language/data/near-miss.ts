import { snakeCase } from "../../../../src/formats/mod/id.ts";
import { nearest } from "../../../../src/protocol/suggestion.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import { piecesOf } from "./lines.ts";

export interface Fix extends Span {
  readonly text: string;
}

/** The change to a line that a problem's `Did you mean "x"?` asks for. */
export function fixFor(line: string, message: string): Fix | undefined {
  const text = /Did you mean "([^"]+)"\?/.exec(message)?.[1];
  if (text === undefined) return undefined;
  const whole = { text: line, start: 0, end: line.length };
  const words = piecesOf(whole, /[\w-]+/g).filter((word) => word.text !== text);
  // Most messages quote the name. The others leave it to be found by its likeness.
  const spellings = words.map((word) => word.text);
  const wrong = /unknown [^"]*"([^"]+)"/i.exec(message)?.[1] ?? nearest(text, spellings);
  if (wrong === undefined) return undefined;
  const [found] = piecesOf(whole, new RegExp(`(?<!\\w)${wrong.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`, "gi"));
  if (!found) return undefined;
  // "floor style" is floorstyle, and "final map" is final_map.
  const next = words.find(({ start }) => start > found.end);
  const joined = next && snakeCase(line.slice(found.start, next.end));
  const isSplit = next && (joined === text || joined?.replace("_", "") === text);
  return { start: found.start, end: isSplit ? next.end : found.end, text };
}
