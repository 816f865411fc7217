import { cursorAt, findDefinition, type Knowledge, type Span } from "./cursor.ts";
import { describe, describeDefinition, type Description } from "./description.ts";
import { expectedIn } from "./frames.ts";
import { findEvent, valueOf } from "./meaning.ts";
import type { Reader } from "./reader.ts";
import { tableKeys } from "./table-keys.ts";

export interface Hover {
  readonly span: Span;
  readonly description: Description;
}

export async function hoverAt(known: Knowledge, source: string, offset: number): Promise<Hover | undefined> {
  const { reader, token, next } = cursorAt(known.api, source, offset);
  if (token?.type === "string") {
    const description = await describeString(known, reader, token.text);
    return description && { span: token, description };
  }
  if (token?.type !== "name" || reader.declaring) return undefined;
  const { top } = reader;
  const isKey = top.type === "table" && reader.atItem && next?.text === "=";
  const meaning = isKey ? valueOf((await tableKeys(known, top)).get(token.text)) : reader.meaningOf(token.text);
  return meaning && { span: token, description: describe(token.text, meaning) };
}

async function describeString(known: Knowledge, { top }: Reader, text: string): Promise<Description | undefined> {
  for (const schema of expectedIn(known.api, top)) {
    if (schema.type === "id" || schema.type === "entry") {
      const definition = await findDefinition(known, schema.kind, text);
      if (definition) return describeDefinition(definition);
    }
  }
  const namesEvent = top.type === "call" && top.position === 0 && ["on", "emit"].includes(top.name);
  const event = namesEvent ? findEvent(known.api, text) : undefined;
  return event && { heading: `event "${event.name}" { ${Object.keys(event.fields).join(", ")} }`, doc: event.doc };
}
