import { isNumeric, numeralOf, type Numeric } from "../../protocol/numeric.ts";
import { catchMistake, Mistake } from "../../protocol/problem.ts";
import type { Scalar, Schemas } from "../../protocol/schema.ts";
import { quoted, readFlag, readNumber } from "../recipe/recipe-values.ts";

/** One thing that a character can stand for. The fields are those of a spec. */
export type LegendChoice = {
  readonly terrain?: string;
  readonly monster?: string;
  readonly item?: string;
  readonly random?: string;
  readonly lock?: string;
  readonly key?: string;
  readonly mark?: string;
  readonly one_way?: string;
  readonly opens_from?: string;
  readonly anchor?: string;
  readonly order?: number;
  readonly hidden?: boolean;
  readonly weight?: Numeric;
  readonly contents?: readonly string[];
  readonly counts?: readonly number[];
  readonly fields?: Readonly<Record<string, Scalar>>;
};

export type LegendEntry = LegendChoice & { readonly one_of?: readonly LegendChoice[] };

/** What characters mean unless a legend says otherwise. A space is no part of the vault. */
export const USUAL_LEGEND = new Map<string, { readonly terrain?: string; readonly mark?: "entry" | "exit" }>([
  ["#", { terrain: "wall" }],
  [".", { terrain: "floor" }],
  ["D", { terrain: "door" }],
  ["+", { terrain: "door" }],
  ["<", { mark: "entry" }],
  [">", { mark: "exit" }],
]);

/** What a legend can name in place of a terrain, for the level's styles to fill. */
export const ROLES: readonly string[] = ["wall", "floor", "door"];

/** What a placed entity has besides the fields of its definition. */
export const PLACED_FIELDS: Schemas = {
  hp: { type: "integer", min: 1, doc: "The health that it starts with." },
  count: { type: "integer", min: 1, doc: "How many are in the stack." },
  asleep: { type: "boolean", doc: "It starts asleep." },
};

const WORDS = ["terrain", "monster", "item", "random", "lock", "key", "mark"] as const;
const WAYS = ["one_way", "opens_from"] as const;

/** Reads `door, lock cell` or `monster ogre, hp 5, weight 3 | item gold`: clauses by commas, choices by bars. */
export function readLegendEntry(
  text: string,
): { readonly entry: LegendEntry; readonly repeated: ReadonlySet<string> } | { readonly mistake: string } {
  if (text.split('"').length % 2 === 0) return { mistake: "a quote is never closed." };
  const repeated = new Set<string>();
  const choices = catchMistake(() => split(text, "|").map((choice) => readChoice(choice, repeated)));
  if (choices instanceof Mistake) return { mistake: choices.message };
  return { entry: choices.length > 1 ? { one_of: choices } : (choices[0] ?? {}), repeated };
}

export function writeLegendEntry({ one_of: choices = [], ...shared }: LegendEntry): string {
  if (choices.length === 0) return writeChoice(shared);
  return choices.map((choice) => writeChoice({ ...shared, ...choice })).join(" | ");
}

/** Leaves alone what is in quotes. */
function split(text: string, separator: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  let inQuotes = false;
  for (let at = 0; at <= text.length; at++) {
    if (text[at] === '"') inQuotes = !inQuotes;
    if (at < text.length && (inQuotes || text[at] !== separator)) continue;
    pieces.push(text.slice(start, at).trim());
    start = at + 1;
  }
  return pieces;
}

/** Adds to `repeated` each word that overrides an earlier clause. */
function readChoice(text: string, repeated: Set<string>): LegendChoice {
  const clauses = split(text, ",").filter(Boolean);
  if (clauses.length === 0) throw new Mistake(`say what it stands for, such as "floor" or "monster kobold".`);
  let choice: LegendChoice = {};
  const seen = new Set<string>();
  for (const clause of clauses) {
    const [head = "", name = ""] = /^([^\s=]*)\s*=?\s*/.exec(clause) ?? [];
    const word = name.toLowerCase();
    const written = clause.slice(head.length);
    const value = written.replace(/^"(.*)"$/, "$1");
    const known = WORDS.find((it) => it === word);
    const field = written === "" && word !== "hidden" ? "terrain" : word;
    if (seen.has(field) && field !== "contents") repeated.add(field);
    seen.add(field);
    if (word === "hidden") {
      const hidden = written === "" || readFlag(value);
      // `hidden door` and `hidden dart_trap` name the terrain too.
      choice = { ...choice, ...(hidden === undefined && { terrain: asTerrain(value) }), hidden: hidden ?? true };
    } else if (written === "") {
      if (
        known !== undefined ||
        word === "weight" ||
        word === "contents" ||
        word === "anchor" ||
        choice.terrain !== undefined
      ) {
        throw new Mistake(`${quoted(name)} needs a value after it.`);
      }
      choice = { ...choice, terrain: asTerrain(name) };
    } else if (known !== undefined) {
      choice = { ...choice, [known]: known === "random" || known === "mark" ? value.toLowerCase() : value };
    } else if (word === "anchor") {
      choice = { ...choice, ...readAnchor(written) };
    } else if (word === "contents") {
      choice = { ...choice, ...readContents([...writeContents(choice), ...value.split(/\s+/)]) };
    } else if (word === "weight") {
      const weight = readNumber(value);
      if (weight === undefined || weight < 0)
        throw new Mistake(`weight is ${quoted(value)}, but must be a number from 0 up.`);
      choice = { ...choice, weight };
    } else {
      choice = { ...choice, fields: { ...choice.fields, [word]: written === value ? readScalar(value) : value } };
    }
  }
  return withWays(choice);
}

