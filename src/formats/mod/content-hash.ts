import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** The name that a file is stored under: its SHA-256, in hex. */
export function contentHash(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

const hashes = new WeakMap<Uint8Array, string>();

/** `contentHash`, remembered. For bytes that never change, such as a mod's files. */
export function fileHash(bytes: Uint8Array): string {
  const hash = hashes.get(bytes) ?? contentHash(bytes);
  hashes.set(bytes, hash);
  return hash;
}
