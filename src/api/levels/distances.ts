import { DIRECTIONS } from "../../grid/cells.ts";
import { farthest } from "../../grid/carving/distances.ts";
import { contains, type Point, pointAt } from "../../grid/geometry.ts";
import { Several } from "../../lua/values.ts";
import { bars, type OneWay } from "../../protocol/one-way.ts";
import { optional, t } from "../../schema/types.ts";
import { toCell } from "../../sim/kinds/cell.ts";
import { type ApiClass, membersOf } from "../binding/declare.ts";
import { CELL, POINT, pointFromLua } from "./arguments.ts";
import { bill, billTables, COST } from "./operation.ts";

/** What `grid:distances` measured. */
export class Distances {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly steps: Int32Array,
    private readonly ways: ReadonlyMap<number, OneWay>,
  ) {}

  /** Undefined for a cell that was not reached. */
  at({ x, y }: Point): number | undefined {
    const steps = contains(this, x, y) ? this.steps[y * this.width + x] : undefined;
    return steps === -1 ? undefined : steps;
  }

  /** The cells of a shortest walk from the start to `end`, which must have been reached. */
  routeTo(end: Point): Point[] {
    const route = [end];
    for (let here = end, left = this.at(end) ?? 0; left > 0; left--) {
      const around = DIRECTIONS.slice(0, 4).map(({ dx, dy }) => ({ x: here.x + dx, y: here.y + dy }));
      const way = this.ways.get(here.y * this.width + here.x);
      const { x, y } = here;
      here = around.find((cell) => this.at(cell) === left - 1 && !bars(way, x - cell.x, y - cell.y)) ?? here;
      route.push(here);
    }
    return route.toReversed();
  }
}

const { method } = membersOf<Distances>();

export const DISTANCES: ApiClass<Distances> = {
  name: "Distances",
  doc: "The steps from one cell of a grid to every other, from `grid:distances`.",
  type: Distances,
  properties: {},
  methods: {
    at: method({
      doc: "The steps to a cell, or nil if it cannot be reached.",
      example: `local steps = grid:distances(2, 2):at(10, 5)`,
      params: CELL,
      returns: optional(t.integer(), "0 at the start."),
      run: (distances, cell) => distances.at(pointFromLua(cell)),
    }),
    farthest: method({
      doc: "The cell that takes the most steps to reach, or nil if the start is solid.",
      example: `local x, y = grid:distances(2, 2):farthest()`,
      returns: [optional(t.integer(), "Its column."), optional(t.integer(), "Its row.")],
      run(distances, _, session) {
        bill(session, distances.steps.length, COST.paint);
        const cell = farthest(distances.steps);
        if (cell < 0) return undefined;
        const { x, y } = toCell(pointAt(distances, cell));
        return new Several([x, y]);
      },
    }),
    route: method({
      doc: "The cells of a shortest walk from the start to a cell, or nil if it cannot be reached.",
      example: `local road = grid:distances(2, 2):route(10, 5)`,
      params: CELL,
      returns: optional(t.list(POINT), "With both of its ends."),
      run(distances, cell, session) {
        const steps = distances.at(pointFromLua(cell));
        if (steps === undefined) return undefined;
        billTables(session, steps + 1);
        return distances.routeTo(pointFromLua(cell)).map(toCell);
      },
    }),
  },
};
