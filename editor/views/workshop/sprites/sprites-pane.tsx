import { signal } from "@preact/signals";
import { BetweenHorizontalEnd, Grid3x3, ImageOff, ImagePlus } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cellCount } from "../../../../src/formats/picture/sheet-grid.ts";
import type { SheetGrid } from "../../../../src/protocol/look.ts";
import { NumberBox } from "../../../forms/number-box.tsx";
import { fileKey } from "../../../project/drafts/file-address.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Select } from "../../../ui/select.tsx";
import type { Workshop } from "../state/workshop.ts";
import { CellPicker } from "./cell-picker.tsx";
import { PixelEditor } from "./pixel-editor.tsx";
import { createPixelPainter } from "./pixel-painter.ts";
import { SheetEditing } from "./sheet-editing.ts";
import { TileChoice } from "./tile-choice.ts";
import { TileForm } from "./tile-form.tsx";
import "./sprites.css";

const GRID_BOXES: readonly (readonly [key: keyof SheetGrid, label: string, least: number])[] = [
  ["width", "Width", 1],
  ["height", "Height", 1],
  ["margin", "Margin", 0],
  ["spacing", "Spacing", 0],
];
const LARGEST_CELL = 512;

/** The picker beside the pixel editor. What is chosen in them, and their undo, outlast a visit to another tool. */
export function createSpritesPane(workshop: Workshop): ComponentType {
  const { project, preview } = workshop;
  const editing = new SheetEditing(workshop);
  const ink = signal("ece8e0ff");
  const painter = createPixelPainter(editing, ink);
  const choice = new TileChoice(editing);

  function FileBar(): JSX.Element {
    const [files, file] = [editing.files.value, editing.file.value];
    const options = files.map((each) => ({
      value: fileKey(each),
      label:
        each.source === workshop.draftKey.value ? each.path : `${project.sources.find(each.source)?.name}/${each.path}`,
    }));
    return (
      <>
        <Select
          label="Sheet"
          value={file ? fileKey(file) : ""}
          none={file ? undefined : "Choose a sheet"}
          options={options}
          onChoose={(key) => (workshop.sheet.value = files.find((each) => fileKey(each) === key))}
        />
        <Button icon={ImagePlus} once disabled={!project.workspace.hasDraft.value} onClick={() => editing.addSheet()}>
          New sheet
        </Button>
      </>
    );
  }

  function GridBoxes(): JSX.Element {
    const grid = editing.grid.value;
    return (
      <>
        {GRID_BOXES.map(([key, label, least]) => (
          <label key={key}>
            {label}
            <NumberBox
              label={`${label} of a cell`}
              value={grid[key]}
              min={least}
              max={LARGEST_CELL}
              isLive
              onNumber={(value = least) => editing.choose({ grid: { ...grid, [key]: value } })}
            />
          </label>
        ))}
      </>
    );
  }

  return function SpritesPane() {
    useEffect(() => void Promise.all([editing.refresh(), choice.refresh()]), [preview.running.value]);
    const halves = useRef<HTMLDivElement>(null);
    const [bytes, outline, place] = [editing.bytes.value, editing.outline.value, editing.place.value];
    const picture = outline && !("problem" in outline) ? outline : undefined;
    return (
      <div class="sprites">
        <div class="picture-bar sprites-form">
          <FileBar />
          {picture && <GridBoxes />}
        </div>
        {bytes && picture ? (
          <>
            <TileForm editing={editing} picture={picture} choice={choice} />
            <div ref={halves} class="sprites-halves">
              <div class="picture-file">
                <div class="pane-head">
                  <p class="sprites-place" role="status" aria-label="Chosen cell">
                    {place && `Column ${place.column}, row ${place.row}`}
                  </p>
                  <IconButton
                    icon={BetweenHorizontalEnd}
                    label="Add a row"
                    once
                    disabled={editing.isReadOnly.value}
                    onClick={() => editing.addRow()}
                  />
                </div>
                <CellPicker
                  editing={editing}
                  bytes={bytes}
                  picture={picture}
                  run={cellCount({ ...choice.options.value, isJoined: choice.options.value.joins })}
                />
              </div>
              <PixelEditor editing={editing} painter={painter} ink={ink} keysWithin={halves} />
            </div>
          </>
        ) : outline && "problem" in outline ? (
          <EmptyState icon={ImageOff} title={`${editing.file.value?.path} cannot be used`}>
            It {outline.problem}
          </EmptyState>
        ) : (
          <EmptyState icon={Grid3x3} title={editing.hasOwn.value ? "No sheet is chosen" : "The draft has no sheet"}>
            Drop a PNG anywhere here, or start a new sheet and draw on it.
          </EmptyState>
        )}
      </div>
    );
  };
}
