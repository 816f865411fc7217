import { computed, signal } from "@preact/signals";
import type { Point } from "../../../../src/protocol/command.ts";
import type { Pen } from "../../../painter/zoomable-map.tsx";
import { generator } from "../design.ts";
import { setText, subject } from "../subject.ts";
import { type Ink, paint, readDrawing } from "./drawing.ts";
import { follow, type History, historyOf, record } from "../../../painter/history.ts";
import { Legend } from "./legend.ts";
import { Looks } from "./looks.ts";
import { line, rectangle, region } from "../../../painter/shapes.ts";

export type Tool = "Brush" | "Line" | "Rectangle" | "Filled rectangle" | "Fill" | "Pick";

export const tool = signal<Tool>("Brush");
export const ink = signal<Ink>({ entry: { terrain: "wall" }, glyph: "#" });
export const looks = computed(() => new Looks(generator.stock.value?.definitions ?? []));

const text = computed(() => subject.value?.file?.text ?? "");
export const drawing = computed(() => readDrawing(text.value));

const histories = signal<ReadonlyMap<string, History>>(new Map());

export const history = computed(() =>
  follow(histories.value.get(subject.value?.id ?? "") ?? historyOf(text.value), text.value),
);

export function travel(move: (from: History) => History): void {
  const shown = subject.peek();
  if (!shown || shown.mod.readOnly) return;
  const next = move(history.peek());
  histories.value = new Map(histories.peek()).set(shown.id, next);
  if (next.present !== text.peek()) setText(next.present);
}

export function change(next: string, run?: string): void {
  travel((from) => record(from, next, run));
}

const stroke = signal<{ readonly from: Point; readonly to: Point; readonly cells: readonly Point[] } | undefined>(
  undefined,
);

/** The text as it will be if the stroke under way ends here. */
const painted = computed(() => {
  if (!stroke.value || !drawing.value) return text.value;
  return paint(drawing.value, stroke.value.cells, ink.value, (terrain) => looks.value.ground(terrain).solid);
});

export const shownDrawing = computed(() => (stroke.value ? readDrawing(painted.value) : drawing.value));

export const pen: Pen = {
  down(cell) {
    const { rows = [], legend = {} } = drawing.peek() ?? {};
    if (tool.peek() !== "Pick") {
      stroke.value = { from: cell, to: cell, cells: tool.peek() === "Fill" ? region(rows, cell) : [cell] };
      return;
    }
    const glyph = rows[cell.y]?.[cell.x] ?? "";
    ink.value = { entry: new Legend(legend).entryOf(glyph), glyph };
    tool.value = "Brush";
  },
  move(cell) {
    const [held, using] = [stroke.peek(), tool.peek()];
    if (!held || using === "Fill" || (cell.x === held.to.x && cell.y === held.to.y)) return;
    let cells;
    if (using === "Brush") cells = [...held.cells, ...line(held.to, cell)];
    else if (using === "Line") cells = line(held.from, cell);
    else cells = rectangle(held.from, cell, using === "Filled rectangle");
    stroke.value = { from: held.from, to: cell, cells };
  },
  up() {
    const next = painted.peek();
    stroke.value = undefined;
    change(next);
  },
  /** A shape takes two taps, one for each end. */
  tap(cell) {
    const isSecond = stroke.peek() !== undefined;
    if (!isSecond) pen.down(cell);
    if (isSecond || tool.peek() === "Brush" || tool.peek() === "Fill") pen.up();
  },
  cancel() {
    stroke.value = undefined;
  },
};
