import type { JSX } from "preact";
import { cellsProblem, type PixelSize } from "../../../../src/formats/picture/sheet-grid.ts";
import { NumberBox } from "../../../forms/number-box.tsx";
import { spaced } from "../../../forms/wording.ts";
import { Button } from "../../../ui/button.tsx";
import { optionsOf, Select } from "../../../ui/select.tsx";
import type { SheetEditing } from "./sheet-editing.ts";
import type { TileChoice } from "./tile-choice.ts";

const MOST_IN_A_RUN = 64;

interface TileFormProps {
  readonly editing: SheetEditing;
  readonly picture: PixelSize;
  readonly choice: TileChoice;
}

/** Gives the chosen cell to a monster, an item or a terrain. */
export function TileForm({ editing, picture, choice }: TileFormProps): JSX.Element {
  const [kind, id, options, place] = [choice.kind.value, choice.id.value, choice.options.value, editing.place.value];
  const problem =
    place && cellsProblem({ ...place, ...options, grid: editing.grid.value, isJoined: options.joins }, picture);
  const count = (label: string, key: "frames" | "variants"): JSX.Element => (
    <label>
      {label}
      <NumberBox
        label={label}
        value={options[key]}
        min={1}
        max={MOST_IN_A_RUN}
        isLive
        onNumber={(value = 1) => choice.change({ [key]: value })}
      />
    </label>
  );
  const tick = (label: string, key: "joins" | "tinted"): JSX.Element => (
    <label>
      <input type="checkbox" checked={options[key]} onChange={() => choice.change({ [key]: !options[key] })} /> {label}
    </label>
  );
  return (
    <div class="picture-bar sprites-form" role="group" aria-label="Use the cell">
      <Select
        label="Kind"
        value={kind}
        options={optionsOf([...choice.definitions.value.keys()], spaced)}
        onChoose={(chosen) => choice.choose(chosen)}
      />
      <Select
        label="Definition"
        value={id}
        options={choice.listed.value}
        onChoose={(chosen) => choice.choose(kind, chosen)}
      />
      {count("Frames", "frames")}
      {count("Variants", "variants")}
      {(kind === "terrain" || options.joins) && tick("Joins", "joins")}
      {tick("Tinted", "tinted")}
      <Button
        look="primary"
        disabled={id === undefined || !place || problem !== undefined}
        onClick={() => choice.assign()}
      >
        Use as its tile
      </Button>
      {problem !== undefined && <p role="status">The sheet {problem}</p>}
    </div>
  );
}
