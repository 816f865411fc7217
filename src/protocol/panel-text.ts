import type { MapView } from "./frame.ts";
import type { Handles, Item, PanelView, TableRow, Widget } from "./panel.ts";

/** A panel as plain text: for a character dump, and for tests. */
export function panelText({ title, widgets }: Pick<PanelView, "title" | "widgets">): string {
  return [...(title === "" ? [] : [title, "=".repeat(title.length)]), ...widgets.flatMap(linesOf)].join("\n");
}

function linesOf(widget: Widget): string[] {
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
      for (const { cells } of rows) cells.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
      const padded = (cells: readonly string[]): string[] => cells.map((cell, at) => cell.padEnd(widths[at] ?? 0));
      return rows.map((row) => padded(row.cells).join("  ").trimEnd() + reason(row));
    }
    case "button":
      return [`[${widget.label}]${reason(widget)}`];
    case "chart":
      return [widget.label, ...widget.series.map(({ label, values }) => `${label}: ${values.join(", ")}`)];
    case "row":
    case "column":
      return widget.widgets.flatMap(linesOf);
    case "plot":
      return [widget.label, ...widget.points.flatMap(itemLines)];
    case "map":
      return mapLines(widget.map);
  }
}

function itemLines(item: Item): string[] {
  const line = [item.glyph, item.text, item.detail].filter(Boolean).join(" ") + reason(item);
  return [line, ...(item.children ?? []).flatMap(itemLines).map((inner) => `  ${inner}`)];
}

function reason(handles: Handles): string {
  return handles.disabled === undefined ? "" : ` (${handles.disabled})`;
}

function mapLines({ width, height, terrain, looks, entities }: MapView): string[] {
  const glyphs = Array.from(terrain, (look) => looks[look - 1]?.glyph ?? " ");
  for (const { x, y, glyph } of entities) glyphs[y * width + x] = glyph;
  return Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width).join(""));
}
