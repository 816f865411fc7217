import { firstAddress } from "../../levels/plan-level.ts";
import type { Point } from "../../protocol/command.ts";
import type { LevelAddress, LevelPlan } from "../../protocol/plan.ts";
import { Mistake } from "../../protocol/problem.ts";
import type { Choices } from "../../sim/choices.ts";
import { Given } from "../../sim/content/given.ts";
import { optional, required, t } from "../../sim/content/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { announce } from "../../sim/events.ts";
import { EVENTS } from "../../sim/kinds/events.ts";
import { clockType } from "../../sim/kinds/game.ts";
import { MONSTER } from "../../sim/kinds/monster.ts";
import { spawn } from "../../sim/life/spawn.ts";
import { layLevel } from "../../sim/space/levels.ts";
import { lookAround } from "../../sim/space/senses.ts";
import { addPlayer, startGame } from "../../sim/start.ts";
import type { World } from "../../sim/world.ts";
import { type ApiFunction, apiFunction } from "../binding/declare.ts";
import { spawnable, spawnableType } from "../play/definitions.ts";
import { checkSpawnValues } from "../play/spawning.ts";
import type { Session } from "../session.ts";
import { beginWorld, gameOf } from "../worlds.ts";
import { Scene } from "./scene.ts";

const ADDRESS: LevelAddress = { kind: "recipe", id: "scenario", depth: 1 };
const NO_VALUES = new Given([], new Map());

interface Drawn extends Point {
  readonly character: string;
  /** Its entry in the legend. */
  readonly meaning: Given | undefined;
}

/** The cells of a drawing, without its indentation and its blank first and last lines. */
function readDrawing(
  session: Session,
  drawing: string,
  legend: Given,
): { width: number; height: number; cells: Drawn[] } {
  const lines = drawing.split("\n").filter((line) => line.trim() !== "");
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  const rows = lines.map((line) => Array.from(line.slice(indent).trimEnd()));
  const width = Math.max(0, ...rows.map((row) => row.length));
  const meaningOf = (character: string): Given | undefined => {
    const entry = /\d/.test(character)
      ? (legend.list[Number(character) - 1] ?? legend.named.get(character))
      : legend.named.get(character);
    return entry === undefined ? undefined : (session.bridge.open(entry) ?? new Given([entry], new Map()));
  };
  const cells = rows.flatMap((row, y) =>
    Array.from({ length: width }, (_, x) => {
      const character = (row[x] ?? " ").replace(" ", "#");
      return { x, y, character, meaning: meaningOf(character) };
    }),
  );
  return { width, height: rows.length, cells };
}

function planOf(
  session: Session,
  { game, content }: World,
  drawn: ReturnType<typeof readDrawing>,
  entry: Point,
): LevelPlan {
  const usual = new Map(Object.entries(game.fields.scenario_legend));
  const terrains = drawn.cells.map(({ character, meaning }) => {
    const named = meaning?.named.get("terrain");
    if (named !== undefined) return session.check(t.id("terrain"), named, `the terrain of "${character}"`);
    const terrain = usual.get(character) ?? (meaning !== undefined || character === "@" ? usual.get(".") : undefined);
    if (terrain === undefined)
      throw new Mistake(`"${character}" is not in the legend. The game's own are ${[...usual.keys()].join(" ")}.`);
    return terrain;
  });
  const palette = [...new Set(terrains)];
  const { start } = game.fields;
  const onward = start === undefined ? [] : drawn.cells.filter(({ character }) => character === ">");
  return {
    name: "Scenario",
    width: drawn.width,
    height: drawn.height,
    palette,
    terrain: Uint16Array.from(terrains, (id) => palette.indexOf(id)),
    entry,
    exits: onward.map(({ x, y }) => ({ x, y, role: "onward", to: firstAddress(content, "branch", start ?? "") })),
    things: [],
    locks: [],
    secrets: [],
    difficulty: 1,
    darkness: 0,
    outdoor: false,
  };
}

function stage(session: Session, drawing: string, legend: Given, seed: string, choices?: Choices): Scene {
  const drawn = readDrawing(session, drawing, legend);
  const starts = drawn.cells.filter(({ character }) => character === "@");
  if (starts[0] === undefined) throw new Mistake('the drawing needs an "@" for the player.');
  const world = beginWorld(session, gameOf(session.content), seed, choices);
  const level = layLevel(world, ADDRESS, planOf(session, world, drawn, { x: starts[0].x, y: starts[0].y }));

  const cast = new Map<string, Entity[]>();
  for (const point of [...starts, ...drawn.cells.filter(({ character }) => character !== "@")]) {
    const { character, meaning = NO_VALUES } = point;
    const [what] = meaning.list;
    if (what === undefined && character !== "@") continue;
    const definition =
      character === "@"
        ? world.content.get(MONSTER, world.game.fields.player)
        : spawnable(session, session.check(spawnableType, what, `what "${character}" stands for`));
    const values = checkSpawnValues(session, definition, new Given([], meaning.named).without("terrain"));
    const destination = { level, point };
    const entity =
      character === "@"
        ? addPlayer(world, destination, values)?.entity
        : spawn(world, definition, destination, { asleep: false, ...values });
    if (entity === undefined) throw new Mistake(`there is no room for "${character}".`);
    cast.set(character, [...(cast.get(character) ?? []), entity]);
  }
  world.players.forEach(lookAround);
  announce(world, EVENTS.start, {});
  return new Scene(world, cast);
}

export const TESTING: readonly ApiFunction[] = [
  apiFunction({
    name: "test",
    doc: "Adds a test. It fails on an error of its own, or of any hook that runs in it.",
    example: `test("two and two make four", function() assert(2 + 2 == 4) end)`,
    when: "testing",
    params: { name: required(t.string(), "The rule that it shows."), body: required(t.hook(), "The test.") },
    run: ({ name, body }, { tests }) => void tests?.push({ name, hook: body }),
  }),
  apiFunction({
    name: "new_game",
    doc: "Starts a whole new game, as a player would, with `state` as it was after loading.",
    example: `local scene = new_game({ seed = "1" })`,
    when: "testing",
    params: {
      options: optional(
        t.record(
          {
            seed: optional(t.string(), "The world's seed."),
            choices: optional(t.map(t.string()), "An option for any of the game's `choices`."),
            clock: optional(clockType, "One of the game's `clocks`."),
            seats: optional(t.list(t.choice("person", "computer")), "Who plays."),
          },
          "NewGame",
        ),
        "What differs from the usual.",
      ),
    },
    returns: t.handle<Scene>("Scene"),
    run({ options }, session) {
      const game = gameOf(session.content);
      const world = beginWorld(session, game, options?.seed ?? "scenario", options?.choices);
      const { start, start_depth } = game.fields;
      const first = start === undefined ? undefined : firstAddress(session.content, "branch", start);
      if (!startGame(world, first && { ...first, depth: start_depth ?? first.depth }, options ?? {}))
        throw new Mistake("the game's first level could not be made.");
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
        'For each character an id, or a table of an id, its values and a `terrain`. "@" takes values.',
      ),
      seed: optional(t.string(), "The world's seed."),
      choices: optional(t.map(t.string()), "An option for any of the game's `choices`."),
    },
    returns: t.handle<Scene>("Scene"),
    run: ({ drawing, legend, seed = "scenario", choices }, session) =>
      stage(session, drawing, session.bridge.open(legend) ?? NO_VALUES, seed, choices),
  }),
];
