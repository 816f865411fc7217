import { optional, required, t, type ValuesOf } from "../../schema/types.ts";
import { cellType, toCell } from "../../sim/kinds/cell.ts";
import { entityType } from "../../sim/kinds/handles.ts";
import type { Level } from "../../sim/level.ts";
import type { Mark } from "../../sim/marks.ts";
import { addMark, setAmount } from "../../sim/space/overlays.ts";
import { type ApiMethod, membersOf, optionalRecord } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { cellAt, cellInside, place, placeType } from "./places.ts";

const { method } = membersOf<Level>();
const cell = place("The cell, or an entity on it.");
const mark = required(t.id("mark"), "The mark.");
const layer = required(t.id("layer"), "The layer.");

const MARKS = {
  mark,
  filter: optionalRecord("MarkFilter", "Which ones; by default all.", {
    cell: optional(placeType, "Only on this cell."),
    owner: optional(entityType, "Only this entity's."),
  }),
};

function matching(level: Level, { mark: id, filter }: ValuesOf<typeof MARKS>, { sandbox }: Session): Mark[] {
  const { marks } = level;
  const [index, owner] = [filter?.cell && cellInside(level, filter.cell), filter?.owner];
  const likely = owner !== undefined ? marks.of(owner) : index === undefined ? marks.all : marks.at(index);
  sandbox.charge(likely.size * 5);
  return [...likely].filter((each) => each.id === id && (index ?? each.cell) === each.cell);
}

export const OVERLAYS: Readonly<Record<string, ApiMethod<Level>>> = {
  mark: method({
    doc: "Puts a mark on a cell.",
    example: `level:mark(enemy, "doom", { turns = 2, owner = self })`,
    when: "changing",
    params: {
      cell,
      mark,
      options: optionalRecord("MarkOptions", "When it ends.", {
        turns: optional(t.integer({ min: 1, max: 2e9 }), "How long it stays; by default until it is removed."),
        owner: optional(entityType, "It goes when this entity does."),
      }),
    },
    run(level, args, { world }) {
      const { turns, owner } = args.options ?? {};
      const until = turns === undefined ? undefined : world.turn + turns;
      if (owner?.valid !== false)
        addMark(world, level, { id: args.mark, cell: cellInside(level, args.cell), until, owner });
    },
  }),
  unmark: method({
    doc: "Removes the marks of one name: all, or only those on a cell or of an owner.",
    example: `level:unmark("doom", { owner = self })`,
    when: "changing",
    params: MARKS,
    run(level, args, session) {
      for (const each of matching(level, args, session)) level.marks.delete(each);
    },
  }),
  marked: method({
    doc: "The cells that have a mark, in the order that they got it.",
    example: `for _, cell in ipairs(level:marked("doom", { owner = self })) do print(cell.x, cell.y) end`,
    params: MARKS,
    returns: t.list(cellType),
    run(level, args, session) {
      const marks = matching(level, args, session);
      return [...new Set(marks.map((each) => each.cell))].map((index) => toCell(level.pointOf(index)));
    },
  }),
  layer_at: method({
    doc: "How much of a layer is on a cell.",
    example: `if level:layer_at(self, "smoke") > 0.5 then return act.wander() end`,
    params: { cell, layer },
    returns: t.number(),
    run: (level, args) => level.layers.get(args.layer)?.[cellAt(level, args.cell) ?? -1] ?? 0,
  }),
  set_layer: method({
    doc: "Sets how much of a layer is on a cell.",
    example: `level:set_layer(cell, "smoke", 0)`,
    when: "changing",
    params: { cell, layer, amount: required(t.number({ min: 0 }), "How much.") },
    run: (level, args, { world }) =>
      setAmount(world, level, args.layer, cellInside(level, args.cell), Number(args.amount)),
  }),
  add_to_layer: method({
    doc: "Adds to a layer on a cell, from where it spreads.",
    example: `corpse.location:add_to_layer(corpse, "smoke", 8)`,
    when: "changing",
    params: { cell, layer, amount: required(t.number(), "How much; less than 0 takes away.") },
    run(level, args, { world }) {
      const index = cellInside(level, args.cell);
      setAmount(world, level, args.layer, index, (level.layers.get(args.layer)?.[index] ?? 0) + Number(args.amount));
    },
  }),
};
