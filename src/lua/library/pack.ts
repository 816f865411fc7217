import { Mistake } from "../../protocol/problem.ts";
import { charge } from "../meter.ts";
import { fromHalves, highHalf, type Integer, lowHalf, shiftLeft } from "../numbers/integers.ts";
import { push } from "../stack.ts";
import { slice, StringBuilder } from "../strings.ts";
import { embedder, float, integer, nil, type Thread } from "../vm.ts";
import {
  badArgument,
  checkLong,
  checkNumber,
  checkPosition,
  checkString,
  natives,
  pushString,
  reserve,
} from "./arguments.ts";
import { LONGEST_PACKED, PackFormat, type PackItem } from "./pack-format.ts";

const scratch = new DataView(new ArrayBuffer(8));

export const PACK = natives({
  pack(L) {
    const format = new PackFormat(L);
    const packed = new StringBuilder();
    // Lua's message calls a missing value nil here.
    push(L, nil());
    for (let n = 1; !format.isFinished;) {
      const item = format.next(packed.length);
      packed.add("\0".repeat(item.gap));
      packed.add(item.kind === "padding" ? "\0".repeat(item.size) : packItem(L, ++n, item));
    }
    return push(L, packed.finish());
  },
  packsize(L) {
    const format = new PackFormat(L);
    let total = 0;
    while (!format.isFinished) {
      const { kind, size, gap } = format.next(total);
      if ((total += gap + size) > LONGEST_PACKED) throw badArgument(L, 1, "format result too large");
      if (kind === "counted" || kind === "terminated") throw badArgument(L, 1, "variable-length format");
    }
    return push(L, integer(total));
  },
  unpack(L) {
    const format = new PackFormat(L);
    const data = checkString(L, 2);
    let at = checkPosition(L, 3, data.length, 1) - 1;
    if (at < 0 || at > data.length) throw badArgument(L, 3, "initial position out of string");
    const take = (size: number): string => {
      if (size < 0 || at + size > data.length) throw badArgument(L, 2, "data string too short");
      return slice(data, at, (at += size));
    };
    const first = L.top;
    while (!format.isFinished) {
      const item = format.next(at);
      reserve(L, 2);
      take(item.gap);
      const bytes = take(item.size);
      if (item.kind === "terminated") {
        // The end of the data counts as a zero.
        const end = data.indexOf("\0", at);
        pushString(L, take((end < 0 ? data.length : end) - at));
        at++;
      } else if (item.kind === "fixed") pushString(L, bytes);
      else if (item.kind === "counted") pushString(L, take(Number(readInteger(bytes, item))));
      else if (item.kind === "float") push(L, float(readFloat(bytes, item)));
      else if (item.kind !== "padding") push(L, integer(readInteger(bytes, item)));
    }
    push(L, integer(at + 1));
    return L.top - first;
  },
});

function packItem(L: Thread, n: number, item: PackItem): string {
  const { kind, size } = item;
  if (kind === "float") return writeFloat(checkNumber(L, n), item);
  if (kind === "signed" || kind === "unsigned") {
    const value = checkLong(L, n);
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

function fits(value: Integer, { kind, size }: PackItem): boolean {
  if (size >= 8) return true;
  if (kind !== "signed") return value >= 0 && value < shiftLeft(1, 8 * size);
  const limit = shiftLeft(1, 8 * size - 1);
  return value >= -limit && value < limit;
}

function writeInteger(value: Integer, { kind, size, little }: PackItem): string {
  const low = lowHalf(value);
  const high = highHalf(value);
  const extension = kind === "signed" && value < 0 ? -1 : 0;
  let bytes = "";
  for (let index = 0; index < size; index++) {
    const word = index < 4 ? low : index < 8 ? high : extension;
    const byte = String.fromCharCode((word >> (8 * (index & 3))) & 0xff);
    bytes = little ? bytes + byte : byte + bytes;
  }
  return bytes;
}

function readInteger(bytes: string, item: PackItem): Integer {
  const { kind, size, little } = item;
  const extension = kind === "signed" && bytes.charCodeAt(little ? size - 1 : 0) >= 0x80 ? 0xff : 0;
  for (let index = 0; index < 8; index++)
    scratch.setUint8(index, index < size ? bytes.charCodeAt(little ? index : size - 1 - index) : extension);
  const value = fromHalves(scratch.getInt32(4, true), scratch.getInt32(0, true));
  if (size > 8 && writeInteger(value, item) !== bytes)
    throw new Mistake(`${size}-byte integer does not fit into Lua Integer`);
  return value;
}

function writeFloat(value: number, item: PackItem): string {
  const { size, little } = item;
  // Engines differ in the bits that they give NaN.
  if (Number.isNaN(value)) return writeInteger(size === 4 ? 0x7fc0_0000 : 0x7ff8_0000_0000_0000n, item);
  if (size === 4) scratch.setFloat32(0, value, little);
  else scratch.setFloat64(0, value, little);
  let bytes = "";
  for (let index = 0; index < size; index++) bytes += String.fromCharCode(scratch.getUint8(index));
  return bytes;
}

function readFloat(bytes: string, { size, little }: PackItem): number {
  for (let index = 0; index < size; index++) scratch.setUint8(index, bytes.charCodeAt(index));
  return size === 4 ? scratch.getFloat32(0, little) : scratch.getFloat64(0, little);
}
