import { Vocabulary } from "../../../../src/formats/editing/vocabulary.ts";
import { RANGE_FORMS } from "../../../../src/formats/recipe/goal-range.ts";
import { acceptsNone, MAP_KEYS, NAMED_KINDS, RECIPE_KEYS } from "../../../../src/formats/recipe/recipe-keys.ts";
import { parseRecipe, readSetting } from "../../../../src/formats/recipe/recipe.ts";
import { ENGINE_MEASURES } from "../../../../src/protocol/measures.ts";
import type { Schema } from "../../../../src/protocol/schema.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import type { Knowledge } from "../cursor.ts";
import { coloursAmong } from "./colours.ts";
import type { Format, Offer, Place } from "./format.ts";
import { holds, type Line, lineAt, linesOf, pieceAt } from "./lines.ts";
import { describeField, followedBy, hasOffers, keyOffer, nameOffers, valueOffers, wordOffers } from "./offers.ts";

const GOAL: Schema = {
  type: "string",
  doc: `A measure, and a range ${RANGE_FORMS} A level is made again until it fits.`,
};

export const RECIPE: Format = { placeAt, problems: (source) => parseRecipe(source).problems, colours };

async function placeAt(known: Knowledge, source: string, offset: number): Promise<Place | undefined> {
  const line = lineAt(source, offset);
  const before = line.text.slice(0, offset - line.start);
  const { values, lines } = parseRecipe(source);
  const params = await paramsOf(known, values.get("layoutstyle"));
  // A layout's own doc for a key such as layoutoptions1 replaces the general one.
  const keys = new Map([...params, ...Object.entries(RECIPE_KEYS), ["goal", GOAL], ...params]);
  const setting = readSetting(line.text);

  if (/^\s*\w*$/.test(before)) {
    const offers = [...keys]
      .filter(([key]) => key === setting?.key || !lines.has(key))
      .map(([key, schema]) => {
        const offer = keyOffer(key, schema);
        const leadsOn = kindNamedBy(key) !== undefined || schema === GOAL || hasOffers(schema);
        return setting?.value ? offer : followedBy(offer, " ", leadsOn);
      });
    return { ...pieceAt(line, /\w+/g, offset), offers };
  }
  if (/^\s*goal\s+[\w:]*$/i.test(before)) {
    const measures = [
      ...wordOffers(ENGINE_MEASURES.map(({ goal }) => goal)),
      ...nameOffers(await known.definitions("measure")),
    ];
    return { ...pieceAt(line, /[\w:]+/g, offset), offers: measures };
  }
  const [schema, value] = [setting && keys.get(setting.key), valueIn(line)];
  if (!setting || !schema || !value || !holds(value, offset)) return undefined;
  return { ...value, offers: await offersFor(known, setting.key, schema), about: describeField(setting.key, schema) };
}

/** The params of the named layout, or else of all that may be picked at random. Keys are in lower case. */
async function paramsOf(known: Knowledge, name: unknown): Promise<[string, Schema][]> {
  const layouts = await known.definitions("layout");
  const words = new Vocabulary("", () => layouts);
  const named = typeof name === "string" ? words.match("layout", name) : undefined;
  return layouts
    .filter(({ id, fields }) => (named === undefined ? fields.random_pick === true : id === named))
    .flatMap(({ id }) => Object.entries(words.paramsOf("layout", id)))
    .map(([key, schema]): [string, Schema] => [key.toLowerCase(), schema])
    .filter(([key]) => named !== undefined || !Object.hasOwn(RECIPE_KEYS, key));
}

function kindNamedBy(key: string): string | undefined {
  return MAP_KEYS.some((each) => each === key) ? "vault" : NAMED_KINDS.get(key);
}

/** A recipe can name what any loaded mod defines, whether its own depends on that or not. */
async function offersFor(known: Knowledge, key: string, schema: Schema): Promise<Offer[]> {
  const kind = kindNamedBy(key);
  if (kind === undefined) return valueOffers(known, schema);
  const none = NAMED_KINDS.has(key) && acceptsNone(key) ? wordOffers(["none"]) : [];
  return [...nameOffers(await known.definitions(kind)), ...none];
}

function valueIn({ text, start }: Line): Line | undefined {
  const setting = readSetting(text);
  if (!setting) return undefined;
  const from = start + setting.head.length;
  return { text: setting.value, start: from, end: from + setting.value.length };
}

function colours(source: string): Span[] {
  return coloursAmong(linesOf(source).flatMap((line) => valueIn(line) ?? []));
}
