import type { Outcome } from "../../protocol/frame.ts";
import type { SettingValue } from "../../protocol/schema.ts";

type Pairs<T> = readonly (readonly [string, T])[];

/** The JSON at the start of a save's body. The files follow it in the order of `contents`, and then the snapshot. */
export interface SaveIndex {
  readonly summary: {
    readonly title: string;
    readonly seed: string;
    readonly turn: number;
    readonly outcome: Outcome;
    readonly character?: string;
  };
  readonly settings: Pairs<SettingValue>;
  /** `files` gives each path's content hash. */
  readonly mods: readonly { readonly name: string; readonly files: Pairs<string> }[];
  /** The size of the file with each hash. */
  readonly contents: Pairs<number>;
}

const LARGEST_INDEX = 8 * 1024 * 1024;
const MOST_MODS = 1000;

/** Anyone can write a save with a true checksum, so its shape is checked as well. */
export function parseSaveIndex(bytes: Uint8Array): SaveIndex | undefined {
  if (bytes.length > LARGEST_INDEX) return undefined;
  try {
    const index: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return isIndex(index) ? index : undefined;
  } catch {
    return undefined;
  }
}

function isIndex(index: unknown): index is SaveIndex {
  if (!isObject(index) || !isObject(index.summary) || !Array.isArray(index.mods)) return false;
  const { title, seed, turn, outcome, character = "0" } = index.summary;
  return (
    typeof character === "string" &&
    /^[\w-]{1,64}$/.test(character) &&
    isText(title) &&
    isText(seed) &&
    isCount(turn) &&
    (outcome === "playing" || outcome === "won" || outcome === "lost") &&
    isPairs(index.settings, (value) => isText(value) || Number.isFinite(value) || typeof value === "boolean") &&
    isPairs(index.contents, isCount) &&
    index.mods.length <= MOST_MODS &&
    index.mods.every((mod: unknown) => isObject(mod) && isText(mod.name) && isPairs(mod.files, isText))
  );
}

function isPairs(list: unknown, isValue: (value: unknown) => boolean): boolean {
  return (
    Array.isArray(list) && list.every((pair: unknown) => Array.isArray(pair) && isText(pair[0]) && isValue(pair[1]))
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isCount(value: unknown): boolean {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}
