import { member } from "../../../../src/formats/editing/json.ts";
import { isVariationLine, VARIATION_WORDS } from "../../../../src/formats/vault/variation.ts";
import { PLACED_FIELDS, ROLES } from "../../../../src/formats/vault/vault-legend.ts";
import { opensDrawing, parseVault, readLegendLine, VAULT_KEYS } from "../../../../src/formats/vault/vault.ts";
import { glyphsOf } from "../../../../src/protocol/glyphs.ts";
import type { Schema, Schemas } from "../../../../src/protocol/schema.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import type { Knowledge } from "../cursor.ts";
import { alternatives } from "../meaning.ts";
import { coloursAmong } from "./colours.ts";
import type { Format, Offer, Place } from "./format.ts";
import { holds, type Line, lineAt, linesOf, pieceAt, piecesOf, restOf } from "./lines.ts";
import { describeField, fieldsOf, followedBy, hasOffers, keyOffer, valueOffers } from "./offers.ts";

const CHOICE = /(?:"[^"]*"?|[^|"])+/g;
const CLAUSE = /(?:"[^"]*"?|[^,|"])+/g;
const WORD = /"[^"]*"?|[^\s,;|="]+/g;

const DRAWING: Offer = {
  label: "map",
  kind: "keyword",
  description: { heading: "map", doc: "Ends the keys and the legend. The drawing is below it." },
};

const VARIATIONS = Object.entries(VARIATION_WORDS).map(([label, doc]): Offer => ({
  label,
  kind: "keyword",
  description: { heading: label, doc },
}));
const SUBSTITUTION_WORDS = Object.entries({
  of: "After a number: only so many of the cells change.",
  alike: "One choice is made for all the cells.",
  with: "The choices follow. A weight goes after a colon, as in .:3.",
  or: "Parts two choices.",
  space: "As a choice: the cell becomes no part of the vault.",
}).map(([label, doc]): Offer => ({ label, kind: "keyword", description: { heading: label, doc } }));

export const VAULT: Format = { placeAt, problems: (source) => parseVault(source).problems, colours };

async function placeAt(known: Knowledge, source: string, offset: number): Promise<Place | undefined> {
  const line = lineAt(source, offset);
  const header = headerOf(source);
  if (header.length < linesOf(source).length && line.start > (header.at(-1)?.end ?? -1) + 1) {
    return drawnAt(header, line, offset);
  }
  const spec = specIn(line);
  if (spec) return offset < spec.start ? undefined : specAt(known, spec, offset);

  // The field of the same name has the documentation, and knows that a branch is an id.
  const fields = fieldsOf(known, "vault");
  const keys = new Map(Object.entries(VAULT_KEYS).map(([key, schema]) => [key, member(fields, key) ?? schema]));
  if (/^\s*\w*$/.test(line.text.slice(0, offset - line.start))) {
    const hasValue = piecesOf(line, WORD).length > 1;
    const offers = [...keys].map(([key, schema]) =>
      hasValue ? keyOffer(key, schema) : followedBy(keyOffer(key, schema), " ", hasOffers(schema)),
    );
    return { ...pieceAt(line, /\w+/g, offset), offers: [...offers, ...VARIATIONS, DRAWING] };
  }
  if (isVariationLine(line.text)) {
    const word = pieceAt(line, /\S+/g, offset);
    // A lone character is one of the drawing's, and no word to complete.
    const offers = /^\s*substitute/i.test(line.text) && word.text.length > 1 ? SUBSTITUTION_WORDS : [];
    return (offers.length === 0 && drawnAt(header, line, offset)) || { ...word, offers };
  }
  const key = /^\s*(\w*)/.exec(line.text)?.[1]?.toLowerCase() ?? "";
  const schema = keys.get(key);
  if (!schema) return undefined;
  const value = pieceAt(restOf(line, line.start + (/^\s*\w*\s*[=:]?/.exec(line.text)?.[0].length ?? 0)), WORD, offset);
  return {
    ...value,
    offers: await valueOffers(known, key === "once" ? { type: "boolean" } : schema),
    about: describeField(key, schema),
  };
}

