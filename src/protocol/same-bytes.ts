export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (a === b) return true;
  if (a === undefined || a.length !== b?.length) return false;
  // Every reload compares all the files of all mods, so this takes four bytes at a time.
  const [first, second] = [viewOf(a), viewOf(b)];
  let at = 0;
  for (; at + 4 <= a.length; at += 4) if (first.getInt32(at, true) !== second.getInt32(at, true)) return false;
  for (; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
