import { diffArrays } from "diff";
import { encodeText, readText } from "../../src/formats/text.ts";

/** Comparing takes the square of this in steps. Texts that differ more are not merged. */
const MOST_DIFFERENT_WORDS = 1000;

/** Words of the base, from `start` up to `end`, and what stands in their place. */
interface Replacement {
  readonly start: number;
  end: number;
  text: string;
}

/** The base with the changes of both sides, or undefined if they touch the same words. */
export function mergeTexts(base: string, mine: string, theirs: string): string | undefined {
  if (base === mine || mine === theirs) return theirs;
  if (base === theirs) return mine;
  const words = wordsOf(base);
  const [own, other] = [replacements(words, mine), replacements(words, theirs)];
  if (!own || !other) return undefined;
  let merged = "";
  let last: Replacement | undefined;
  for (const next of [...own, ...other].sort((a, b) => a.start - b.start)) {
    if (last && next.start <= last.end) {
      if (next.start === last.start && next.end === last.end && next.text === last.text) continue;
      return undefined;
    }
    merged += words.slice(last?.end, next.start).join("") + next.text;
    last = next;
  }
  return merged + words.slice(last?.end).join("");
}

/** The same for files. Undefined too if one is not text. */
export function mergeFiles(base: Uint8Array, mine: Uint8Array, theirs: Uint8Array): Uint8Array | undefined {
  const [from, own, other] = [readText(base), readText(mine), readText(theirs)];
  const merged =
    "text" in from && "text" in own && "text" in other ? mergeTexts(from.text, own.text, other.text) : undefined;
  return merged === undefined ? undefined : encodeText(merged);
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+|./gsu) ?? [];
}

function replacements(base: string[], text: string): Replacement[] | undefined {
  const parts = diffArrays(base, wordsOf(text), { maxEditLength: MOST_DIFFERENT_WORDS });
  if (!parts) return undefined;
  const found: Replacement[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      const last = found.at(-1);
      const open = last?.end === at ? last : { start: at, end: at, text: "" };
      if (open !== last) found.push(open);
      if (added) open.text += value.join("");
      else open.end += value.length;
    }
    if (!added) at += value.length;
  }
  return found;
}