/** Beside a monster or an item these words name its fields, which a mod may have declared. */
function withWays(choice: LegendChoice): LegendChoice {
  const { fields = {}, ...rest } = choice;
  const ways = WAYS.filter((word) => word in fields);
  if (ways.length === 0 || (choice.monster ?? choice.item ?? choice.random) !== undefined) return choice;
  const others = Object.entries(fields).filter(([field]) => ways.every((word) => word !== field));
  return {
    ...rest,
    ...Object.fromEntries(ways.map((word) => [word, String(fields[word]).toLowerCase()])),
    ...(others.length > 0 && { fields: Object.fromEntries(others) }),
  };
}

/** `gold*30` is a stack of 30. */
function readContents(words: readonly string[]): Pick<LegendChoice, "contents" | "counts"> {
  const stacks = words.map((word) => /^(.+)\*(\d{1,9})$/.exec(word) ?? [word, word, "1"]);
  const counts = stacks.map(([, , count]) => Number(count));
  return { contents: stacks.map(([, id = ""]) => id), ...(counts.some((count) => count !== 1) && { counts }) };
}

function writeContents({ contents = [], counts = [] }: LegendChoice): string[] {
  return contents.map((id, index) => ((counts[index] ?? 1) === 1 ? id : `${id}*${counts[index]}`));
}

function asTerrain(name: string): string {
  return ROLES.includes(name.toLowerCase()) ? name.toLowerCase() : name;
}

/** `patrol`, `patrol 2` or `"north gate" 2`. */
function readAnchor(text: string): Pick<LegendChoice, "anchor" | "order"> {
  const last = text.split(/\s/).at(-1) ?? "";
  const isNumbered = last !== text && /^\d{1,6}$/.test(last);
  const name = isNumbered ? text.slice(0, -last.length).trimEnd() : text;
  return { anchor: name.replace(/^"(.*)"$/, "$1"), ...(isNumbered && { order: Number(last) }) };
}

export function readScalar(text: string): Scalar {
  return readNumber(text) ?? (/^(yes|no|true|false)$/i.test(text) ? (readFlag(text) ?? false) : text);
}

function writeChoice(choice: LegendChoice): string {
  const { terrain, anchor, order, hidden, weight, contents = [], fields = {} } = choice;
  const bare = terrain !== undefined && (ROLES.includes(terrain) || terrain.includes(":"));
  const clauses = [
    ...[...WORDS, ...WAYS].flatMap((word) => {
      const value = choice[word];
      if (value === undefined) return [];
      return word === "terrain" && bare ? value : `${word} ${writeScalar(value)}`;
    }),
    ...(contents.length > 0 ? [`contents ${writeContents(choice).join(" ")}`] : []),
    ...Object.entries(fields).map(([field, value]) => `${field} ${writeScalar(value)}`),
    ...(anchor === undefined ? [] : [`anchor ${writeScalar(anchor)}${order === undefined ? "" : ` ${order}`}`]),
    ...(hidden === true ? ["hidden"] : []),
    ...(weight === undefined ? [] : [`weight ${weight}`]),
  ];
  return clauses.join(", ") || "floor";
}

function writeScalar(value: Scalar): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (isNumeric(value)) return numeralOf(value);
  const text = value.replaceAll('"', "'").replaceAll(/[\r\n]+/g, " ");
  return /^[\w:#/.-]+$/.test(text) && readScalar(text) === text ? text : `"${text}"`;
}
