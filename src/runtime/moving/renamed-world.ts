import type { Content } from "../../schema/definition.ts";
import { own } from "../../schema/given.ts";
import type { EntityRecord, WorldRecord } from "../../sim/snapshot/record.ts";
import type { RenameMod } from "./former-mods.ts";
import type { RenameField } from "./migrations.ts";

interface Renames {
  readonly renameMod: RenameMod;
  readonly renameField: RenameField;
  /** For a string that may be an id. */
  readonly renameText: (text: string) => string;
}

/** A saved world with the new names of its mods, fields and choices. Other ids are renamed as it is restored. */
export function renamedWorld(world: WorldRecord, content: Content, renames: Renames): WorldRecord {
  const { renameMod, renameText } = renames;
  const owned = (data: EntityRecord["data"]): EntityRecord["data"] => data?.map(([mod, at]) => [renameMod(mod), at]);
  return {
    ...world,
    choices: world.choices?.map(([choice, option]) => [choice, renameText(option)]),
    streams: world.streams.map(([name, state]) => [name.replace(/(?<=^mod ).+/, renameMod), state]),
    levels: world.levels.map((level) => ({ ...level, data: owned(level.data) })),
    groups: world.groups.map((group) => ({ ...group, data: owned(group.data) })),
    entities: world.entities.map((entity) => ({
      ...entity,
      maker: entity.maker && renameMod(entity.maker),
      data: owned(entity.data),
      overrides: renamedOverrides(entity, content, renames.renameField),
    })),
  };
}

function renamedOverrides(
  { kind, overrides }: EntityRecord,
  content: Content,
  renameField: RenameField,
): EntityRecord["overrides"] {
  if (overrides === undefined) return undefined;
  const taken = new Set(overrides.map(([saved]) => saved).filter((saved) => renameField(kind, saved) === saved));
  return overrides.map(([saved, value]) => {
    // A value that would replace another keeps its old name, and is reported as left behind.
    const renamed = renameField(kind, saved);
    const field = taken.has(renamed) ? saved : renamed;
    taken.add(field);
    const schema = own(content.kind(kind)?.fields ?? {}, field);
    if (schema?.type !== "changes" || !Array.isArray(value)) return [field, value];
    // An item's own `modifies` names fields too. It is saved as "map", then each key and its value.
    const parts: readonly unknown[] = value;
    return [field, parts.map((part, at) => (at % 2 === 1 ? renameField(schema.kind, String(part)) : part))];
  });
}
