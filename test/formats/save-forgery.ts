import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";

// The layout of a save, written out again from docs/formats.md, so that tests can make files that Tallow never would.

/** Gives a changed save a true checksum. */
export function resealed(file: Uint8Array): Uint8Array {
  const sealed = Buffer.from(file);
  createHash("sha256").update(sealed.subarray(40)).digest().copy(sealed, 8);
  return sealed;
}

export function indexOf(file: Uint8Array): Buffer {
  return inflateRawSync(file.subarray(52)).subarray(0, Buffer.from(file).readUInt32LE(48));
}

export function withIndex(file: Uint8Array, index: Uint8Array): Uint8Array {
  const header = Buffer.from(file.subarray(0, 52));
  const body = Buffer.concat([index, inflateRawSync(file.subarray(52)).subarray(header.readUInt32LE(48))]);
  header.writeUInt32LE(body.length, 44);
  header.writeUInt32LE(index.length, 48);
  return resealed(Buffer.concat([header, deflateRawSync(body)]));
}
