import type { Signal } from "@preact/signals";
import { Eraser } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { CLEAR_PIXEL, commonColours, isClear, type PixelRows } from "../../../../src/formats/picture/cell-text.ts";
import type { Painter } from "../../../painter/painter.ts";
import { PainterMap } from "../../../painter/painter-map.tsx";
import { PainterToolbar, useShortcuts } from "../../../painter/toolbar.tsx";
import { listen } from "../../../ui/cleanup.ts";
import { LARGEST_PAINTED, pixelName } from "./pixel-painter.ts";
import type { SheetEditing } from "./sheet-editing.ts";

/** Something to start a blank sheet with. */
const USUAL_COLOURS = "140f12 6f7a8a ece8e0 523a28 9c7a50 e8b890 b03a36 f08a2a ffd85a 5d8f43 4a84a8 8a5ab0"
  .split(" ")
  .map((colour) => `${colour}ff`);
const MOST_SWATCHES = 23;

interface PaletteProps {
  readonly editing: SheetEditing;
  readonly painter: Painter<PixelRows>;
  readonly ink: Signal<string>;
}

interface PixelEditorProps extends PaletteProps {
  /** The part of the page where its keys work. The code, the file tree and the preview have keys of their own. */
  readonly keysWithin: RefObject<HTMLElement | null>;
}

/** The chosen cell, enlarged to be drawn on. */
export function PixelEditor({ editing, painter, ink, keysWithin }: PixelEditorProps): JSX.Element {
  useShortcuts(painter, keysWithin);
  const [raster, isReadOnly] = [editing.raster.value, editing.isReadOnly.value];
  const obstacle =
    raster && "problem" in raster
      ? `The file ${raster.problem}`
      : !editing.place.value
        ? "The picture is smaller than a cell."
        : !painter.grid.value && `A cell can be drawn on if it is at most ${LARGEST_PAINTED} pixels on a side.`;
  const press = (event: KeyboardEvent): void => {
    if (event.key.toUpperCase() === "E" && !event.ctrlKey && !event.metaKey && !event.altKey) ink.value = CLEAR_PIXEL;
  };
  useEffect(() => listen(keysWithin.current, "keydown", press), [ink]);
  return (
    <div class="pixel-editor" role="group" aria-label="Pixel editor">
      {obstacle ? (
        <p class="picture-bar faint">{obstacle}</p>
      ) : (
        <>
          {isReadOnly ? (
            <p class="picture-bar faint">This mod is read-only. Its cells can be used, but not drawn on.</p>
          ) : (
            <PainterToolbar painter={painter} ink={pixelName(ink.value)} />
          )}
          <div class="pixel-room">
            <PainterMap painter={painter} label="Pixels of the cell" showsGridLines />
            {!isReadOnly && <Palette editing={editing} painter={painter} ink={ink} />}
          </div>
        </>
      )}
    </div>
  );
}

/** The eraser, any colour, and the colours of the sheet. */
function Palette({ editing, painter, ink }: PaletteProps): JSX.Element {
  const [raster, area] = [editing.raster.value, editing.area.value];
  // Only another cell changes the swatches, so that none moves from under the pointer after a stroke.
  const swatches = useMemo(() => {
    const own =
      painter.grid
        .peek()
        ?.flat()
        .filter((pixel) => !isClear(pixel)) ?? [];
    const common = raster && !("problem" in raster) ? commonColours(raster, MOST_SWATCHES) : [];
    return [...new Set([...own, ...common, ...USUAL_COLOURS])].slice(0, MOST_SWATCHES - 1);
  }, [editing.file.value?.source, editing.file.value?.path, area?.x, area?.y]);
  return (
    <div class="pixel-palette" role="group" aria-label="Palette">
      <button
        type="button"
        class="chequered"
        aria-label="Eraser"
        title="Eraser (E)"
        aria-pressed={isClear(ink.value)}
        onClick={() => (ink.value = CLEAR_PIXEL)}
      >
        <Eraser aria-hidden="true" />
      </button>
      <input
        type="color"
        aria-label="Any colour"
        title="Any colour"
        value={`#${ink.value.slice(0, 6)}`}
        onInput={(event) => (ink.value = `${event.currentTarget.value.slice(1)}ff`)}
      />
      {swatches.map((pixel) => (
        <button
          key={pixel}
          type="button"
          aria-label={pixelName(pixel)}
          title={pixelName(pixel)}
          aria-pressed={pixel === ink.value}
          style={{ background: `#${pixel}` }}
          onClick={() => (ink.value = pixel)}
        />
      ))}
    </div>
  );
}
