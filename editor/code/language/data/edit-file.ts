import { splitCells } from "../../../../src/formats/edit-file/edit-cells.ts";
import { parseEditFile, readHead } from "../../../../src/formats/edit-file/edit-file.ts";
import { type LineMeaning, lineMeanings } from "../../../../src/formats/editing/edit-columns.ts";
import { member } from "../../../../src/formats/editing/json.ts";
import { Vocabulary } from "../../../../src/formats/editing/vocabulary.ts";
import { addTo } from "../../../../src/protocol/grouping.ts";
import type { Numeric } from "../../../../src/protocol/numeric.ts";
import type { Schema, Schemas } from "../../../../src/protocol/schema.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import type { Knowledge } from "../cursor.ts";
import { docOf } from "../description.ts";
import type { Heading } from "../outline.ts";
import { coloursInLua, readColour } from "./colours.ts";
import { extraAt } from "./edit-extra.ts";
import type { Format, Offer, Place } from "./format.ts";
import { holds, type Line, lineAt, linesOf, pieceAt, restOf, shifted } from "./lines.ts";
import { describeField, fieldsOf, followedBy, hasOffers, inReach, valueOffers } from "./offers.ts";

interface Cell {
  readonly field: string;
  readonly schema: Schema;
  /** The loader multiplies what is written by this. */
  readonly multiply?: Numeric;
}

/** Stands for the cursor while the format's own splitter finds the cell that it is in. */
const CURSOR = "\ue000";

const EXTRA: Offer = {
  label: "X",
  kind: "field",
  detail: "field = value",
  description: { heading: "X: field = value", doc: "Sets any field of the monster to a Lua literal." },
};

export const EDIT_FILE: Format = { placeAt, problems: (source) => parseEditFile(source).problems, colours };

async function placeAt(known: Knowledge, source: string, offset: number): Promise<Place | undefined> {
  const line = lineAt(source, offset);
  const { key, head } = readHead(line.text);
  const rest = restOf(line, line.start + head.length);
  if (key === "X" && offset >= rest.start) return extraAt(known, rest, offset);
  const definitions = await inReach(known, "edit_line");
  const meanings = lineMeanings(new Vocabulary("", () => definitions));
  const fields = fieldsOf(known, "monster");
  if (key === "" || offset < rest.start) {
    if (!/^\s*\w*$/.test(line.text.slice(0, offset - line.start))) return undefined;
    const letters = [...meanings.map((meaning) => letterOffer(meaning, fields)), { ...EXTRA, leadsOn: true }];
    const offers = key === "" ? letters.map((offer) => followedBy(offer, ": ", offer.leadsOn === true)) : letters;
    return {
      ...pieceAt(line, /\w+/g, offset),
      offers: offers.map((it) => ({ ...it, leadsOn: key === "" && it.leadsOn })),
    };
  }
  const meaning = meanings.find((each) => each.key === key);
  const found = cellAt(key, rest, offset);
  const cell = meaning && found && cellsOf(meaning, fields)[meaning.columns.length > 0 ? found.index : 0];
  if (!found || !cell) return undefined;
  const about = describeField(cell.field, cell.schema);
  const scale = cell.multiply === undefined ? "" : ` What is written here is multiplied by ${cell.multiply}.`;
  const isOwnField = meaning.field === undefined && key !== "N";
  const offers = [...(await valueOffers(known, cell.schema)), ...(isOwnField ? await valuesInUse(known, cell) : [])];
  return { ...found, offers, about: { ...about, doc: about.doc + scale } };
}

/** What each cell of a line fills. A line with no columns has any number of its one cell. */
function cellsOf({ field, columns }: LineMeaning, fields: Schemas): Cell[] {
  const whole = field === undefined ? undefined : member(fields, field);
  if (field !== undefined && columns.length === 0) return whole ? [{ field, schema: whole }] : [];
  const owner = whole?.type === "list" && whole.of.type === "record" ? whole.of.fields : fields;
  return columns.map((column) => ({ ...column, schema: member(owner, column.field) ?? { type: "string" } }));
}

function letterOffer(meaning: LineMeaning, fields: Schemas): Offer {
  const { key, field, columns } = meaning;
  const cells = cellsOf(meaning, fields);
  const form = cells.map((cell) => cell.field).join(" : ");
  const docs = [
    ...(field !== undefined && columns.length > 0 ? [{ field, schema: member(fields, field) }] : []),
    ...cells,
  ].map((cell) => `\`${cell.field}\` ${cell.schema ? docOf(cell.schema) : ""}`);
  return {
    label: key,
    kind: "field",
    detail: field !== undefined && columns.length > 0 ? `${field} (${form})` : form,
    description: { heading: `${key}: ${form}`, doc: docs.join("\n\n") },
    leadsOn: cells[0] && hasOffers(cells[0].schema),
  };
}

/** Nothing in a comment, or in quotes that are still open. */
function cellAt(key: string, rest: Line, offset: number): (Span & { readonly index: number }) | undefined {
  const at = offset - rest.start;
  const cells = splitCells(key, (rest.text.slice(0, at) + CURSOR + rest.text.slice(at)).trim()) ?? [];
  const index = cells.findIndex((cell) => cell.includes(CURSOR));
  const [before, after] = cells[index]?.split(CURSOR) ?? [];
  if (before === undefined || after === undefined) return undefined;
  const span = { start: offset - before.length, end: offset + after.length };
  return holds(rest, span.start) ? { ...span, index } : undefined;
}

/** A colour or free text has no list of its own, so the loaded monsters give one, with the commonest first. */
async function valuesInUse(known: Knowledge, { field, schema }: Cell): Promise<Offer[]> {
  if (schema.type !== "colour" && schema.type !== "string") return [];
  const users = new Map<string, string[]>();
  for (const { id, fields } of await known.definitions("monster")) {
    const [value, name] = [fields[field], fields.name];
    if (typeof value === "string" && value !== "") addTo(users, value, typeof name === "string" ? name : id);
  }
  return [...users]
    .toSorted(([, left], [, right]) => right.length - left.length)
    .map(([label, names]) => ({ label, kind: "keyword", detail: names.slice(0, 3).join(", ") }));
}

function colours(source: string): Span[] {
  return linesOf(source).flatMap((line) => {
    if (!/[#$][\da-f]{3}/i.test(line.text)) return [];
    const { key, head } = readHead(line.text);
    const rest = restOf(line, line.start + head.length);
    if (key === "X") return coloursInLua(rest.text).map((span) => shifted(span, rest.start));
    let from = 0;
    return ((key !== "" && splitCells(key, rest.text.trim())) || []).flatMap((cell) => {
      const start = rest.text.indexOf(cell, from);
      if (start < 0) return [];
      from = start + cell.length;
      return /^[#$]/.test(cell) && readColour(cell) ? shifted({ start, end: from }, rest.start) : [];
    });
  });
}

/** Each `N` line is read alone, so that a record with an error keeps its place in the outline. */
export function outlineOfEditFile(source: string): Heading[] {
  const openings = linesOf(source).filter(({ text }) => readHead(text).key === "N");
  return openings.map(({ text, start }, index) => {
    const [record] = parseEditFile(text).records;
    const end = (openings[index + 1]?.start ?? source.length + 1) - 1;
    return { name: record?.name ?? text.trim(), detail: String(record?.number ?? ""), kind: "definition", start, end };
  });
}
