// `plural` and `proper_name` describe one `name`. Renaming a thing resets them, unless it gives new ones too.
import { pluralOf } from "../protocol/plural.ts";
import type { Values } from "./types.ts";

export type NameField = "plural" | "proper_name";

/** The plural of a thing's name. */
export function pluralName({ name, plural }: Values): string {
  return typeof plural === "string" ? plural : pluralOf(String(name));
}

/** The fields that were given for the name `before`, and do not hold for `after`. */
export function outdatedBy(before: unknown, after: unknown): NameField[] {
  if (before === after) return [];
  // "Grom" may become "Azog" or "the beast" and still take no article, but as "chest" it takes one.
  const isCommon =
    typeof before === "string" && /\p{Lu}/u.test(before) && !/\p{Lu}|^(the|an?|your|some\w*)\b/u.test(String(after));
  return isCommon ? ["plural", "proper_name"] : ["plural"];
}

/** Call it when `values` may have got a new name. `isGiven` tells the fields that came with that name. */
export function dropOutdated(
  values: Record<string, unknown>,
  before: unknown,
  isGiven: (field: NameField) => boolean,
): void {
  for (const field of outdatedBy(before, values["name"])) {
    if (!isGiven(field)) values[field] = field === "plural" ? undefined : false;
  }
}

/** A corpse's `name` and `plural`, with the monster in place of `{name}`. */
export function corpseNames(corpse: Values, monster: Values = { name: "unknown" }): Values {
  const filled = (text: string, name: unknown): string => text.replace("{name}", () => String(name));
  const [name, plural] = [String(corpse["name"]), pluralName(corpse)];
  // In "dead {name}" the noun is the monster.
  const inPlural = plural === name && name.endsWith("{name}") ? pluralName(monster) : monster["name"];
  return { name: filled(name, monster["name"]), plural: filled(plural, inPlural) };
}
