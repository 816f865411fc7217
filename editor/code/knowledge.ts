import type { Knowledge } from "./language/cursor.ts";
import { within } from "./language/mod-classes.ts";
import { findSource, type Source, sources } from "../project/drafts/sources.ts";
import type { TextDocument } from "./documents.ts";

/** The mod that a name means in a file. Two mods may share a name, so the file's own comes first. */
export function sourceSeenFrom({ file, host }: TextDocument, name: string): Source | undefined {
  const own = findSource(file.source);
  return own?.name === name ? own : host.sourceNamed(name);
}

/** What the running mods declare, and the files that a document's Lua can reach. */
export async function knowledgeOf(document: TextDocument | undefined): Promise<Knowledge | undefined> {
  const known = await document?.host.knowledge();
  const mod = document && findSource(document.file.source)?.name;
  if (!known || !document || mod === undefined) return known;
  return within(known, {
    mod,
    file: document.file.path,
    filesOf: (name) => sourceSeenFrom(document, name)?.files,
    available: sources.peek(),
  });
}
