import type { Signal } from "@preact/signals";
import { mix, parseColour } from "../../../../src/controls/colour.ts";
import {
  cellText,
  CLEAR_PIXEL,
  isClear,
  type PixelRows,
  rowsOfText,
  textOfRows,
  withCellText,
} from "../../../../src/formats/picture/cell-text.ts";
import type { MapView, TerrainLook } from "../../../../src/protocol/frame.ts";
import { Painter } from "../../../painter/painter.ts";
import { pictureOf } from "../../../painter/pictures.ts";
import { fileKey } from "../../../project/drafts/file-address.ts";
import type { SheetEditing } from "./sheet-editing.ts";

/** In pixels. The painter keeps a cell as text, which is too slow beyond this. */
export const LARGEST_PAINTED = 128;

const CHEQUER = ["#3a332c", "#2c2620"] as const;

/** The painter of vaults and stages, on the pixels of the chosen cell. Each cell has an undo history of its own. */
export function createPixelPainter(editing: SheetEditing, ink: Signal<string>): Painter<PixelRows> {
  return new Painter<PixelRows>({
    file() {
      const [file, raster, area] = [editing.file.value, editing.raster.value, editing.area.value];
      if (!file || !raster || "problem" in raster || !area || Math.max(area.width, area.height) > LARGEST_PAINTED)
        return { id: "", text: "", readOnly: true };
      const id = `${fileKey(file)} ${Object.values(area).join()}`;
      return { id, text: cellText(raster, area), readOnly: editing.isReadOnly.value };
    },
    write(text) {
      const [raster, area] = [editing.raster.peek(), editing.area.peek()];
      if (raster && !("problem" in raster) && area) editing.write(withCellText(raster, area, text));
    },
    read: (text) => (text === "" ? undefined : rowsOfText(text)),
    paint(rows, cells) {
      const painted = rows.map((row) => [...row]);
      for (const { x, y } of cells) if (painted[y]?.[x] !== undefined) painted[y][x] = ink.value;
      return textOfRows(painted);
    },
    picture: pictureOfPixels,
    describe: (rows, { x, y }) => [pixelName(rows[y]?.[x] ?? CLEAR_PIXEL)],
    // A clear pixel has a colour too, which Fill should not stop at.
    rows: (rows) => rows.map((row) => row.map((pixel) => (isClear(pixel) ? CLEAR_PIXEL : pixel))),
    pick: (rows, { x, y }) => void (ink.value = rows[y]?.[x] ?? CLEAR_PIXEL),
  });
}

export function pixelName(pixel: string): string {
  return isClear(pixel) ? "clear" : `#${pixel.endsWith("ff") ? pixel.slice(0, 6) : pixel}`;
}

/** Each pixel is a cell of flat colour. */
function pictureOfPixels(rows: PixelRows): MapView {
  const indexes = new Map<string, number>();
  const terrain = rows.flatMap((row, y) =>
    row.map((pixel, x) => {
      const under = parseColour(CHEQUER[(x + y) % 2] ?? CHEQUER[0]);
      const shown = mix(under, parseColour(`#${pixel.slice(0, 6)}`), Number.parseInt(pixel.slice(6), 16) / 255);
      const colour = `#${shown.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
      if (!indexes.has(colour)) indexes.set(colour, indexes.size);
      return indexes.get(colour) ?? 0;
    }),
  );
  const looks = [...indexes.keys()].map((colour): TerrainLook => ({
    name: colour,
    glyph: " ",
    colour,
    background: colour,
    solid: false,
  }));
  return pictureOf({ width: rows[0]?.length ?? 0, height: rows.length, looks, terrain }, []);
}
