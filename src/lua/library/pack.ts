import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { push } from "../stack.ts";
import { decode, slice, StringBuilder } from "../strings.ts";
import { embedder, float, integer, type Thread } from "../vm.ts";
import {
  badArgument,
  checkInteger,
  checkNumber,
  checkPosition,
  checkString,
  natives,
  pushString,
  reserve,
} from "./arguments.ts";

type Kind = "signed" | "unsigned" | "float" | "fixed" | "counted" | "terminated" | "padding";

interface Item {
  readonly kind: Kind;
  readonly size: number;
  /** The bytes before it that align it. */
  readonly gap: number;
  readonly little: boolean;
}

const OPTIONS = new Map<string, readonly [Kind, number]>([
  ["b", ["signed", 1]],
  ["B", ["unsigned", 1]],
  ["h", ["signed", 2]],
  ["H", ["unsigned", 2]],
  ...["i", "l", "j"].map((letter) => [letter, ["signed", 4]] as const),
  ...["I", "L", "J", "T"].map((letter) => [letter, ["unsigned", 4]] as const),
  ["f", ["float", 4]],
  ["d", ["float", 8]],
  ["n", ["float", 8]],
  ["c", ["fixed", 0]],
  ["s", ["counted", 4]],
  ["z", ["terminated", 0]],
  ["x", ["padding", 1]],
]);

const scratch = new DataView(new ArrayBuffer(8));

export const PACK = natives({
  pack(L) {
    const packed = new StringBuilder();
    let n = 1;
    for (const item of items(L, () => packed.length)) {
      packed.add("\0".repeat(item.gap));
      packed.add(item.kind === "padding" ? "\0".repeat(item.size) : packItem(L, ++n, item));
    }
    return push(L, packed.finish());
  },
  packsize(L) {
    let total = 0;
    for (const { kind, size, gap } of items(L, () => total)) {
      if (kind === "counted" || kind === "terminated") throw badArgument(L, 1, "variable-length format");
      if ((total += gap + size) > 0x7fff_ffff) throw badArgument(L, 1, "format result too large");
    }
    return push(L, integer(total));
  },
  unpack(L) {
    const data = checkString(L, 2);
    let at = checkPosition(L, 3, data.length, 1) - 1;
    if (at < 0 || at > data.length) throw badArgument(L, 3, "initial position out of string");
    const take = (size: number): string => {
      if (size < 0 || at + size > data.length) throw badArgument(L, 2, "data string too short");
      return slice(data, at, (at += size));
    };
    const first = L.top;
    for (const item of items(L, () => at)) {
      reserve(L, 2);
      take(item.gap);
      const bytes = take(item.kind === "terminated" ? data.indexOf("\0", at) - at : item.size);
      if (item.kind === "terminated") at++;
      if (item.kind === "fixed" || item.kind === "terminated") pushString(L, bytes);
      else if (item.kind === "counted") pushString(L, take(readInteger(bytes, item)));
      else if (item.kind === "float") push(L, float(readFloat(bytes, item)));
      else if (item.kind !== "padding") push(L, integer(readInteger(bytes, item)));
    }
    push(L, integer(at + 1));
    return L.top - first;
  },
});

