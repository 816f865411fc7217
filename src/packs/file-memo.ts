import { sameBytes } from "../protocol/same-bytes.ts";

/** The most bytes of files that one memo remembers. */
const MOST_BYTES = 4 * 1024 * 1024;

/**
 * Remembers what each file was read as, for as long as its bytes stay the same: every hot reload loads all mods again,
 * and nearly all of their files are as they were. Loads share what `read` gives, so it must never be changed.
 */
export function memoOfFiles<Value>(
  read: (mod: string, path: string, bytes: Uint8Array) => Value,
): (mod: string, path: string, bytes: Uint8Array) => Value {
  const known = new Map<string, { readonly bytes: Uint8Array; readonly value: Value }>();
  let size = 0;
  return (mod, path, bytes) => {
    const key = `${mod}/${path}`;
    const last = known.get(key);
    if (last !== undefined && sameBytes(last.bytes, bytes)) return last.value;
    const value = read(mod, path, bytes);
    if (bytes.length > MOST_BYTES) return value;
    size += bytes.length + (last === undefined ? key.length : -last.bytes.length);
    if (size > MOST_BYTES) {
      known.clear();
      size = bytes.length + key.length;
    }
    known.set(key, { bytes: new Uint8Array(bytes), value });
    return value;
  };
}
