import type { Subject } from "../../../../src/formats/editing/field-site.ts";
import { isSoundPath, nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { snakeCase } from "../../../../src/formats/mod/id.ts";
import { modOf } from "../../../../src/protocol/ids.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import type { Json } from "../../../../src/protocol/schema.ts";
import { type Sound, type SoundFields, soundOf } from "../../../../src/protocol/sound.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import type { Catalogue } from "../bestiary/catalogue.ts";

/** Some of a sound's fields. */
export type Values = Readonly<Record<string, Json>>;

/** A row of the list: a definition, or a file of the draft that no definition plays yet. */
export interface Entry {
  /** The definition's id, or the file's path. */
  readonly key: string;
  /** What to call a new sound that is made from it. */
  readonly name: string;
  readonly fields: Values;
  readonly definition?: DefinitionView;
  /** The mod that its `file` is in. */
  readonly mod: string;
}

/** The draft's own come first. */
export function entriesOf(catalogue: Catalogue): Entry[] {
  const { definitions, loaded, words } = catalogue;
  const defined = definitions.map((definition) => {
    const { id, fields, setBy } = definition;
    return { key: id, name: id.replace(/^.*:/, ""), fields, definition, mod: setBy["file"]?.mod ?? modOf(id) };
  });
  const unused = [...(loaded?.files.keys() ?? [])]
    .filter((path) => isSoundPath(path) && !defined.some((entry) => plays(entry, words.mod, path)))
    .map((file) => {
      const name = snakeCase(nameOfFile(file)) || "sound";
      return { key: file, name, fields: { ...defaultsOf(catalogue), file }, mod: words.mod };
    });
  const isOwn = ({ key }: Entry): boolean => modOf(key) === words.mod;
  return [...defined.filter(isOwn), ...unused, ...defined.filter((entry) => !isOwn(entry))];
}

export function findEntry(
  entries: readonly Entry[],
  chosen: string | FileAddress | undefined,
  modOfFile: (file: FileAddress) => string | undefined,
): Entry | undefined {
  if (typeof chosen === "object") return entries.find((entry) => plays(entry, modOfFile(chosen), chosen.path));
  return entries.find(({ key }) => key === chosen);
}

function plays(entry: Entry, mod: string | undefined, path: string): boolean {
  return entry.mod === mod && entry.fields["file"] === path;
}

export function defaultsOf({ kind }: Catalogue): Values {
  const fields = Object.entries(kind.fields);
  return Object.fromEntries(
    fields.flatMap(([name, schema]) => (schema.default === undefined ? [] : [[name, schema.default]])),
  );
}

/** The sound that an entry would be with these fields. */
export function soundFor({ key, definition, mod }: Entry, fields: Values): Sound {
  const origin = definition?.setBy["file"] ?? { mod, file: key, line: 1 };
  // The engine has checked a definition's fields, and the sliders keep to the same ranges.
  return soundOf(key, fields as unknown as SoundFields, origin);
}

/** The catalogue's subject, once it is this entry's. */
export function subjectOf({ subject }: Catalogue, { key }: Entry): Subject | undefined {
  return subject?.definition.id === key ? subject : undefined;
}
