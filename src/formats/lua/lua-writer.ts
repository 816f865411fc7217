import { MIN_INTEGER, numeralOf } from "../../protocol/numeric.ts";
import type { Json } from "../../protocol/schema.ts";
import { KEYWORDS } from "./lua-tokens.ts";

const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\" };

/** One line of Lua that `parseLuaLiteral` reads back as the value. The keys "1", "2" and so on are positions. */
export function writeLuaLiteral(value: Json): string {
  if (value === null) return "nil";
  if (typeof value === "string") return `"${value.replace(/["\\\p{Cc}\p{Zl}\p{Zp}]/gu, escape)}"`;
  // In decimal, Lua would read it as a float.
  if (value === MIN_INTEGER) return "0x8000000000000000";
  if (typeof value === "number") return numeralOf(value);
  if (typeof value !== "object") return String(value);
  const entries = Object.entries(value);
  // An object with nothing but positions spells its keys out, or it would come back as a list.
  const positions = Array.isArray(value)
    ? entries.length
    : entries.findIndex(([key], index) => key !== String(index + 1));
  const items = entries.map(([key, item], index) => {
    if (index < positions) return writeLuaLiteral(item);
    return `${writeKey(key)} = ${writeLuaLiteral(item)}`;
  });
  return items.length === 0 ? "{}" : `{ ${items.join(", ")} }`;
}

export function writeKey(key: string): string {
  if (/^[a-z_]\w*$/i.test(key) && !KEYWORDS.has(key)) return key;
  return `[${/^(?:0|[1-9]\d{0,8})$/.test(key) ? key : writeLuaLiteral(key)}]`;
}

function escape(character: string): string {
  return ESCAPES[character] ?? `\\u{${character.charCodeAt(0).toString(16)}}`;
}
