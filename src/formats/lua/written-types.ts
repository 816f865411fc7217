import { perBytes } from "../text/per-bytes.ts";
import { type Annotation, annotationsByLine } from "./annotations.ts";
import { tokenise } from "./lua-tokens.ts";

/** A type that a mod names in a comment. */
export type WrittenType = { readonly name: string; readonly line: number } & (
  | { readonly is: "class"; readonly parents: readonly string[]; readonly fields: Annotation[] }
  /** An `---@enum` is an alias of `any`, as only running the file would give its values. */
  | { readonly is: "alias"; readonly type: string }
);

const NAMED = /^(?:\(\w+\)\s*)?([\w.-]+)(?:<[^>]*>)?\s*(.*)/;
const PARENTS = /^:\s*([\w.-]+(?:\s*,\s*[\w.-]+)*)/;
/** A field with a key in brackets has no name to look up, and only a public one is for other code to give. */
const PUBLIC_FIELD = /^(?:public\s+)?(?!(?:private|protected|package)\s+\w+\??\s)(\w.*)/;

/** The `---@class` and `---@alias` comments of a file. */
export const writtenTypes = perBytes((source): WrittenType[] => {
  if (!/@(class|alias|enum)/.test(source)) return [];
  const types: WrittenType[] = [];
  for (const run of annotationsByLine(tokenise(source)).values()) {
    let fields: Annotation[] = [];
    for (const { tag, text, line } of run) {
      const [, name, rest = ""] = NAMED.exec(text) ?? [];
      const [, field] = tag === "field" ? (PUBLIC_FIELD.exec(text) ?? []) : [];
      if (field !== undefined) fields.push({ tag, text: field, line });
      if (name === undefined) continue;
      if (tag === "alias" || tag === "enum")
        types.push({ is: "alias", name, line, type: tag === "enum" ? "any" : rest });
      if (tag !== "class") continue;
      const parents = PARENTS.exec(rest)?.[1]?.split(/\s*,\s*/) ?? [];
      types.push({ is: "class", name, line, parents, fields: (fields = []) });
    }
  }
  return types;
});
