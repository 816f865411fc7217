import { memo } from "../../protocol/memo.ts";
import { decodeText } from "./text.ts";

/** Reads the text of each file once, for as long as its bytes last. */
export function perBytes<Read>(read: (text: string) => Read): (bytes: Uint8Array | undefined) => Read {
  const once = memo((bytes: Uint8Array) => read(decodeText(bytes)));
  return (bytes = new Uint8Array()) => once(bytes);
}
