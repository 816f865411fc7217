// The engine gains kinds, fields and events whose names a mod may have declared for itself. That mod, and those that
// depend on it, keep their own meaning of the name. For all others it is the engine's, which is held under an alias.

/** The names that a mod may take. Those that the API has always had are refused, as no working mod has them. */
export const OPEN_NAMES = {
  kinds: ["cycle_pattern", "dialogue", "measure", "quest", "sheet", "sound"],
  fields: [
    "action on_turn",
    "behaviour on_noise",
    "behaviour script",
    "branch seed_name",
    "furnishing hidden_doors",
    "game defaults",
    "monster dialogue",
    "monster on_bump",
    "recipe goals",
    "recipe seed_name",
    "recipe vault_tags",
    "terrain on_bump",
    "vault connect",
    "vault once",
    "vault tags",
    "vault vary",
  ],
  events: ["bump", "hear", "quest"],
};

export function isOpenField(kind: string, name: string): boolean {
  return OPEN_NAMES.fields.includes(`${kind} ${name}`);
}

export function engineAlias(name: string): string {
  return `engine_${name}`;
}

/** Reads one of `OPEN_NAMES.fields` as the engine means it. */
export function engineField<Fields extends object, Name extends keyof Fields & string>(
  fields: Fields,
  name: Name,
): Fields[Name] {
  const alias = engineAlias(name);
  // The cast is safe: the alias has the schema of the engine's field.
  return fields[(alias in fields ? alias : name) as Name];
}
