import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellArea, type PixelSize, placeAfter, type SheetPlace } from "../../../../src/formats/picture/sheet-grid.ts";
import { PictureCanvas } from "./picture-canvas.tsx";
import type { SheetEditing } from "./sheet-editing.ts";

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** In CSS pixels: large enough for a finger. */
const CELL = 32;
const MOST_MARKED = 256;

interface CellPickerProps {
  readonly editing: SheetEditing;
  readonly bytes: Uint8Array;
  readonly picture: PixelSize;
  /** How many cells the tile would take, from the chosen one. */
  readonly run: number;
}

/** The sheet under its grid. A click or an arrow key chooses a cell. */
export function CellPicker({ editing, bytes, picture, run }: CellPickerProps): JSX.Element {
  const [grid, place, last] = [editing.grid.value, editing.place.value, editing.last.value];
  const { width, height, margin, spacing } = grid;
  const zoom = Math.min(4, Math.max(1, Math.round(CELL / Math.max(width, height))));
  const chosen = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => chosen.current?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [place?.column, place?.row],
  );

  const choose = (column: number, row: number): void =>
    editing.choose({ place: { column: Math.max(1, column), row: Math.max(1, row) } });
  const click = (event: MouseEvent & { readonly currentTarget: HTMLElement }): void => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const along = (pixels: number, side: number): number => Math.floor((pixels / zoom - margin) / (side + spacing)) + 1;
    choose(along(event.clientX - left, width), along(event.clientY - top, height));
  };
  const press = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step || !place || event.altKey) return;
    event.preventDefault();
    choose(place.column + step[0], place.row + step[1]);
  };
  const pixels = (...lengths: number[]): string => lengths.map((length) => `${length * zoom}px`).join(" ");
  const over = (from: SheetPlace, to = from): Record<string, string> => {
    const [first, end] = [cellArea(grid, from), cellArea(grid, to)];
    const [across, down] = [end.x + width - first.x, end.y + height - first.y];
    return { left: pixels(first.x), top: pixels(first.y), width: pixels(across), height: pixels(down) };
  };
  const following = Array.from({ length: Math.min(run, MOST_MARKED) - 1 }, (_, index) => index + 1)
    .flatMap((offset) => (place ? placeAfter(place, offset, last.column) : []))
    .filter(({ row }) => row <= last.row);
  return (
    <div class="picture-room">
      <div
        class="cell-picker"
        role="application"
        aria-label="Cells of the sheet"
        aria-description="Arrows choose a cell."
        tabIndex={0}
        onClick={click}
        onKeyDown={press}
      >
        <PictureCanvas label={editing.file.value?.path ?? ""} bytes={bytes} size={picture} zoom={zoom} />
        {place && (
          <>
            <div
              class="cell-lines"
              style={{
                ...over({ column: 1, row: 1 }, last),
                backgroundSize: pixels(width + spacing, height + spacing),
              }}
            />
            {following.map((each, index) => (
              <div key={index} class="cell-following" style={over(each)} />
            ))}
            <div ref={chosen} class="cell-chosen" style={over(place)} />
          </>
        )}
      </div>
    </div>
  );
}
