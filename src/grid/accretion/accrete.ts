import { DX, DY } from "../cells.ts";
import type { Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import { DOORWAY, FLOOR, type Sketch, WALL } from "../sketch.ts";
import { ROOM_SHAPES, type RoomShape, type Shape, Shapes } from "./shapes.ts";

/** How many doorways a room is tried at before it is dropped, and how many rooms a doorway is tried with. */
const DOORWAYS_TRIED = 100;
const ROOMS_TRIED = 4;
const HALLWAY = { shortest: 3, longest: 8 } as const;

/** The weight of each shape, and more. */
export interface AccreteOptions extends Readonly<Record<RoomShape, number>> {
  /** The width of the widest room. The tallest is two thirds of it. */
  readonly size: number;
  /** The chances that a room is at the end of a hallway, and that its doorway has a door. */
  readonly hallways: number;
  readonly doors: number;
  /** It stops once it has dug this much of the area. */
  readonly share: number;
}

/**
 * Adds rooms to the floor that is there, or to a first room, each through one doorway and touching nothing else. `area`
 * must lie inside the border. Gives the number of rooms, and calls `progress` after each.
 */
export function accrete(
  sketch: Sketch,
  area: Rect,
  options: AccreteOptions,
  random: Random,
  progress?: () => void,
): number {
  if (area.width === 0 || area.height === 0) return 0;
  // A small level gets small rooms, so that it has more than one.
  const limit = (side: number, most: number): number => Math.min(side, most, Math.max(3, Math.floor(side * 0.55)));
  const largest = {
    width: limit(area.width, options.size),
    height: limit(area.height, Math.ceil((options.size * 2) / 3)),
  };
  const shapes = new Shapes(largest, random);
  const design = (): Shape => shapes.room(random.weighted(ROOM_SHAPES, (shape) => options[shape]) ?? "rectangles");
  const rock = new Rock(sketch, area, random);
  let rooms = 0;
  const isDone = (): boolean => rock.dug >= options.share * area.width * area.height;

  for (let tries = 0; tries < DOORWAYS_TRIED && !rock.hasDoorways && rooms === 0 && !isDone(); tries++) {
    if (!rock.digAnywhere(design())) continue;
    rooms++;
    progress?.();
  }
  while (rock.hasDoorways && !isDone()) {
    const hallway = random.chance(options.hallways) ? random.int(HALLWAY.shortest, HALLWAY.longest) : 0;
    if (!rock.attach(design(), hallway, random.chance(options.doors) ? DOORWAY : FLOOR)) continue;
    rooms++;
    progress?.();
  }
  return rooms;
}

/** The rock that is left, and the places in it where a doorway could go. */
class Rock {
  dug = 0;
  /** 1 for each cell that can be dug without touching anything else. */
  private readonly free: Uint8Array;
  /** Each is `4 * cell + direction`: a wall, and the way out through it from the floor behind. */
  private readonly doorways: number[] = [];
  private readonly failures: number[] = [];
  private readonly steps: Int32Array;

  constructor(
    private readonly sketch: Sketch,
    private readonly area: Rect,
    private readonly random: Random,
  ) {
    const { width, height, cells, protectedCells } = sketch;
    this.steps = Int32Array.of(-width, 1, width, -1);
    this.free = new Uint8Array(cells.length);
    for (let y = area.y; y < area.y + area.height; y++) {
      this.free.fill(1, y * width + area.x, y * width + area.x + area.width);
    }
    const floor: number[] = [];
    for (let y = area.y - 1; y <= area.y + area.height; y++) {
      for (let x = area.x - 1, cell = y * width + x; x <= area.x + area.width; x++, cell++) {
        if (protectedCells[cell] === 1) this.free[cell] = 0;
        if (cells[cell] === WALL) continue;
        if (sketch.isOpen(cell)) this.keepClearOf(cell);
        else this.free[cell] = 0;
        if (cells[cell] === FLOOR && x > 0 && y > 0 && x < width - 1 && y < height - 1) floor.push(cell);
      }
    }
    this.addDoorways(floor);
  }

  get hasDoorways(): boolean {
    return this.doorways.length > 0;
  }

  digAnywhere(room: Shape): boolean {
    const { area, random } = this;
    const left = area.x + random.int(0, area.width - room.width);
    const top = area.y + random.int(0, area.height - room.height);
    if (!this.fits(room, left, top)) return false;
    this.dig(room, left, top, []);
    return true;
  }

  /** Tries a room at some doorways, with `hallway` cells of corridor between. */
  attach(room: Shape, hallway: number, door: number): boolean {
    const { sketch, doorways, failures, random } = this;
    const entrances = [-1, -1, -1, -1];
    // While there are few rooms, one that fits nowhere must not use up every doorway, which would end the growth.
    const isYoung = this.dug < (this.area.width * this.area.height) / 3;
    const most = isYoung ? Math.min(DOORWAYS_TRIED, doorways.length / 4) : DOORWAYS_TRIED;
    for (let tries = 0; tries < most && doorways.length > 0;) {
      const index = Math.floor(random.float() * doorways.length);
      const doorway = doorways[index] ?? 0;
      const cell = doorway >> 2;
      const direction = doorway & 3;
      const isUsable = this.isDoorway(cell, direction);
      if (!isUsable || (failures[index] = (failures[index] ?? 0) + 1) === ROOMS_TRIED) {
        doorways[index] = doorways.at(-1) ?? 0;
        failures[index] = failures.at(-1) ?? 0;
        doorways.pop();
        failures.pop();
      }
      if (!isUsable) continue;
      tries++;

      const step = this.steps[direction] ?? 0;
      let clear = 0;
      while (clear <= hallway && this.free[cell + (clear + 1) * step] === 1) clear++;
      if (clear <= hallway) continue;
      if (entrances[direction] === -1) entrances[direction] = entranceOf(room, direction, random);
      const entrance = entrances[direction] ?? 0;
      const left = (cell % sketch.width) + (DX[direction] ?? 0) * clear - (room.xs[entrance] ?? 0);
      const top = Math.floor(cell / sketch.width) + (DY[direction] ?? 0) * clear - (room.ys[entrance] ?? 0);
      if (!this.fits(room, left, top)) continue;
      sketch.cells[cell] = door;
      const corridor: number[] = [];
      for (let along = 1; along <= hallway; along++) corridor.push(cell + along * step);
      this.dig(room, left, top, corridor);
      return true;
    }
    return false;
  }

  private isDoorway(cell: number, direction: number): boolean {
    const { cells, protectedCells } = this.sketch;
    if (cells[cell] !== WALL || this.free[cell + (this.steps[direction] ?? 0)] !== 1) return false;
    const side = this.steps[direction ^ 1] ?? 0;
    return cells[cell - side] === WALL && cells[cell + side] === WALL && protectedCells[cell] === 0;
  }

  private fits({ width, height, xs, ys }: Shape, left: number, top: number): boolean {
    const { area, free } = this;
    if (left < area.x || top < area.y || left + width > area.x + area.width || top + height > area.y + area.height) {
      return false;
    }
    const stride = this.sketch.width;
    const corner = top * stride + left;
    // From both ends at once, which finds an overlap sooner.
    for (let first = 0, last = xs.length - 1; first <= last; first++, last--) {
      if (free[corner + (ys[first] ?? 0) * stride + (xs[first] ?? 0)] === 0) return false;
      if (free[corner + (ys[last] ?? 0) * stride + (xs[last] ?? 0)] === 0) return false;
    }
    return true;
  }

  /** Digs a room, and the cells of `floor`, to which it adds the room's. */
  private dig({ xs, ys }: Shape, left: number, top: number, floor: number[]): void {
    const { width, cells } = this.sketch;
    for (let index = 0; index < xs.length; index++)
      floor.push((top + (ys[index] ?? 0)) * width + left + (xs[index] ?? 0));
    for (const cell of floor) {
      cells[cell] = FLOOR;
      this.keepClearOf(cell);
    }
    this.dug += floor.length;
    this.addDoorways(floor);
  }

  private keepClearOf(cell: number): void {
    const { free } = this;
    const { width } = this.sketch;
    for (let row = cell - width; row <= cell + width; row += width) free[row - 1] = free[row] = free[row + 1] = 0;
  }

  private addDoorways(floor: readonly number[]): void {
    for (const cell of floor) {
      for (let direction = 0; direction < 4; direction++) {
        const wall = cell + (this.steps[direction] ?? 0);
        if (!this.isDoorway(wall, direction)) continue;
        this.doorways.push(4 * wall + direction);
        this.failures.push(0);
      }
    }
  }
}

/** The index of a random cell among those that someone who walks in a direction would come to first. */
function entranceOf({ width, height, xs, ys }: Shape, direction: number, random: Random): number {
  const along = direction & 1 ? xs : ys;
  const edge = direction === 0 ? height - 1 : direction === 3 ? width - 1 : 0;
  const cells: number[] = [];
  for (let index = 0; index < along.length; index++) if (along[index] === edge) cells.push(index);
  // A door in a corner looks like an accident.
  const margin = cells.length > 2 ? 1 : 0;
  return cells[random.int(margin, cells.length - 1 - margin)] ?? 0;
}
