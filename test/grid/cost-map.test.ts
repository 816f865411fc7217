import { expect, test } from "vitest";
import { DANGER, SOLID } from "../../src/grid/cells.ts";
import { CostMap } from "../../src/grid/cost-map.ts";
import { costOf, type Ground } from "../../src/grid/ground.ts";
import { PathFinder } from "../../src/grid/path.ts";
import { Random } from "../../src/grid/random.ts";

const [WIDTH, HEIGHT] = [17, 11];
const CELLS = WIDTH * HEIGHT;

/** Random grounds, each with a goal and its open cells in a random order. */
function* grounds() {
  const random = Random.fromSeed("1", "grounds");
  for (let round = 0; round < 40; round++) {
    const flags = Uint8Array.from({ length: CELLS }, () =>
      random.chance(0.3) ? SOLID : random.chance(0.1) ? DANGER : 0,
    );
    const tolls = Uint8Array.from({ length: CELLS }, () => (random.chance(0.1) ? random.int(1, 50) : 0));
    const passesWalls = round % 5 === 0;
    const blocked = passesWalls ? 0 : SOLID;
    const ground: Ground = { width: WIDTH, height: HEIGHT, flags, tolls, passesWalls, blocked, costly: DANGER };
    const open = random.shuffle([...flags.keys()].filter((cell) => flags[cell] !== SOLID));
    yield { ground, open, goal: random.int(0, CELLS - 1) };
  }
}

const finder = new PathFinder(WIDTH, HEIGHT);
const search = (ground: Ground, from: number, to: number) =>
  finder.find(ground, from, to, ground.blocked, DANGER, CELLS, ground);

test("a flood gives each cell the cost of its cheapest path, in whatever order it is asked", () => {
  const map = new CostMap(WIDTH, HEIGHT);
  for (const { ground, open, goal } of grounds()) {
    map.reset(ground, goal);
    const cheapest = (from: number) =>
      search(ground, from, goal)?.reduce((sum, cell) => sum + (cell === goal ? 1 : costOf(ground, cell)), 0) ??
      Infinity;
    expect(open.map((cell) => map.from(cell))).toEqual(open.map(cheapest));
  }
});

test("with tolls, the rest of a path is the path from its first cell", () => {
  for (const { ground, open, goal } of grounds()) {
    const paths = open.map((cell) => search(ground, cell, goal) ?? []).filter((path) => path.length > 0);
    expect(paths.map(([first]) => search(ground, first, goal))).toEqual(paths.map((path) => path.slice(1)));
  }
});
