import { perBytes } from "../text/per-bytes.ts";
import { tokenise } from "./lua-tokens.ts";

export interface DeclaredName {
  /** Such as `define.monster`, `declare.kind` or `declare.field`. */
  readonly callee: string;
  readonly name: string;
}

/** The names that a file writes out in `define` and `declare` calls. It serves whole mods, so it builds no tree. */
export function declaredNames(source: string): DeclaredName[] {
  const tokens = tokenise(source).filter(({ type }) => type !== "comment");
  return tokens.flatMap(({ type, text }, at) => {
    if (type !== "name" || (text !== "define" && text !== "declare")) return [];
    const [dot, key, ...rest] = tokens.slice(at + 1, at + 8);
    const callee = `${text}${dot?.text}${key?.text}`;
    if (dot?.text !== "." || callee === "declare.defaults") return [];
    const args = rest[0]?.text === "(" ? rest.slice(1) : rest;
    // A field's name comes after its kind and a comma.
    const [name, next] = args.slice(callee === "declare.field" ? 2 : 0);
    return name?.type === "string" && next?.text !== ".." ? { callee, name: name.text } : [];
  });
}

export const declaredInFile = perBytes(declaredNames);
