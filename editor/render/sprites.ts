import { BLACK, css, mix, parseColour, type Rgb, WHITE } from "../../src/controls/colour.ts";
import type { TerrainLook } from "../../src/protocol/frame.ts";
import "@fontsource/dejavu-mono/700.css";

const EARTH: Rgb = [44, 37, 31];

export function glyphFont(pixels: number): string {
  return `bold ${Math.round(pixels)}px "DejaVu Mono", "DejaVu Sans Mono", monospace`;
}

/** Solid terrain that is drawn as `#` is built of blocks. Trees, statues and the like keep their glyphs. */
export function isMasonry(look: TerrainLook): boolean {
  return look.solid && look.glyph === "#";
}

export function isPlainFloor(look: TerrainLook): boolean {
  return look.glyph === "." || look.glyph === "·";
}

/** The flat colour of a cell: all there is to it from afar, and what lies under its glyph close up. */
export function groundColour(look: TerrainLook, fromAfar: boolean): Rgb {
  const colour = parseColour(look.colour);
  const ground = look.background === undefined ? mix(EARTH, colour, 0.12) : parseColour(look.background);
  if (isMasonry(look)) return mix(ground, colour, 0.72);
  if (!fromAfar || isPlainFloor(look)) return ground;
  return mix(ground, colour, look.solid ? 0.7 : 0.85);
}

// Each of these paints one sprite, in a square of `size` pixels that starts at the origin.

export function paintGlyph(context: CanvasRenderingContext2D, size: number, glyph: string, colour: string): void {
  context.font = glyphFont(size * (size < 16 ? 1.08 : 0.88));
  context.textAlign = "center";
  context.fillStyle = colour;
  context.fillText(glyph, size / 2, Math.round(size * 0.79), size);
}

export function paintTerrain(context: CanvasRenderingContext2D, size: number, look: TerrainLook): void {
  if (look.glyph === "+") return paintDoor(context, size, parseColour(look.colour));
  if (!isPlainFloor(look)) return paintGlyph(context, size, look.glyph, look.colour);
  const dot = Math.max(1, Math.round(size / 11));
  const offset = Math.round((size - dot) / 2);
  context.fillStyle = look.colour;
  context.fillRect(offset, offset, dot, dot);
  if (size < 14) return;
  context.fillStyle = "rgb(0 0 0 / 0.16)";
  context.fillRect(0, size - 1, size, 1);
  context.fillRect(size - 1, 0, 1, size - 1);
}

/** A shut door fills its cell, so that a room's outline has no gap in it. */
function paintDoor(context: CanvasRenderingContext2D, size: number, wood: Rgb): void {
  const frame = Math.round(size / 14);
  context.fillStyle = css(mix(wood, BLACK, 0.35));
  context.fillRect(frame, frame, size - frame * 2, size - frame * 2);
  paintGlyph(context, size, "+", css(mix(wood, WHITE, 0.6)));
}

/** The sides of a wall that face open ground, as bits. */
export const SIDE = { north: 1, east: 2, south: 4, west: 8 };

/** Courses of stone, with a lit rim towards open ground and a shaded face to the south, which gives it height. */
export function paintMasonry(
  context: CanvasRenderingContext2D,
  size: number,
  look: TerrainLook,
  openSides: number,
): void {
  const stone = groundColour(look, false);
  const line = Math.max(1, Math.round(size / 26));
  const fill = (colour: Rgb, x: number, y: number, width: number, height: number): void => {
    context.fillStyle = css(colour);
    context.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  };
  const half = Math.round(size / 2);
  if (size >= 14) {
    const mortar = mix(stone, BLACK, 0.24);
    fill(mix(stone, WHITE, 0.04), 0, 0, size, half);
    fill(mortar, 0, half - line, size, line);
    fill(mortar, 0, size - line, size, line);
    fill(mortar, size * 0.25, 0, line, half);
    fill(mortar, size * 0.75, half, line, size - half);
  }
  const rim = mix(stone, WHITE, 0.2);
  if (openSides & SIDE.north) fill(rim, 0, 0, size, line);
  if (openSides & SIDE.west) fill(rim, 0, 0, line, size);
  if (openSides & SIDE.east) fill(mix(stone, BLACK, 0.35), size - line, 0, line, size);
  if (openSides & SIDE.south) {
    const face = Math.round(size * 0.3);
    fill(mix(stone, BLACK, 0.45), 0, size - face, size, face);
    if (size >= 14) fill(rim, 0, size - face - line, size, line);
  }
}
