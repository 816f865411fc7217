import { isList, listOf, member } from "../../../../src/formats/editing/json.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import { compareNumbers, isEqual, isNumeric, type Numeric, parseNumeric } from "../../../../src/protocol/numeric.ts";
import { didYouMean } from "../../../../src/protocol/suggestion.ts";
import type { Json, Schemas } from "../../../../src/protocol/schema.ts";
import { brief, nameOf } from "./wording.ts";

export interface Query {
  readonly search: string;
  /** Each of these two is empty for any. */
  readonly mod: string;
  readonly flag: string;
  /** A field, or empty for the name. */
  readonly sort: string;
  readonly descending: boolean;
}

export const EVERYTHING: Query = { search: "", mod: "", flag: "", sort: "", descending: false };

export interface Found {
  readonly rows: readonly DefinitionView[];
  /** What is wrong with the search. */
  readonly problem?: string | undefined;
}

type Test = (definition: DefinitionView) => boolean;

const COMPARISONS: Readonly<Record<string, (a: Numeric, b: Numeric) => boolean>> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Every term must hold: a word of the name or the id, `field=value`, or a comparison. A `-` before one denies it. */
export function runQuery(definitions: readonly DefinitionView[], schemas: Schemas, query: Query): Found {
  const { search, mod, flag, sort, descending } = query;
  const terms = search.replace(/\s*(<=|>=|[<>=])\s*/g, "$1").match(/(?:[^\s"]|"[^"]*"?)+/g) ?? [];
  const read = terms.map((term) => readTerm(term, schemas));
  const tests = read.filter((test) => typeof test !== "string");
  const keyed = definitions
    .filter(({ origin, fields }) => (!mod || origin.mod === mod) && (!flag || listOf(fields["flags"]).includes(flag)))
    .filter((definition) => tests.every((test) => test(definition)))
    .map((definition) => ({ definition, name: nameOf(definition), key: member(definition.fields, sort) }));
  const sign = descending ? -1 : 1;
  keyed.sort((a, b) => compare(a.key, b.key, sign) || collator.compare(a.name, b.name) * (sort === "" ? sign : 1));
  return { rows: keyed.map(({ definition }) => definition), problem: read.find((test) => typeof test === "string") };
}

/** Those with no value come last, either way round. */
function compare(a: Json | undefined, b: Json | undefined, sign: number): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return sign * (isNumeric(a) && isNumeric(b) ? compareNumbers(a, b) : collator.compare(brief(a), brief(b)));
}

function readTerm(term: string, schemas: Schemas): Test | string {
  const [, denial, field, operator = "", rest = ""] = /^(-(?=.))?(?:(\w+)(<=|>=|[<>=]))?(.*)$/s.exec(term) ?? [];
  const text = rest === '"' ? rest : rest.replaceAll('"', "");
  if (text === "") return () => true;
  const test = field === undefined ? hasWord(folded(text)) : fieldTest(field, operator, text, schemas);
  return denial && typeof test !== "string" ? (definition) => !test(definition) : test;
}

function hasWord(word: string): Test {
  return (definition) => folded(`${nameOf(definition)} ${definition.id}`).includes(word);
}

function fieldTest(field: string, operator: string, text: string, schemas: Schemas): Test | string {
  const type = member(schemas, field)?.type;
  if (type === undefined) return `There is no field "${field}".${didYouMean(field, Object.keys(schemas))}`;
  const comparison = COMPARISONS[operator];
  const valueOf = ({ fields }: DefinitionView): Json | undefined => member(fields, field);
  if (comparison) {
    if (Number.isNaN(Number(text))) return `"${operator}" needs a number after it.`;
    return (definition) => {
      const value = valueOf(definition);
      return comparison(isList(value) ? value.length : isNumeric(value) ? value : NaN, parseNumeric(text));
    };
  }
  if (type === "integer" || type === "number") return (definition) => isEqual(valueOf(definition), parseNumeric(text));
  if (type === "glyph") return (definition) => valueOf(definition) === text;
  const wanted = folded(type === "boolean" ? ({ true: "yes", false: "no" }[text] ?? text) : brief(text));
  return (definition) => folded(brief(valueOf(definition))).includes(wanted);
}

/** Without case or accents. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
