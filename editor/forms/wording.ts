import { textOf } from "../../src/formats/editing/json.ts";
import { bareName } from "../../src/protocol/ids.ts";
import type { DefinitionView } from "../../src/protocol/mods.ts";
import type { Json } from "../../src/protocol/schema.ts";

/** `corpse_effect` gives `corpse effect`. */
export function spaced(name: string): string {
  return name.replaceAll("_", " ");
}

export function labelOf(name: string): string {
  return name === "max_hp" ? "Max HP" : spaced(name).replace(/^./, (first) => first.toUpperCase());
}

/** What a flag, a spell or a behaviour is about, as far as its definition says. */
export function descriptionOf(definition: DefinitionView | undefined): string {
  const { description, needs_flag, needs_field } = definition?.fields ?? {};
  const needs = bareName(textOf(needs_flag)) || spaced(textOf(needs_field));
  return textOf(description) || (needs && `Only with ${needs}.`);
}

/** A value as an `Input` shows it. A table gives no text. */
export function scalarText(value: Json | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" ? "" : String(value ?? "");
}
