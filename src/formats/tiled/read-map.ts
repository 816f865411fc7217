import { contains, type Point, type Rect, type Size } from "../../grid/geometry.ts";
import type { NamedBytes } from "../importing/reader.ts";
import { decodeText } from "../text/text.ts";
import { printable, quote } from "../text/wording.ts";
import {
  childOf,
  childrenOf,
  classOf,
  colourOf,
  countOf,
  type Element,
  flagOf,
  nameOf,
  numberOf,
  propertiesOf,
  textOf,
  TiledMistake,
} from "./element.ts";
import { readTileNumbers } from "./layer-data.ts";
import { TILED_LIMITS } from "./limits.ts";
import { type OutsideFiles, readDocument, type Reading } from "./outside-files.ts";
import { readObjects } from "./read-objects.ts";
import { GID_BITS, type LayerFacts, type Tile, type TiledMap, type TileLayer, tileLayersOf } from "./tiled-map.ts";
import { type TileFinder, Tilesets } from "./tilesets.ts";

const LAYER_TAGS = new Set(["layer", "objectgroup", "imagelayer", "group"]);

interface Flattened {
  readonly element: Element;
  readonly facts: LayerFacts;
}

/** Tiles as the file holds them, at their place in cells. */
interface Chunk extends Rect {
  readonly numbers: Uint32Array;
}

/** Throws a `TiledMistake`. Warnings go to `outside`. */
export function* readMap(file: NamedBytes, outside: OutsideFiles): Reading<TiledMap> {
  const root = readDocument(file.name, decodeText(file.bytes), "map");
  const orientation = textOf(root, "orientation") || "orthogonal";
  if (orientation !== "orthogonal")
    throw new TiledMistake(
      root,
      `this map is ${printable(orientation)}. A level is a grid of squares, so only orthogonal maps can be imported.`,
    );
  const cell = { width: countOf(root, "tilewidth"), height: countOf(root, "tileheight") };
  if (Math.min(cell.width, cell.height) < 1 || Math.max(cell.width, cell.height) > TILED_LIMITS.tileSide)
    throw new TiledMistake(
      root,
      `the map's tiles are ${cell.width}×${cell.height}, but must be 1 to ${TILED_LIMITS.tileSide} pixels on a side.`,
    );
  const stated = flagOf(root, "infinite", false)
    ? undefined
    : checked(root, { x: 0, y: 0, width: countOf(root, "width"), height: countOf(root, "height") });

  const flat = flatten(root, undefined);
  const chunks = readChunks(root, flat, cell);
  const area = stated ?? checked(root, drawnArea([...chunks.values()].flat()));
  if (chunks.size * area.width * area.height > TILED_LIMITS.cells) throw tooManyCells(root);

  const tilesets = new Tilesets(outside, cell);
  const findTile = yield* tilesets.of({ element: root, folder: "" });
  const layers: TiledMap["layers"][number][] = [];
  for (const { element, facts } of flat) {
    const offset = { x: facts.offset.x - area.x * cell.width, y: facts.offset.y - area.y * cell.height };
    if (element.tag === "layer") {
      const whole = wholeCells(facts.offset, cell);
      const rest = { x: facts.offset.x - whole.x * cell.width, y: facts.offset.y - whole.y * cell.height };
      layers.push({ ...facts, type: "tiles", offset: rest, numbers: assemble(chunks.get(element) ?? [], area) });
    } else if (element.tag === "objectgroup") {
      layers.push({
        ...facts,
        type: "objects",
        objects: yield* readObjects(element, offset, { outside, tilesets, findTile }),
      });
    } else {
      const picture = yield* outside.picture({ element, folder: "" });
      const repeats = flagOf(element, "repeatx", false) || flagOf(element, "repeaty", false);
      if (picture) layers.push({ ...facts, type: "image", offset, picture, repeats });
    }
  }
  return {
    file: root.file,
    line: root.line,
    width: area.width,
    height: area.height,
    cell,
    background: colourOf(root, "backgroundcolor"),
    properties: propertiesOf(root),
    layers,
    tiles: usedTiles(tileLayersOf({ layers }), findTile),
  };
}

function checked(root: Element, area: Rect): Rect {
  const { width, height } = area;
  if (width < 1 || height < 1) throw new TiledMistake(root, "the map has no cells. Draw some tiles in Tiled.");
  if (Math.max(width, height) <= TILED_LIMITS.side) return area;
  throw new TiledMistake(
    root,
    `the map is ${width}×${height} cells, and a level is at most ${TILED_LIMITS.side} on a side. Crop it in Tiled.`,
  );
}

function tooManyCells(place: Element): TiledMistake {
  return new TiledMistake(
    place,
    `a map's tile layers may have at most ${TILED_LIMITS.cells} cells in all. Merge some in Tiled.`,
  );
}

