import type { JSONPath, Node } from "jsonc-parser";
import { member } from "../../../../src/formats/editing/json.ts";
import { isColour } from "../../../../src/formats/text/colour.ts";
import { parseStage, STAGE_KEYS } from "../../../../src/formats/stage/stage-file.ts";
import { PLACED_FIELDS } from "../../../../src/formats/vault/vault-legend.ts";
import type { Schemas } from "../../../../src/protocol/schema.ts";
import { stringsFor } from "../completion.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import type { Knowledge } from "../cursor.ts";
import { entityIds } from "../frames.ts";
import type { Format, Offer } from "./format.ts";
import { BOOLEANS, insideQuotes, jsonPlaceAt, type KeyOffer, keyOffers, membersOf, nodeAt, treeOf } from "./json.ts";
import { fieldsOf } from "./offers.ts";

const ENTRY_KEYS: Schemas = {
  id: { type: "string", doc: "The full id of what stands here." },
  terrain: { type: "id", kind: "terrain", doc: "The full id of the terrain here." },
};

export const STAGE: Format = {
  placeAt: (known, source, offset) => jsonPlaceAt({ keysAt, valuesAt }, known, source, offset),
  problems: (source) => parseStage(source, { mod: "", file: "" }).problems,
  colours,
};

async function keysAt(known: Knowledge, path: JSONPath, root: Node | undefined): Promise<KeyOffer[]> {
  if (path.length === 0) return keyOffers(STAGE_KEYS);
  return path.length === 2 && path[0] === "legend" ? keyOffers(await entryKeys(known, nodeAt(root, path))) : [];
}

async function valuesAt(known: Knowledge, path: JSONPath, root: Node | undefined): Promise<Offer[]> {
  const [top, character, key = "id"] = path;
  if (top !== "legend" || character === undefined) return [];
  if (key === "id") return stringsFor(known, entityIds(known.api));
  const schema = member(await entryKeys(known, nodeAt(root, [top, character])), String(key));
  if (schema?.type === "boolean") return BOOLEANS;
  return schema ? stringsFor(known, [schema.type === "list" ? schema.of : schema]) : [];
}

/** An entry's values are fields of what its id names. One with no id, such as the player's, is taken for a monster. */
async function entryKeys(known: Knowledge, entry: Node | undefined): Promise<Schemas> {
  const id: unknown = nodeAt(entry, ["id"])?.value;
  const things = (await Promise.all(entityIds(known.api).map(({ kind }) => known.definitions(kind)))).flat();
  const fields = Object.entries(fieldsOf(known, things.find((thing) => thing.id === id)?.kind ?? "monster"));
  return {
    ...ENTRY_KEYS,
    ...PLACED_FIELDS,
    ...Object.fromEntries(fields.filter(([, { type }]) => type !== "function")),
  };
}

function colours(source: string): Span[] {
  return membersOf(nodeAt(treeOf(source), ["legend"]))
    .flatMap(([, entry]) => membersOf(entry))
    .flatMap(([, value]) => (value.type === "string" && isColour(String(value.value)) ? insideQuotes(value) : []));
}
