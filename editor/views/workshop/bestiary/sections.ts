import type { KindDeclaration } from "../../../../src/protocol/declarations.ts";
import type { Schema, Schemas } from "../../../../src/protocol/schema.ts";
import { isCode } from "../../../forms/values.ts";

interface Section {
  readonly title: string;
  readonly fields: readonly { readonly name: string; readonly schema: Schema }[];
}

/** The sections that mods name come between these and the code. */
const FIRST_TITLES = ["Looks", "Figures", "Lists", "Choices", "Switches"];

/**
 * Groups a kind's fields by `section` and sorts them by `order`. A field that lacks one takes it from a field of the
 * same name in `kinds`, so that every kind's `name` comes first. Failing that, its type decides the section.
 */
export function sectionsOf(schemas: Schemas, kinds: readonly KindDeclaration[]): Section[] {
  const all = Object.entries(schemas)
    .map(([name, schema]) => {
      const namesakes = isCode(schema) ? [] : kinds.map(({ fields }) => fields[name]);
      const { section = titleFor(schema) } = [schema, ...namesakes].find((each) => each?.section) ?? {};
      const { order = Number.MAX_VALUE } = [schema, ...namesakes].find((each) => each?.order !== undefined) ?? {};
      return { name, schema, section, order };
    })
    .toSorted((a, b) => a.order - b.order);
  const titles = new Set([...FIRST_TITLES, ...all.map(({ section }) => section).filter((title) => title !== "Code")]);
  return [...titles, "Code"].map((title) => ({ title, fields: all.filter(({ section }) => section === title) }));
}

function titleFor(schema: Schema): string {
  if (isCode(schema)) return "Code";
  if (schema.type === "integer" || schema.type === "number" || schema.type === "dice") return "Figures";
  if (schema.type === "list" || schema.type === "map") return "Lists";
  return schema.type === "boolean" ? "Switches" : "Choices";
}
