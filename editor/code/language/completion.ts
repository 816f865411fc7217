import { KEYWORDS, type Span, type Token } from "../../../src/formats/lua/lua-tokens.ts";
import type { Schema } from "../../../src/protocol/schema.ts";
import { type Cursor, cursorAt, type Knowledge } from "./cursor.ts";
import { describe, describeDefinition, type Description, typeName } from "./description.ts";
import { expectedIn, isRequire } from "./frames.ts";
import { findEvent, type Meaning, membersOf } from "./meaning.ts";
import { type EditedFile, isPublicModule, moduleNames } from "./edited-file.ts";
import { LUA_NAME, snippetsFor } from "./snippets.ts";
import { storyNames } from "./story-names.ts";
import { tableKeys } from "./table-keys.ts";

export interface Completion {
  readonly label: string;
  readonly kind: "namespace" | "function" | "field" | "variable" | "id" | "keyword" | "snippet";
  /** A few words beside the label. */
  readonly detail?: string;
  readonly description?: Description;
  /** Inserted in place of the label. `$0` is where the cursor goes. */
  readonly snippet?: string;
  /** It is listed before the others that match as well. */
  readonly isPreferred?: boolean;
}

export interface Completions {
  /** The text that a chosen item replaces. */
  readonly span: Span;
  readonly items: readonly Completion[];
}

export async function completionsAt(known: Knowledge, source: string, offset: number): Promise<Completions> {
  const cursor = cursorAt(known, source, offset);
  const { token, top, role, hasValue } = cursor;
  if (token?.type === "string") {
    const modules = isRequire(top) && known.edited ? modulesFor(known.edited) : [];
    const items = await stringsFor(known, expectedIn(known.api, top));
    const names = await storyNames(known, cursor);
    return {
      span: insideOf(token, source, offset),
      items: [...items, ...modules, ...names.map((name): Completion => ({ ...name, kind: "id" }))],
    };
  }
  const { start = offset, end = offset } = token ?? {};
  // The editor asks after a first letter, and what follows that is another word, which must stay.
  const span = { start, end: offset - start > 1 ? end : offset };
  if (token?.type === "comment" || token?.type === "number" || role === "declaration") return { span, items: [] };
  return { span, items: await namesFor(known, cursor, hasValue && span.end === end) };
}

function modulesFor(edited: EditedFile): Completion[] {
  return moduleNames(edited).map((label) => ({
    label,
    kind: "namespace",
    ...(isPublicModule(edited, label) && { detail: "public module", isPreferred: true }),
  }));
}

function insideOf({ start, end, open, text }: Token, source: string, offset: number): Span {
  const quote = source[start] === "[" ? source.indexOf("[", start + 1) + 1 - start : 1;
  // What follows the cursor in an unclosed string is most likely code.
  return { start: start + quote, end: open ? offset : Math.min(end, start + quote + text.length) };
}

export async function stringsFor(known: Knowledge, expected: readonly Schema[]): Promise<Completion[]> {
  const items: Completion[] = [];
  for (const schema of expected) {
    if (schema.type === "choice") {
      for (const label of schema.choices) {
        items.push({ label, kind: "id", detail: findEvent(known.api, label)?.doc });
      }
    } else if (schema.type === "id" || schema.type === "entry") {
      for (const definition of await known.definitions(schema.kind)) {
        const description = describeDefinition(definition);
        items.push({ label: definition.id, kind: "id", detail: schema.kind, description });
      }
    }
  }
  return items;
}

async function namesFor(known: Knowledge, cursor: Cursor, hasValue: boolean): Promise<Completion[]> {
  const { top, owner, separator, atItem, visible } = cursor;
  if (separator)
    return [...membersOf(known.api, owner, separator)].map(([name, it]) => named(name, it.meaning, "field"));
  if (top.type === "table" && atItem) {
    const keys = [...(await tableKeys(known, top))].filter(([name]) => !top.keys.has(name));
    if (keys.length > 0) return keys.map(([name, schema]) => keyFor(name, schema, hasValue));
  }
  return [
    ...[...visible].map(([name, { meaning }]) => named(name, meaning, "variable")),
    ...(top.type === "block" ? snippetsFor(known.api).map((each): Completion => ({ ...each, kind: "snippet" })) : []),
    ...[...KEYWORDS].map((label): Completion => ({ label, kind: "keyword" })),
  ];
}

function named(label: string, meaning: Meaning | undefined, valueKind: Completion["kind"]): Completion {
  if (!meaning) return { label, kind: valueKind };
  const description = describe(label, meaning);
  if (meaning.is === "value") return { label, kind: valueKind, detail: typeName(meaning.schema), description };
  const detail = meaning.is === "function" ? `(${Object.keys(meaning.declaration.params).join(", ")})` : undefined;
  return { label, kind: meaning.is === "table" ? "namespace" : meaning.is, detail, description };
}

function keyFor(name: string, schema: Schema, hasValue: boolean): Completion {
  const item = named(name, { is: "value", schema }, "field");
  const params = schema.type === "function" ? Object.keys(schema.params ?? {}) : [];
  if (hasValue || ![name, ...params].every((word) => LUA_NAME.test(word))) return item;
  const value = schema.type === "function" ? `function(${params.join(", ")})\n\t$0\nend,` : "$0";
  return { ...item, snippet: `${name} = ${value}` };
}
