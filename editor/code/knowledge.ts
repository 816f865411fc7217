import type { Knowledge } from "./language/cursor.ts";
import { within } from "./language/mod-classes.ts";
import type { Source } from "../project/drafts/sources.ts";
import type { TextDocument } from "./documents.ts";

/** The mod that a name means in a file. Two mods may share a name, so the file's own comes first. */
export function sourceSeenFrom({ project, file, host }: TextDocument, name: string): Source | undefined {
  const own = project.sources.find(file.source);
  return own?.name === name ? own : host.sourceNamed(name);
}

/** What the running mods declare, and the files that a document's Lua can reach. */
export async function knowledgeOf(document: TextDocument | undefined): Promise<Knowledge | undefined> {
  const known = await document?.host.knowledge();
  const mod = document && document.project.sources.find(document.file.source)?.name;
  if (!known || !document || mod === undefined) return known;
  return within(known, {
    mod,
    file: document.file.path,
    filesOf: (name) => sourceSeenFrom(document, name)?.files,
    available: document.project.sources.all.peek(),
  });
}
