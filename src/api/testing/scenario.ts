import { branchAddress } from "../../protocol/plan.ts";
import { Mistake } from "../../protocol/problem.ts";
import { optional, required, t } from "../../schema/types.ts";
import { clockType } from "../../sim/kinds/game.ts";
import { startGame } from "../../sim/start.ts";
import { type ApiFunction, apiFunction, optionalRecord } from "../binding/declare.ts";
import { beginWorld, gameOf } from "../worlds.ts";
import { layDrawing, NO_VALUES } from "./drawing.ts";
import { Scene } from "./scene-orders.ts";

const WORLD_OPTIONS = {
  seed: optional(t.string(), "The world's seed."),
  choices: optional(t.map(t.string()), "An option for any of the game's `choices`."),
};

export const TESTING: readonly ApiFunction[] = [
  apiFunction({
    name: "test",
    doc: "Adds a test. It fails on an error of its own, or of any hook that runs in it.",
    example: `test("two and two make four", function() assert(2 + 2 == 4) end)`,
    when: "testing",
    params: { name: required(t.string(), "The rule that it shows."), body: required(t.hook(), "The test.") },
    run({ name, body }, { tests, sandbox }) {
      sandbox.keep(sandbox.callerMod(), "test", body.fn);
      tests?.push({ name, hook: body });
    },
  }),
  apiFunction({
    name: "new_game",
    doc: "Starts a whole new game, as a player would, with `state` as it was after loading.",
    example: `local scene = new_game({ seed = "1" })`,
    when: "testing",
    params: {
      options: optionalRecord("NewGame", "What differs from the usual.", {
        ...WORLD_OPTIONS,
        clock: optional(clockType, "One of the game's `clocks`."),
        seats: optional(t.list(t.choice("person", "computer")), "Who plays."),
      }),
    },
    returns: t.handle<Scene>("Scene"),
    run({ options }, session) {
      const game = gameOf(session.content);
      const world = beginWorld(session, game, options?.seed ?? "scenario", options?.choices);
      const { start, start_depth } = game.fields;
      const first = start === undefined ? undefined : branchAddress(start, start_depth);
      if (!startGame(world, first, options ?? {})) throw new Mistake("the game's first level could not be made.");
      return new Scene(world, new Map());
    },
  }),
  apiFunction({
    name: "scenario",
    doc: "Starts a new world on a drawn level, with `state` as it was after loading. `@` is the player, and monsters are awake.",
    example: `local scene = scenario([[
  #####
  #k@.#
  #####
]], { k = { "base:kobold", hp = 1 } })`,
    when: "testing",
    params: {
      drawing: required(t.string(), "The level, in the characters of the game's `scenario_legend` and of `legend`."),
      legend: optional(
        t.table(),
        'For each character an id, or a table of an id, its values, a `terrain`, and an `anchor` with its `order`. "@" takes values.',
      ),
      options: optional(t.record(WORLD_OPTIONS, "ScenarioOptions"), "What differs from the usual."),
    },
    returns: t.handle<Scene>("Scene"),
    run({ drawing, legend, options }, session) {
      const world = beginWorld(session, gameOf(session.content), options?.seed ?? "scenario", options?.choices);
      return new Scene(world, layDrawing(session, world, drawing, session.bridge.open(legend) ?? NO_VALUES));
    },
  }),
];
