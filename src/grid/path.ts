import FlatQueue from "flatqueue";
import { type Cells, DX, DY, isWrongWay, ONE_WAY } from "./cells.ts";
import { COSTLY_STEPS, isOuterWall, type WalkRules } from "./ground.ts";

/** Each tie-break has this much room in a priority. */
const TIE_RANGE = 0x2000;

/** Numbers the cells that are equally many steps from a goal, the nearest as the crow flies first. */
function placeOnRing(dx: number, dy: number): number {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  return Math.min(across, down) * 8 + (across < down ? 4 : 0) + (dy < 0 ? 2 : 0) + (dx < 0 ? 1 : 0);
}

/** A* over grids of one size. It keeps its arrays, so a search costs only what it visits. */
export class PathFinder {
  private expanded = 0;
  /** A cell's mark is `search` once it is reached, and one more once it is done with. Lower marks are stale. */
  private search = 0;
  private readonly marks: Uint32Array;
  private readonly costs: Int32Array;
  private readonly parents: Int32Array;
  private readonly open = new FlatQueue<number>();

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.marks = new Uint32Array(width * height);
    this.costs = new Int32Array(width * height);
    this.parents = new Int32Array(width * height);
  }

  /** How many cells the last search visited. */
  get visited(): number {
    return this.expanded;
  }

  /**
   * The cells of a cheapest path, without `from`. `blocked` and `costly` are masks of flags, and neither applies to
   * `to`. Undefined when there is no path, or none is found within `limit` visited cells.
   *
   * Of equally cheap paths it gives the straightest. With `rules`, ties do not depend on `from`, so that the rest of a
   * path is also the path from any of its cells, and a walker who searches at each step keeps to it.
   */
  find(
    cells: Cells,
    from: number,
    to: number,
    blocked: number,
    costly: number,
    limit: number,
    rules?: WalkRules,
  ): number[] | undefined {
    const { width, height, marks, costs, parents, open } = this;
    const { flags } = cells;
    const tolls = rules?.tolls.length ? rules.tolls : undefined;
    const reached = this.begin();
    const done = reached + 1;
    if (from === to) return [];
    const goalX = to % width;
    const goalY = (to / width) | 0;
    const lineX = goalX - (from % width);
    const lineY = goalY - ((from / width) | 0);

    costs[from] = 0;
    open.push(from, 0);
    for (let cell = open.pop(); cell !== undefined && this.expanded < limit; cell = open.pop()) {
      if (marks[cell] === done) continue;
      marks[cell] = done;
      this.expanded++;
      const cellY = (cell / width) | 0;
      const cellX = cell - cellY * width;
      const soFar = costs[cell] ?? 0;
      for (let direction = 0; direction < 8; direction++) {
        const x = cellX + (DX[direction] ?? 0);
        const y = cellY + (DY[direction] ?? 0);
        if (x < 0 || y < 0 || x >= width || y >= height) continue;
        const next = y * width + x;
        const flag = flags[next] ?? 0;
        if ((flag & ONE_WAY) !== 0 && isWrongWay(cells, next, x - cellX, y - cellY)) continue;
        // The estimate is exact beside the goal, so no path through a later cell can be cheaper.
        if (next === to) return this.trace(from, cell, to);
        const mark = marks[next];
        if ((flag & blocked) !== 0 || mark === done) continue;
        if (rules?.passesWalls && isOuterWall(cells, x, y, flag)) continue;
        const cost = soFar + ((flag & costly) === 0 ? 1 : COSTLY_STEPS) + (tolls?.[next] ?? 0);
        if (mark === reached && cost >= (costs[next] ?? 0)) continue;
        marks[next] = reached;
        costs[next] = cost;
        parents[next] = cell;
        // Among equally cheap cells, take the nearest to the goal, then the one that swerves least.
        const left = Math.max(Math.abs(goalX - x), Math.abs(goalY - y));
        const swerve = rules ? placeOnRing(goalX - x, goalY - y) : Math.abs((goalX - x) * lineY - (goalY - y) * lineX);
        open.push(next, ((cost + left) * TIE_RANGE + left) * TIE_RANGE + Math.min(swerve, TIE_RANGE - 1));
      }
    }
    return undefined;
  }

  private begin(): number {
    this.open.clear();
    this.expanded = 0;
    if (this.search >= 0x3fff_fff0) {
      this.marks.fill(0);
      this.search = 0;
    }
    return (this.search += 2);
  }

  private trace(from: number, last: number, to: number): number[] {
    const path = [to];
    for (let cell = last; cell !== from; cell = this.parents[cell] ?? from) path.push(cell);
    return path.toReversed();
  }
}
