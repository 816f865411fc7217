import type { Numeric } from "../../protocol/numeric.ts";

const LONGEST_QUOTE = 80;

/** A file's own text for use in a message: in quotes, cut short, and with nothing that a terminal would obey. */
export function quote(text: string): string {
  return `"${printable(text)}"`;
}

export function printable(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return short.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "\ufffd");
}

/** Rounds up, so that a size just over a limit never reads the same as the limit. */
export function megabytes(bytes: number): string {
  return `${Math.ceil((bytes / (1024 * 1024)) * 10) / 10} MB`;
}

export function overLimit(subject: string, bytes: number, limit: number): string {
  return `${subject} is too large: ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`;
}

/** Orders text by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}

/** Such as ` from 1 to 5`, to follow "a number". */
export function describeRange(min: Numeric | undefined, max: Numeric | undefined): string {
  if (min === undefined) return max === undefined ? "" : ` up to ${max}`;
  return max === undefined ? ` from ${min} up` : ` from ${min} to ${max}`;
}
