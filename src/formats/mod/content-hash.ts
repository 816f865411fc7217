import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { memo } from "../../protocol/memo.ts";

/** The name that a file is stored under: its SHA-256, in hex. */
export function contentHash(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** `contentHash`, remembered. For bytes that never change, such as a mod's files. */
export const fileHash = memo(contentHash);
