import { multipliedCell, readCell } from "../../formats/edit-file/cell-value.ts";
import { type EditLine, type EditRecord, openingOf } from "../../formats/edit-file/edit-file.ts";
import { bareName } from "../../protocol/ids.ts";
import { memo } from "../../protocol/memo.ts";
import { isNumeric } from "../../protocol/numeric.ts";
import { type Origin, problemAt } from "../../protocol/problem.ts";
import type { Schema, Schemas } from "../../protocol/schema.ts";
import { memoOfText } from "../../protocol/text-memo.ts";
import { check } from "../../schema/check.ts";
import { Given, own } from "../../schema/given.ts";
import { t, type ValueOf, type ValuesOf } from "../../schema/types.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { FieldLayer, WrittenDefinition } from "../contributions.ts";
import type { Resolver } from "../resolver.ts";
import { type COLUMN, EDIT_LINE_FIELDS } from "./edit-line.ts";

type Meaning = ValuesOf<typeof EDIT_LINE_FIELDS>;
type Column = Partial<ValueOf<typeof COLUMN>> & { readonly field: string };

/** What each letter means to a mod, as the `edit_line` definitions that it sees say. */
export const lineMeanings = memo((resolver: Resolver) =>
  memoOfText((mod) => {
    const seen = resolver.all("edit_line").filter(({ written }) => resolver.names.sees(mod, written.origin.mod));
    return new Map<string, Meaning>(
      seen.map(({ written, values: { field, columns } }) => [
        bareName(written.id).toUpperCase(),
        check(t.record(EDIT_LINE_FIELDS), { field, columns }, resolver.scope(mod)),
      ]),
    );
  }),
);

/** The id that the text of a cell means to the record's mod. */
export type IdMatcher = (kind: string, text: string) => string | undefined;

/** The lines of an edit file's record as one layer each, read as the game's `edit_line` definitions say. */
export function editLayers(
  written: WrittenDefinition,
  record: EditRecord,
  resolver: Resolver,
  match: IdMatcher,
): FieldLayer[] {
  const meanings = lineMeanings(resolver)(written.origin.mod);
  if (meanings.size === 0) {
    const message = 'no mod says what the lines of an edit file mean. Add a game, such as "base", to the dependencies.';
    resolver.faults.add(problemAt(written.origin, message), written.origin.mod, written);
    return [];
  }
  const reader = new RecordReader(written, resolver, match);
  return [openingOf(record), ...record.lines].flatMap((line) => reader.read(line, meanings) ?? []);
}

function adding(items: readonly unknown[]): Given {
  return new Given([], new Map<string, unknown>().set("add", items));
}

class RecordReader {
  private origin: Origin;
  /** What earlier lines of this record gave to each field that repeats. */
  private readonly gathered = new Map<string, string>();
  /** Where the record last had each line that does not repeat. */
  private readonly singleLines = new Map<string, number>();

  constructor(
    private readonly written: WrittenDefinition,
    private readonly resolver: Resolver,
    private readonly match: IdMatcher,
  ) {
    this.origin = written.origin;
  }

  read({ key, line, cells }: EditLine, meanings: ReadonlyMap<string, Meaning>): FieldLayer | undefined {
    const { mod, file } = this.written.origin;
    const origin = (this.origin = { mod, file, line });
    const meaning = meanings.get(key);
    if (meaning === undefined)
      return this.warn(`unknown line "${key}:" is ignored. Lines are ${[...meanings.keys(), "X"].join(", ")}.`);
    const schemas = this.resolver.fieldsOf("monster");
    const { field } = meaning;
    const earlier = this.singleLines.get(key);
    if (earlier !== undefined)
      this.warn(
        `this record also has "${key}:" on line ${earlier}. The last one counts. Keep one, or open another record with "N:".`,
      );
    if (field === undefined) this.singleLines.set(key, line);
    const fields =
      field === undefined
        ? this.columns(schemas, meaning, key, cells)
        : new Map([[field, this.repeated(field, own(schemas, field), meaning, key, cells)]]);
    return { origin, given: new Given([], fields, () => origin) };
  }

  private repeated(
    field: string,
    schema: Schema | undefined,
    meaning: Meaning,
    key: string,
    cells: readonly string[],
  ): unknown {
    const before = this.gathered.get(field);
    if (schema?.type !== "list") {
      // The field is over its limit and will be reported. Stop adding, or each further line would copy it again.
      if (before !== undefined && before.length > LIMITS.textLength) return before;
      const text = [before ?? "", ...cells].filter((part) => part !== "").join(" ");
      this.gathered.set(field, text);
      return text;
    }
    const { of } = schema;
    if (of.type !== "record")
      return adding(cells.map((cell) => this.cell(of, cell)).filter((item) => item !== undefined));
    // A record's blows replace the inherited ones, but its flags are added to the inherited ones.
    const item = new Given([], this.columns(of.fields, meaning, key, cells));
    this.gathered.set(field, "");
    return before === undefined ? [item] : adding([item]);
  }

  private columns(schemas: Schemas, { columns }: Meaning, key: string, cells: readonly string[]): Map<string, unknown> {
    const named = columns.map((column): Column => (typeof column === "string" ? { field: column } : column));
    // A last column for an optional field, such as a blow's verb, may be left out.
    const needed = named.findLastIndex(({ field }) => own(schemas, field)?.optional !== true) + 1;
    if ((cells.length < needed || cells.length > named.length) && key !== "N") {
      const consequence = cells.length > named.length ? "The rest is ignored" : "The rest keep their defaults";
      this.warn(
        `"${key}:" takes ${named.map(({ field }) => field).join(" : ")}, but has ${cells.length} values. ${consequence}.`,
      );
    }
    const fields = new Map<string, unknown>();
    let index = 0;
    for (const { field, multiply, lower_case } of named) {
      const text = cells[index++] ?? "";
      if (text === "") continue;
      const schema = own(schemas, field) ?? t.string();
      const value = this.cell(schema, lower_case ? text.toLowerCase() : text);
      if (isNumeric(value) && multiply !== undefined) {
        fields.set(field, multipliedCell(schema, value, multiply));
      } else if (value !== undefined) fields.set(field, value);
    }
    return fields;
  }

  private cell(schema: Schema, text: string): unknown {
    if (schema.type !== "id" && schema.type !== "entry") return readCell(schema, text);
    const id = this.match(schema.kind, text);
    if (id !== undefined) return id;
    const hint = this.resolver.names.suggest(schema.kind, text, this.origin.mod);
    return this.warn(`unknown ${schema.kind.replaceAll("_", " ")} "${text}" is ignored.${hint}`);
  }

  private warn(message: string): undefined {
    this.resolver.faults.warnings.push(problemAt(this.origin, message, "warning"));
    return undefined;
  }
}
