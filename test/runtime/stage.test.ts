import { expect, test } from "vitest";
import type { Stage } from "../../src/protocol/stage.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { base, Game, lines } from "../support/mods.ts";

const ROWS = ["#######", "#@..k%#", "#######"];
const LEGEND = {
  k: { id: "base:kobold", values: { hp: 2 } },
  "%": { id: "base:corpse", values: { was: "base:goblin" } },
};

test("a game starts on a stage, with its things, their health and its setup", () => {
  const game = new Game(base(), { seed: "1", stage: { rows: ROWS, legend: LEGEND, setup: "player.hp = 3" } });
  const seen = game.frame.map?.entities.map(({ name, x, health }) => [name, x, health?.hp]);
  expect(seen).toEqual([
    ["Goblin corpse", 5, undefined],
    [expect.any(String), 1, 3],
    ["Kobold", 4, 2],
  ]);
  expect(game.problems).toEqual([]);
});

test("a mistake in a stage's legend is on the line of its entry", () => {
  const written = { origin: { mod: "m", file: "stages/a.json", line: 2 }, lines: { k: 9 } };
  const stage: Stage = { rows: ROWS, legend: { ...LEGEND, k: { id: "base:kobolt" } }, written };
  const { report, frame } = createSimulation().start(base(), { seed: "1", stage });
  expect(frame).toBeUndefined();
  expect(lines(report.problems)).toEqual([expect.stringMatching(/^m\/stages\/a.json:9: .*base:kobold/)]);
});
