import { COMPASS } from "../../protocol/one-way.ts";
import { Mistake } from "../../protocol/problem.ts";
import { optional, required, t } from "../../schema/types.ts";
import { cellType, toCell } from "../../sim/kinds/cell.ts";
import { definitionType } from "../../sim/kinds/handles.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import type { Level } from "../../sim/level.ts";
import { hide, reveal } from "../../sim/space/secrets.ts";
import { distance } from "../../sim/space/senses.ts";
import { type ApiMethod, membersOf } from "../binding/declare.ts";
import { cellAt, cellInside, place, pointOn } from "./places.ts";

const { method } = membersOf<Level>();
const ONE_WAY_BYTES = 80;
const cell = place("The cell, or an entity on it.");

export const SECRETS_AND_LOCKS: Readonly<Record<string, ApiMethod<Level>>> = {
  secret_at: method({
    doc: "The terrain that a cell hides, such as a door or a trap.",
    example: `if level:secret_at(cell) then level:reveal(cell) end`,
    params: { cell },
    returns: optional(definitionType, "Nothing if it hides none."),
    run: (level, args, { content }) => content.find(TERRAIN, level.secrets.get(cellAt(level, args.cell) ?? -1) ?? ""),
  }),
  secrets_near: method({
    doc: "The cells within some steps of a place that hide a terrain.",
    example: `for _, cell in ipairs(level:secrets_near(player, 2)) do level:reveal(cell) end`,
    params: { centre: place("The middle one."), within: required(t.integer({ min: 0 }), "How many steps.") },
    returns: t.list(cellType),
    run(level, { centre, within }, { sandbox }) {
      sandbox.charge(level.secrets.size * 2);
      const middle = pointOn(level, centre);
      const points = [...level.secrets.keys()].sort((a, b) => a - b).map((index) => level.pointOf(index));
      return points.filter((point) => distance(point, middle) <= within).map(toCell);
    },
  }),
  reveal: method({
    doc: "Turns a cell into the terrain that it hides. A lock stays.",
    example: `level:reveal(cell)`,
    when: "changing",
    params: { cell },
    returns: required(t.boolean(), "False if it hid none."),
    run: (level, args) => reveal(level, cellInside(level, args.cell)),
  }),
  hide: method({
    doc: "Hides a door behind a wall, or a trap under the floor, until `reveal` or a player's step onto the trap. A lock stays.",
    example: `level:hide({ x = 4, y = 7 }, "base:door")`,
    when: "changing",
    params: {
      cell,
      terrain: optional(t.id("terrain"), "What to hide there; by default what the cell is now. An open door closes."),
      disguise: optional(t.id("terrain"), "What it looks like; by default the plain wall or floor around it."),
    },
    returns: required(
      t.boolean(),
      "False on an exit, if something is in the doorway, or if no plain wall or floor is near.",
    ),
    run(level, args, { world, sandbox }) {
      sandbox.charge(100 + level.exits.length * 10);
      return hide(world, level, cellInside(level, args.cell), args.terrain, args.disguise);
    },
  }),
  lock_at: method({
    doc: "The name of the lock on a door.",
    example: `if level:lock_at(cell) == "jail" then message("The mayor has the key.") end`,
    params: { cell },
    returns: optional(t.string(), "Nothing if it is not locked."),
    run: (level, args) => level.locks.get(cellAt(level, args.cell) ?? -1),
  }),
  set_lock: method({
    doc: "Locks or unlocks a closed door. Whoever holds an item whose `unlocks` is the lock's name can open it.",
    example: `level:set_lock(cell, "jail")`,
    when: "changing",
    params: { cell, lock: optional(t.string(), "The lock's name; nothing unlocks.") },
    run(level, args, { sandbox }) {
      sandbox.charge(0, args.lock?.length);
      const index = cellInside(level, args.cell);
      const isDoor = level.paletteEntryAt(index)?.terrain?.fields.opens_to !== undefined;
      if (args.lock !== undefined && !isDoor) throw new Mistake("only a closed door can be locked.");
      level.setLock(index, args.lock);
    },
  }),
  one_way_at: method({
    doc: "The direction of a one-way cell, or of a door that opens from one side. Nobody steps onto it against that.",
    example: `if level:one_way_at(cell) == "east" then message("A draught blows east.") end`,
    params: { cell },
    returns: optional(t.choice(...COMPASS), "Nothing for any other cell."),
    run: (level, args) => level.oneWays.get(cellAt(level, args.cell) ?? -1)?.towards,
  }),
  set_one_way: method({
    doc: "Makes a cell one-way, or an ordinary one again. Nothing checks that a way back is left.",
    example: `level:set_one_way(cell, "east")`,
    when: "changing",
    params: { cell, towards: optional(t.choice(...COMPASS), "Where it leads; nothing for both ways.") },
    run(level, { cell: at, towards }, { sandbox }) {
      sandbox.charge(0, ONE_WAY_BYTES);
      level.setOneWay(cellInside(level, at), towards && { towards, isShortcut: false });
    },
  }),
};
