import { resized, stamp } from "../grid/carving/stamp.ts";
import type { Point, Rect } from "../grid/geometry.ts";
import type { Random } from "../grid/random.ts";
import { Sketch } from "../grid/sketch.ts";
import { Mistake, type Origin, type Problem } from "../protocol/problem.ts";
import type { Content } from "../schema/definition.ts";
import { t, type Values } from "../schema/types.ts";
import { type Symmetry, symmetryOf } from "./geometry/symmetry.ts";
import { LAYOUT, type Layout } from "./kinds/layout.ts";
import type { Spec } from "./kinds/spec.ts";
import type { LevelMaker } from "./maker.ts";
import { assertRoomFor, type LevelSketch, type Orientation, paintNamed, type Placed, placeSpec } from "./placing.ts";
import type { StepRecorder } from "./steps.ts";
import type { VaultPool } from "./vault-pool.ts";

const DEEPEST_NESTING = 8;

/** What all the canvases of one run of a layout share. */
interface LayoutRun {
  readonly maker: LevelMaker;
  readonly random: Random;
  readonly recorder?: StepRecorder | undefined;
  /** Absent where a layout is run for no level. */
  readonly vaults?: VaultPool;
  /** What the recipe will do with the drawing. */
  readonly symmetry?: Symmetry;
  readonly hasDoors?: boolean;
}

/** What a layout's `grid` stands for. Coordinates start at 0, and a mod's mistake is thrown as a `Mistake`. */
export class Canvas {
  /** False once its layout has returned. */
  valid = true;
  private readonly depth: number;
  /** The failure of a layout that this one ran, which says more than the error that it raised here. */
  private innerFailure: Problem | undefined;

  constructor(
    /** An operation that changes the size replaces it. */
    public sketch: LevelSketch,
    private readonly run: LayoutRun,
    private readonly outer?: { readonly canvas: Canvas; readonly at: Point },
  ) {
    this.depth = outer === undefined ? 0 : outer.canvas.depth + 1;
  }

  get content(): Content {
    return this.run.maker.content;
  }

  get random(): Random {
    return this.run.random;
  }

  get vaults(): VaultPool | undefined {
    return this.run.vaults;
  }

  /** False where the recipe will turn doors into floor. */
  get hasDoors(): boolean {
    return this.run.hasDoors ?? true;
  }

  /** How the level will be mirrored at this canvas's own right and bottom edges. */
  get symmetry(): Symmetry {
    if (this.outer === undefined) return this.run.symmetry ?? symmetryOf(1);
    const { canvas, at } = this.outer;
    return {
      leftRight: canvas.symmetry.leftRight && at.x + this.sketch.width === canvas.sketch.width,
      topBottom: canvas.symmetry.topBottom && at.y + this.sketch.height === canvas.sketch.height,
    };
  }

  /** Whether `step` keeps anything, so that finding an origin is worth its cost. */
  get recording(): boolean {
    return this.run.recorder !== undefined;
  }

  /** The index in the sketch's palette of a role, or of a terrain as `mod` would name it. */
  paint(name: string, mod: string): number {
    return this.sketch.addPaint(paintNamed(this.run.maker.content, name, mod));
  }

  /** `spec` has been checked against `SPEC`. Off the grid, nothing happens. */
  place(x: number, y: number, spec: Spec, mod: string, orientation?: Orientation): void {
    placeSpec(this.sketch, { x, y }, spec, { content: this.run.maker.content, random: this.random, mod }, orientation);
  }

  /** Call it after each operation. */
  step(name: string, origin: Origin): void {
    this.run.recorder?.record(name, origin, () => this.picture(this.sketch));
  }

  /**
   * Runs the layout with this full id inside a rectangle, with `params` as `mod` wrote them. Its entry and exit are
   * kept only if it fills the whole grid.
   */
  runLayout(id: string, params: Values, rect: Rect, mod: string): void {
    const { content } = this.run.maker;
    const layout = content.get(LAYOUT, id);
    const { x, y, width, height } = rect;
    if (this.depth >= DEEPEST_NESTING) {
      throw new Mistake(`layouts can run inside each other at most ${DEEPEST_NESTING} deep. Does "${id}" run itself?`);
    }
    if (x < 0 || y < 0 || x + width > this.sketch.width || y + height > this.sketch.height) {
      throw new Mistake(`the rectangle for layout "${id}" must lie inside the grid.`);
    }
    const least = layout.fields.min_size;
    if (Math.min(width, height) < least) {
      throw new Mistake(`layout "${id}" needs at least ${least}×${least} cells, but was given ${width}×${height}.`);
    }
    const checked = content.check(t.record(layout.fields.params), params, mod, `the params of layout "${id}"`);
    const inner = new Canvas(new Sketch<Placed>(width, height), this.run, { canvas: this, at: rect });
    this.innerFailure = inner.draw(layout, checked);
    if (this.innerFailure !== undefined) throw new Mistake(this.innerFailure.message);

    if (width < this.sketch.width || height < this.sketch.height) {
      inner.sketch.entry = undefined;
      inner.sketch.exit = undefined;
    } else {
      this.sketch.borderless = inner.sketch.borderless;
    }
    stamp(this.sketch, resized(inner.sketch, width, height), x, y);
    assertRoomFor(this.sketch.placements.length);
  }

  /** Runs a layout on the whole canvas, once, with params that have been checked. Gives its failure. */
  draw(layout: Layout, params: unknown): Problem | undefined {
    const { maker, random } = this.run;
    const failure = maker.runLayout(layout.fields.generate, [this, params, random], random, this.sketch.cells.length);
    this.valid = false;
    return failure !== undefined && failure.message === this.innerFailure?.message ? this.innerFailure : failure;
  }

  /** A sketch of this canvas as it would look in the outermost one. */
  private picture(sketch: LevelSketch): LevelSketch {
    if (this.outer === undefined) return sketch;
    const { canvas, at } = this.outer;
    const whole = resized(canvas.sketch, canvas.sketch.width, canvas.sketch.height);
    stamp(whole, sketch, at.x, at.y);
    return canvas.picture(whole);
  }
}
