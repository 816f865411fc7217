import { stamp } from "../../grid/carving/stamp.ts";
import { cellOf } from "../../grid/geometry.ts";
import type { Random } from "../../grid/random.ts";
import { Sketch, WALL } from "../../grid/sketch.ts";
import type { Content } from "../../schema/definition.ts";
import { engineField } from "../../schema/namesakes.ts";
import { charactersOf, originOfCharacter, specOf, variationsOf, type Vault } from "../kinds/vault.ts";
import { type LevelSketch, type Orientation, type Placed, placeSpec } from "../placing.ts";
import { joinPockets } from "./pockets.ts";
import { vary } from "./varied.ts";

/** A vault's characters, row by row, all rows of one length. One-way cells turn by its `orientation`. */
export type VaultRows = readonly (readonly string[])[] & { readonly orientation?: Orientation };

/** With its variations made. A vault that has none draws nothing from `random`. */
export function drawingOf(vault: Vault, random: Random): VaultRows {
  const rows = charactersOf(vault);
  const width = Math.max(...rows.map((row) => row.length));
  const drawing = rows.map((row) => [...row, ...Array<string>(width - row.length).fill(" ")]);
  vary(drawing, variationsOf(vault), random);
  return drawing;
}

/** Turned and mirrored at random, as far as the vault allows. */
export function oriented(vault: Vault, random: Random): VaultRows {
  let drawing = drawingOf(vault, random);
  const mirror = vault.fields.mirror && random.chance(0.5);
  if (mirror) drawing = drawing.map((row) => row.toReversed());
  const quarterTurns = vault.fields.rotate ? random.int(0, 3) : 0;
  for (let turns = quarterTurns; turns > 0; turns--) {
    const rows = drawing.toReversed();
    drawing = (rows[0] ?? []).map((_, x) => rows.map((row) => row[x] ?? " "));
  }
  return Object.assign(drawing, { orientation: { mirror, quarterTurns } });
}

/** The drawing with its choices made, and one cell of wall around it. Spaces are wall. */
export function sketchOf(content: Content, vault: Vault, drawing: VaultRows, random: Random): LevelSketch {
  const sketch = new Sketch<Placed>((drawing[0]?.length ?? 0) + 2, drawing.length + 2);
  // Most characters are plain terrain, which is the same wherever it is drawn.
  const paints = new Map<string, number>();
  drawing.forEach((row, y) => {
    row.forEach((character, x) => {
      const point = { x: x + 1, y: y + 1 };
      const paint = paints.get(character);
      if (paint !== undefined) return void (sketch.cells[cellOf(sketch, point)] = paint);
      const spec = character === " " ? undefined : specOf(vault, character);
      if (spec === undefined) return;
      placeSpec(
        sketch,
        point,
        spec,
        { content, random, mod: originOfCharacter(vault, character).mod },
        drawing.orientation,
      );
      const isTerrain = typeof spec === "string" || Object.keys(spec).join() === "terrain";
      if (isTerrain) paints.set(character, sketch.cells[cellOf(sketch, point)] ?? WALL);
    });
  });
  return sketch;
}

/** A vault as a whole level: exactly as drawn, and walled in if it is open at an edge. */
export function wholeMap(content: Content, vault: Vault, random: Random): LevelSketch {
  const framed = sketchOf(content, vault, drawingOf(vault, random), random);
  if (engineField(vault.fields, "connect")) joinPockets(framed);
  const bare = framed.blank(framed.width - 2, framed.height - 2);
  stamp(bare, framed, -1, -1);
  const { width, height } = bare;
  const isOpenEdge = (_: number, cell: number): boolean =>
    bare.isOpen(cell) &&
    (cell < width || cell >= width * (height - 1) || cell % width === 0 || cell % width === width - 1);
  const sketch = bare.cells.some(isOpenEdge) ? framed : bare;
  sketch.protect(sketch.bounds);
  return sketch;
}
