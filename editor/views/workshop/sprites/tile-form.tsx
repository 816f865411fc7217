import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { textOf } from "../../../../src/formats/editing/json.ts";
import { cellsProblem, type PixelSize } from "../../../../src/formats/picture/sheet-grid.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import { NumberBox } from "../../../forms/number-box.tsx";
import { spaced } from "../../../forms/wording.ts";
import { Button } from "../../../ui/button.tsx";
import { type Option, optionsOf, Select } from "../../../ui/select.tsx";
import { useAwaited } from "../../../ui/use-awaited.ts";
import { assignTile, type TileOptions } from "./assigning.ts";
import type { SheetEditing } from "./sheet-editing.ts";

const MOST_IN_A_RUN = 64;

/** What the form holds. */
export interface TileChoice extends TileOptions {
  readonly kind: string;
  readonly id?: string | undefined;
}

interface TileFormProps {
  readonly editing: SheetEditing;
  readonly picture: PixelSize;
  readonly choice: Signal<TileChoice>;
}

/** Gives the chosen cell to a monster, an item or a terrain. */
export function TileForm({ editing, picture, choice }: TileFormProps): JSX.Element {
  const { preview, project } = editing.workshop;
  const { kind, frames, variants, joins } = choice.value;
  const loaded = useAwaited(async () => {
    const knowledge = await preview.knowledge();
    const kinds = knowledge?.api.kinds.filter(({ entity, name }) => entity || name === "terrain") ?? [];
    return { kind, kinds: kinds.map(({ name }) => name), definitions: (await knowledge?.definitions(kind)) ?? [] };
  }, [preview.running.value, kind]);
  const options = ownFirst(loaded?.kind === kind ? loaded.definitions : [], project.workspace.draft.value?.name);
  const id = (options.find(({ value }) => value === choice.value.id) ?? options[0])?.value;
  const change = (part: Partial<TileChoice>): void => void (choice.value = { ...choice.value, ...part });
  const place = editing.place.value;
  const problem =
    place && cellsProblem({ ...place, grid: editing.grid.value, frames, variants, isJoined: joins }, picture);
  const count = (label: string, key: "frames" | "variants"): JSX.Element => (
    <label>
      {label}
      <NumberBox
        label={label}
        value={choice.value[key]}
        min={1}
        max={MOST_IN_A_RUN}
        isLive
        onNumber={(value = 1) => change({ [key]: value })}
      />
    </label>
  );
  return (
    <div class="picture-bar sprites-form" role="group" aria-label="Use the cell">
      <Select
        label="Kind"
        value={kind}
        options={optionsOf(loaded?.kinds ?? [], spaced)}
        onChoose={(chosen) => change({ kind: chosen, id: undefined, joins: false })}
      />
      <Select label="Definition" value={id} options={options} onChoose={(chosen) => change({ id: chosen })} />
      {count("Frames", "frames")}
      {count("Variants", "variants")}
      {kind === "terrain" && (
        <label>
          <input type="checkbox" checked={joins} onChange={() => change({ joins: !joins })} /> Joins
        </label>
      )}
      <Button
        look="primary"
        disabled={id === undefined || !place || problem !== undefined}
        onClick={() => id !== undefined && assignTile(editing, kind, id, choice.value)}
      >
        Use as its tile
      </Button>
      {problem !== undefined && <p role="status">The sheet {problem}</p>}
    </div>
  );
}

function ownFirst(definitions: readonly DefinitionView[], mod: string | undefined): Option[] {
  const all = definitions
    .map(({ id, fields }) => ({ value: id, label: `${textOf(fields["name"])} (${id})` }))
    .toSorted((a, b) => a.label.localeCompare(b.label, "en"));
  const isOwn = ({ value }: Option): boolean => value.startsWith(`${mod}:`);
  return [...all.filter(isOwn), ...all.filter((option) => !isOwn(option))];
}
