import CRC32 from "crc-32";

/** The checksum that zip uses. The library's is signed, and files store it unsigned. */
export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}
