import { cellOf, pointAt } from "../../grid/geometry.ts";
import type { Random } from "../../grid/random.ts";
import { FLOOR } from "../../grid/sketch.ts";
import type { LevelPlan, PlannedThing } from "../../protocol/plan.ts";
import type { Floorplan } from "../geometry/floorplan.ts";
import type { LevelJob } from "../job.ts";
import type { LevelStyles } from "./level-styles.ts";

/** A level while it is being furnished. */
export class FurnishingSite {
  /** 1 for each cell that is protected or spoken for. */
  readonly taken: Uint8Array;
  readonly things: LevelPlan["things"][number][] = [];
  readonly locks = new Map<number, string>();
  /** Cells whose own terrain is hidden, and the terrain of each trap. */
  readonly hidden = new Set<number>();
  readonly traps = new Map<number, string>();
  /** Terrain that replaces what the sketch has. */
  readonly fittings = new Map<number, string>();

  constructor(
    readonly job: LevelJob,
    readonly floorplan: Floorplan,
    readonly styles: LevelStyles,
  ) {
    const { sketch, entry, goal, sides } = floorplan;
    this.taken = sketch.protectedCells.slice();
    for (const placement of sketch.placements) this.taken[cellOf(sketch, placement)] = 1;
    for (const cell of [entry, ...sides.map((side) => side.cell)]) this.taken[cell] = 1;
    if (job.outline.onward !== undefined) this.taken[goal] = 1;
  }

  put(cell: number, thing: PlannedThing): void {
    this.things.push({ ...thing, ...pointAt(this.floorplan.sketch, cell) });
    this.taken[cell] = 1;
  }

  /** Floor that nothing has claimed. */
  isPlain(cell: number): boolean {
    return this.taken[cell] === 0 && this.floorplan.sketch.cells[cell] === FLOOR;
  }
}

/** Deals out cells in a random order, each once. */
export class CellDeck {
  private left: number;

  constructor(
    private readonly cells: Int32Array,
    private readonly random: Random,
  ) {
    this.left = cells.length;
  }

  /** The next cell that `accept` takes. Those that it refuses are used up. */
  deal(accept: (cell: number) => boolean): number | undefined {
    while (this.left > 0) {
      const index = this.random.int(0, --this.left);
      const cell = this.cells[index] ?? 0;
      this.cells[index] = this.cells[this.left] ?? 0;
      if (accept(cell)) return cell;
    }
    return undefined;
  }
}
