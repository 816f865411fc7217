import { addTo } from "../protocol/grouping.ts";
import { bareName } from "../protocol/ids.ts";
import { memo } from "../protocol/memo.ts";
import { catchMistake, Mistake } from "../protocol/problem.ts";
import type { Content, Definition, Kind } from "../schema/definition.ts";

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
  const matches = (byLowerCase(content.all(kind)).get(wanted) ?? []).map((id) => content.get(kind, id));
  const last = matches.at(-1);
  if (matches.length < 2 || last === undefined || name.includes(":")) return last;
  const own = catchMistake(() => content.get(kind, content.qualify(kind.name, bareName(last.id), mod)));
  return own instanceof Mistake ? last : own;
}

/** The ids that each full id, and each bare name, may mean. */
const byLowerCase = memo((definitions: readonly { readonly id: string }[]) => {
  const ids = new Map<string, string[]>();
  for (const { id } of definitions) {
    for (const name of [id, bareName(id)]) addTo(ids, name.toLowerCase(), id);
  }
  return ids;
});

export function namesOf<Fields>(content: Content, kind: Kind<Fields>): string[] {
  return content.all(kind).map(({ id }) => bareName(id));
}
