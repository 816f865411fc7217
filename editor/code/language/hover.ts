import type { DefinitionView } from "../../../src/protocol/mods.ts";
import type { Origin } from "../../../src/protocol/problem.ts";
import { cursorAt, findDefinition, type Knowledge, type Span } from "./cursor.ts";
import { describe, describeDefinition, type Description } from "./description.ts";
import { expectedIn, isRequire, namesEvent } from "./frames.ts";
import { findEvent, valueOf } from "./meaning.ts";
import { findModule } from "./project.ts";
import type { Reader } from "./reader.ts";
import { tableKeys } from "./table-keys.ts";

export interface Hover {
  readonly span: Span;
  readonly description: Description;
}

export async function hoverAt(known: Knowledge, source: string, offset: number): Promise<Hover | undefined> {
  const { reader, token, next } = cursorAt(known, source, offset);
  if (token?.type === "string") {
    const description = await describeString(known, reader, token.text);
    return description && { span: token, description };
  }
  if (token?.type !== "name" || reader.declaring) return undefined;
  const { top } = reader;
  const isKey = top.type === "table" && reader.atItem && next?.text === "=";
  const meaning = isKey
    ? valueOf((await tableKeys(known, top)).get(token.text))
    : reader.bindingOf(token.text)?.meaning;
  return meaning && { span: token, description: describe(token.text, meaning) };
}

/** Where the name, the id or the module at a place was defined. */
export async function definitionAt(known: Knowledge, source: string, offset: number): Promise<Origin | undefined> {
  const { reader, token } = cursorAt(known, source, offset);
  if (token?.type === "name" && !reader.declaring) return reader.bindingOf(token.text)?.origin;
  if (token?.type !== "string") return undefined;
  const module = isRequire(reader.top) && known.project ? findModule(known.project, token.text) : undefined;
  if (module) return { mod: module.mod, file: module.file, line: 1 };
  const definition = await definitionNamed(known, reader, token.text);
  return (definition ?? (namesEvent(reader.top) ? await findDefinition(known, "event", token.text) : undefined))
    ?.origin;
}

async function definitionNamed(known: Knowledge, { top }: Reader, text: string): Promise<DefinitionView | undefined> {
  for (const schema of expectedIn(known.api, top)) {
    const definition =
      (schema.type === "id" || schema.type === "entry") && (await findDefinition(known, schema.kind, text));
    if (definition) return definition;
  }
  return undefined;
}

async function describeString(known: Knowledge, reader: Reader, text: string): Promise<Description | undefined> {
  const definition = await definitionNamed(known, reader, text);
  if (definition) return describeDefinition(definition);
  const event = namesEvent(reader.top) ? findEvent(known.api, text) : undefined;
  return event && { heading: `event "${event.name}" { ${Object.keys(event.fields).join(", ")} }`, doc: event.doc };
}