/** The lines before `map`. */
function headerOf(source: string): Line[] {
  const lines = linesOf(source);
  const end = lines.findIndex(({ text }) => opensDrawing(text));
  return end < 0 ? lines : lines.slice(0, end);
}

/** What follows the `=` of a legend entry. */
function specIn(line: Line): Line | undefined {
  const entry = readLegendLine(line.text);
  return entry && restOf(line, line.end - entry.meaning.length);
}

/** A character of the drawing is explained by its entry, or else by a line that varies it. */
function drawnAt(header: readonly Line[], line: Line, offset: number): Place | undefined {
  let at = line.start;
  const cells = glyphsOf(line.text).map((text): Line => ({ text, start: at, end: (at += text.length) }));
  const cell = cells.find(({ end }) => offset < end);
  const varies = ({ text }: Line): boolean => isVariationLine(text) && text.split(/\s+/).includes(cell?.text ?? "");
  const entry =
    cell && (header.findLast(({ text }) => readLegendLine(text)?.character === cell.text) ?? header.find(varies));
  return entry && { ...cell, offers: [], about: { heading: entry.text.trim(), doc: "" } };
}

async function specAt(known: Knowledge, spec: Line, offset: number): Promise<Place | undefined> {
  const [first, ...values] = piecesOf(pieceAt(spec, CLAUSE, offset), WORD);
  const clauses = clausesOf(known, pieceAt(spec, CHOICE, offset));
  const word = pieceAt(spec, WORD, offset);
  if (!first || offset <= first.end) {
    const keys = Object.entries(clauses).map(([name, schema]) => {
      const isWhole = values.length > 0 || name === "hidden";
      const offer = keyOffer(name, schema);
      return isWhole ? offer : followedBy(offer, " ", name === "terrain" || hasOffers(schema));
    });
    return { ...word, offers: [...keys, ...(values.length > 0 ? [] : await terrainOffers(known))] };
  }
  const name = first.text.toLowerCase();
  const schema = member(clauses, name);
  if (!schema || (schema.type !== "list" && values[0] && !holds(values[0], offset))) return undefined;
  const offers = await (name === "terrain" ? terrainOffers(known) : valueOffers(known, schema));
  return { ...word, offers, about: describeField(name, schema) };
}

/** The fields of a spec, and of the monster or the item that this choice places. */
function clausesOf(known: Knowledge, choice: Line): Schemas {
  const legend = fieldsOf(known, "vault").legend;
  const spec = alternatives(legend?.type === "map" ? legend.of : undefined).find((each) => each.type === "record");
  const hasMonster = /\bmonster\b/i.test(choice.text);
  const hasThing = hasMonster || /\b(item|random)\b/i.test(choice.text);
  const thing = hasThing ? { ...PLACED_FIELDS, ...fieldsOf(known, hasMonster ? "monster" : "item") } : {};
  const own = Object.entries(spec?.fields ?? {}).filter(([, it]) => isWord(it.type === "list" ? it.of : it));
  const others = Object.entries(thing).filter(([name, it]) => isWord(it) && !member(spec?.fields, name));
  return Object.fromEntries([...own, ...others]);
}

/** A legend has no way to write a table or a function. */
function isWord({ type }: Schema): boolean {
  return ["boolean", "string", "colour", "glyph", "dice", "integer", "number", "choice", "id"].includes(type);
}

/** A role wins over the terrain of its name, which must then be written in full. */
async function terrainOffers(known: Knowledge): Promise<Offer[]> {
  const doc = "A role, which the level's styles fill with a terrain.";
  const terrains = await valueOffers(known, { type: "id", kind: "terrain" });
  return [
    ...ROLES.map((label): Offer => ({ label, kind: "keyword", detail: "role", description: { heading: label, doc } })),
    ...terrains.map((offer) => (ROLES.includes(offer.label) ? { ...offer, label: offer.aliases?.[0] ?? "" } : offer)),
  ];
}

function colours(source: string): Span[] {
  const specs = headerOf(source).flatMap((line) => specIn(line) ?? []);
  return coloursAmong(specs.flatMap((spec) => piecesOf(spec, WORD)));
}
