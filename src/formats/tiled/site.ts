import { cellOf, contains, type Point, pointAt } from "../../grid/geometry.ts";
import type { DefinitionView } from "../../protocol/mods.ts";
import type { Skipped } from "../importing/reader.ts";
import { printable } from "../text/wording.ts";
import type { LegendChoice } from "../vault/vault-legend.ts";
import { type Game, isDoor } from "./game.ts";
import { cellAt, centreOf } from "./shapes.ts";
import type { MapObject, TiledMap } from "./tiled-map.ts";

/** How many cells an object may be moved, from a wall or from a cell that is taken. */
const FARTHEST_MOVE = 4;
/** A level holds 20,000 placed things, which leaves room for what monsters bring with them. */
const MOST_SPECS = 10_000;
const LONGEST_REASON = 500;

/** The level as it is put together. A cell holds what one entry of a legend can say. */
export class Site {
  /** For each cell, the game's terrain or the role "door". The rest look as the map draws them. */
  readonly terrain: (DefinitionView | "door" | undefined)[];
  readonly specs = new Map<number, LegendChoice>();
  readonly skipped: Skipped[] = [];
  /** What came in, but not quite as it was. */
  readonly notes: string[] = [];
  entry = 0;
  exit: number | undefined;
  /** The map was exported with a way back at its entry. */
  hasWayBack = false;
  readonly #listed = new Map<MapObject, number>();

  constructor(
    readonly map: TiledMap,
    readonly game: Game,
    readonly walls: Uint8Array,
  ) {
    this.terrain = Array.from(walls, () => undefined);
  }

  get isFull(): boolean {
    return this.specs.size >= MOST_SPECS;
  }

  specAt(cell: number): LegendChoice {
    return this.specs.get(cell) ?? {};
  }

  add(cell: number, spec: LegendChoice): void {
    this.specs.set(cell, { ...this.specAt(cell), ...spec });
  }

  isDoorAt(cell: number): boolean {
    const terrain = this.terrain[cell];
    return terrain === "door" || (terrain !== undefined && isDoor(terrain));
  }

  /** The cell of an object's middle, which may be off the map. */
  pointOf({ shape }: MapObject): Point {
    return cellAt(this.map.cell, centreOf(shape));
  }

  cellUnder(object: MapObject): number | undefined {
    const point = this.pointOf(object);
    return contains(this.map, point.x, point.y) ? cellOf(this.map, point) : undefined;
  }

  /** The nearest cell that `suits`. */
  near({ x, y }: Point, suits: (cell: number) => boolean): number | undefined {
    const step = STEPS.find(
      (it) => contains(this.map, x + it.x, y + it.y) && suits(cellOf(this.map, { x: x + it.x, y: y + it.y })),
    );
    return step && cellOf(this.map, { x: x + step.x, y: y + step.y });
  }

  /** A cell for an object, with a note if that is not the one under it. */
  settle(object: MapObject, suits: (cell: number) => boolean): number | undefined {
    const cell = this.near(this.pointOf(object), suits);
    if (cell !== undefined && cell !== this.cellUnder(object))
      this.notes.push(
        `${labelOf(object)}: moved to ${this.cellText(cell)}, as its own cell is a wall, is taken or is out of reach.`,
      );
    return cell;
  }

  /** As a person counts cells. */
  cellText(cell: number): string {
    const { x, y } = pointAt(this.map, cell);
    return `${x + 1},${y + 1}`;
  }

  /** An object is listed once, with all its reasons. */
  skip(object: MapObject, reason: string): void {
    const index = this.#listed.get(object) ?? this.skipped.length;
    const before = this.skipped[index]?.reason;
    if (before !== undefined && before.length > LONGEST_REASON) return;
    this.#listed.set(object, index);
    const also = reason.charAt(0).toUpperCase() + reason.slice(1);
    this.skipped[index] = { name: labelOf(object), reason: before === undefined ? reason : `${before} ${also}` };
  }
}

function labelOf({ name, class: kind, id }: MapObject): string {
  return printable(name || kind || `object ${id}`.trim());
}

const SIDE = 2 * FARTHEST_MOVE + 1;
const STEPS = Array.from({ length: SIDE * SIDE }, (_, index) => ({
  x: (index % SIDE) - FARTHEST_MOVE,
  y: Math.floor(index / SIDE) - FARTHEST_MOVE,
})).sort((one, other) => one.x * one.x + one.y * one.y - other.x * other.x - other.y * other.y);