/** Reads the format in argument 1. `offset` tells how many bytes come before the next item. */
function* items(L: Thread, offset: () => number): Generator<Item> {
  const format = checkString(L, 1);
  charge(30 * format.length);
  let [little, mostAlignment] = [true, 1];
  for (const [, alignsOnly, option = ""] of format.matchAll(/(X?)([!ciIs]\d*|.|(?<=X)$)/gs)) {
    const [letter, digits] = [option.charAt(0), option.slice(1)];
    const known = OPTIONS.get(letter);
    const size = digits === "" ? (known?.[1] ?? 8) : Number(digits);
    if (letter === "c" && digits === "") throw new Mistake("missing size for format option 'c'");
    if (letter !== "c" && digits !== "" && (size < 1 || size > 16))
      throw new Mistake(`integral size (${size}) out of limits [1,16]`);
    if (alignsOnly && (known?.[1] ?? 0) === 0) throw badArgument(L, 1, "invalid next option for option 'X'");
    if (known !== undefined) {
      const alignment = letter === "c" ? 1 : Math.max(1, Math.min(size, mostAlignment));
      if (alignment & (alignment - 1)) throw badArgument(L, 1, "format asks for alignment not power of 2");
      const gap = -offset() & (alignment - 1);
      yield alignsOnly ? { kind: "padding", size: 0, gap, little } : { kind: known[0], size, gap, little };
    } else if (letter === "!") mostAlignment = size;
    else if ("<>=".includes(letter)) little = letter !== ">";
    else if (letter !== " ") throw new Mistake(`invalid format option '${decode(letter)}'`);
  }
}

function packItem(L: Thread, n: number, item: Item): string {
  const { kind, size } = item;
  if (kind === "float") return writeFloat(checkNumber(L, n), item);
  if (kind === "signed" || kind === "unsigned") {
    const value = checkInteger(L, n);
    if (!fits(value, item)) throw badArgument(L, n, kind === "signed" ? "integer overflow" : "unsigned overflow");
    return writeInteger(value, item);
  }
  const bytes = checkString(L, n);
  charge(bytes.length >> 5);
  if (kind === "terminated") {
    if (bytes.includes("\0")) throw badArgument(L, n, "string contains zeros");
    return `${bytes}\0`;
  }
  if (kind === "counted") {
    if (!fits(bytes.length, item)) throw badArgument(L, n, "string length does not fit in given size");
    return writeInteger(bytes.length, item) + bytes;
  }
  if (bytes.length > size) throw badArgument(L, n, "string longer than given size");
  embedder.meter.checkLength(size);
  return bytes.padEnd(size, "\0");
}

function fits(value: number, { kind, size }: Item): boolean {
  const spare = 32 - 8 * size;
  return spare <= 0 || value === (kind === "signed" ? (value << spare) >> spare : (value << spare) >>> spare);
}

function writeInteger(value: number, { kind, size, little }: Item): string {
  const extension = kind === "signed" && value < 0 ? 0xff : 0;
  const bytes = Array.from({ length: size }, (_, index) => (index < 4 ? (value >> (8 * index)) & 0xff : extension));
  return String.fromCharCode(...(little ? bytes : bytes.toReversed()));
}

function readInteger(bytes: string, item: Item): number {
  const { kind, size, little } = item;
  const spare = Math.max(0, 32 - 8 * size);
  let value = 0;
  for (let index = 0; index < Math.min(size, 4); index++)
    value |= bytes.charCodeAt(little ? index : size - 1 - index) << (8 * index);
  if (kind === "signed") value = (value << spare) >> spare;
  if (size > 4 && writeInteger(value, item) !== bytes)
    throw new Mistake(`${size}-byte integer does not fit into Lua Integer`);
  return value;
}

function writeFloat(value: number, { size, little }: Item): string {
  // Engines differ in the bits that they give NaN.
  if (Number.isNaN(value))
    return size === 4
      ? little
        ? "\0\0\xc0\x7f"
        : "\x7f\xc0\0\0"
      : little
        ? "\0\0\0\0\0\0\xf8\x7f"
        : "\x7f\xf8\0\0\0\0\0\0";
  if (size === 4) scratch.setFloat32(0, value, little);
  else scratch.setFloat64(0, value, little);
  return String.fromCharCode(...new Uint8Array(scratch.buffer, 0, size));
}

function readFloat(bytes: string, { size, little }: Item): number {
  for (let index = 0; index < size; index++) scratch.setUint8(index, bytes.charCodeAt(index));
  return size === 4 ? scratch.getFloat32(0, little) : scratch.getFloat64(0, little);
}
