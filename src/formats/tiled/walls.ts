import { findRegions } from "../../grid/carving/regions.ts";
import type { Point, Size } from "../../grid/geometry.ts";
import { FLOOR, Sketch, WALL } from "../../grid/sketch.ts";
import { quote } from "../text/wording.ts";
import { type Game, isWall } from "./game.ts";
import { meaningOf, meaningOfTile } from "./meanings.ts";
import { Coverage, frameInCell, shapesIn } from "./shapes.ts";
import { GID_BITS, objectLayersOf, type Tile, type TiledMap, type TileLayer, tileLayersOf } from "./tiled-map.ts";
import { isCollisionLayer, isMaskLayer, isWallLayer, saysSolid, senseOf } from "./words.ts";

export interface Walls {
  /** 1 for each cell that is a wall. */
  readonly cells: Uint8Array;
  /** What told so, in words. */
  readonly sources: readonly string[];
}

/** A hidden layer is left out, unless it is there for its meaning, or all are hidden. */
export function countedLayers(map: TiledMap): TileLayer[] {
  const all = tileLayersOf(map);
  if (all.every((layer) => !layer.isVisible)) return all;
  return all.filter((layer) => layer.isVisible || isCollisionLayer(layer) || isMaskLayer(layer));
}

/** 1 for each cell that has no tile. */
export function emptyCells(map: TiledMap): Uint8Array {
  const empty = new Uint8Array(map.width * map.height).fill(1);
  for (const { numbers } of countedLayers(map))
    for (let cell = 0; cell < empty.length; cell++) if (numbers[cell] !== 0) empty[cell] = 0;
  return empty;
}

/** For the kernels that find regions and distances. */
export function sketchOf({ width, height }: Size, walls: Uint8Array): Sketch {
  const sketch = new Sketch(width, height);
  for (let cell = 0; cell < walls.length; cell++) sketch.cells[cell] = walls[cell] === 1 ? WALL : FLOOR;
  return sketch;
}

/** The walls that the map itself tells of. Undefined if it tells of none. */
export function statedWalls(map: TiledMap, game: Game): Walls | undefined {
  const cells = new Uint8Array(map.width * map.height);
  const sources = new Set<string>();
  const coverage = new Coverage(map);
  const layers = countedLayers(map);
  const hasCollisionLayer = map.layers.some((layer) => layer.type !== "image" && isCollisionLayer(layer));
  for (const layer of layers) {
    const blocks = isCollisionLayer(layer) || (!hasCollisionLayer && isWallLayer(layer));
    const open = blocks ? openTileOf(map, layer) : undefined;
    const effects = new Map<number, Effect>();
    for (let cell = 0; cell < cells.length; cell++) {
      const number = layer.numbers[cell] ?? 0;
      if (number === 0) continue;
      let effect = effects.get(number);
      if (effect === undefined) {
        const tile = map.tiles.get(number & GID_BITS);
        effect =
          tile === undefined || tile === open
            ? NOTHING
            : effectOf({ map, game, coverage, layer, blocks }, tile, number);
        effects.set(number, effect);
        if (effect.source !== undefined) sources.add(effect.source);
      }
      if (effect.own !== undefined) cells[cell] = effect.own;
      if (effect.around.length > 0) coverage.spend(layer, effect.around.length);
      for (const step of effect.around) {
        const [x, y] = [(cell % map.width) + step.x, Math.floor(cell / map.width) + step.y];
        if (x >= 0 && x < map.width && y >= 0 && y < map.height) cells[y * map.width + x] = 1;
      }
    }
  }
  for (const layer of objectLayersOf(map)) {
    for (const object of layer.objects.filter((it) => meaningOf(it, layer, game).type === "wall")) {
      const shapes = object.tile?.shapes.length ? shapesIn(object.tile.frame, object.tile) : [object.shape];
      for (const shape of shapes) coverage.onMap(object, shape, (cell) => (cells[cell] = 1));
      sources.add(`the objects of the layer ${quote(layer.name)}`);
    }
  }
  if (sources.size === 0) return unwalkable(map, layers);
  wallOffEmptiness(map, cells);
  return { cells, sources: [...sources] };
}

