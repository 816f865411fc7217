import type { Schema } from "../../protocol/schema.ts";
import { defaulted, optional, required, t, type Typed, type ValueOf, type ValuesOf } from "../../schema/types.ts";
import { definitionType, entityType, levelType } from "./handles.ts";

const step = t.integer({ min: -1, max: 1 });
const coordinate = t.integer({ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER });
const pointer = t.record(
  {
    x: optional(coordinate, "A cell's column."),
    y: optional(coordinate, "A cell's row."),
    dx: optional(step, "A direction's step across."),
    dy: optional(step, "A direction's step down."),
  },
  "CellOrDirection",
);

/** An answer to a prompt, given by value. */
export const answerType = t.union(entityType, definitionType, t.string(), t.number(), t.boolean(), pointer);

const text = required(t.string(), "What it says.");
const colour = optional(t.colour(), "Its colour.");
const label = required(t.string(), "Its caption.");
const answers = optional(t.list(answerType), "Answers to the command's first prompts. The rest are asked.");

export const LIST_ITEM = {
  text,
  glyph: optional(t.glyph(), "Shown before the text."),
  colour: optional(t.colour(), "The colour of the glyph or, without one, of the text."),
  detail: optional(t.string(), "Shown after the text, dimmer."),
};

export const CHOOSABLE = {
  disabled: optional(t.string(), "Why it cannot be chosen, which is shown."),
  key: optional(t.string(), "The key that chooses it."),
};

const onDrop = optional(
  t.union(t.id("command"), t.record({ command: required(t.id("command"), "The command."), answers }, "Drop")),
  "The command to give when a row is dropped here, with that row's `drag` as the next answer.",
);

const ROW = {
  command: optional(t.id("command"), "The command that choosing it gives."),
  answers,
  ...CHOOSABLE,
  selected: optional(t.boolean(), "It is marked as the current one."),
  drag: optional(answerType, "It can be dragged, and stands for this answer."),
  on_drop: onDrop,
};

const HOLDER = { empty: optional(t.string(), "Shown when there are no rows."), on_drop: onDrop };
const BRANCH = { ...LIST_ITEM, ...ROW };
const SPOT = { x: required(t.number(), "Across."), y: required(t.number(), "Down.") };
const spot = t.record(SPOT, "Spot");
const ring = optional(t.number({ min: 0 }), "The radius of a circle round it.");
const cells = t.list(t.union(t.string(), t.number()));
const series = t.record({ label, colour, values: required(t.list(t.number()), "One for each place.") }, "Series");

const FLAT = t.union(
  t.string(),
  t.record({ type: t.choice("text"), text, colour }, "TextWidget"),
  t.record({ type: t.choice("heading"), text }, "HeadingWidget"),
  t.record({ type: t.choice("bar"), label, value: t.number(), max: t.number({ min: 0 }), colour }, "BarWidget"),
  t.record(
    { type: t.choice("list"), items: t.list(t.record({ ...LIST_ITEM, ...ROW }, "ListItem")), ...HOLDER },
    "ListWidget",
  ),
  t.record(
    {
      type: t.choice("table"),
      columns: optional(t.list(t.string()), "The heading of each column."),
      rows: t.list(t.union(cells, t.record({ cells, colour, ...ROW }, "TableRow"))),
      ...HOLDER,
    },
    "TableWidget",
  ),
  t.record({ type: t.choice("button"), label, command: t.id("command"), answers, ...CHOOSABLE }, "ButtonWidget"),
  t.record(
    {
      type: t.choice("chart"),
      label,
      series: required(t.list(series), "What is plotted."),
      style: defaulted(t.choice("line", "bar"), "line", "How it is drawn."),
      across: defaulted(t.string(), "Turn", "What the places along the bottom are."),
      first: defaulted(t.integer(), 1, "The number of the first place."),
    },
    "ChartWidget",
  ),
  t.record(
    {
      type: t.choice("plot"),
      label,
      points: required(t.list(t.record({ ...BRANCH, ...SPOT, ring }, "PlotPoint")), "What is shown, each where it is."),
      lines: defaulted(t.list(t.record({ from: spot, to: spot, colour }, "PlotLine")), [], "Drawn under the points."),
    },
    "PlotWidget",
  ),
  t.record(
    {
      type: t.choice("map"),
      level: required(levelType, "Any level. What the player knows of it is shown."),
      centre: required(t.union(entityType, pointer), "The cell in the middle, or an entity on it."),
      radius: defaulted(t.integer({ min: 1, max: 40 }), 8, "How many cells are shown to each side."),
      sight: optional(t.integer({ min: 1, max: 40 }), "Also shows all that can be seen this far from the centre."),
    },
    "MapWidget",
  ),
);

export type GivenRow = Partial<ValuesOf<typeof ROW>>;
export interface GivenItem extends ValuesOf<typeof LIST_ITEM>, GivenRow {
  readonly children?: readonly GivenItem[] | undefined;
}
export type GivenWidget =
  | ValueOf<typeof FLAT>
  | ({ readonly type: "tree"; readonly items: readonly GivenItem[] } & ValuesOf<typeof HOLDER>)
  | { readonly type: "row" | "column"; readonly widgets: readonly GivenWidget[] };

function branchOf(children: Schema): Schema {
  return t.record({ ...BRANCH, children: optional(children, "The items under it, each a `TreeItem`.") }, "TreeItem");
}

function widgetOf(inner: Schema, branch: Schema): Schema {
  const widgets = required(inner, "The widgets in it.");
  return t.union(
    ...(FLAT.type === "union" ? FLAT.of : []),
    t.record({ type: t.choice("tree"), items: t.list(branch), ...HOLDER }, "TreeWidget"),
    t.record({ type: t.choice("row", "column"), widgets }, "GroupWidget"),
  );
}

/** Widgets as they are declared. Declarations travel as plain data, so they stop where a widget holds its own like. */
export const declaredWidgets: Schema = t.list(widgetOf(t.list(t.any()), branchOf(t.list(t.table()))));

/** A list of `member`, which may hold such a list itself. */
function circular(member: (list: Schema) => Schema): Schema {
  // `member` copies the list that it is given, but not the array inside.
  const only: Schema[] = [];
  const list: Schema = { type: "list", of: { type: "union", of: only } };
  const made = member(list);
  only.push(...(made.type === "union" ? made.of : [made]));
  return made;
}

/** Widgets as they are checked, to any depth. */
export const widgetsType: Typed<readonly GivenWidget[]> = {
  type: "list",
  of: circular((inner) => widgetOf(inner, circular(branchOf))),
};
