import assert from "node:assert/strict";
import { FOV, Map as RotMap, Path, RNG } from "rot-js";
import { drawLayout } from "../../../scripts/layout-gallery.ts";
import { SOLID } from "../../../src/grid/cells.ts";
import { DistanceMap } from "../../../src/grid/distance-map.ts";
import { pointAt } from "../../../src/grid/geometry.ts";
import { PathFinder } from "../../../src/grid/path.ts";
import { fieldOfView } from "../../../src/grid/sight.ts";
import type { Point } from "../../../src/protocol/command.ts";
import { squaredDistance } from "../../../src/sim/space/senses.ts";
import { loadMine } from "../../layouts/drawing.ts";
import { race } from "../harness/race.ts";
import type { Row } from "../harness/row.ts";
import { dungeon, SIZE } from "./dungeon.ts";

const { width, height } = SIZE;

const paths = race<number[]>({
  name: "100 A* paths, 80×50 dungeon",
  peer: "rot.js",
  target: 10,
  prepare() {
    const level = dungeon("rogue");
    const trips = level.open.slice(0, 100).map((from, index) => [from, level.open[100 + index]]);
    const finder = new PathFinder(width, height);
    return {
      Tallow: () => trips.map(([from, to]) => finder.find(level, from, to, SOLID, 0, Infinity)?.length ?? NaN),
      "rot.js": () =>
        trips.map((trip) => {
          const [from, to] = trip.map((cell) => pointAt(level, cell));
          let steps = -1;
          new Path.AStar(to.x, to.y, level.isOpen).compute(from.x, from.y, () => steps++);
          return steps;
        }),
    };
  },
  check: (theirs, ours) => assert.deepEqual(theirs, ours),
});

function views(
  peer: string,
  target: number,
  Caster: typeof FOV.PreciseShadowcasting | typeof FOV.RecursiveShadowcasting,
): Row {
  // A side gives the way to list what it sees, as pairs of a viewer and a cell.
  return race<() => Set<string>>({
    name: `100 fields of view, radius 10, beside ${peer}`,
    peer,
    target,
    prepare() {
      const level = dungeon("cave");
      const viewers = level.open.slice(0, 100).map((cell) => pointAt(level, cell));
      const out = new Int32Array(2 * level.flags.length + 8);
      const caster = new Caster(level.isOpen);
      const side = (look: (viewer: Point) => number) => () => {
        for (const viewer of viewers) look(viewer);
        return () =>
          new Set(
            viewers.flatMap((viewer, index) =>
              [...out.subarray(0, look(viewer))]
                // rot.js sees a square or an octagon, and Tallow a disc.
                .filter((cell) => squaredDistance(viewer, pointAt(level, cell)) <= 100)
                .map((cell) => `${index} ${cell}`),
            ),
          );
      };
      return {
        Tallow: side(({ x, y }) => fieldOfView(level, x, y, 10, out)),
        [peer]: side(({ x, y }) => {
          let count = 0;
          caster.compute(x, y, 10, (across, down) => (out[count++] = down * width + across));
          return count;
        }),
      };
    },
    check(listTheirs, listOurs) {
      const [theirs, ours] = [listTheirs(), listOurs()];
      const shared = [...ours].filter((seen) => theirs.has(seen)).length / new Set([...theirs, ...ours]).size;
      // The algorithms differ on grazed corners.
      assert.ok(shared > 0.9, `the sides agree on only ${Math.round(shared * 100)}% of the cells`);
    },
  });
}

/** A side gives a test of its level's cells. */
export function generation(
  name: string,
  target: number,
  layout: string,
  params: object,
  peer: string,
  dig: (flags: Uint8Array) => void,
): Row {
  return race<(cell: number) => boolean>({
    name,
    peer,
    target,
    prepare() {
      const maker = loadMine(`define.terrain("water", { name = "water", glyph = "~", solid = true })`);
      let seed = 0;
      RNG.setSeed(1);
      return {
        Tallow() {
          const sketch = drawLayout(maker, { layout, params, ...SIZE, seed: String(seed++) });
          return (cell) => sketch.isOpen(cell);
        },
        [peer]() {
          const walls = new Uint8Array(width * height);
          dig(walls);
          return (cell) => walls[cell] === 0;
        },
      };
    },
    check(isOpen) {
      const flags = Uint8Array.from({ length: width * height }, (_, cell) => (isOpen(cell) ? 0 : SOLID));
      const open = [...flags.keys()].filter(isOpen);
      const distances = new DistanceMap(width, height);
      distances.reset({ ...SIZE, flags }, open.slice(0, 1), SOLID);
      assert.ok(open.length > 0.15 * flags.length, `only ${open.length} cells are open`);
      assert.ok(
        open.every((cell) => distances.at(cell) >= 0),
        "the level is in pieces",
      );
    },
  });
}

export const rows = [
  paths,
  views("rot.js precise", 5, FOV.PreciseShadowcasting),
  views("rot.js recursive", 1, FOV.RecursiveShadowcasting),
  generation(
    "Accretion with lakes, 80×50, through Lua",
    2,
    "layouts:accretion",
    { lake: "mine:water" },
    "rot.js Digger",
    (walls) => {
      new RotMap.Digger(width, height).create((x, y, wall) => (walls[y * width + x] = wall));
    },
  ),
  generation("Connected cave, 80×50, through Lua", 5, "layouts:cave", { cave_type: 2 }, "rot.js Cellular", (walls) => {
    const cave = new RotMap.Cellular(width, height).randomize(0.5);
    for (let pass = 0; pass < 4; pass++) cave.create();
    cave.connect((x, y, wall) => (walls[y * width + x] = wall), 0);
  }),
  generation("Rooms and corridors, 80×50, through Lua", 3, "layouts:rogue", {}, "rot.js Digger", (walls) => {
    new RotMap.Digger(width, height).create((x, y, wall) => (walls[y * width + x] = wall));
  }),
];
