import { computed, signal } from "@preact/signals";
import type { Point } from "../../src/protocol/command.ts";
import type { MapView } from "../../src/protocol/frame.ts";
import { follow, type History, historyOf, record, redo, undo } from "./history.ts";
import { line, rectangle, region } from "./shapes.ts";

/** Place paints only the cell on which the pointer is let go. */
export type PaintTool = "Brush" | "Place" | "Line" | "Rectangle" | "Filled rectangle" | "Fill" | "Pick";

/** A text file that holds a grid of cells, such as a vault or a stage. The painter follows the signals that these read. */
interface Paintable<Grid> {
  /** Each id has an undo history of its own. */
  file(): { readonly id: string; readonly text: string; readonly readOnly?: boolean };
  write(text: string): void;
  /** Undefined if the text cannot be painted. */
  read(text: string): Grid | undefined;
  /** The file's text once these cells have what is chosen in the palette. */
  paint(grid: Grid, cells: readonly Point[]): string;
  picture(grid: Grid): MapView;
  /** The lines shown for the cell under the pointer. */
  describe(grid: Grid, cell: Point): readonly string[];
  /** For the Fill tool, which spreads over equal strings. */
  rows?(grid: Grid): readonly (readonly string[])[];
  /** For the Pick tool: chooses in the palette what this cell has. */
  pick?(grid: Grid, cell: Point): void;
}

interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly cells: readonly Point[];
}

/** Turns presses and moves into strokes, and each finished stroke into one undoable change of the file. */
export class Painter<Grid> {
  readonly tool = signal<PaintTool>("Brush");
  readonly #stroke = signal<Stroke | undefined>(undefined);
  readonly #histories = signal<ReadonlyMap<string, History>>(new Map());
  readonly #text = computed(() => this.paintable.file().text);

  readonly grid = computed(() => this.paintable.read(this.#text.value));
  readonly history = computed(() => {
    const { id, text } = this.paintable.file();
    return follow(this.#histories.value.get(id) ?? historyOf(text), text);
  });

  /** The text as it will be if the stroke under way ends here. */
  readonly #painted = computed(() => {
    const [stroke, grid] = [this.#stroke.value, this.grid.value];
    return stroke && grid && this.paintable.paint(grid, stroke.cells);
  });
  /** The grid with the stroke under way. */
  readonly preview = computed(
    () => (this.#painted.value && this.paintable.read(this.#painted.value)) || this.grid.value,
  );
  readonly picture = computed(() => this.preview.value && this.paintable.picture(this.preview.value));

  constructor(readonly paintable: Paintable<Grid>) {}

  /** Makes an undoable change. Those in a row that name the same `run`, such as typing, are undone together. */
  change(text: string, run?: string): void {
    this.#moveTo(record(this.history.peek(), text, run));
  }

  undo(): void {
    this.cancel();
    this.#moveTo(undo(this.history.peek()));
  }

  redo(): void {
    this.cancel();
    this.#moveTo(redo(this.history.peek()));
  }

  chooseTool(tool: PaintTool): void {
    this.cancel();
    this.tool.value = tool;
  }

  down(cell: Point): void {
    const [grid, tool] = [this.grid.peek(), this.tool.peek()];
    if (!grid) return;
    if (tool === "Pick") {
      this.paintable.pick?.(grid, cell);
      this.tool.value = "Brush";
    } else {
      const cells = tool === "Fill" ? region(this.paintable.rows?.(grid) ?? [], cell) : [cell];
      this.#stroke.value = { from: cell, to: cell, cells };
    }
  }

  move(cell: Point): void {
    const stroke = this.#stroke.peek();
    if (!stroke || (cell.x === stroke.to.x && cell.y === stroke.to.y)) return;
    this.#stroke.value = { from: stroke.from, to: cell, cells: extended(stroke, cell, this.tool.peek()) };
  }

  up(): void {
    const text = this.#painted.peek();
    this.cancel();
    if (text !== undefined) this.change(text);
  }

  /** Space or Enter on a cell. A line or a rectangle takes two taps, one for each end. */
  tap(cell: Point): void {
    const isSecond = this.#stroke.peek() !== undefined;
    if (!isSecond) this.down(cell);
    if (isSecond || ["Brush", "Place", "Fill"].includes(this.tool.peek())) this.up();
  }

  cancel(): void {
    this.#stroke.value = undefined;
  }

  #moveTo(history: History): void {
    const { id, text, readOnly } = this.paintable.file();
    if (readOnly) return;
    this.#histories.value = new Map(this.#histories.peek()).set(id, history);
    if (history.present !== text) this.paintable.write(history.present);
  }
}

function extended({ from, to, cells }: Stroke, cell: Point, tool: PaintTool): readonly Point[] {
  if (tool === "Brush") return [...cells, ...line(to, cell)];
  if (tool === "Place") return [cell];
  if (tool === "Line") return line(from, cell);
  return tool === "Fill" ? cells : rectangle(from, cell, tool === "Filled rectangle");
}
