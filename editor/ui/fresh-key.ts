import { bytesToHex } from "@noble/hashes/utils.js";

/** A name that nothing else has. `crypto.randomUUID` is missing on pages that are not served securely. */
export function freshKey(bytes = 8): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}
