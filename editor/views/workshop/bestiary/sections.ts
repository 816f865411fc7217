import type { Schema, Schemas } from "../../../../src/protocol/schema.ts";
import { isCode } from "../../../forms/values.ts";

export interface Section {
  readonly title: string;
  readonly fields: readonly (readonly [name: string, schema: Schema])[];
}

const TITLES = ["Looks", "Figures", "Lists", "Choices", "Switches", "Code"] as const;
const LOOKS = ["name", "title", "label", "plural", "glyph", "colour", "description", "icon"];
const FIRST = [
  ...LOOKS,
  "level",
  "max_hp",
  "speed",
  "armour",
  "evasion",
  "flags",
  "blows",
  "behaviours",
  "corpse_effects",
];

/** Sorts a kind's fields by their types, so that those which mods declare find their place. */
export function sectionsOf(schemas: Schemas): Section[] {
  const rank = (name: string): number => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);
  const all = Object.entries(schemas).toSorted(([a], [b]) => rank(a) - rank(b));
  return TITLES.map((title) => ({ title, fields: all.filter(([name, schema]) => titleOf(name, schema) === title) }));
}

function titleOf(name: string, schema: Schema): (typeof TITLES)[number] {
  if (isCode(schema)) return "Code";
  if (LOOKS.includes(name)) return "Looks";
  if (isFigure(schema)) return "Figures";
  if (schema.type === "list" || schema.type === "map") return "Lists";
  return schema.type === "boolean" ? "Switches" : "Choices";
}

function isFigure({ type }: Schema): boolean {
  return type === "integer" || type === "number" || type === "dice";
}
