// fflate's own reader checks no checksums, overlooks encryption and trusts sizes, so the directory is read here.
import { crc32 } from "./crc32.ts";
import { inflateExactly } from "./inflate.ts";

/** A file of a pack, which is not unpacked until it is read. */
export interface PackEntry {
  readonly path: string;
  readonly size: number;
  readonly isLink?: boolean;
  /** In a zip: its date and time, as DOS packs them. */
  readonly modified?: number;
  readonly hasExtras?: boolean;
  /** `error` follows the file's name in a message: `is damaged.` */
  read(): Uint8Array | { readonly error: string };
}

const SIGNATURE = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50 };
const EXTRA = { zip64: 0x0001, unicodePath: 0x7075 };
const METHOD = { stored: 0, deflated: 8 };
const IN_ZIP64 = 0xffffffff;
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const MOST_ENTRIES = 100_000;

/** Bytes 0x80 to 0xff in the code page that zip names have when they are not UTF-8. */
const CODE_PAGE_437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

const DAMAGED = "the zip is damaged or cut short. Download it or zip it again.";
const DAMAGED_ENTRY = { error: "is damaged in the zip. Download it or zip it again." };
const utf8 = new TextDecoder();

/** Lists a zip's entries, folders too, without unpacking any. */
export function listZip(bytes: Uint8Array): PackEntry[] | { readonly error: string } {
  const zip = new Fields(bytes);
  const end = findEnd(zip);
  if (end === undefined) {
    const begun = bytes.length >= 4 && zip.u32(0) === SIGNATURE.file;
    return { error: begun ? DAMAGED : "this is not a zip. Tallow reads a mod from a folder or a .zip file." };
  }
  try {
    return readDirectory(zip, end);
  } catch (error) {
    if (error instanceof RangeError) return { error: DAMAGED };
    throw error;
  }
}

/** Little-endian fields. Reading past the end throws a RangeError. */
class Fields {
  readonly #view: DataView;

  constructor(readonly bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  u16(at: number): number {
    return this.#view.getUint16(at, true);
  }

  u32(at: number): number {
    return this.#view.getUint32(at, true);
  }

  u64(at: number): number {
    return Number(this.#view.getBigUint64(at, true));
  }

  span(at: number, length: number): Uint8Array {
    if (at + length > this.bytes.length) throw new RangeError("past the end");
    return this.bytes.subarray(at, at + length);
  }
}

function findEnd(zip: Fields): number | undefined {
  const last = zip.bytes.length - END_BYTES;
  for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
    if (zip.u32(at) === SIGNATURE.end && at + zip.u16(at + 20) <= last) return at;
  }
  return undefined;
}

function readDirectory(zip: Fields, end: number): PackEntry[] | { readonly error: string } {
  const end64 = end >= 20 && zip.u32(end - 20) === SIGNATURE.locator64 ? zip.u64(end - 12) : undefined;
  if (end64 !== undefined && zip.u32(end64) !== SIGNATURE.end64) return { error: DAMAGED };
  const [count, length, start] =
    end64 === undefined
      ? [zip.u16(end + 10), zip.u32(end + 12), zip.u32(end + 16)]
      : [zip.u64(end64 + 32), zip.u64(end64 + 40), zip.u64(end64 + 48)];
  if (count > MOST_ENTRIES) return { error: `the zip has ${count} entries, and the limit is ${MOST_ENTRIES}.` };
  const entries: PackEntry[] = [];
  let [at, packedBytes] = [start, 0];
  while (entries.length < count) {
    if (zip.u32(at) !== SIGNATURE.entry) return { error: DAMAGED };
    const { entry, packedSize } = readEntry(zip, at);
    entries.push(entry);
    packedBytes += packedSize;
    at += 46 + zip.u16(at + 28) + zip.u16(at + 30) + zip.u16(at + 32);
  }
  // Entries that overlap would let a small zip cost as much work as a huge one.
  return at === start + length && packedBytes <= start ? entries : { error: DAMAGED };
}

function readEntry(zip: Fields, at: number): { entry: PackEntry; packedSize: number } {
  const name = zip.span(at + 46, zip.u16(at + 28));
  const extras = new Fields(zip.span(at + 46 + name.length, zip.u16(at + 30)));
  const wide = findExtra(extras, EXTRA.zip64);
  let wideFields = 0;
  const widen = (value: number): number => (value === IN_ZIP64 && wide ? wide.u64(8 * wideFields++) : value);
  const [size, packedSize, header] = [widen(zip.u32(at + 24)), widen(zip.u32(at + 20)), widen(zip.u32(at + 42))];
  const [encrypted, method, checksum] = [(zip.u16(at + 8) & 1) === 1, zip.u16(at + 10), zip.u32(at + 16)];

  function read(): ReturnType<PackEntry["read"]> {
    if (encrypted) return { error: "is encrypted. Zip the mod again without a password." };
    if (method !== METHOD.stored && method !== METHOD.deflated) {
      return { error: `is compressed by a method (${method}) that Tallow cannot read. Zip it again with Deflate.` };
    }
    if (header + 30 > zip.bytes.length || zip.u32(header) !== SIGNATURE.file) return DAMAGED_ENTRY;
    // The name is stored twice and has no checksum, so this is the only way to notice damage to it.
    const localName = zip.bytes.subarray(header + 30, header + 30 + zip.u16(header + 26));
    if (utf8.decode(localName).replaceAll("\\", "/") !== utf8.decode(name).replaceAll("\\", "/")) return DAMAGED_ENTRY;
    const from = header + 30 + localName.length + zip.u16(header + 28);
    const packed = zip.bytes.subarray(from, from + packedSize);
    const bytes = method === METHOD.stored ? new Uint8Array(packed) : inflateExactly(packed, size);
    return bytes?.length === size && crc32(bytes) === checksum ? bytes : DAMAGED_ENTRY;
  }

  const isLink = (zip.u16(at + 40) & 0o170000) === 0o120000;
  const path = decodeName(name, findExtra(extras, EXTRA.unicodePath));
  const [modified, hasExtras] = [zip.u32(at + 12), extras.bytes.length > 0];
  return { entry: { path, size, isLink, modified, hasExtras, read }, packedSize };
}

function findExtra(extras: Fields, id: number): Fields | undefined {
  for (let at = 0; at + 4 <= extras.bytes.length; at += 4 + extras.u16(at + 2)) {
    if (extras.u16(at) === id) return new Fields(extras.span(at + 4, extras.u16(at + 2)));
  }
  return undefined;
}

/** macOS writes UTF-8 without setting the flag for it, so the bytes decide. */
function decodeName(name: Uint8Array, unicode: Fields | undefined): string {
  if (unicode !== undefined && unicode.u32(1) === crc32(name)) return utf8.decode(unicode.bytes.subarray(5));
  const text = utf8.decode(name);
  if (!text.includes("\ufffd")) return text;
  return Array.from(name, (byte) => CODE_PAGE_437[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}
