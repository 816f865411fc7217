import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Roll = (bound: number) => number;

/** Syntax of every format, and text that has broken parsers before. */
const TOKENS = [
  ...Array.from(":|#\"'“”\\{}[](),=-/*$.\n\r\t \0\ufeff\u00a0\u2028\u202e\x1b🜂é"),
  ..."__proto__ constructor toString nil null true {} [] --[[ /* ../ base: N: X: G: --- \\u{".split(" "),
];
const NUMBERS = "0 -1 1 2 255 256 501 65536 2147483648 99999999999999999999 0.5 1e999 NaN 0x10".split(" ");
const BYTES = [0, 1, 0x7f, 0x80, 0xc0, 0xdc, 0xdf, 0xfe, 0xff];

export function rollFrom(seed: string): Roll {
  const generator = xoroshiro128plus(createHash("sha256").update(seed).digest().readInt32LE());
  // The first numbers of a fresh generator follow its seed too closely.
  generator.jump();
  return (bound) => uniformInt(generator, 0, Math.max(0, bound - 1));
}

export function pick<T>(roll: Roll, items: readonly T[]): T {
  const item = items[roll(items.length)];
  if (item === undefined) throw new Error("There is nothing to pick from.");
  return item;
}

/** Up to four changes, most of which keep the length, so that offsets inside the data still hold. */
export function mutateBytes(roll: Roll, original: Uint8Array): Uint8Array {
  let bytes = Buffer.from(original);
  for (let changes = 1 + roll(1 + roll(4)); changes > 0 && bytes.length > 0; changes--) {
    const [at, from, length] = [roll(bytes.length), roll(bytes.length), 1 + roll(32)];
    bytes = pick(roll, [
      () => bytes.fill(bytes.readUInt8(at) ^ (1 << roll(8)), at, at + 1),
      () => bytes.fill(roll(16), at, at + 1),
      () => bytes.fill(roll(256), at, at + 1),
      () => bytes.fill(pick(roll, BYTES), at, Math.min(bytes.length, at + 1 + roll(4))),
      () => bytes.copyWithin(at, from, from + length),
      () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(roll(2) ? at + length : bytes.length)]),
    ])();
  }
  return bytes;
}

/** Up to four changes to words, numbers and lines. Now and then the encoding changes too. */
export function mutateText(roll: Roll, original: string): Uint8Array {
  let text = original;
  const replaceOne = (pattern: RegExp, change: (found: string) => string): string => {
    let skip = roll(text.match(pattern)?.length ?? 0);
    return text.replace(pattern, (found) => (skip-- === 0 ? change(found) : found));
  };
  const insert = (piece: string, at = roll(text.length)): string => text.slice(0, at) + piece + text.slice(at);
  for (let changes = 1 + roll(1 + roll(4)); changes > 0; changes--) {
    text = pick(roll, [
      () => insert(pick(roll, TOKENS)),
      () => insert(pick(roll, TOKENS).repeat(pick(roll, [2, 40, 3000, 20_000]))),
      () => replaceOne(/\d+/g, () => pick(roll, NUMBERS)),
      () => replaceOne(/\w+/g, () => pick(roll, TOKENS)),
      () => replaceOne(/\w+/g, () => pick(roll, original.split(/\W+/))),
      () => replaceOne(/\W/g, () => ""),
      () => replaceOne(/^.*\n/gm, (line) => line.repeat(pick(roll, line.length < 200 ? [0, 2, 300] : [0]))),
      () => text.slice(0, roll(text.length)),
    ])();
  }
  const bytes = Buffer.from(text, roll(12) > 0 ? "utf8" : pick(roll, ["utf16le", "latin1"] as const));
  return roll(12) > 0 ? bytes : mutateBytes(roll, bytes);
}

/** Changes one value somewhere inside decoded data, in place, mostly keeping its type so that it passes a schema. */
export function mutateData(roll: Roll, root: unknown): void {
  let [holder, key, value]: [object | undefined, string, unknown] = [undefined, "", root];
  while (typeof value === "object" && value !== null && !(value instanceof Uint8Array)) {
    const keys = Object.keys(value);
    if (keys.length === 0 || (holder !== undefined && roll(12) === 0)) break;
    [holder, key] = [value, pick(roll, keys)];
    value = Reflect.get(holder, key);
  }
  if (holder !== undefined) Reflect.set(holder, key, changed(roll, value));
}

function changed(roll: Roll, value: unknown): unknown {
  if (typeof value === "number") return pick(roll, [value + 1, value - 1, -value, Number(pick(roll, NUMBERS))]);
  if (typeof value === "string") return pick(roll, ["", `${value}x`, pick(roll, TOKENS)]);
  if (typeof value === "boolean") return !value;
  if (value instanceof Uint8Array) return mutateBytes(roll, value);
  return Array.isArray(value) ? pick(roll, [[], value.slice(1), value.concat(value), value.toReversed()]) : {};
}
