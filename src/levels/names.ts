import { Mistake } from "../protocol/problem.ts";
import type { Content, Definition, Kind } from "../sim/content/definition.ts";
import { bareName } from "../sim/content/ids.ts";

/**
 * Finds what a recipe names. A recipe may come from anywhere and run in any game, so after its own mod and that mod's
 * dependencies the search goes on through every loaded mod, the latest first, in any letter case.
 */
export function findNamed<Fields>(
  content: Content,
  kind: Kind<Fields>,
  name: string,
  mod: string,
): Definition<Fields> | undefined {
  const wanted = name.toLowerCase().replaceAll("\\", "/");
  const matches = content
    .all(kind)
    .filter(({ id }) => (name.includes(":") ? id : bareName(id)).toLowerCase() === wanted);
  const last = matches.at(-1);
  if (matches.length < 2 || last === undefined || name.includes(":")) return last;
  try {
    return content.get(kind, content.qualify(kind.name, bareName(last.id), mod));
  } catch (error) {
    if (error instanceof Mistake) return last;
    throw error;
  }
}

export function namesOf<Fields>(content: Content, kind: Kind<Fields>): string[] {
  return content.all(kind).map(({ id }) => bareName(id));
}