function flatten(parent: Element, group: LayerFacts | undefined): Flattened[] {
  return parent.children
    .filter(({ tag }) => LAYER_TAGS.has(tag))
    .flatMap((element) => {
      const [red, green, blue, opacity] = colourOf(element, "tintcolor") ?? [255, 255, 255, 255];
      const outer = group?.tint ?? [1, 1, 1, 1];
      const shown = Math.min(1, Math.max(0, numberOf(element, "opacity", 1)));
      const facts: LayerFacts = {
        file: element.file,
        line: element.line,
        name: nameOf(element),
        labels: [nameOf(element), classOf(element), ...(group?.labels ?? [])],
        properties: new Map([...(group?.properties ?? []), ...propertiesOf(element)]),
        isVisible: flagOf(element, "visible", true) && group?.isVisible !== false,
        tint: [
          (outer[0] * red) / 255,
          (outer[1] * green) / 255,
          (outer[2] * blue) / 255,
          (outer[3] * shown * opacity) / 255,
        ],
        offset: {
          x: numberOf(element, "offsetx", 0) + (group?.offset.x ?? 0),
          y: numberOf(element, "offsety", 0) + (group?.offset.y ?? 0),
        },
      };
      return element.tag === "group" ? flatten(element, facts) : { element, facts };
    });
}

function wholeCells({ x, y }: Point, cell: Size): Point {
  return { x: Math.round(x / cell.width), y: Math.round(y / cell.height) };
}

/** The tiles of each tile layer. The limits are checked first, on the sizes that the file states. */
function readChunks(root: Element, flat: readonly Flattened[], cell: Size): Map<Element, Chunk[]> {
  let [cells, objects] = [0, 0];
  const planned = flat.flatMap(({ element, facts }, index) => {
    if (index >= TILED_LIMITS.layers)
      throw new TiledMistake(element, `a map may have at most ${TILED_LIMITS.layers} layers.`);
    objects += childrenOf(element, "object").length;
    if (objects > TILED_LIMITS.objects)
      throw new TiledMistake(element, `a map may have at most ${TILED_LIMITS.objects} objects.`);
    if (element.tag !== "layer") return [];
    const data = childOf(element, "data");
    if (data === undefined) return [];
    const chunks = childrenOf(data, "chunk");
    const isEmpty = flagOf(root, "infinite", false) && data.children.length === 0 && data.text.trim() === "";
    const shift = wholeCells(facts.offset, cell);
    const parts = (chunks.length > 0 || isEmpty ? chunks : [data]).map((part) => {
      const sized = part === data ? element : part;
      const side = (name: string): number => countOf(sized, name, part === data ? countOf(root, name, 0) : undefined);
      const start = (name: "x" | "y"): number => Math.round(numberOf(sized, name, 0)) + shift[name];
      const rect = { x: start("x"), y: start("y"), width: side("width"), height: side("height") };
      cells += rect.width * rect.height;
      if (cells > TILED_LIMITS.cells) throw tooManyCells(sized);
      return { part, rect };
    });
    return { element, data, parts };
  });
  return new Map(
    planned.map(({ element, data, parts }) => [
      element,
      parts.map(({ part, rect }) => ({ ...rect, numbers: readTileNumbers(data, part, rect.width * rect.height) })),
    ]),
  );
}

function eachTile(chunks: readonly Chunk[], visit: (x: number, y: number, number: number) => void): void {
  for (const { x, y, width, numbers } of chunks) {
    for (let index = 0; index < numbers.length; index++) {
      const number = numbers[index] ?? 0;
      if ((number & GID_BITS) !== 0) visit(x + (index % width), y + Math.floor(index / width), number);
    }
  }
}

/** An infinite map is the rectangle round its tiles. */
function drawnArea(chunks: readonly Chunk[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachTile(chunks, (x, y) => {
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  });
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function assemble(chunks: readonly Chunk[], area: Rect): Uint32Array {
  const numbers = new Uint32Array(area.width * area.height);
  eachTile(chunks, (x, y, number) => {
    if (contains(area, x - area.x, y - area.y)) numbers[(y - area.y) * area.width + x - area.x] = number;
  });
  return numbers;
}

function usedTiles(layers: readonly TileLayer[], findTile: TileFinder): Map<number, Tile> {
  const tiles = new Map<number, Tile>();
  for (const layer of layers) {
    for (let cell = 0; cell < layer.numbers.length; cell++) {
      const gid = (layer.numbers[cell] ?? 0) & GID_BITS;
      if (gid === 0 || tiles.has(gid)) continue;
      const tile = findTile(gid);
      if (tile === undefined)
        throw new TiledMistake(
          layer,
          `the layer ${quote(layer.name)} uses tile ${gid}, which is in none of the map's tilesets. Add its tileset in Tiled.`,
        );
      if (tiles.size >= TILED_LIMITS.tiles)
        throw new TiledMistake(layer, `a map may use at most ${TILED_LIMITS.tiles} different tiles.`);
      tiles.set(gid, tile);
    }
  }
  return new Map([...tiles].sort(([one], [other]) => one - other));
}
