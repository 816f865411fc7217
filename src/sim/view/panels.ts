import type { Order, Point } from "../../protocol/command.ts";
import { type Numeric, plus } from "../../protocol/numeric.ts";
import type { Handles, Item, PanelView, TableRow, Widget } from "../../protocol/panel.ts";
import { problemAt } from "../../protocol/problem.ts";
import { toAnswer } from "../actions/prompts.ts";
import { optional } from "../../schema/types.ts";
import { Entity } from "../entity.ts";
import type { Panel } from "../kinds/interface.ts";
import { type GivenItem, type GivenRow, type GivenWidget, widgetsType } from "../kinds/widgets.ts";
import { FAILED } from "../scripts.ts";
import type { Player, World } from "../world.ts";
import { mapWidget } from "./map-widget.ts";

const DRAWING = optional(widgetsType, "Nothing hides the panel.");
/** A panel with more than these would stall the page that draws it. `parts` counts widgets and rows at every depth. */
const MOST = { widgets: 100, rows: 200, parts: 2000, columns: 20, series: 8, points: 500, maps: 4 };

/** Nothing when the panel hides itself or fails. `args` follow the player. */
export function drawPanel(world: World, player: Player, panel: Panel, args: readonly unknown[]): PanelView | undefined {
  const { draw, title, place, keys } = panel.fields;
  const given = world.scripts.draw(draw, [player.entity, ...args], DRAWING);
  if (given === undefined || given === FAILED) return undefined;
  const builder = new PanelBuilder(world, player);
  const widgets = builder.widgets(given);
  for (const limit of builder.passed) {
    const message = `this panel has more than ${limit}, and the rest is not shown. Draw a page of it at a time.`;
    world.scripts.report(problemAt(draw.origin, message, "warning"));
  }
  return { id: panel.id, title, place, keys, widgets };
}

/** Turns what one `draw` returned into plain data. */
class PanelBuilder {
  /** The limits that it went past, such as "200 rows". */
  readonly passed = new Set<string>();
  #parts = MOST.parts;
  #maps = MOST.maps;

  constructor(
    private readonly world: World,
    private readonly player: Player,
  ) {}

  widgets(given: readonly GivenWidget[]): Widget[] {
    return this.#take(given, "widgets").map((widget) => this.#widget(widget));
  }

  #take<Part>(parts: readonly Part[], limit: keyof typeof MOST): Part[] {
    const taken = this.#first(parts, limit);
    if (taken.splice(this.#parts).length > 0) this.passed.add(`${MOST.parts} parts`);
    this.#parts -= taken.length;
    return taken;
  }

  #first<Part>(parts: readonly Part[], limit: keyof typeof MOST): Part[] {
    if (parts.length > MOST[limit]) this.passed.add(`${MOST[limit]} ${limit}`);
    return parts.slice(0, MOST[limit]);
  }

  #widget(widget: GivenWidget): Widget {
    if (typeof widget === "string") return { type: "text", text: widget };
    switch (widget.type) {
      case "list":
      case "tree":
        return { type: widget.type, items: this.#items(widget.items), empty: widget.empty, ...handlesOf(widget) };
      case "table": {
        const rows = this.#take(widget.rows, "rows").map((row): TableRow => {
          const cells = this.#first("cells" in row ? row.cells : row, "columns").map(String);
          return "cells" in row ? { cells, colour: row.colour, ...handlesOf(row) } : { cells };
        });
        const columns = widget.columns && this.#first(widget.columns, "columns");
        return { type: "table", columns, rows, empty: widget.empty, ...handlesOf(widget) };
      }
      case "button":
        return { type: "button", label: widget.label, ...handlesOf(widget) };
      case "chart": {
        const series = this.#first(widget.series, "series");
        const skipped = Math.max(0, ...series.map(({ values }) => values.length - MOST.points));
        const latest = series.map((each) => ({ ...each, values: each.values.slice(skipped) }));
        return { ...widget, first: plus(widget.first, skipped), series: latest };
      }
      case "row":
      case "column":
        return { type: widget.type, widgets: this.widgets(widget.widgets) };
      case "plot": {
        const points = this.#take(widget.points, "points").map((point) => {
          const { ring } = point;
          return { ...this.#item(point), ...spotOf(point), ring: ring === undefined ? ring : Number(ring) };
        });
        const lines = this.#take(widget.lines, "points").map((line) => ({
          ...line,
          from: spotOf(line.from),
          to: spotOf(line.to),
        }));
        return { type: "plot", label: widget.label, points, lines };
      }
      case "map": {
        const { level, centre, radius, sight } = widget;
        if (this.#maps-- <= 0) {
          this.passed.add(`${MOST.maps} maps`);
          return { type: "text", text: level.facts.name };
        }
        const point = centre instanceof Entity ? centre.outermost : { x: (centre.x ?? 1) - 1, y: (centre.y ?? 1) - 1 };
        return mapWidget(this.world.content, this.player, level, point, radius, sight);
      }
      default:
        return widget;
    }
  }

  #items(given: readonly GivenItem[]): Item[] {
    return this.#take(given, "rows").map((item) => this.#item(item));
  }

  #item(item: GivenItem): Item {
    const { text, glyph, colour, detail, children } = item;
    return { text, glyph, colour, detail, children: children && this.#items(children), ...handlesOf(item) };
  }
}

function spotOf({ x, y }: { readonly x: Numeric; readonly y: Numeric }): Point {
  return { x: Number(x), y: Number(y) };
}

function handlesOf({ command, answers, disabled, key, selected, drag, on_drop: drop }: GivenRow): Handles {
  return {
    order: command === undefined ? undefined : orderOf(command, answers),
    disabled,
    key,
    selected,
    drag: drag === undefined ? undefined : toAnswer(drag),
    onDrop: typeof drop === "string" ? orderOf(drop, []) : drop && orderOf(drop.command, drop.answers),
  };
}

function orderOf(command: string, answers: GivenRow["answers"] = []): Order {
  return { command, answers: answers.map(toAnswer) };
}
