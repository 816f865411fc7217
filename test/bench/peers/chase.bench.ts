import assert from "node:assert/strict";
import { Path } from "rot-js";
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

/** Each call puts the chasers back and the player somewhere new, so that no search can be reused. */
function inTallow(level: Dungeon, starts: readonly Point[], nextGoal: () => Point): () => number {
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
    const places = [...starts, nextGoal()];
    for (const entity of everyone) lift(world, entity);
    for (const [index, entity] of everyone.entries()) putOnCell(world, entity, here, places[index]);
    obey(world, WAIT);
    return hounds.filter(({ x, y }, index) => x !== starts[index].x || y !== starts[index].y).length;
  };
}

export const rows = [
  race<number>({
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
          const search = searchFor(nextGoal());
          return starts.filter(({ x, y }) => {
            let cells = 0;
            search().compute(x, y, () => cells++);
            return cells > 1;
          }).length;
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
    check: (stepped) => assert.ok(stepped >= 0.9 * CHASERS, `only ${stepped} took a step`),
  }),
];
