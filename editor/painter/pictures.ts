import type { Point } from "../../src/protocol/command.ts";
import type { Look, MapView, TerrainLook } from "../../src/protocol/frame.ts";
import type { GeneratedMap, MapStep } from "../../src/protocol/maps.ts";
import { memo } from "../../src/protocol/memo.ts";

interface Cells {
  readonly width: number;
  readonly height: number;
  readonly looks: readonly TerrainLook[];
  /** An index into `looks` for each cell, or -1 for nothing. */
  readonly terrain: ArrayLike<number>;
}

/** The parts of a game's map that a picture has no use for. */
const UNUSED = { key: "", name: "", light: new Uint8Array(), tints: [], player: -1 };

/** Cells and things as the game's renderer takes them, for drawing with flat light. */
export function pictureOf({ width, height, looks, terrain }: Cells, things: readonly (Look & Point)[]): MapView {
  const shifted = new Uint16Array(terrain.length);
  for (let cell = 0; cell < shifted.length; cell++) shifted[cell] = (terrain[cell] ?? -1) + 1;
  const plain = { kind: "", definition: "", asleep: false, hostile: false, seen: true };
  const entities = things.map(({ name, glyph, colour, x, y }, id) => ({ ...plain, id, name, glyph, colour, x, y }));
  return { ...UNUSED, width, height, looks, terrain: shifted, entities };
}

export const pictureOfLevel = memo((level: GeneratedMap | MapStep) =>
  pictureOf(level, "things" in level ? level.things : []),
);
