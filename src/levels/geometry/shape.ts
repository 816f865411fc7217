import { SMALLEST_SIDE } from "../../formats/recipe/recipe-keys.ts";
import type { Size } from "../../grid/geometry.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { LevelJob } from "../job.ts";
import type { Layout } from "../kinds/layout.ts";
import { namedLayout, randomLayouts } from "../recipe-check.ts";
import { type Symmetry, symmetryOf } from "./symmetry.ts";

export const LARGEST_RANDOM_SIDE = 70;

/** What a recipe left open about its layout, decided. */
export interface LevelShape extends Size {
  readonly layout: Layout;
  readonly symmetry: Symmetry;
  readonly expand: boolean;
  /** What the layout draws on. */
  readonly part: Size;
}

export function chooseShape(job: LevelJob): LevelShape | Problem {
  const { recipe } = job.outline;
  const { xsize, ysize, expand2x = false, symmetry: asked = 0 } = recipe.fields;
  // All are drawn whatever is set, so that setting one key leaves the other choices as they were.
  const random = job.stream("shape");
  const rolls = { layout: random.float(), width: random.float(), height: random.float(), symmetry: random.int(1, 4) };

  const shortest = Math.min(xsize ?? Infinity, ysize ?? Infinity);
  const pool = randomLayouts(job.content).filter(({ fields }) => fields.min_size <= shortest);
  const layout = namedLayout(job.content, recipe) ?? pool[Math.floor(rolls.layout * pool.length)];
  if (layout === undefined) {
    const message = `recipe "${recipe.id}" has no layout. Set layoutstyle, or depend on the mod "layouts".`;
    return problemAt(recipe.originOf("layoutstyle"), message);
  }
  const least = layout.fields.min_size;
  const width = xsize ?? layout.fields.xsize ?? randomSide(rolls.width, least);
  const height = ysize ?? layout.fields.ysize ?? randomSide(rolls.height, least);
  if (Math.min(width, height) < least) {
    const message = `layout "${layout.id}" needs at least ${least}×${least} cells, but the level is ${width}×${height}.`;
    return problemAt(recipe.originOf(width < least ? "xsize" : "ysize"), message);
  }

  let symmetry = symmetryOf(asked || layout.fields.symmetry || rolls.symmetry);
  let expand = expand2x;
  const part = (): Size => ({
    width: sideOfPart(width, symmetry.leftRight, expand),
    height: sideOfPart(height, symmetry.topBottom, expand),
  });
  const tooSmall = (): boolean => Math.min(part().width, part().height) < least;
  const why = `at ${width}×${height} it leaves layout "${layout.id}" too little room.`;
  const drop = (key: string): void => job.warn(recipe.originOf(key), `${key} is dropped: ${why}`);
  if (expand && tooSmall()) {
    // Give up a symmetry that the recipe did not ask for before the expand2x that it did.
    const mirrored = symmetry;
    if (asked === 0) symmetry = symmetryOf(1);
    if (tooSmall()) {
      [symmetry, expand] = [mirrored, false];
      drop("expand2x");
    }
  }
  if (tooSmall()) {
    symmetry = symmetryOf(1);
    if (asked > 1) drop("symmetry");
  }
  return { layout, width, height, symmetry, expand, part: part() };
}

function randomSide(roll: number, least: number): number {
  const low = Math.max(SMALLEST_SIDE, least);
  return low + Math.floor(roll * (Math.max(LARGEST_RANDOM_SIDE, low) - low + 1));
}

/** A part to be mirrored reaches one cell past the middle, so that its wall at the seam is lost. */
function sideOfPart(side: number, mirrored: boolean, expand: boolean): number {
  if (!mirrored) return expand ? Math.ceil(side / 2) : side;
  const half = Math.ceil(side / 2);
  return expand ? Math.ceil(half / 2) + 1 : half + 1;
}
