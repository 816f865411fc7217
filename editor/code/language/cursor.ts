import { parseLua } from "../../../src/formats/lua/lua-parser.ts";
import { type Token, tokenise } from "../../../src/formats/lua/lua-tokens.ts";
import type { ApiDeclarations } from "../../../src/protocol/declarations.ts";
import type { DefinitionView } from "../../../src/protocol/mods.ts";
import { type EditedFile, NO_FILE } from "./edited-file.ts";
import { infer, type Occurrence } from "./infer.ts";
import { globals, type Members } from "./meaning.ts";

/** All that the language features know. It is data from the worker, so a mod's own kinds and events are in it. */
export interface Knowledge {
  readonly api: ApiDeclarations;
  readonly definitions: (kind: string) => Promise<readonly DefinitionView[]>;
  /** The ids of the mods that were loaded to make it. */
  readonly loaded?: readonly string[];
  readonly edited?: EditedFile;
}

export interface Cursor extends Omit<Occurrence, "start" | "end" | "text"> {
  /** The word, number, string or comment that the cursor is in. */
  readonly token?: Token;
  /** The locals in scope, over the globals that they hide. */
  readonly visible: Members;
  /** The cursor is where an item of a table begins. */
  readonly atItem: boolean;
  /** `=` follows the token. */
  readonly hasValue: boolean;
}

/** Parses only the text before the cursor, as what follows half-typed code would be taken for a part of it. */
export function cursorAt({ api, edited = NO_FILE }: Knowledge, source: string, offset: number): Cursor {
  const tokens = tokenise(source);
  const found = tokens.findIndex((token) => holds(token, offset) || token.end > offset);
  const index = found < 0 ? tokens.length : found;
  const [before, at] = [tokens.slice(0, index), tokens[index]];
  const token = at && holds(at, offset) ? at : undefined;
  const previous = before.findLast(({ type }) => type !== "comment");
  // A name stands in for what is being typed, which may so far be nothing, or a keyword.
  const line = source.slice(0, offset).split("\n").length;
  const standIn: Token = { type: "name", text: "", start: offset, end: offset, line, open: false };
  const typed = token?.type === "name" || token?.type === "string" ? token : standIn;
  const cursorOf = (place: Pick<Occurrence, "role" | "frames" | "top">): Cursor => ({
    ...place,
    token,
    frames: [...place.frames],
    visible: new Map([...globals(api), ...place.frames.flatMap((it) => (it.type === "block" ? [...it.locals] : []))]),
    atItem: place.top.type === "table" && previous?.type === "symbol" && "{,;".includes(previous.text),
    hasValue: token !== undefined && tokens[index + 1]?.text === "=",
  });
  // The tree has no place for a label.
  let cursor = cursorOf({ role: "declaration", frames: [], top: { type: "index" } });
  let followsDeclared = false;
  const visit = (place: Occurrence): void => {
    // After `local x` or `for x`, only punctuation or `in` can come.
    if (place.start === previous?.start) followsDeclared = place.role === "declaration" && previous.line === line;
    if (place.start === typed.start && !followsDeclared) cursor = cursorOf(place);
  };
  infer(api, edited, parseLua(source, [...before, typed]), { visit, from: previous?.start });
  return cursor;
}

function holds({ type, start, end, open }: Token, offset: number): boolean {
  if (type === "symbol") return false;
  if (type === "string" || type === "comment") return start < offset && (offset < end || (open && offset === end));
  return start <= offset && offset <= end;
}

/** A bare name finds the edited mod's own definition, or else one of any mod. */
export async function findDefinition(known: Knowledge, kind: string, id: string): Promise<DefinitionView | undefined> {
  const all = await known.definitions(kind);
  const own = all.find((definition) => definition.id === id || definition.id === `${known.edited?.mod}:${id}`);
  return own ?? all.findLast((other) => other.id.endsWith(`:${id}`));
}
