import type { GraphEdge, GraphNode } from "../protocol/level-graph.ts";
import type { OneWay } from "../protocol/one-way.ts";
import { Mistake } from "../protocol/problem.ts";
import { clip, contains, type Point, type Rect } from "./geometry.ts";

/** One of the roles "wall", "floor" and "door", which a level's styles fill, or the id of a terrain. */
export interface Paint {
  readonly name: string;
  readonly solid: boolean;
  /** It is open, but must not be the only way to anywhere, and takes no exit. */
  readonly avoided?: boolean;
}

/** Where the roles are in every palette. */
export const WALL = 0;
export const FLOOR = 1;
export const DOORWAY = 2;

const ROLES: readonly Paint[] = [
  { name: "wall", solid: true },
  { name: "floor", solid: false },
  { name: "door", solid: false },
];

const MAX_PAINTS = 256;

/** Something to be put on a cell when the level is furnished. */
export interface PlacedSpec<Spec = unknown> extends Point {
  readonly spec: Spec;
  /** It is apart from `spec`, as mirroring turns it. */
  readonly way?: OneWay | undefined;
}

/** The grid that a layout draws on. It starts as solid wall. */
export class Sketch<Spec = unknown> {
  /** For each cell, an index into `palette`. */
  readonly cells: Uint8Array;
  /** 1 for each cell that repair and furnishing must leave alone. */
  readonly protectedCells: Uint8Array;
  /** 1 for each index into `palette` that is solid. */
  readonly solidPaints = new Uint8Array(MAX_PAINTS);
  entry: Point | undefined;
  exit: Point | undefined;
  placements: PlacedSpec<Spec>[] = [];
  /** Where each vault went, in the order that they were fitted. Only a picture needs it, so no copy keeps it. */
  readonly vaultAreas: Rect[] = [];
  graph: { nodes: GraphNode[]; edges: GraphEdge[] } = { nodes: [], edges: [] };
  /** The outermost cells may be open. */
  borderless = false;
  private readonly paints: Paint[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = new Uint8Array(width * height);
    this.protectedCells = new Uint8Array(width * height);
    for (const role of ROLES) this.addPaint(role);
  }

  get palette(): readonly Paint[] {
    return this.paints;
  }

  get bounds(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** All but the outermost cells. */
  get interior(): Rect {
    return { x: 1, y: 1, width: Math.max(0, this.width - 2), height: Math.max(0, this.height - 2) };
  }

  /** Gives the paint's index, adding it to the palette if it is new. */
  addPaint(paint: Paint): number {
    const known = this.paints.findIndex(({ name }) => name === paint.name);
    if (known >= 0 && paint.avoided === true) this.avoid(known);
    if (known >= 0) return known;
    if (this.paints.length === MAX_PAINTS) {
      throw new Mistake(`a level can hold at most ${MAX_PAINTS - ROLES.length} terrains. Draw with fewer.`);
    }
    this.solidPaints[this.paints.length] = paint.solid ? 1 : 0;
    return this.paints.push(paint) - 1;
  }

  /** Makes a paint `avoided`, if it is open. */
  avoid(index: number): void {
    const paint = this.paints[index];
    if (paint?.solid === false) this.paints[index] = { ...paint, avoided: true };
  }

  /** Open, and not `avoided`. */
  isSafe(cell: number): boolean {
    return this.isOpen(cell) && this.paints[this.cells[cell] ?? WALL]?.avoided !== true;
  }

  /** Beyond the edge, all is wall. */
  get(x: number, y: number): number {
    return contains(this, x, y) ? (this.cells[y * this.width + x] ?? WALL) : WALL;
  }

  /** Does nothing beyond the edge. */
  set(x: number, y: number, paint: number): void {
    if (contains(this, x, y)) this.cells[y * this.width + x] = paint;
  }

  /** Doors count as open. */
  isOpen(cell: number): boolean {
    return this.solidPaints[this.cells[cell] ?? WALL] === 0;
  }

  isOpenAt(x: number, y: number): boolean {
    return this.solidPaints[this.get(x, y)] === 0;
  }

  protect(rect: Rect): void {
    const { x, y, width, height } = clip(rect, this);
    for (let row = y; row < y + height; row++) {
      const start = row * this.width + x;
      this.protectedCells.fill(1, start, start + width);
    }
  }

  /** 1 for each cell that tidying up must leave alone: what is protected or placed, the entry and the exit. */
  pinnedCells(): Uint8Array {
    const pinned = this.protectedCells.slice();
    for (const point of [this.entry, this.exit, ...this.placements]) {
      if (point !== undefined) pinned[point.y * this.width + point.x] = 1;
    }
    return pinned;
  }

  /** By cell. */
  oneWays(): Map<number, OneWay> {
    const ways = new Map<number, OneWay>();
    for (const { x, y, way } of this.placements) if (way !== undefined) ways.set(y * this.width + x, way);
    return ways;
  }

  /** A sketch of solid wall with the same palette and the same kind of border. */
  blank(width: number, height: number): Sketch<Spec> {
    const blank = new Sketch<Spec>(width, height);
    for (const paint of this.paints) blank.addPaint(paint);
    blank.borderless = this.borderless;
    return blank;
  }
}
