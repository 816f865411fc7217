import assert from "node:assert/strict";
import { Path } from "rot-js";
import { SOLID } from "../../../src/grid/cells.ts";
import { DistanceMap } from "../../../src/grid/distance-map.ts";
import { pointAt } from "../../../src/grid/geometry.ts";
import type { Point } from "../../../src/protocol/command.ts";
import { openNew } from "../../../src/runtime/open.ts";
import { WAIT } from "../../../src/sim/actions/action.ts";
import { obey } from "../../../src/sim/actions/commands.ts";
import { lift, putOnCell } from "../../../src/sim/space/placement.ts";
import { mod, tiny } from "../../support/mods.ts";
import { race } from "../harness/race.ts";
import { type Dungeon, dungeon } from "./dungeon.ts";

const CHASERS = 100;

interface Chase {
  readonly level: Dungeon;
  readonly goal: Point;
  readonly starts: readonly Point[];
  /** Where each chaser is after its step. */
  readonly ends: readonly Point[];
}

function nearer({ level, goal, starts, ends }: Chase): number {
  const cellOf = ({ x, y }: Point) => y * level.width + x;
  const steps = new DistanceMap(level.width, level.height);
  steps.reset(level, [cellOf(goal)], SOLID);
  return ends.filter((end, index) => steps.at(cellOf(end)) === steps.at(cellOf(starts[index])) - 1).length;
}

/** Each call puts the chasers back and the player somewhere new, so that no search can be reused. */
function inTallow(level: Dungeon, starts: readonly Point[], nextGoal: () => Point): () => Chase {
  const rows = Array.from({ length: level.height }, (_, y) =>
    Array.from({ length: level.width }, (_cell, x) => (level.isOpen(x, y) ? "." : "#")).join(""),
  );
  const field = mod("chase", {
    "init.lua": `
      define.behaviour("chase", { think = function() return act.move_towards(world.player) end })
      define.monster("hound", { name = "Hound", glyph = "d", behaviours = { "chase" } })
      on("start", function()
        local level = world.player.location
        for _ = 1, ${CHASERS} do level:spawn("hound", level:random_cell(), { asleep = false }) end
      end)`,
    "levels/field.recipe": "fixed_map field",
    "vaults/field.vault": ["map", ...rows].join("\n"),
  });
  const { run, report } = openNew(tiny(field), { seed: "bench", at: { kind: "recipe", id: "chase:field" } }, false);
  const here = run?.world.players[0].entity.level;
  assert.ok(run && here, JSON.stringify(report.problems));
  const { world } = run;
  const hounds = [...world.entities.values()].filter(({ source }) => source.id === "chase:hound");
  const everyone = [...hounds, world.players[0].entity];
  obey(world, WAIT);
  return () => {
    const goal = nextGoal();
    const places = [...starts, goal];
    for (const entity of everyone) lift(world, entity);
    for (const [index, entity] of everyone.entries()) putOnCell(world, entity, here, places[index]);
    obey(world, WAIT);
    return { level, goal, starts, ends: hounds.map(({ x, y }) => ({ x, y })) };
  };
}

export const rows = [
  race<Chase>({
    name: "100 monsters chasing, minds in Lua",
    peer: "rot.js A* each",
    target: 20,
    prepare() {
      const level = dungeon("rogue");
      const points = level.open.map((cell) => pointAt(level, cell));
      const starts = points.slice(0, CHASERS);
      const goals = (): (() => Point) => {
        let turn = 0;
        return () => points[CHASERS + (turn++ % 4)];
      };
      const inRot = (searchFor: (goal: Point) => () => InstanceType<typeof Path.AStar | typeof Path.Dijkstra>) => {
        const nextGoal = goals();
        return () => {
          const goal = nextGoal();
          const search = searchFor(goal);
          const ends = starts.map((start) => {
            let [cells, end] = [0, start];
            search().compute(start.x, start.y, (x, y) => ++cells === 2 && (end = { x, y }));
            return end;
          });
          return { level, goal, starts, ends };
        };
      };
      return {
        Tallow: inTallow(level, starts, goals()),
        "rot.js A* each": inRot(
          ({ x, y }) =>
            () =>
              new Path.AStar(x, y, level.isOpen),
        ),
        "rot.js shared Dijkstra": inRot(({ x, y }) => {
          const shared = new Path.Dijkstra(x, y, level.isOpen, {});
          return () => shared;
        }),
      };
    },
    // Only ours has monsters that stand in each other's way.
    check(chase) {
      assert.ok(nearer(chase) >= 0.9 * CHASERS, `only ${nearer(chase)} came a step nearer`);
    },
  }),
];
