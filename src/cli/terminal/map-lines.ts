import { BLACK, legibleRgb, mix, parseColour, type Rgb } from "../../controls/colour.ts";
import { terrainAt } from "../../controls/description.ts";
import type { Point } from "../../protocol/command.ts";
import type { MapView } from "../../protocol/frame.ts";
import { widthOf } from "./cells.ts";
import type { StyledText } from "./screen-buffer.ts";

const REMEMBERED = parseColour("#50586e");
const EMBER = parseColour("#6a5238");

/** The columns that each cell needs: two when there is a wide glyph to draw, such as an emoji. */
export function cellWidthOf(map: MapView | undefined): 1 | 2 {
  return [...(map?.looks ?? []), ...(map?.entities ?? [])].some(({ glyph }) => widthOf(glyph) > 1) ? 2 : 1;
}

/** The part of a map that starts at `corner`, a span of `cellWidth` columns for each cell. */
export function mapLines(
  map: MapView,
  corner: Point,
  size: { width: number; height: number },
  cellWidth: number,
  turn = 0,
): StyledText[][] {
  const fitted = (glyph: string): string => {
    const width = widthOf(glyph);
    return width > cellWidth ? "?".padEnd(cellWidth) : glyph + " ".repeat(cellWidth - width);
  };
  // The flame wavers from turn to turn, as nothing is drawn between two.
  const flame = 1 - (map.flicker ?? 0) * 0.12 * ((turn * 7) % 4);
  const lines = Array.from({ length: size.height }, (_, row) =>
    Array.from({ length: size.width }, (_, column): StyledText => {
      const cell = { x: corner.x + column, y: corner.y + row };
      const look = cell.y >= 0 ? terrainAt(map, cell) : undefined;
      if (look === undefined) return { text: fitted(" ") };
      const [light, own] = [map.light[cell.y * map.width + cell.x] ?? 0, parseColour(look.colour)];
      // Stairs keep their colours, lit or not.
      const isSign = "<>".includes(look.glyph);
      const colour = isSign
        ? own
        : light === 0
          ? mix(REMEMBERED, own, 0.15)
          : mix(EMBER, own, Math.min(1, (light * flame) / 170));
      return { text: fitted(look.glyph), colour: hex(colour) };
    }),
  );
  const put = ({ x, y }: Point, change: Partial<StyledText>): void => {
    const line = lines[y - corner.y];
    const old = line?.[x - corner.x];
    if (line && old) line[x - corner.x] = { ...old, ...change };
  };
  for (const tint of map.tints) {
    put(tint, { background: hex(mix(BLACK, parseColour(tint.colour), 0.55)), underline: true });
  }
  for (const entity of map.entities) {
    const colour = hex(legibleRgb(entity.colour));
    put(entity, { text: fitted(entity.glyph), colour, ...(entity.underline !== undefined && { underline: true }) });
  }
  return lines;
}

function hex(rgb: Rgb): string {
  return `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
