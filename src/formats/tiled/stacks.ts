import { clip, type Point, type Rect } from "../../grid/geometry.ts";
import type { Place } from "./element.ts";
import type { Pictures, Piece } from "./pictures.ts";
import { boundsOf, Coverage, frameInCell, frameOf, outlineOf } from "./shapes.ts";
import { type Frame, GID_BITS, type MapObject, type Tile, type TiledMap, type TileLayer } from "./tiled-map.ts";
import { isMaskLayer } from "./words.ts";

/** Past either, a cell keeps what it has so far. Far fewer can be told apart in a level. */
const [MOST_STACKS, MOST_PIECES] = [2 ** 19, 2 ** 18];
/** A tile that is larger is a backdrop, which a level's few terrains could not show. */
const LARGEST_PICTURE_CELLS = 4096;

/** What is drawn on each cell, as a stack of pieces. Cells with the same pieces share a stack, and stack 0 has none. */
export class Stacks {
  readonly ofCell: Uint32Array;
  readonly #below = [0];
  readonly #top = [0];
  readonly #pieces: Piece[] = [];
  readonly #known = new Map<number, number>();
  readonly #coverage: Coverage;

  /** `isScenery` says which tiles and objects are part of the ground. */
  constructor(
    private readonly map: TiledMap,
    pictures: Pictures,
    isScenery: (it: Tile | MapObject) => boolean,
  ) {
    this.ofCell = new Uint32Array(map.width * map.height);
    this.#coverage = new Coverage(map);
    for (const layer of map.layers) {
      const { tint } = layer;
      if (isMaskLayer(layer) || !layer.isVisible) continue;
      if (layer.type === "tiles") {
        this.#addTiles(layer, pictures, isScenery);
      } else if (layer.type === "objects") {
        for (const object of layer.objects) {
          const image = object.isVisible && isScenery(object) ? pictures.imageOf(object.tile?.picture) : undefined;
          if (image && object.tile)
            this.#addPicture(object, { image, area: object.tile.area, frame: object.tile.frame, tint });
        }
      } else {
        const image = pictures.imageOf(layer.picture);
        const area = { x: 0, y: 0, width: image?.width ?? 0, height: image?.height ?? 0 };
        if (image) this.#addPicture(layer, { image, area, frame: frameOf(0, { ...area, ...layer.offset }), tint });
      }
    }
  }

  get count(): number {
    return this.#below.length;
  }

  /** The stack without its top piece. */
  below(stack: number): number {
    return this.#below[stack] ?? 0;
  }

  /** From the bottom up. */
  piecesOf(stack: number): Piece[] {
    const pieces: Piece[] = [];
    for (let at = stack; at !== 0; at = this.below(at)) {
      const piece = this.#pieces[this.#top[at] ?? 0];
      if (piece) pieces.push(piece);
    }
    return pieces.reverse();
  }

  #addTiles(layer: TileLayer, pictures: Pictures, isScenery: (tile: Tile) => boolean): void {
    const { width, height, cell: size, tiles } = this.map;
    const cuts = new Map<number, readonly Cut[]>();
    for (let cell = 0; cell < layer.numbers.length; cell++) {
      const number = layer.numbers[cell] ?? 0;
      if (number === 0) continue;
      let found = cuts.get(number);
      if (found === undefined) {
        const tile = tiles.get(number & GID_BITS);
        const image = tile && isScenery(tile) ? pictures.imageOf(tile.picture) : undefined;
        const piece = tile &&
          image && { image, area: tile.area, frame: frameInCell(tile, number, size, layer.offset), tint: layer.tint };
        const area = piece && this.#cellsOf(piece.frame);
        found = piece && area && area.width * area.height <= LARGEST_PICTURE_CELLS ? this.#cut(piece, area) : [];
        cuts.set(number, found);
      }
      if (found.length > 1) this.#coverage.spend(layer, found.length);
      for (const cut of found) {
        const x = (cell % width) + cut.x;
        const y = Math.floor(cell / width) + cut.y;
        if (x >= 0 && x < width && y >= 0 && y < height) this.#push(y * width + x, cut.piece);
      }
    }
  }

  #addPicture(place: Place, piece: Piece): void {
    const cuts = this.#cut(piece, clip(this.#cellsOf(piece.frame), this.map));
    this.#coverage.spend(place, cuts.length);
    for (const cut of cuts) this.#push(cut.y * this.map.width + cut.x, cut.piece);
  }

  #cellsOf(frame: Frame): Rect {
    const { cell } = this.map;
    const bounds = boundsOf(outlineOf(frame));
    const [x, y] = [Math.floor(bounds.x / cell.width), Math.floor(bounds.y / cell.height)];
    return {
      x,
      y,
      width: Math.ceil((bounds.x + bounds.width) / cell.width) - x,
      height: Math.ceil((bounds.y + bounds.height) / cell.height) - y,
    };
  }

  /** A piece for each of these cells. */
  #cut(whole: Piece, area: Rect): Cut[] {
    const { cell } = this.map;
    const cuts: Cut[] = [];
    for (let y = area.y; y < area.y + area.height && this.#pieces.length < MOST_PIECES; y++) {
      for (let x = area.x; x < area.x + area.width && this.#pieces.length < MOST_PIECES; x++) {
        const corner = { x: whole.frame.corner.x - x * cell.width, y: whole.frame.corner.y - y * cell.height };
        cuts.push({ x, y, piece: this.#pieces.push({ ...whole, frame: { ...whole.frame, corner } }) - 1 });
      }
    }
    return cuts;
  }

  #push(cell: number, piece: number): void {
    const below = this.ofCell[cell] ?? 0;
    const key = below * MOST_PIECES + piece;
    const known = this.#known.get(key);
    if (known !== undefined) return void (this.ofCell[cell] = known);
    if (this.count >= MOST_STACKS) return;
    this.#known.set(key, this.count);
    this.ofCell[cell] = this.count;
    this.#below.push(below);
    this.#top.push(piece);
  }
}

interface Cut extends Point {
  readonly piece: number;
}
