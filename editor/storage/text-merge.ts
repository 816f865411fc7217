import { diffArrays } from "diff";
import { encodeText, readText } from "../../src/formats/text/text.ts";
import { commonEnds } from "./common-ends.ts";

/** Comparing takes the square of this in steps. A stretch that differs more counts as one change. */
const MOST_DIFFERENCES = 500;

const LINES = /[^\n]*\n|[^\n]+/g;
const WORDS = /[\p{L}\p{N}_]+|./gsu;

/** The characters of the base from `start` up to `end`, and what stands in their place. */
interface Replacement {
  readonly start: number;
  end: number;
  text: string;
}

/** The base with the changes of both sides, or undefined if they change the same words or add at the same place. */
export function mergeTexts(base: string, mine: string, theirs: string): string | undefined {
  if (base === mine || mine === theirs) return theirs;
  if (base === theirs) return mine;
  const all = [mine, theirs].flatMap((text) =>
    refine(base, { start: 0, end: base.length, text }, LINES).flatMap((lines) => refine(base, lines, WORDS)),
  );
  let merged = "";
  let last: Replacement | undefined;
  for (const next of all.sort((a, b) => a.start - b.start || a.end - b.end)) {
    const isSamePlace = next.start === last?.start && next.end === last.end;
    if (isSamePlace && next.text === last?.text) continue;
    if (isSamePlace || next.start < (last?.end ?? 0)) return undefined;
    merged += base.slice(last?.end, next.start) + next.text;
    last = next;
  }
  return merged + base.slice(last?.end);
}

/** The same for files. Undefined too if one is not text. */
export function mergeFiles(base: Uint8Array, mine: Uint8Array, theirs: Uint8Array): Uint8Array | undefined {
  const [from, own, other] = [readText(base), readText(mine), readText(theirs)];
  const merged =
    "text" in from && "text" in own && "text" in other ? mergeTexts(from.text, own.text, other.text) : undefined;
  return merged === undefined ? undefined : encodeText(merged);
}

/** Splits a replacement into those of the lines, or the words, that really differ. */
function refine(base: string, { start, end, text }: Replacement, unit: RegExp): Replacement[] {
  const [old, renewed] = [base.slice(start, end).match(unit) ?? [], text.match(unit) ?? []];
  const [head, tail] = commonEnds(old, renewed);
  const [from, to] = [old.slice(head, old.length - tail), renewed.slice(head, renewed.length - tail)];
  let at = start + old.slice(0, head).join("").length;
  const parts = diffArrays(from, to, { maxEditLength: MOST_DIFFERENCES });
  if (!parts) return [{ start: at, end: at + from.join("").length, text: to.join("") }];
  const found: Replacement[] = [];
  for (const { added, removed, value } of parts) {
    const part = value.join("");
    if (added || removed) {
      const last = found.at(-1);
      const open = last?.end === at ? last : { start: at, end: at, text: "" };
      if (open !== last) found.push(open);
      if (added) open.text += part;
      else open.end += part.length;
    }
    if (!added) at += part.length;
  }
  return found;
}
