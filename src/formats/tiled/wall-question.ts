import type { WallQuestion } from "../importing/wall-question.ts";
import { lastPart } from "../mod/mod-paths.ts";
import { chooseLooks, DARKNESS, drawnSize } from "./looks.ts";
import { drawCell, mosaic, type Pictures } from "./pictures.ts";
import { frameOf } from "./shapes.ts";
import { Stacks } from "./stacks.ts";
import type { TiledMap } from "./tiled-map.ts";
import { guessWalls, tileCounts, topTiles, wallsOf } from "./wall-choice.ts";

const MOST_TILES = 1000;
/** In pixels. */
const [TILE_SIDE, OVERVIEW_SIDE] = [48, 1000];
const OVERVIEW_LOOKS = 4000;

export function wallQuestion(map: TiledMap, pictures: Pictures): WallQuestion {
  const { width, height } = map;
  const tiles = tileCounts(map)
    .slice(0, MOST_TILES)
    .sort(([one], [other]) => one - other)
    .map(([gid, count]) => {
      const tile = map.tiles.get(gid);
      const image = pictures.imageOf(tile?.picture);
      const label = tile ? `Tile ${gid}: ${tile.class || tile.tileset}` : "No tile";
      if (!tile || !image) return { gid, label, count, image: undefined };
      const { area } = tile;
      const piece = { image, area, frame: frameOf(0, { ...area, x: 0, y: 0 }), tint: [1, 1, 1, 1] } as const;
      const size = drawnSize({ width: area.width || 1, height: area.height || 1 }, TILE_SIDE);
      return { gid, label, count, image: drawCell([piece], area, size, DARKNESS) };
    });

  const stacks = new Stacks(map, pictures, () => true);
  const size = drawnSize(map.cell, Math.min(TILE_SIDE, Math.floor(OVERVIEW_SIDE / Math.max(width, height))));
  const open = new Uint8Array(width * height);
  const { looks, ofCell } = chooseLooks(
    map,
    stacks,
    open,
    open.map(() => 1),
    OVERVIEW_LOOKS,
    size,
  );
  const overview =
    stacks.count > 1 ? mosaic(size, width, height, (cell) => looks[ofCell[cell] ?? -1]?.image) : undefined;
  return {
    file: lastPart(map.file),
    width,
    height,
    tiles,
    overview,
    guess: guessWalls(map),
    gidAt: topTiles(map),
    wallsOf: (gids) => wallsOf(map, gids),
  };
}