/** What a tile does to its own cell, and the cells that its shapes block, from there. */
interface Effect {
  readonly own?: 0 | 1;
  readonly around: readonly Point[];
  readonly source?: string;
}

const NOTHING: Effect = { around: [] };

interface Setting {
  readonly map: TiledMap;
  readonly game: Game;
  readonly coverage: Coverage;
  readonly layer: TileLayer;
  /** Whether the layer says that its tiles do. */
  readonly blocks: boolean;
}

function effectOf({ map, game, coverage, layer, blocks }: Setting, tile: Tile, number: number): Effect {
  const meaning = meaningOfTile(tile, game);
  const ofLayer: Effect = { own: 1, around: [], source: `the layer ${quote(layer.name)}` };
  if (meaning.type === "terrain")
    return blocks && isMaskLayer(layer)
      ? ofLayer
      : { own: isWall(meaning.definition) ? 1 : 0, around: [], source: "the game's terrain" };
  const isSolid = saysSolid(tile.properties) ?? (meaning.type === "wall" || undefined);
  if (isSolid !== undefined) return isSolid ? { own: 1, around: [], source: "the tiles' properties" } : NOTHING;
  if (blocks && (tile.shapes.length === 0 || isMaskLayer(layer))) return ofLayer;
  if (tile.shapes.length === 0 || saysSolid(layer.properties) === false) return NOTHING;

  const source = "the tiles' collision shapes";
  if (tile.width <= map.cell.width && tile.height <= map.cell.height) return { own: 1, around: [], source };
  const around: Point[] = [];
  const reach = { x: -map.width, y: -map.height, width: 2 * map.width, height: 2 * map.height };
  for (const shape of shapesIn(frameInCell(tile, number, map.cell, layer.offset), tile))
    coverage.cover(layer, shape, reach, (x, y) => {
      // A point in a list costs far more than a cell that is marked.
      coverage.spend(layer, 50);
      around.push({ x, y });
    });
  return { around, source };
}

/**
 * Some collision layers have a tile that means "open". It is the first of several, where they fill the layer or come
 * from a tileset called "collision", as in The Mana World.
 */
function openTileOf(map: TiledMap, layer: TileLayer): Tile | undefined {
  if (!isMaskLayer(layer)) return undefined;
  const used = new Set<number>();
  for (const number of layer.numbers) used.add(number & GID_BITS);
  const [first, second] = [...map.tiles].flatMap(([gid, tile]) => (used.has(gid) ? tile : []));
  if (first === undefined || second === undefined || saysSolid(first.properties) === true) return undefined;
  return !used.has(0) || (first.id === 0 && first.tileset.toLowerCase() === "collision") ? first : undefined;
}

/** Where tiles say only that they can be walked on, the rest is wall. */
function unwalkable(map: TiledMap, layers: readonly TileLayer[]): Walls | undefined {
  const isWalkable = ({ properties }: Tile): boolean =>
    saysSolid(properties) === false && [...properties.keys()].some((name) => senseOf(name) === "passes");
  const gids = new Set([...map.tiles].flatMap(([gid, tile]) => (isWalkable(tile) ? gid : [])));
  if (gids.size === 0) return undefined;
  const cells = new Uint8Array(map.width * map.height).fill(1);
  for (const { numbers } of layers)
    for (let cell = 0; cell < cells.length; cell++) if (gids.has((numbers[cell] ?? 0) & GID_BITS)) cells[cell] = 0;
  return { cells, sources: ["the tiles' properties"] };
}

/** In a map that draws its floor, a cell with no tile is outside it. In one that draws only walls, it is the floor. */
function wallOffEmptiness(map: TiledMap, cells: Uint8Array): void {
  const empty = emptyCells(map);
  const { labels, sizes } = findRegions(sketchOf(map, cells));
  const tiled = sizes.map(() => 0);
  for (let cell = 0; cell < cells.length; cell++) {
    const label = labels[cell] ?? -1;
    if (label >= 0 && empty[cell] === 0) tiled[label] = (tiled[label] ?? 0) + 1;
  }
  const lead = tiled.reduce((sum, count, label) => (count === 0 ? sum : sum + 2 * count - (sizes[label] ?? 0)), 0);
  if (lead > 0) for (let cell = 0; cell < cells.length; cell++) if (empty[cell] === 1) cells[cell] = 1;
}
