import { batch, computed, signal } from "@preact/signals";
import { objectOf, textOf } from "../../../../src/formats/editing/json.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import { sameFile } from "../../../project/drafts/file-address.ts";
import type { Option } from "../../../ui/select.tsx";
import { assignTile } from "./assigning.ts";
import type { SheetEditing } from "./sheet-editing.ts";
import { isOnSheet, presentOptions, type SheetUse, type TileOptions } from "./tile-options.ts";

/** What the form holds: a definition, and its present tile under what the user has changed. */
export class TileChoice {
  readonly kind = signal("monster");
  /** Of each kind that is drawn. */
  readonly definitions = signal<ReadonlyMap<string, readonly DefinitionView[]>>(new Map());
  readonly #id = signal<string | undefined>(undefined);
  readonly #changed = signal<Partial<TileOptions>>({});

  readonly #ofKind = computed(() => this.definitions.value.get(this.kind.value) ?? []);
  readonly listed = computed(() =>
    ownFirst(this.#ofKind.value, this.editing.workshop.project.workspace.draft.value?.name),
  );
  readonly id = computed(
    () => (this.listed.value.find(({ value }) => value === this.#id.value) ?? this.listed.value[0])?.value,
  );

  readonly #sheet = computed((): SheetUse => {
    const { sheets, file } = this.editing;
    const ids = sheets.value.filter((sheet) => sameFile(sheet.file, file.value)).map(({ id }) => id);
    const tiles = [...this.definitions.value.values()].flat().map(({ fields }) => fields["tile"]);
    return { ids, isTinted: tiles.some((tile) => isOnSheet(tile, ids) && objectOf(tile)["tinted"] === true) };
  });

  readonly options = computed((): TileOptions => {
    const present = this.#ofKind.value.find(({ id }) => id === this.id.value)?.fields["tile"];
    return { ...presentOptions(present, this.#sheet.value), ...this.#changed.value };
  });

  constructor(private readonly editing: SheetEditing) {}

  /** Reads the definitions that the preview has loaded. */
  async refresh(): Promise<void> {
    const knowledge = await this.editing.workshop.preview.knowledge();
    const kinds = knowledge?.api.kinds.filter(({ entity, name }) => entity || name === "terrain") ?? [];
    const lists = kinds.map(async ({ name }) => [name, (await knowledge?.definitions(name)) ?? []] as const);
    this.definitions.value = new Map(await Promise.all(lists));
  }

  choose(kind: string, id?: string): void {
    batch(() => {
      this.kind.value = kind;
      this.#id.value = id;
      this.#changed.value = {};
    });
  }

  change(part: Partial<TileOptions>): void {
    this.#changed.value = { ...this.#changed.peek(), ...part };
  }

  /** Gives the chosen cell to the chosen definition. The form then follows its tile again. */
  async assign(): Promise<void> {
    const [id, changed] = [this.id.peek(), this.#changed.peek()];
    if (id === undefined || !(await assignTile(this.editing, this.kind.peek(), id, changed, this.#sheet.peek())))
      return;
    await this.editing.workshop.catchUp();
    await this.refresh();
    if (this.#changed.peek() === changed) this.#changed.value = {};
  }
}

function ownFirst(definitions: readonly DefinitionView[], mod: string | undefined): Option[] {
  const all = definitions
    .map(({ id, fields }) => ({ value: id, label: `${textOf(fields["name"])} (${id})` }))
    .toSorted((a, b) => a.label.localeCompare(b.label, "en"));
  const isOwn = ({ value }: Option): boolean => value.startsWith(`${mod}:`);
  return [...all.filter(isOwn), ...all.filter((option) => !isOwn(option))];
}
