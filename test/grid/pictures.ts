import { type Cells, DANGER, DOOR, OCCUPIED, OPAQUE, SOLID } from "../../src/grid/cells.ts";
import { Random } from "../../src/grid/random.ts";
import { DOORWAY, FLOOR, Sketch, WALL } from "../../src/grid/sketch.ts";

const FLAGS: Record<string, number> = { "#": SOLID | OPAQUE, D: DOOR | OPAQUE, "!": DANGER, k: OCCUPIED };

export function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

export function cellsOf(picture: string): Cells & { at(letter: string): number } {
  const rows = rowsOf(picture);
  const text = rows.join("");
  return {
    width: rows[0].length,
    height: rows.length,
    flags: Uint8Array.from(text, (letter) => FLAGS[letter] ?? 0),
    at: (letter) => text.indexOf(letter),
  };
}

export function randomCells(seed: number, width: number, height: number, walls: number): Cells {
  const random = randomOf(seed);
  const flags = new Uint8Array(width * height).map(() => {
    if (random.chance(walls)) return SOLID | OPAQUE;
    return random.chance(0.15) ? DANGER : 0;
  });
  return { width, height, flags };
}

export function randomOf(seed: number): Random {
  return Random.fromSeed(String(seed), "test");
}

/** `X` is protected wall, `,` protected floor and `~` solid water. */
export function sketchOf(picture: string): Sketch {
  const rows = rowsOf(picture);
  const sketch = new Sketch(rows[0].length, rows.length);
  const water = sketch.addPaint({ name: "test:water", solid: true });
  const paints: Record<string, number> = { "#": WALL, X: WALL, D: DOORWAY, "~": water };
  for (const [cell, letter] of rows.join("").split("").entries()) {
    sketch.cells[cell] = paints[letter] ?? FLOOR;
    sketch.protectedCells[cell] = "X,".includes(letter) ? 1 : 0;
  }
  return sketch;
}

export function drawn({ width, height, cells, protectedCells }: Sketch): string[] {
  const text = Array.from(cells, (paint, cell) => (protectedCells[cell] ? "X,D~" : "#.D~")[paint]).join("");
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}
