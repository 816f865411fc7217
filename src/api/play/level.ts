import { DANGER, DOOR, OCCUPIED, SOLID } from "../../grid/cells.ts";
import { lineCells } from "../../grid/line.ts";
import { HOST_STEP } from "../../lua/limits.ts";
import { Several } from "../../lua/values.ts";
import type { Point } from "../../protocol/command.ts";
import { branchAddress, branchOf, type LevelAddress, levelKey } from "../../protocol/plan.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { byId } from "../../sim/entity.ts";
import { cellType, toCell } from "../../sim/kinds/cell.ts";
import { depthType } from "../../sim/kinds/game.ts";
import { definitionType, entityType, levelType } from "../../sim/kinds/handles.ts";
import { Level } from "../../sim/level.ts";
import { anchorsNamed, roundFrom } from "../../sim/space/anchors.ts";
import { unburyKeys } from "../../sim/space/keys.ts";
import { makeLevel, wayIn } from "../../sim/space/levels.ts";
import { entitiesAt } from "../../sim/space/placement.ts";
import { stepsFrom } from "../../sim/space/searches.ts";
import { distance, squaredDistance } from "../../sim/space/senses.ts";
import { type ApiClass, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { spawnableType } from "./definitions.ts";
import { filtered, filterType } from "./filters.ts";
import { OVERLAYS } from "./level-overlays.ts";
import { SECRETS_AND_LOCKS } from "./level-secrets.ts";
import { dataOf } from "./mod-data.ts";
import { LEVEL_NOISE } from "./noise.ts";
import { cellAt, cellInside, place, placeType, pointOn } from "./places.ts";
import { LEVEL_SOUNDS } from "./sounds.ts";
import { SPAWN_VALUES, spawnFor } from "./spawning.ts";

const { method, readOnly } = membersOf<Level>();
const cell = place("The cell, or an entity on it.");
const BARRED = SOLID | DOOR | OCCUPIED;

const WALK = t.record(
  {
    from: place("Where the walk starts. It goes through doors, unless they are locked."),
    min_steps: defaulted(t.integer({ min: 0 }), 0, "The shortest walk."),
    max_steps: optional(t.integer({ min: 0 }), "The longest walk."),
  },
  "Walk",
);

const exitType = t.record(
  {
    cell: required(cellType, "Where it is."),
    role: required(t.choice("back", "onward", "side"), "Towards the start, further on, or into another branch."),
    branch: optional(t.id("branch"), "Where it leads; nil within a recipe's own chain."),
    depth: required(t.integer(), "The level of that branch."),
  },
  "Exit",
);

export const LEVEL: ApiClass<Level> = {
  name: "Level",
  doc: "One level of the world. Its top left cell is 1, 1.",
  type: Level,
  properties: {
    name: readOnly(required(t.string(), "What the player calls it."), ({ facts }) => facts.name),
    branch: readOnly(
      optional(t.string(), "The id of its branch; nil for a recipe's own level, or a scenario."),
      ({ facts }) => branchOf(facts.address),
    ),
    depth: readOnly(required(t.integer(), "Its number in its branch."), ({ facts }) => facts.address.depth),
    difficulty: readOnly(
      required(t.integer(), "The level of monster that belongs here."),
      ({ facts }) => facts.difficulty,
    ),
    width: readOnly(required(t.integer(), "In cells."), ({ width }) => width),
    height: readOnly(required(t.integer(), "In cells."), ({ height }) => height),
    data: readOnly(required(t.table(), "A saved table on this level, for the calling mod alone."), dataOf),
  },
  methods: {
    spawn: method({
      doc: "Makes an entity on a cell, or on the nearest that is free.",
      example: `corpse.location:spawn("base:skeleton", corpse, { asleep = false })`,
      when: "changing",
      params: { what: required(spawnableType, "A definition, or its id."), cell, values: SPAWN_VALUES },
      returns: optional(entityType, "Nothing if there was no room."),
      run: (level, args, session) =>
        spawnFor(session, args.what, { level, point: pointOn(level, args.cell) }, args.values),
    }),
    entities: method({
      doc: "The entities on it, oldest first.",
      example: `print(#level:entities({ kind = "monster" }))`,
      params: { filter: filterType },
      returns: t.list(entityType),
      run: (level, { filter }, session) => filtered(session, level.entities(), filter).sort(byId),
    }),
    entities_at: method({
      doc: "The monster on a cell, then what lies there, newest first.",
      example: `local victim = level:entities_at({ x = 4, y = 7 }, { kind = "monster" })[1]`,
      params: { cell, filter: filterType },
      returns: t.list(entityType),
      run(level, args, session) {
        const index = cellAt(level, args.cell);
        return filtered(session, index === undefined ? [] : entitiesAt(level, index), args.filter);
      },
    }),
    terrain_at: method({
      doc: "The terrain of a cell.",
      example: `local terrain = level:terrain_at(self)`,
      params: { cell },
      returns: optional(definitionType, "Nothing outside the level."),
      run: (level, args) => level.paletteEntryAt(cellAt(level, args.cell) ?? -1)?.terrain,
    }),
    set_terrain: method({
      doc: "Changes a cell, which loses its lock and its secret.",
      example: `level:set_terrain({ x = 4, y = 7 }, "base:floor")`,
      when: "changing",
      params: { cell, terrain: required(t.id("terrain"), "What it becomes.") },
      run(level, args, { world }) {
        const index = cellInside(level, args.cell);
        level.setTerrain(index, args.terrain);
        unburyKeys(world, level, index);
      },
    }),
    is_free: method({
      doc: "Whether a monster could step onto a cell: it is no wall or closed door, and none stands there.",
      example: `if level:is_free(cell) then self:move_to(cell) end`,
      params: { cell },
      returns: t.boolean(),
      run: (level, args) => !level.has(cellAt(level, args.cell) ?? -1, BARRED),
    }),
    is_dangerous: method({
      doc: "Whether a cell's terrain, a mark or a layer on it is `dangerous`.",
      example: `if level:is_dangerous(self) then return act.wander() end`,
      params: { cell },
      returns: t.boolean(),
      run(level, args, { sandbox }) {
        const index = cellAt(level, args.cell) ?? -1;
        sandbox.charge(20 + level.marks.at(index).size);
        level.settleDanger();
        return level.has(index, DANGER);
      },
    }),
    cells_near: method({
      doc: "The cells within some steps of a place, walls too, nearest first.",
      example: `for _, cell in ipairs(level:cells_near(enemy, 1)) do level:mark(cell, "doom", { turns = 2 }) end`,
      params: { centre: place("The middle one."), within: required(t.integer({ min: 0, max: 50 }), "How many steps.") },
      returns: t.list(cellType),
      run(level, { centre, within }, { sandbox }) {
        const { x, y } = pointOn(level, centre);
        const side = 2 * within + 1;
        sandbox.charge(side * side * 10);
        const square = Array.from({ length: side * side }, (_, at) => ({
          x: x - within + (at % side),
          y: y - within + Math.floor(at / side),
        }));
        const nearness = (point: Point): number => distance(point, { x, y }) * 1e4 + squaredDistance(point, { x, y });
        return square
          .filter((point) => level.contains(point))
          .sort((a, b) => nearness(a) - nearness(b))
          .map(toCell);
      },
    }),
    line: method({
      doc: "The cells that a missile crosses, without the first, up to the last or to what is solid.",
      example: `local flight = level:line(self, enemy)`,
      params: { from: place("Where it starts."), to: place("Where it is aimed.") },
      returns: t.list(cellType),
      run(level, args, { sandbox }) {
        const [from, to] = [pointOn(level, args.from), pointOn(level, args.to)];
        sandbox.charge(distance(from, to) * 10);
        const cells = lineCells(from.x, from.y, to.x, to.y).slice(1);
        const end = cells.findIndex((point) => !level.contains(point) || level.has(level.cellOf(point), SOLID | DOOR));
        return cells.slice(0, end < 0 ? undefined : end).map(toCell);
      },
    }),
    random_cell: method({
      doc: "A free cell, at random.",
      example: `local cell = level:random_cell({ from = self, max_steps = 6 })`,
      params: { walk: optional(WALK, "Only a safe cell that can be walked to.") },
      returns: optional(cellType, "Nothing if none is free."),
      run(level, { walk }, session) {
        const random = session.random(session.sandbox.callerMod());
        if (walk !== undefined) {
          level.settleDanger();
          const steps = stepsFrom(level, cellInside(level, walk.from));
          const cells = steps
            .within(Number(walk.max_steps ?? Infinity))
            .filter((at) => !level.has(at, BARRED | DANGER) && steps.at(at) >= walk.min_steps);
          session.sandbox.charge(steps.visited >> 2);
          const picked = cells.length === 0 ? undefined : cells[random.int(0, cells.length - 1)];
          return picked === undefined ? undefined : toCell(level.pointOf(picked));
        }
        const area = level.flags.length;
        for (let tries = 0, at = 0; tries < 50 + area; tries++) {
          // Fifty guesses, then a walk from the last, for a level that is nearly all wall.
          at = tries < 50 ? random.int(0, area - 1) : (at + 1) % area;
          if (!level.has(at, BARRED)) return toCell(level.pointOf(at));
          if (tries === 50) session.sandbox.charge(area >> 2);
        }
        return undefined;
      },
    }),
    exits: method({
      doc: "Its ways to other levels.",
      example: `for _, exit in ipairs(level:exits()) do print(exit.role, exit.cell.x, exit.cell.y) end`,
      returns: t.list(exitType),
      run: (level) =>
        level.exits.map((exit) => ({
          cell: toCell(exit),
          role: exit.role,
          branch: branchOf(exit.to),
          depth: exit.to.depth,
        })),
    }),
    add_exit: method({
      doc: "Makes a cell a one-way side exit, in place of any exit there. Give it a look with `set_terrain`.",
      example: `level:add_exit({ x = 4, y = 7 }, "base:fortress", 2)`,
      when: "changing",
      params: {
        cell: place("The cell, or an entity on it."),
        branch: required(t.id("branch"), "Where it leads."),
        depth: optional(depthType, "Which of its levels; by default the first."),
      },
      run(level, { cell, branch, depth }) {
        const { x, y } = level.pointOf(cellInside(level, cell));
        const others = level.exits.filter((exit) => exit.x !== x || exit.y !== y);
        level.exits = [...others, { x, y, role: "side", to: branchAddress(branch, depth) }];
      },
    }),
    beyond: method({
      doc: "Where the exit on a cell leads. It makes that level if need be, but not from a panel or a prompt.",
      example: `local below, landing = level:beyond(exit.cell)`,
      params: { cell },
      returns: [
        optional(levelType, "Nothing if there is no exit or no level."),
        optional(cellType, "Where one arrives."),
      ],
      run(level, args, session) {
        const { world, activity } = session;
        const index = cellAt(level, args.cell);
        const to = level.exits.find((exit) => level.cellOf(exit) === index)?.to;
        const other =
          to && (world.levels.get(levelKey(to)) ?? (activity === "playing" ? makeForHook(session, to) : undefined));
        return new Several(other ? [other, toCell(wayIn(other, level.key))] : []);
      },
    }),
    anchors: method({
      doc: "The cells that a vault or a layout has named with `anchor`: vault by vault, and the numbered ones in order.",
      example: `for _, cell in ipairs(level:anchors("patrol", self)) do print(cell.x, cell.y) end`,
      params: {
        name: required(t.string(), "The name."),
        from: optional(
          placeType,
          "Gives only a round of those in the vault of the nearest one, from there: by their numbers, or else each time to the next nearest.",
        ),
      },
      returns: t.list(cellType),
      run(level, { name, from }, { sandbox }) {
        const anchors = anchorsNamed(level.anchors, name);
        sandbox.charge(level.anchors.length + anchors.length * (from === undefined ? 10 : 10 + anchors.length));
        return (from === undefined ? anchors : roundFrom(anchors, pointOn(level, from))).map(toCell);
      },
    }),
    ...SECRETS_AND_LOCKS,
    ...LEVEL_NOISE,
    ...OVERLAYS,
    ...LEVEL_SOUNDS,
  },
  describe: ({ facts }) => `level "${facts.name}"`,
};

/** The layouts are billed to the mod's turn at once. A level that fails costs the hook too, so that no loop retries it for long. */
function makeForHook({ world, scripts, sandbox }: Session, address: LevelAddress): Level | undefined {
  const [pay, before] = [scripts.payer(), sandbox.spent];
  if (!pay(0)) return undefined;
  const level = makeLevel(world, address);
  const steps = (sandbox.spent - before) / HOST_STEP;
  if (level === undefined) sandbox.charge(steps);
  else pay(steps);
  return level;
}
