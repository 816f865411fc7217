import type { ApiDeclarations } from "../../../src/protocol/declarations.ts";
import type { DefinitionView } from "../../../src/protocol/mods.ts";
import { type Token, tokenise } from "./lua-tokens.ts";
import type { Project } from "./project.ts";
import { Reader } from "./reader.ts";

/** All that the language features know. It is data from the worker, so a mod's own kinds and events are in it. */
export interface Knowledge {
  readonly api: ApiDeclarations;
  readonly definitions: (kind: string) => Promise<readonly DefinitionView[]>;
  /** The ids of the mods that it speaks for. */
  readonly loaded?: readonly string[];
  readonly project?: Project;
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Cursor {
  /** It has read everything before `token`, or before the cursor. */
  readonly reader: Reader;
  /** The word, number, string or comment that the cursor is in. */
  readonly token?: Token;
  readonly next?: Token;
}

export function cursorAt({ api, project }: Knowledge, source: string, offset: number): Cursor {
  const reader = new Reader(api, project);
  const tokens = tokenise(source);
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    if (holds(token, offset)) return { reader, token, next };
    if (token.end > offset) break;
    reader.read(token, next);
  }
  return { reader };
}

function holds({ type, start, end, open }: Token, offset: number): boolean {
  if (type === "symbol") return false;
  if (type === "string" || type === "comment") return start < offset && (offset < end || (open && offset === end));
  return start <= offset && offset <= end;
}

/** A bare name finds the project's own definition, or else one of any mod. */
export async function findDefinition(known: Knowledge, kind: string, id: string): Promise<DefinitionView | undefined> {
  const all = await known.definitions(kind);
  const own = all.find((definition) => definition.id === id || definition.id === `${known.project?.mod}:${id}`);
  return own ?? all.findLast((other) => other.id.endsWith(`:${id}`));
}
