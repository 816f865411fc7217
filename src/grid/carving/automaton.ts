import { clip, type Rect } from "../geometry.ts";
import type { Sketch } from "../sketch.ts";

export interface AutomatonRule {
  /** The paints of live and of dead cells. Cells with any other paint count as dead, and never change. */
  readonly alive: number;
  readonly dead: number;
  /** With how many live neighbours, of eight, a dead cell comes alive, and a live one stays so. */
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

/** Runs a cellular automaton in a rectangle. Beyond the edge of the sketch, all is wall. */
export function runAutomaton(sketch: Sketch, rect: Rect, rule: AutomatonRule, passes: number): void {
  const { x: left, y: top, width, height } = clip(rect, sketch);
  const { cells } = sketch;
  const { alive, dead } = rule;
  // By the live cells in a block of nine, plus ten if its middle is alive.
  const outcomes = new Uint8Array(20);
  for (const count of rule.birth) outcomes[count] = 1;
  for (const count of rule.survival) outcomes[count + 11] = 1;

  // A copy with a margin, so that the inner loop needs no check for edges.
  const stride = width + 2;
  const living = new Uint8Array(stride * (height + 2));
  for (let y = -1, index = 0; y <= height; y++) {
    for (let x = -1; x <= width; x++) living[index++] = sketch.get(left + x, top + y) === alive ? 1 : 0;
  }

  const before = new Uint8Array(living.length);
  function column(index: number): number {
    return (before[index - stride] ?? 0) + (before[index] ?? 0) + (before[index + stride] ?? 0);
  }

  for (let pass = 0; pass < passes; pass++) {
    before.set(living);
    for (let y = 0; y < height; y++) {
      let index = (y + 1) * stride + 1;
      let behind = column(index - 1);
      let here = column(index);
      for (let cell = (top + y) * sketch.width + left, end = cell + width; cell < end; cell++, index++) {
        const ahead = column(index + 1);
        if (cells[cell] === alive || cells[cell] === dead) {
          const lives = outcomes[behind + here + ahead + 10 * (before[index] ?? 0)] ?? 0;
          living[index] = lives;
          cells[cell] = lives === 1 ? alive : dead;
        }
        behind = here;
        here = ahead;
      }
    }
  }
}
