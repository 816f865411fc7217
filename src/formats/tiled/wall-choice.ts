// Walls by the tiles and layers that a user picks, or that are guessed in their place.
import { findRegions } from "../../grid/carving/regions.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { quote } from "../text/wording.ts";
import { TiledMistake } from "./element.ts";
import { GID_BITS, type TiledMap, type TileLayer, tileLayersOf } from "./tiled-map.ts";
import { countedLayers, emptyCells, sketchOf } from "./walls.ts";

/** The gid of no tile. */
export const EMPTY = 0;
/** A guess needs this share of the map's edge to be wall, and this share of the map to be one open area. */
const [CLOSED_EDGE, LEAST_ROOM] = [0.9, 0.05];

/** 1 for each cell that has one of these tiles, or any tile of one of these layers. */
export function wallsOf(map: TiledMap, gids: ReadonlySet<number>, whole: readonly TileLayer[] = []): Uint8Array {
  const cells = gids.has(EMPTY) ? emptyCells(map) : new Uint8Array(map.width * map.height);
  for (const layer of new Set([...countedLayers(map), ...whole])) {
    const isWhole = whole.includes(layer);
    for (let cell = 0; cell < cells.length; cell++) {
      const gid = (layer.numbers[cell] ?? 0) & GID_BITS;
      if (gid !== EMPTY && (isWhole || gids.has(gid))) cells[cell] = 1;
    }
  }
  return cells;
}

/** Reads `3,7-12,Rocks` or `none`. */
export function wallsNamed(map: TiledMap, list: string): Uint8Array {
  const [gids, whole] = [new Set<number>(), new Array<TileLayer>()];
  const layers = tileLayersOf(map);
  const called = (name: string): TileLayer[] => layers.filter((it) => it.name.toLowerCase() === name.toLowerCase());
  const words = called(list).length > 0 ? [list] : list.split(",").map((word) => word.trim());
  for (const word of words.filter((it) => it !== "" && it !== "none")) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(word) ?? [];
    const found = [EMPTY, ...map.tiles.keys()].filter((gid) => gid >= Number(first) && gid <= Number(last));
    for (const gid of found) gids.add(gid);
    if (found.length === 0) whole.push(...called(word));
    if (found.length > 0 || called(word).length > 0) continue;
    const names = layers.map(({ name }) => name);
    const fault =
      first === undefined
        ? `no tile layer ${quote(word)}.${didYouMean(word, names) || ` Its layers are ${names.slice(0, 12).map(quote).join(", ")}.`}`
        : `no tile ${word}. Its tiles are ${listOf(map.tiles.keys())}.`;
    throw new TiledMistake(map, `the walls cannot be chosen, as the map has ${fault}`);
  }
  return wallsOf(map, gids, whole);
}

/** As `wallsNamed` reads it, and cut short if it is long. */
export function listOf(gids: Iterable<number>): string {
  const runs: [first: number, last: number][] = [];
  for (const gid of [...gids].sort((one, other) => one - other)) {
    const run = runs.at(-1);
    if (run?.[1] === gid - 1) run[1] = gid;
    else runs.push([gid, gid]);
  }
  const words = runs.slice(0, 30).map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
  return (words.join() || "none") + (runs.length > words.length ? ",…" : "");
}

/** How many cells each tile is on, the most used first. */
export function tileCounts(map: TiledMap): [gid: number, count: number][] {
  const counts = new Map([[EMPTY, emptyCells(map).reduce((sum, it) => sum + it, 0)]]);
  for (const { numbers } of countedLayers(map))
    for (const number of numbers)
      if (number !== 0) counts.set(number & GID_BITS, (counts.get(number & GID_BITS) ?? 0) + 1);
  return [...counts].filter(([, count]) => count > 0).sort(([a, m], [b, n]) => n - m || a - b);
}

/** Gives the function that finds the gid on top of a cell. */
export function topTiles(map: TiledMap): (cell: number) => number {
  const layers = countedLayers(map);
  return (cell) => (layers.findLast(({ numbers }) => numbers[cell] !== 0)?.numbers[cell] ?? EMPTY) & GID_BITS;
}

/** What lies round the map's edge is wall, if that leaves room inside. Failing that, a few tiles in a void are. */
export function guessWalls(map: TiledMap): Set<number> {
  const { width, height } = map;
  const gidAt = topTiles(map);
  const edge: number[] = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x += y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1))
      edge.push(gidAt(y * width + x));
  const counts = new Map<number, number>();
  for (const gid of edge) counts.set(gid, (counts.get(gid) ?? 0) + 1);
  const [commonest = EMPTY, count = 0] = [...counts].sort(([, m], [, n]) => n - m)[0] ?? [];

  const leavesRoom = (gids: ReadonlySet<number>, share: number): boolean => {
    const { sizes } = findRegions(sketchOf(map, wallsOf(map, gids)));
    const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
    return largest >= share * width * height && 2 * largest >= sizes.reduce((sum, size) => sum + size, 0);
  };
  // A wall of corners and sides has several tiles. Open country has too, and little is left without them.
  const around = new Set(counts.keys());
  if (leavesRoom(around, count >= CLOSED_EDGE * edge.length ? LEAST_ROOM : 1 / 3)) return around;
  if (count >= CLOSED_EDGE * edge.length && leavesRoom(new Set([commonest]), LEAST_ROOM)) return new Set([commonest]);
  const empty = emptyCells(map).reduce((sum, it) => sum + it, 0);
  if (2 * empty > width * height) return new Set(map.tiles.keys());
  return new Set(empty > 0 ? [EMPTY] : []);
}
