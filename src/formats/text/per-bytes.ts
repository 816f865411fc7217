import { decodeText } from "./text.ts";

/** Reads the text of each file once, for as long as its bytes last. */
export function perBytes<Read>(read: (text: string) => Read): (bytes: Uint8Array | undefined) => Read {
  const known = new WeakMap<Uint8Array, Read>();
  return (bytes = new Uint8Array()) => {
    const result = known.get(bytes) ?? read(decodeText(bytes));
    known.set(bytes, result);
    return result;
  };
}
