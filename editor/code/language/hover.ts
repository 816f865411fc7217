import type { Span } from "../../../src/formats/lua/lua-tokens.ts";
import type { DefinitionView } from "../../../src/protocol/mods.ts";
import type { Origin } from "../../../src/protocol/problem.ts";
import { cursorAt, findDefinition, type Knowledge } from "./cursor.ts";
import { describe, describeDefinition, type Description } from "./description.ts";
import { expectedIn, type Frame, isRequire, namesEvent } from "./frames.ts";
import { findEvent, valueOf } from "./meaning.ts";
import { findModule } from "./edited-file.ts";
import { tableKeys } from "./table-keys.ts";

export interface Hover {
  readonly span: Span;
  readonly description: Description;
}

export async function hoverAt(known: Knowledge, source: string, offset: number): Promise<Hover | undefined> {
  const { token, top, binding, atItem, hasValue } = cursorAt(known, source, offset);
  if (token?.type === "string") {
    const description = await describeString(known, top, token.text);
    return description && { span: token, description };
  }
  if (token?.type !== "name") return undefined;
  const isKey = top.type === "table" && atItem && hasValue;
  const meaning = isKey ? valueOf((await tableKeys(known, top)).get(token.text)) : binding?.meaning;
  return meaning && { span: token, description: describe(token.text, meaning) };
}

/** Where the name, the id or the module at a place was defined. */
export async function definitionAt(known: Knowledge, source: string, offset: number): Promise<Origin | undefined> {
  const { token, top, binding } = cursorAt(known, source, offset);
  if (token?.type === "name") return binding?.origin;
  if (token?.type !== "string") return undefined;
  const module = isRequire(top) && known.edited ? findModule(known.edited, token.text) : undefined;
  if (module) return { mod: module.mod, file: module.file, line: 1 };
  const definition = await definitionNamed(known, top, token.text);
  return (definition ?? (namesEvent(top) ? await findDefinition(known, "event", token.text) : undefined))?.origin;
}

async function definitionNamed(known: Knowledge, top: Frame, text: string): Promise<DefinitionView | undefined> {
  for (const schema of expectedIn(known.api, top)) {
    const definition =
      (schema.type === "id" || schema.type === "entry") && (await findDefinition(known, schema.kind, text));
    if (definition) return definition;
  }
  return undefined;
}

async function describeString(known: Knowledge, top: Frame, text: string): Promise<Description | undefined> {
  const definition = await definitionNamed(known, top, text);
  if (definition) return describeDefinition(definition);
  const event = namesEvent(top) ? findEvent(known.api, text) : undefined;
  return event && { heading: `event "${event.name}" { ${Object.keys(event.fields).join(", ")} }`, doc: event.doc };
}
