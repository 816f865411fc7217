import { didYouMean } from "../../protocol/suggestion.ts";
import { WrongCall } from "../wrong-call.ts";

/** The one thing that `name` means on the command line: its full `mod:name`, or a bare name that only one mod has. */
export function matchId<Thing extends { readonly id: string }>(
  what: string,
  name: string,
  known: readonly Thing[],
): Thing {
  const matches = known.filter(({ id }) => id === name || id.endsWith(`:${name}`));
  const ids = (things: readonly Thing[]): string[] => things.map(({ id }) => id);
  const [match] = matches;
  if (match === undefined) throw new WrongCall(`there is no ${what} "${name}".${didYouMean(name, ids(known))}`);
  if (matches.length > 1) throw new WrongCall(`"${name}" could be ${ids(matches).join(" or ")}. Give the full id.`);
  return match;
}
