import type { Point } from "../../protocol/command.ts";
import { rowReader } from "../../protocol/glyphs.ts";
import { addTo } from "../../protocol/grouping.ts";
import { type Anchor, branchAddress, type LevelAddress, type LevelPlan } from "../../protocol/plan.ts";
import { Mistake } from "../../protocol/problem.ts";
import { Given, openPlain, own } from "../../schema/given.ts";
import { optional, t } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { announce } from "../../sim/events.ts";
import { EVENTS } from "../../sim/kinds/events.ts";
import { MONSTER } from "../../sim/kinds/monster.ts";
import { spawn } from "../../sim/life/spawn.ts";
import { layLevel } from "../../sim/space/levels.ts";
import { lookAround } from "../../sim/space/senses.ts";
import { updateTraffic } from "../../sim/space/traffic-update.ts";
import { addPlayer } from "../../sim/start.ts";
import type { World } from "../../sim/world.ts";
import { spawnable, spawnableType } from "../play/definitions.ts";
import { checkSpawnValues } from "../play/spawning.ts";
import type { Session } from "../session.ts";

const ADDRESS: LevelAddress = { kind: "recipe", id: "scenario", depth: 1 };
export const NO_VALUES = new Given([], new Map());

/** A mistake in the legend's entry for one character. */
export class LegendMistake extends Mistake {
  constructor(
    readonly character: string,
    message: string,
  ) {
    super(message);
  }
}

function blaming<Value>(character: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Mistake ? new LegendMistake(character, error.message) : error;
  }
}

interface Drawn extends Point {
  readonly character: string;
  /** Its entry in the legend. */
  readonly meaning: Given | undefined;
}

/** The cells of a drawing, without its indentation and its blank first and last lines. */
function readDrawing(
  session: Session,
  { game }: World,
  drawing: string,
  legend: Given,
): { width: number; height: number; cells: Drawn[] } {
  const lines = drawing.split("\n").filter((line) => line.trim() !== "");
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  const cellsOf = rowReader(["@", ...legend.named.keys(), ...Object.keys(game.fields.scenario_legend)]);
  const rows = lines.map((line) => cellsOf(line.slice(indent).trimEnd()));
  const width = Math.max(0, ...rows.map((row) => row.length));
  const meaningOf = (character: string): Given | undefined => {
    const entry = /\d/.test(character)
      ? (legend.list[Number(character) - 1] ?? legend.named.get(character))
      : legend.named.get(character);
    return entry === undefined
      ? undefined
      : (session.bridge.open(entry) ?? openPlain(entry) ?? new Given([entry], new Map()));
  };
  const cells = rows.flatMap((row, y) =>
    Array.from({ length: width }, (_, x) => {
      const character = (row[x] ?? " ").replace(" ", "#");
      return { x, y, character, meaning: meaningOf(character) };
    }),
  );
  return { width, height: rows.length, cells };
}

const ANCHOR = t.record({ anchor: t.string(), order: optional(t.integer({ min: 0, max: 1_000_000 }), "Its place.") });

function anchorOf(session: Session, { x, y, character, meaning }: Drawn): Anchor[] {
  if (meaning === undefined || !isAnchor(session, meaning)) return [];
  const given = { anchor: meaning.named.get("anchor"), order: meaning.named.get("order") };
  const { anchor, order } = session.check(ANCHOR, given, `the entry of "${character}"`);
  return [{ x, y, name: anchor, order, vault: 0 }];
}

/** A mod may have declared a field of that name for what is drawn. */
function isAnchor(session: Session, { list: [what], named }: Given): boolean {
  if (!named.has("anchor")) return false;
  const kind = what === undefined ? "" : spawnable(session, session.check(spawnableType, what, "what is drawn")).kind;
  return own(session.content.kind(kind)?.fields ?? {}, "anchor") === undefined;
}

function planOf(session: Session, { game }: World, drawn: ReturnType<typeof readDrawing>, entry: Point): LevelPlan {
  const usual = new Map(Object.entries(game.fields.scenario_legend));
  const unknown = new Set<string>();
  const terrains = drawn.cells.map(({ character, meaning }) => {
    const named = meaning?.named.get("terrain");
    if (named !== undefined)
      return blaming(character, () => session.check(t.id("terrain"), named, `the terrain of "${character}"`));
    const terrain = usual.get(character) ?? (meaning !== undefined || character === "@" ? usual.get(".") : undefined);
    if (terrain === undefined) unknown.add(meaning === undefined && character !== "@" ? character : ".");
    return terrain ?? "";
  });
  if (unknown.size > 0) {
    const subject = `${[...unknown].map((character) => `"${character}"`).join(", ")} ${unknown.size > 1 ? "are" : "is"}`;
    const advice =
      usual.size > 0 ? `The game's own are ${[...usual.keys()].join(" ")}.` : "The game has no scenario_legend.";
    throw new Mistake(`${subject} not in the legend. ${advice}`);
  }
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
    exits: onward.map(({ x, y }) => ({ x, y, role: "onward", to: branchAddress(start ?? "") })),
    things: [],
    locks: [],
    secrets: [],
    anchors: drawn.cells.flatMap((cell) => blaming(cell.character, () => anchorOf(session, cell))),
    difficulty: 1,
    darkness: 0,
    outdoor: false,
  };
}

/** Fills an empty world from a drawing, and gives the entities drawn with each character, in reading order. */
export function layDrawing(session: Session, world: World, drawing: string, legend: Given): Map<string, Entity[]> {
  const drawn = readDrawing(session, world, drawing, legend);
  const starts = drawn.cells.filter(({ character }) => character === "@");
  if (starts[0] === undefined) throw new Mistake('the drawing needs an "@" for the player.');
  const level = layLevel(world, ADDRESS, planOf(session, world, drawn, { x: starts[0].x, y: starts[0].y }));

  const entities = new Map<string, Entity[]>();
  for (const point of [...starts, ...drawn.cells.filter(({ character }) => character !== "@")]) {
    const { character, meaning = NO_VALUES } = point;
    const [what] = meaning.list;
    if (what === undefined && character !== "@") continue;
    const definition = blaming(character, () =>
      character === "@"
        ? world.content.get(MONSTER, world.game.fields.player)
        : spawnable(session, session.check(spawnableType, what, `what "${character}" stands for`)),
    );
    const given = new Given([], meaning.named).without(
      "terrain",
      ...(isAnchor(session, meaning) ? ["anchor", "order"] : []),
    );
    const values = blaming(character, () => checkSpawnValues(session, definition, given));
    const destination = { level, point };
    const entity =
      character === "@"
        ? addPlayer(world, destination, values)?.entity
        : spawn(world, definition, destination, { asleep: false, ...values });
    if (entity === undefined) throw new Mistake(`there is no room for "${character}".`);
    addTo(entities, character, entity);
  }
  world.players.forEach(lookAround);
  updateTraffic(world, level);
  announce(world, EVENTS.start, { joined: false });
  return entities;
}
