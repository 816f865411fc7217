import { kindsIn, Vocabulary } from "../../../../src/formats/editing/vocabulary.ts";
import type { Subject } from "../../../../src/formats/editing/field-site.ts";
import type { KindDeclaration } from "../../../../src/protocol/declarations.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import type { Preview } from "../state/preview.ts";
import type { Source } from "../../../project/drafts/sources.ts";

/** One kind's definitions as the preview has loaded them, with all that their forms refer to. */
export interface Catalogue {
  readonly kinds: readonly KindDeclaration[];
  readonly kind: KindDeclaration;
  readonly definitions: readonly DefinitionView[];
  readonly words: Vocabulary;
  /** The draft as it was loaded. Absent when the game is running without it. */
  readonly loaded: Source | undefined;
  /** The chosen definition, if there is one with that id. */
  readonly subject: Subject | undefined;
}

/** Loads the monsters if the mods have no kind of that name. */
export async function loadCatalogue(
  preview: Preview,
  kindName: string,
  id: string | undefined,
): Promise<Catalogue | undefined> {
  const knowledge = await preview.knowledge();
  const running = preview.running.peek();
  const kinds = knowledge?.api.kinds ?? [];
  const kind = kinds.find(({ name }) => name === kindName) ?? kinds.find(({ name }) => name === "monster");
  if (!knowledge || !running || !kind) return undefined;

  const lists = new Map<string, readonly DefinitionView[]>();
  const fetchAll = (names: readonly string[]): Promise<unknown> =>
    Promise.all(names.map(async (name) => lists.set(name, await knowledge.definitions(name))));
  const loaded = running.mods.find(({ key }) => key === running.setup.key);
  const words = new Vocabulary(loaded?.name ?? "", (name) => lists.get(name) ?? []);
  const [trail] = await Promise.all([
    id === undefined ? undefined : preview.client.trail(kind.name, id).catch(() => undefined),
    fetchAll([kind.name, "edit_line", ...Object.values(kind.fields).flatMap(kindsIn)]),
  ]);
  const params = [...lists.values()].flat().filter(({ fields }) => "params" in fields);
  await fetchAll([
    ...new Set(params.flatMap((each) => Object.values(words.paramsOf(each.kind, each.id)).flatMap(kindsIn))),
  ]);

  const definition = id === undefined ? undefined : words.find(kind.name, id);
  const subject = definition && trail && { definition, trail, words, files: loaded?.files ?? new Map() };
  return { kinds, kind, definitions: words.definitions(kind.name), words, loaded, subject };
}
