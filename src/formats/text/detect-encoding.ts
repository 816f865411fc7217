// jschardet is over a megabyte, so import this file on demand.
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { chardet } from "jschardet";
import { ENCODINGS } from "./encodings.ts";

/** The likeliest encoding of another program's file, which may be wrong for a short one. Undefined if it is no text. */
export function detectEncoding(bytes: Uint8Array): string | undefined {
  const includeEncodings = ENCODINGS.flatMap(({ detected }) => detected);
  const { encoding } = chardet.detect(bytes, { includeEncodings, compatNames: false, maxBytes: bytes.length + 1 });
  return getBOMEncoding(bytes) ?? ENCODINGS.find(({ detected }) => detected.includes(encoding ?? ""))?.name;
}
