const QUOTES = /["“”„]/;

/** A `#` with space on both sides starts a comment. `#ff7a30` is a colour. */
const COMMENT = /\s#(?:\s|$)/;

/** What follows the first code point of a glyph is never ASCII. */
const QUOTED_GLYPH = /^["“'‘](.[^ -~]*?)["”'’]\s*(?::|$)/su;

/** Splits what follows a line's key into trimmed, unquoted cells. Undefined means that a quote is never closed. */
export function splitCells(key: string, rest: string): string[] | undefined {
  switch (key) {
    case "D":
      return readProse(rest);
    case "A":
    case "S":
      return readSaying(rest);
    case "G":
      return readLook(rest);
    case "M":
    case "F":
    case "C":
      return split(rest, "|")?.filter((cell) => cell !== "");
    default: {
      const cells = split(rest, ":");
      return cells && withoutEmptyEnd(cells);
    }
  }
}

/** Whether what follows a line's key is read as these cells. */
export function readsAs(key: string, rest: string, cells: readonly string[]): boolean {
  return JSON.stringify(splitCells(key, rest.trim())) === JSON.stringify(cells);
}

export function withoutEmptyEnd(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
}

/** Text that runs to the end of the line. It may hold quotes of its own, so only the outermost pair is taken off. */
function readProse(text: string): string[] | undefined {
  if (!QUOTES.test(text.charAt(0))) return [text];
  const quoted = /^.(.*)["“”]$/s.exec(text) ?? /^.(.*)["“”]\s+#/s.exec(text);
  if (quoted?.[1] !== undefined) return [unescape(quoted[1])];
  return QUOTES.test(text.slice(1)) ? [text] : undefined;
}

function readSaying(rest: string): string[] | undefined {
  const [head, frequency] = /^("\d+"\s*|[^:"“”„]*):/.exec(rest) ?? [];
  if (head === undefined || frequency === undefined) return readProse(rest);
  const text = readProse(rest.slice(head.length).trim());
  return text && [frequency.replaceAll('"', "").trim(), ...text];
}

/** The glyph is found by its position, because it may be a colon, a `#` or a quote. */
function readLook(rest: string): string[] | undefined {
  const match = QUOTED_GLYPH.exec(rest) ?? /^(.[^:]*):?/su.exec(rest);
  if (match?.[1] === undefined) return [];
  const others = splitCells("", rest.slice(match[0].length));
  return others && [match[1].trim() || " ", ...others];
}

function split(line: string, separator: ":" | "|"): string[] | undefined {
  const cells: string[] = [];
  const closing = separator === ":" ? /(?<!\\)["“”]\s*(:|$|#)/ : /(?<!\\)["“”]\s*(\||$|#)/;
  let mayClose = true;
  for (let rest = line; ;) {
    const trimmed = rest.trimStart();
    if (QUOTES.test(trimmed.charAt(0))) {
      const close = mayClose ? closing.exec(trimmed.slice(1)) : null;
      if (close !== null) {
        cells.push(unescape(trimmed.slice(1, close.index + 1)));
        if (close[1] !== separator) return cells;
        rest = trimmed.slice(1 + close.index + close[0].length);
        continue;
      }
      mayClose = false;
      // `"Lucky" Jim` only starts with a quotation.
      if (!QUOTES.test(trimmed.slice(1))) return undefined;
    }
    const end = rest.indexOf(separator);
    const cell = end === -1 ? rest : rest.slice(0, end);
    const comment = cell.search(COMMENT);
    cells.push((comment === -1 ? cell : cell.slice(0, comment)).trim());
    if (end === -1 || comment !== -1) return cells;
    rest = rest.slice(end + 1);
  }
}

function unescape(text: string): string {
  return text.replace(/\\(["“”])/g, "$1").trim();
}
