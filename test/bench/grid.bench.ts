import { Path } from "rot-js";
import { drawLayout, loadLayouts, type Order } from "../../scripts/layout-gallery.ts";
import { type Cells, OPAQUE, SOLID } from "../../src/grid/cells.ts";
import { DistanceMap } from "../../src/grid/distance-map.ts";
import { pointAt } from "../../src/grid/geometry.ts";
import { PathFinder } from "../../src/grid/path.ts";
import { Random } from "../../src/grid/random.ts";
import { fieldOfView } from "../../src/grid/sight.ts";
import { type Row, timed } from "./harness/row.ts";

const LAYOUTS: [string, object][] = [
  ["rogue", {}],
  ["spiral", { layoutoptions1: 7 }],
  ...[0, 1, 2, 3].map((maze_type): [string, object] => ["maze", { maze_type }]),
  ...[0, 1, 2, 3].map((cave_type): [string, object] => ["cave", { cave_type }]),
  ["snake", {}],
  ["onion", {}],
  ["squarespiral", {}],
];

function layoutRows(width: number, height: number, target: number): Row[] {
  return LAYOUTS.map(([name, params]) =>
    timed({
      name: [`Layout ${width}×${height}:`, name, ...Object.values(params)].join(" "),
      target,
      prepare() {
        const maker = loadLayouts();
        const order: Omit<Order, "seed"> = { layout: `layouts:${name}`, params, width, height };
        let seed = 0;
        return () => drawLayout(maker, { ...order, seed: String(seed++) });
      },
    }),
  );
}

/** An 80×50 cave of chambers, and 100 pairs of its open cells. */
function cave(): { cells: Cells; trips: [number, number][] } {
  const size = { width: 80, height: 50 };
  const sketch = drawLayout(loadLayouts(), {
    layout: "layouts:cave",
    params: { cave_type: 2 },
    ...size,
    seed: "bench",
  });
  const flags = sketch.cells.map((_, cell) => (sketch.isOpen(cell) ? 0 : SOLID | OPAQUE));
  const open = Random.fromSeed("bench", "trips").shuffle([...flags.keys()].filter((cell) => flags[cell] === 0));
  return { cells: { ...size, flags }, trips: open.slice(0, 100).map((from, index) => [from, open[100 + index]]) };
}

function ourPaths({ cells, trips }: ReturnType<typeof cave>): () => unknown {
  const finder = new PathFinder(cells.width, cells.height);
  return () => trips.map(([from, to]) => finder.find(cells, from, to, SOLID, 0, Infinity));
}

function rotPaths({ cells, trips }: ReturnType<typeof cave>): () => unknown {
  const passable = (x: number, y: number) => cells.flags[y * cells.width + x] === 0;
  return () =>
    trips.map((trip) => {
      const [from, to] = trip.map((cell) => pointAt(cells, cell));
      const path: number[] = [];
      new Path.AStar(to.x, to.y, passable).compute(from.x, from.y, (x, y) => path.push(y * cells.width + x));
      return path;
    });
}

function timeOf(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

export const rows: readonly Row[] = [
  ...layoutRows(80, 50, 3),
  ...layoutRows(500, 500, 500),
  timed({
    name: "100 fields of view of radius 12",
    target: 1,
    prepare() {
      const { cells, trips } = cave();
      const out = new Int32Array(2 * cells.flags.length + 8);
      const viewers = trips.map(([from]) => pointAt(cells, from));
      return () => viewers.map(({ x, y }) => fieldOfView(cells, x, y, 12, out));
    },
  }),
  timed({
    name: "100 distance maps across an 80×50 cave",
    target: 15,
    prepare() {
      const { cells, trips } = cave();
      const map = new DistanceMap(cells.width, cells.height);
      return () =>
        trips.map(([from, to]) => {
          map.reset(cells, [to], SOLID);
          return map.at(from);
        });
    },
  }),
  timed({ name: "100 A* paths across an 80×50 cave", target: 10, prepare: () => ourPaths(cave()) }),
  {
    name: "A* time, as a share of rot.js's",
    unit: "%",
    target: 10,
    sample() {
      const level = cave();
      const [ours, theirs] = [ourPaths(level), rotPaths(level)];
      // The first rounds warm both up.
      return Promise.resolve(Array.from({ length: 20 }, () => (100 * timeOf(ours)) / timeOf(theirs)).slice(5));
    },
  },
];
