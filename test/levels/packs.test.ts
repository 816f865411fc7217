import { expect, test } from "vitest";
import type { ModSource } from "../../src/protocol/mods.ts";
import { loadSession } from "../../src/runtime/load.ts";
import { startRun } from "../../src/runtime/run.ts";
import { gameOf } from "../../src/api/worlds.ts";
import { levelKey } from "../../src/protocol/plan.ts";
import { sendTo } from "../../src/sim/space/levels.ts";
import { BUNDLED, mod, seeds, world } from "./world.ts";

const DEN = "layoutstyle cave\nxsize 40\nysize 24\ndungeon_depth 2\nmonsterstyle wolves\n";
const WOLVES = mod("den", {
  "levels/den.recipe": DEN,
  "levels/few.recipe": `${DEN}goal monsters 24-25`,
  "levels/never.recipe": `${DEN}goal route_length 900-`,
  "init.lua": `define.monster("wolf", { name = "wolf", glyph = "w", flags = { "GOT_FRIENDS" } })
    define.monster_style("wolves", { choices = { "wolf" } })
    state.seen = 0
    on("spawn", function(event)
      state.seen = state.seen + 1
      if event.entity.planned and math.random() < 0.5 then event.entity.name = "grey wolf" end
    end)
    define.layout("told", { generate = function(grid) assert(state.seen == 0) grid:fill("floor") end })`,
});
const { lab, report } = world(WOLVES);

/** The monsters that a player finds on arriving at a level, after some play if it is not the first. */
function found(mods: ModSource[], id: string, seed: string, depth: number) {
  const { session } = loadSession({ mods: [...BUNDLED, ...mods] });
  const { world: game } = startRun(session, gameOf(session.content), { seed, at: { kind: "recipe", id } })!;
  const address = { kind: "recipe", id, depth } as const;
  for (const stream of game.streams.byName.values()) stream.bits();
  if (depth > 1) sendTo(game, game.players[0].entity, address);
  game.consequences.drain();
  const monsters = game.levels
    .get(levelKey(address))!
    .entities()
    .filter((it) => it.kind === "monster" && !it.player);
  return {
    monsters: monsters.map(({ fields, x, y }) => `${fields.name} ${x},${y}`).sort(),
    problems: session.output.take().problems,
  };
}

function shown(id: string, seed: string, depth: number) {
  const { map } = lab.generate({ source: { type: "recipe", id }, seed, depth });
  const monsters = map!.things.filter(({ kind }) => kind === "monster");
  expect(map!.measures.monsters).toBe(monsters.length);
  expect(monsters.length).toBeGreaterThan(2 * map!.planned.filter(({ kind }) => kind === "monster").length);
  return monsters;
}

const listed = (monsters: ReturnType<typeof shown>) => monsters.map(({ name, x, y }) => `${name} ${x},${y}`).sort();

test.each([1, 2])("Maps shows the monsters that a game has on level %d, packs included", (depth) => {
  expect(report.problems).toEqual([]);
  for (const seed of seeds(3)) {
    const monsters = shown("den:den", seed, depth);
    expect(listed(monsters)).toEqual(found([WOLVES], "den:den", seed, depth).monsters);
  }
});

test("a goal counts the packs, in a game as in Maps", () => {
  for (const seed of seeds(3)) {
    const { monsters, problems } = found([WOLVES], "den:few", seed, 2);
    expect(problems).toEqual([]);
    expect([24, 25]).toContain(monsters.length);
    expect(listed(shown("den:few", seed, 2))).toEqual(monsters);
  }
});

test("a game goes on with the nearest level where none meets the goals, and says so", () => {
  const { monsters, problems } = found([WOLVES], "den:never", "1", 1);
  expect(monsters.length).toBeGreaterThan(0);
  expect(problems).toMatchObject([{ file: "levels/never.recipe", line: 6, severity: "error" }]);
});

test("counting leaves the mods as they were loaded", () => {
  const { rows } = lab.survey({ source: { type: "text", text: "layoutstyle told" }, seeds: seeds(3) });
  expect(rows.filter((row) => "failure" in row)).toEqual([]);
});
