import type { editor } from "monaco-editor/editor";
import type { Knowledge } from "./language/cursor.ts";
import { knowledgeSource } from "./language/knowledge-source.ts";
import { within } from "./language/mod-classes.ts";
import type { FileAddress } from "../project/drafts/file-address.ts";
import { sourceNamed } from "../views/workshop/origins.ts";
import { findSource, type Source, sources } from "../project/drafts/sources.ts";
import { fileOfModel } from "./documents.ts";

/** The mod that a name means in a file. Two mods may share a name, so the file's own comes first. */
export function sourceSeenFrom(file: FileAddress, name: string): Source | undefined {
  const own = findSource(file.source);
  return own?.name === name ? own : sourceNamed(name);
}

/** What the running mods declare, and the files that a model's Lua can reach. */
export async function knowledgeOf(model: editor.ITextModel): Promise<Knowledge | undefined> {
  const known = await knowledgeSource.peek()?.();
  const file = fileOfModel(model);
  const mod = file && findSource(file.source)?.name;
  if (!known || !file || mod === undefined) return known;
  return within(known, {
    mod,
    file: file.path,
    filesOf: (name) => sourceSeenFrom(file, name)?.files,
    available: sources.peek(),
  });
}
