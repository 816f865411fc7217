import { firstCode, type Span } from "../lua/lua-tokens.ts";
import { commentsIn, type Item, type Table } from "./lua-source.ts";

const STEP = "  ";
/** What may follow an item that ends its line. */
const TAIL = /([ \t]*[,;])?([ \t]*(?:--(?!\[=*\[)[^\n]*)?)(?=\n)/y;

export function splice(text: string, { start, end }: Span, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** The indentation of the line that holds a place. The text's first line has `outer`, which is not in it. */
export function indentAt(text: string, at: number, outer = ""): string {
  const start = lineStart(text, at);
  return (start === 0 ? outer : "") + (/^[ \t]*/.exec(text.slice(start, at))?.[0] ?? "");
}

/** Adds an item so that it has the place `index`, on a line of its own if its neighbour has one. */
export function insertItem(
  text: string,
  table: Table,
  index: number,
  write: (indent: string) => string,
  outer = "",
): string {
  const [before, after] = [table.items[index - 1], table.items[index]];
  const neighbour = before ?? after;
  const opening = indentAt(text, table.start, outer);
  const isBelow = text.slice(table.start, neighbour?.start ?? table.end).includes("\n");
  const indent = neighbour && isBelow ? indentAt(text, neighbour.start, outer) : opening + STEP;
  const at = (place: number, added: string, into = text): string => splice(into, { start: place, end: place }, added);
  if (before) {
    const tail = tailOf(text, before);
    if (!tail) return at(before.end, `, ${write(isBelow ? indent : opening)}`);
    const added = at(tail.end, `\n${indent}${write(indent)}${tail.separated ? "," : ""}`);
    return tail.separated ? added : at(before.end, ",", added);
  }
  const head = tailOf(text, { start: table.start, end: table.start + 1 });
  if (head) return at(head.end, `\n${indent}${write(indent)},`);
  if (after) return at(after.start, `${write(opening)}, `);
  const inside = text.slice(table.start + 1, table.end - 1);
  return splice(text, table, `{ ${write(opening)}${inside.trim() === "" ? " " : inside}}`);
}

/** The comments within a part of an item that is about to go, laid out to stand before that item. */
export function rescuedComments(text: string, item: Item, part: Span, outer = ""): string {
  const startsLine = /\n[ \t]*$/.test(text.slice(0, item.start));
  const lineBreak = `\n${indentAt(text, item.start, outer)}`;
  return commentsIn(text, part)
    .map((comment) => comment + (startsLine || !/^--\[=*\[/.test(comment) ? lineBreak : " "))
    .join("");
}

/** Takes an item and its comma away, and its line if nothing else is on it. Comments stay, those within it too. */
export function removeItem(text: string, table: Table, item: Item, outer = ""): string {
  const separator = separatorAfter(text, item);
  const rest = separator === undefined ? text : splice(text, { start: separator, end: separator + 1 }, "");
  const [head, tail] = [rest.slice(0, item.start) + rescuedComments(text, item, item, outer), rest.slice(item.end)];
  const next = tail.replace(/^[ \t]+/, "");
  if (/\n[ \t]*$/.test(head)) return next.startsWith("\n") ? head.slice(0, head.lastIndexOf("\n")) + next : head + next;
  const trimmed = head.replace(/[ \t]+$/, "");
  if (trimmed.length === table.start + 1 && next.startsWith("}")) return trimmed + next;
  if (separator === undefined) return trimmed.replace(/[,;]$/, "") + tail;
  return (next.startsWith("\n") ? trimmed : head) + next;
}

/** Puts into the place of each of `items` the one that `order` names. A comment at the end of a line goes with it. */
export function reorderItems(text: string, items: readonly Item[], order: readonly number[]): string {
  const tails = items.flatMap((item) => tailOf(text, item) ?? []);
  const rows: readonly (readonly Span[])[] = tails.length === items.length ? [items, tails] : [items];
  const moves = rows.flatMap((spans) =>
    spans.map((span, place) => ({ span, from: spans[order[place] ?? place] ?? span })),
  );
  return moves
    .toSorted((a, b) => b.span.start - a.span.start)
    .reduce((result, { span, from }) => splice(result, span, text.slice(from.start, from.end)), text);
}

function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

function separatorAfter(text: string, { end }: Span): number | undefined {
  const next = firstCode(text.slice(end));
  return next?.type === "symbol" && ",;".includes(next.text) ? end + next.start : undefined;
}

/** The space and comment between an item's comma and the end of its line, if the item is the last on it. */
function tailOf(text: string, item: Span): (Span & { readonly separated: boolean }) | undefined {
  TAIL.lastIndex = item.end;
  const [whole, separator = ""] = TAIL.exec(text) ?? [];
  if (whole === undefined || (separator === "" && separatorAfter(text, item) !== undefined)) return undefined;
  return { start: item.end + separator.length, end: item.end + whole.length, separated: separator !== "" };
}
