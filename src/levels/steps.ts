import type { Paint, Sketch } from "../grid/sketch.ts";
import { graphSize, joinedGraphs } from "../protocol/level-graph.ts";
import type { MapStep } from "../protocol/maps.ts";
import type { Origin } from "../protocol/problem.ts";

const MOST_STEPS = 600;
const MOST_CELLS = 20_000_000;

/** The sketch as it was after one operation. */
export interface SketchStep extends Omit<MapStep, "looks" | "terrain"> {
  readonly cells: Uint8Array;
  readonly palette: readonly Paint[];
}

/** Keeps the steps of one generation. When there are too many, it keeps an even sample of a layout's. */
export class StepRecorder {
  steps: SketchStep[] = [];
  private stride = 1;
  private seen = 0;

  /** `picture` is called only if the step is kept. */
  record(name: string, origin: Origin | undefined, picture: () => Sketch): void {
    if (origin !== undefined && this.seen++ % this.stride !== 0) return;
    const { width, height, cells, palette, graph } = picture();
    const drawn = graphSize(graph) > 0 && { graph: joinedGraphs(graph) };
    this.steps.push({ name, origin, width, height, cells: cells.slice(), palette: [...palette], ...drawn });
    if (origin !== undefined && this.steps.length > Math.min(MOST_STEPS, MOST_CELLS / cells.length)) {
      this.steps = this.steps.filter((step, index) => step.origin === undefined || index % 2 === 0);
      this.stride *= 2;
    }
  }

  /** A reroll starts afresh. */
  clear(): void {
    this.steps = [];
    this.stride = 1;
    this.seen = 0;
  }
}
