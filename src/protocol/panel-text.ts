import type { MapView } from "./frame.ts";
import { glyphsOf } from "./glyphs.ts";
import type { Handles, Item, PanelView, TableRow, Widget } from "./panel.ts";

/** How many columns a text takes. */
export type TextWidth = (text: string) => number;

/** A panel as plain text: for a character dump, and for tests. */
export function panelText(
  { title, widgets }: Pick<PanelView, "title" | "widgets">,
  widthOf: TextWidth = (text) => glyphsOf(text).length,
): string {
  const heading = title === "" ? [] : [title, "=".repeat(widthOf(title))];
  return [...heading, ...widgets.flatMap((widget) => linesOf(widget, widthOf))].join("\n");
}

export function padded(text: string, width: number, widthOf: TextWidth): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

function linesOf(widget: Widget, widthOf: TextWidth): string[] {
  switch (widget.type) {
    case "text":
      return [widget.text];
    case "heading":
      return ["", widget.text];
    case "bar":
      return [`${widget.label}: ${widget.value} / ${widget.max}`];
    case "list":
    case "tree":
      return widget.items.length === 0 ? [widget.empty ?? ""] : widget.items.flatMap(itemLines);
    case "table": {
      if (widget.rows.length === 0 && widget.empty !== undefined) return [widget.empty];
      const rows: TableRow[] = [...(widget.columns ? [{ cells: widget.columns }] : []), ...widget.rows];
      const widths: number[] = [];
      for (const { cells } of rows)
        cells.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, widthOf(cell))));
      const aligned = (cells: readonly string[]): string[] =>
        cells.map((cell, at) => padded(cell, widths[at] ?? 0, widthOf));
      return rows.map((row) => aligned(row.cells).join("  ").trimEnd() + reason(row));
    }
    case "button":
      return [`[${widget.label}]${reason(widget)}`];
    case "chart":
      return [widget.label, ...widget.series.map(({ label, values }) => `${label}: ${values.join(", ")}`)];
    case "row":
    case "column":
      return widget.widgets.flatMap((inner) => linesOf(inner, widthOf));
    case "plot":
      return [widget.label, ...widget.points.flatMap(itemLines)];
    case "map":
      return mapLines(widget.map, widthOf);
  }
}

function itemLines(item: Item): string[] {
  const line = [item.glyph, item.text, item.detail].filter(Boolean).join(" ") + reason(item);
  return [line, ...(item.children ?? []).flatMap(itemLines).map((inner) => `  ${inner}`)];
}

function reason(handles: Handles): string {
  return handles.disabled === undefined ? "" : ` (${handles.disabled})`;
}

function mapLines({ width, height, terrain, looks, entities }: MapView, widthOf: TextWidth): string[] {
  const glyphs = Array.from(terrain, (look) => looks[look - 1]?.glyph ?? " ");
  for (const { x, y, glyph } of entities) glyphs[y * width + x] = glyph;
  const widths = new Map([...new Set(glyphs)].map((glyph) => [glyph, widthOf(glyph)]));
  const widest = Math.max(...widths.values());
  const cells = glyphs.map((glyph) => glyph + " ".repeat(widest - (widths.get(glyph) ?? 0)));
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(""));
}
