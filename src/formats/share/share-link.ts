/**
 * The code in a link as it reaches someone: wrapped, quoted, percent-encoded, escaped, or inside a sentence or another
 * address. Words that follow it may stay on, as `readShare` stops at the end of the deflate stream.
 */
export function codeInLink(text: string): string {
  const bare = text
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[^\w.=-]/g, "");
  const [, version, rest = ""] = /pack=(\d+)\.(.*)/.exec(bare) ?? /^(\d+)\.(.*)/.exec(bare) ?? [];
  return version === undefined ? bare : `${version}.${rest.replace(/[.=].*/, "")}`;
}
