export type TiledDocument = "map" | "tileset" | "template";

/** What a text is by its looks, even if it is broken further on. */
export function tiledDocumentOf(text: string): TiledDocument | undefined {
  if (isXml(text)) {
    const [, root, rest = ""] = /<([a-z]\w*)([^<]*)/i.exec(withoutComments(text.slice(0, 8192))) ?? [];
    if (root === "map") return /\b(?:orientation|tilewidth)\s*=/.test(rest) ? root : undefined;
    return root === "tileset" || root === "template" ? root : undefined;
  }
  if (!/^\s*\{/.test(text)) return undefined;
  const has = (keys: string): boolean => new RegExp(`"(?:${keys})"\\s*:`).test(text);
  if (has("layers") && has("tilewidth|orientation|infinite|compressionlevel")) return "map";
  if (has("object") && /"type"\s*:\s*"template"/.test(text)) return "template";
  return has("tilewidth") ? "tileset" : undefined;
}

export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}

function withoutComments(text: string): string {
  return text.replace(/<!--.*?(?:-->|$)/gs, "");
}
