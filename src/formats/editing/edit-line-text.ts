import { readsAs, splitCells } from "../edit-file/edit-cells.ts";
import { writeLine } from "../edit-file/edit-writer.ts";

/** One line of an edit file, taken apart so that it can be put together again as it was. */
interface Parts {
  /** The letter, its colon and the space around them. */
  readonly head: string;
  readonly body: string;
  /** With the space before it. */
  readonly comment: string;
  readonly cells: readonly string[];
}

/** Whether some line reads back as these cells. */
export function canHold(key: string, cells: readonly string[]): boolean {
  return (
    !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(cells.join("")) && readsAs(key, writeLine(key, cells).slice(key.length + 1), cells)
  );
}

/** The line with other cells. Its spacing, its comment and the cells that stay are untouched wherever they can be. */
export function rewriteCells(line: string, key: string, wanted: readonly string[]): string {
  const { head, body, comment, cells } = partsOf(line, key);
  if (readsAs(key, body, wanted)) return line;
  const fresh = writeLine(key, wanted)
    .slice(key.length + 1)
    .trim();
  const found = [...edits(body, cells, wanted), fresh].find((edit) => readsAs(key, edit + comment, wanted));
  return found === undefined ? `${comment.trim()}\n${head}${fresh}`.replace(/^\n/, "") : head + found + comment;
}

export function commentOf(line: string, key: string): string {
  return partsOf(line, key).comment.trim();
}

function partsOf(line: string, key: string): Parts {
  const head = /^[^:]*:\s*/.exec(line)?.[0] ?? "";
  const rest = line.slice(head.length);
  const cells = splitCells(key, rest.trim()) ?? [];
  const starts = [...rest.matchAll(/\s*#|\s*$/g)].map(({ index }) => index);
  const end = starts.find((start) => readsAs(key, rest.slice(0, start), cells)) ?? rest.length;
  return { head, body: rest.slice(0, end), comment: rest.slice(end), cells };
}

/** Small edits that may give the wanted cells. Each is read back, so a wrong guess costs nothing. */
function* edits(body: string, cells: readonly string[], wanted: readonly string[]): Generator<string> {
  const place = cells.findIndex((cell, index) => cell !== wanted[index]);
  const old = cells[place];
  if (old === undefined) {
    const separators = [/\s*\|\s*/.exec(body)?.[0] ?? " | ", /\s*:\s*/.exec(body)?.[0] ?? " : "];
    for (const separator of separators) yield [body, ...wanted.slice(cells.length)].join(separator);
    return;
  }
  for (let at = body.indexOf(old); at >= 0 && old !== ""; at = body.indexOf(old, at + 1)) {
    const [before, after] = [body.slice(0, at), body.slice(at + old.length)];
    if (wanted.length === cells.length) yield before + (wanted[place] ?? "") + after;
    yield before.replace(/\s*[|:]\s*$/, "") + after;
    yield before + after.replace(/^\s*[|:]\s*/, "");
  }
}
