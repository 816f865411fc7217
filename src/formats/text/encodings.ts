import { normalizeEncoding } from "@exodus/bytes/encoding-browser.js";

export interface Encoding {
  /** As the web names it, and as `--encoding` takes it. */
  readonly name: string;
  readonly usedFor: string;
  /** As jschardet names it. */
  readonly detected: readonly string[];
}

/** Those that the app offers, and that `import` tells apart. */
export const ENCODINGS: readonly Encoding[] = [
  { name: "utf-8", usedFor: "Unicode", detected: ["ascii", "utf-8", "utf-8-sig"] },
  { name: "windows-1252", usedFor: "Western European", detected: ["cp1252", "iso8859-1"] },
  { name: "iso-8859-15", usedFor: "Western European", detected: ["iso8859-15"] },
  { name: "macintosh", usedFor: "Western European", detected: ["mac-roman"] },
  { name: "windows-1250", usedFor: "Central European", detected: ["cp1250"] },
  { name: "iso-8859-2", usedFor: "Central European", detected: ["iso8859-2"] },
  { name: "windows-1251", usedFor: "Cyrillic", detected: ["cp1251"] },
  { name: "koi8-r", usedFor: "Cyrillic", detected: ["koi8-r"] },
  { name: "koi8-u", usedFor: "Cyrillic", detected: ["koi8-u"] },
  { name: "ibm866", usedFor: "Cyrillic", detected: ["cp866"] },
  { name: "iso-8859-5", usedFor: "Cyrillic", detected: ["iso8859-5"] },
  { name: "x-mac-cyrillic", usedFor: "Cyrillic", detected: ["mac-cyrillic"] },
  { name: "windows-1253", usedFor: "Greek", detected: ["cp1253"] },
  { name: "iso-8859-7", usedFor: "Greek", detected: ["iso8859-7"] },
  { name: "windows-1254", usedFor: "Turkish", detected: ["cp1254", "iso8859-9"] },
  { name: "windows-1255", usedFor: "Hebrew", detected: ["cp1255"] },
  { name: "windows-1256", usedFor: "Arabic", detected: ["cp1256"] },
  { name: "windows-1257", usedFor: "Baltic", detected: ["cp1257"] },
  { name: "windows-1258", usedFor: "Vietnamese", detected: ["cp1258"] },
  { name: "windows-874", usedFor: "Thai", detected: ["cp874", "tis-620"] },
  { name: "shift_jis", usedFor: "Japanese", detected: ["cp932", "shift_jis_2004"] },
  { name: "euc-jp", usedFor: "Japanese", detected: ["euc_jis_2004"] },
  { name: "iso-2022-jp", usedFor: "Japanese", detected: ["iso2022_jp_2"] },
  { name: "gb18030", usedFor: "Simplified Chinese", detected: ["gb18030"] },
  { name: "big5", usedFor: "Traditional Chinese", detected: ["big5hkscs"] },
  { name: "euc-kr", usedFor: "Korean", detected: ["cp949", "euc_kr"] },
  { name: "utf-16le", usedFor: "Unicode", detected: ["utf-16", "utf-16-le"] },
  { name: "utf-16be", usedFor: "Unicode", detected: ["utf-16-be"] },
];

/** The standard name for any of an encoding's labels, such as `cp1251`. Undefined if it cannot be read. */
export function encodingNamed(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name === null || name === "replacement" ? undefined : name;
}
