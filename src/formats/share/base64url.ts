import { decodeText } from "../text/text.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

/** With no padding. */
export function toBase64Url(bytes: Uint8Array): string {
  const digits = new Uint8Array(Math.ceil((bytes.length * 8) / 6));
  for (let digit = 0; digit < digits.length; digit++) {
    const bit = digit * 6;
    const pair = ((bytes[bit >>> 3] ?? 0) << 8) | (bytes[(bit >>> 3) + 1] ?? 0);
    digits[digit] = DIGITS.charCodeAt((pair >> (10 - (bit & 7))) & 63);
  }
  return decodeText(digits);
}

/** Gives nothing if a character is not a digit. */
export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> | undefined {
  const bytes = new Uint8Array(Math.floor((text.length * 6) / 8));
  let [held, bits, filled] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const value = VALUES[text.charCodeAt(at)] ?? -1;
    if (value < 0) return undefined;
    held = (held << 6) | value;
    bits += 6;
    if (bits >= 8) bytes[filled++] = held >> (bits -= 8);
  }
  return bytes;
}
