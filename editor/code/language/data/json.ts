import { findNodeAtLocation, getLocation, type JSONPath, type Node, parseTree } from "jsonc-parser";
import { offsetTooDeep } from "../../../../src/formats/text/json-tree.ts";
import type { Schema, Schemas } from "../../../../src/protocol/schema.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import type { Knowledge } from "../cursor.ts";
import type { Offer, Place } from "./format.ts";
import { lineAt, pieceAt } from "./lines.ts";
import { hasOffers, keyOffer, literal, wordOffers } from "./offers.ts";

/** A key, with the snippet of the value that follows it. */
export interface KeyOffer extends Offer {
  readonly value: string;
}

/** What a JSON format has at each path. `root` is as much of the file as could be read. */
interface JsonShape {
  readonly keysAt: (known: Knowledge, path: JSONPath, root: Node | undefined) => KeyOffer[] | Promise<KeyOffer[]>;
  /** `true` and `false` are written as they are, and anything else in quotes. */
  readonly valuesAt: (known: Knowledge, path: JSONPath, root: Node | undefined) => Offer[] | Promise<Offer[]>;
}

/** Text is mostly broken while it is typed, so this reads on past errors. */
export function treeOf(source: string): Node | undefined {
  return offsetTooDeep(source) === undefined ? parseTree(source, [], { allowTrailingComma: true }) : undefined;
}

export function nodeAt(root: Node | undefined, path: JSONPath): Node | undefined {
  return root && findNodeAtLocation(root, path);
}

/** The key and the value of each whole member of an object. */
export function membersOf(node: Node | undefined): [key: string, value: Node][] {
  return (node?.type === "object" ? (node.children ?? []) : []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[String(key.value), value]] : [],
  );
}

export function insideQuotes({ offset, length }: Node): Span {
  return { start: offset + 1, end: offset + length - 1 };
}

export function keyOffers(schemas: Schemas): KeyOffer[] {
  return Object.entries(schemas).map(([name, schema]) => ({
    ...keyOffer(name, schema),
    value: emptyValue(schema),
    leadsOn: hasOffers(schema),
  }));
}

function emptyValue({ type }: Schema): string {
  if (type === "map" || type === "record") return "{ $0 }";
  if (type === "list") return "[$0]";
  return ["boolean", "integer", "number", "any"].includes(type) ? "$0" : '"$0"';
}

export const BOOLEANS = wordOffers(["true", "false"]);

export async function jsonPlaceAt(
  shape: JsonShape,
  known: Knowledge,
  source: string,
  offset: number,
): Promise<Place | undefined> {
  const root = treeOf(source);
  const line = lineAt(source, offset);
  const token = pieceAt(line, /"(?:[^"\\]|\\.)*"?|\/[/*].*|[\w.-]+/g, offset);
  const isQuoted = token.text.startsWith('"');
  const isClosed = isQuoted && token.text.length > 1 && token.text.endsWith('"');
  if (!root || token.text.startsWith("/") || (isQuoted && offset === token.start)) return undefined;
  if (isClosed && offset === token.end) return undefined;
  const span = { start: token.start + Number(isQuoted), end: isQuoted && !isClosed ? offset : token.end };
  const { path, isAtPropertyKey } = getLocation(source, offset);
  const owner = path.slice(0, -1);
  const keys = await shape.keysAt(known, owner, root);
  const open = isQuoted ? "" : '"';

  // The span takes in the closing quote, so that the cursor ends up past it.
  if (isAtPropertyKey) {
    const written = new Set(membersOf(nodeAt(root, owner)).map(([key]) => key));
    const hasValue = /^\s*:/.test(source.slice(span.end, line.end));
    const offers = keys
      .filter(({ label }) => label === path.at(-1) || !written.has(label))
      .map((key) => ({
        ...key,
        snippet: `${open}${literal(key.label)}"${hasValue ? "" : `: ${key.value}`}`,
        leadsOn: key.leadsOn === true && !hasValue,
      }));
    return { ...span, offers };
  }
  // After a whole value comes a comma.
  if (token.text === "" && !/[:[,]\s*$/.test(source.slice(line.start, offset))) return undefined;
  const offers = (await shape.valuesAt(known, path, root)).flatMap((offer) => {
    if (BOOLEANS.includes(offer)) return isQuoted ? [] : offer;
    return { ...offer, snippet: `${open}${literal(JSON.stringify(offer.label).slice(1))}` };
  });
  return { ...span, offers, about: keys.find(({ label }) => label === path.at(-1))?.description };
}
