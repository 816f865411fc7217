import { basename, resolve } from "node:path";
import { ID_RULE, isId, snakeCase } from "../../formats/mod/id.ts";
import type { LoadReport } from "../../protocol/mods.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { bundledModIds } from "../installation.ts";
import { UsageError } from "../usage-error.ts";

/** The one thing that `name` means on the command line: its full `mod:name`, or a bare name that only one mod has. */
export function matchId<Thing extends { readonly id: string }>(
  what: string,
  name: string,
  known: readonly Thing[],
): Thing {
  const matches = known.filter(({ id }) => id === name || id.endsWith(`:${name}`));
  const ids = (things: readonly Thing[]): string[] => things.map(({ id }) => id);
  const [match] = matches;
  if (match === undefined) throw new UsageError(`there is no ${what} "${name}".${didYouMean(name, ids(known))}`);
  if (matches.length > 1) throw new UsageError(`"${name}" could be ${ids(matches).join(" or ")}. Give the full id.`);
  return match;
}

interface Place {
  readonly kind: "recipe" | "branch";
  readonly id: string;
}

/** The place that `name` means. If both kinds have its id, the earlier kind wins, unless the name is `KIND/ID`. */
export function matchPlace(what: string, name: string, kinds: Place["kind"][], { mods }: LoadReport): Place {
  const added = mods.flatMap(({ adds }) => adds);
  const places = kinds.flatMap((kind) => added.filter((each) => each.kind === kind).map(({ id }) => ({ kind, id })));
  const named = kinds.find((kind) => name.startsWith(`${kind}/`));
  const meant = places.filter((place) =>
    named ? place.kind === named : places.find(({ id }) => id === place.id) === place,
  );
  return named ? matchId(named, name.slice(named.length + 1), meant) : matchId(what, name, meant);
}

/** The id of a new mod: the one given, or else its folder's name. */
export function idForFolder(folder: string, given: string | undefined): string {
  const name = basename(resolve(folder));
  const id = given ?? (isId(name) ? name : snakeCase(name));
  if (!isId(id)) throw new UsageError(`"${given ?? name}" cannot be a mod's id. With --id, give ${ID_RULE}.`);
  if (bundledModIds().includes(id)) throw new UsageError(`"${id}" is a bundled mod. Give another id with --id.`);
  return id;
}
