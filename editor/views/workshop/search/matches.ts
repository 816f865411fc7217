import { decodeText, encodeText, isBinary, textProblem } from "../../../../src/formats/text/text.ts";
import { memo } from "../../../../src/protocol/memo.ts";
import type { ModFiles } from "../../../../src/protocol/mods.ts";

export interface Query {
  readonly text: string;
  readonly matchCase: boolean;
  readonly wholeWord: boolean;
}

interface Match {
  readonly line: number;
  /** From 1, as is `line`. */
  readonly column: number;
  readonly text: string;
  /** A little of the line on each side. */
  readonly before: string;
  readonly after: string;
}

export interface FileMatches {
  readonly path: string;
  readonly matches: readonly Match[];
}

const [SHOWN_BEFORE, SHOWN_AFTER] = [40, 100];

/** Empty for a file that is not UTF-8, as replacing in it would garble the rest. */
const textOf = memo((bytes: Uint8Array) => (isBinary(bytes) || textProblem(bytes) ? "" : decodeText(bytes)));

function patternOf({ text, matchCase, wholeWord }: Query): RegExp {
  const exact = text.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(wholeWord ? `(?<!\\w)${exact}(?!\\w)` : exact, matchCase ? "g" : "gi");
}

/** The first `most` matches, by path and then by place. */
export function matchesIn(files: ModFiles, query: Query, most: number): FileMatches[] {
  if (query.text === "") return [];
  const pattern = patternOf(query);
  let room = most;
  return [...files]
    .toSorted(([a], [b]) => a.localeCompare(b))
    .flatMap(([path, bytes]): FileMatches | [] => {
      const text = textOf(bytes);
      if (room === 0 || text.search(pattern) < 0) return [];
      const matches: Match[] = [];
      for (const [row, line] of text.split("\n").entries()) {
        for (const { 0: found, index } of line.matchAll(pattern)) {
          if (room === 0) break;
          room--;
          const before = line.slice(Math.max(0, index - SHOWN_BEFORE), index).trimStart();
          const after = line.slice(index + found.length, index + found.length + SHOWN_AFTER);
          matches.push({ line: row + 1, column: index + 1, text: found, before, after });
        }
      }
      return { path, matches };
    });
}

/** The files that have a match, with `replacement` in place of each. */
export function replacedIn(files: ModFiles, query: Query, replacement: string): Map<string, Uint8Array> {
  const pattern = patternOf(query);
  const matching = [...files].filter(([, bytes]) => query.text !== "" && textOf(bytes).search(pattern) >= 0);
  return new Map(
    matching.map(([path, bytes]) => [path, encodeText(textOf(bytes).replace(pattern, () => replacement))]),
  );
}
