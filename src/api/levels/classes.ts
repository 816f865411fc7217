import { Canvas } from "../../levels/canvas.ts";
import { Mistake } from "../../protocol/problem.ts";
import { required, t } from "../../schema/types.ts";
import type { ApiClass } from "../binding/declare.ts";
import { ACCRETION } from "./accretion.ts";
import { RECT, rectToLua } from "./arguments.ts";
import { COMPOSITION } from "./composition.ts";
import { CYCLES } from "./cycles.ts";
import { DISTANCES } from "./distances.ts";
import { MARKS } from "./marks.ts";
import { asSteps, readOnly } from "./operation.ts";
import { PASSAGES } from "./passages.ts";
import { PATTERNS } from "./patterns.ts";
import { QUERIES } from "./queries.ts";
import { RNG } from "./rng.ts";
import { SHAPES } from "./shapes.ts";
import { VAULTS } from "./vaults.ts";
import { WFC } from "./wfc.ts";

const GRID: ApiClass<Canvas> = {
  name: "Grid",
  doc: "What a layout draws on. It starts as solid wall, and its top left cell is 1, 1.",
  type: Canvas,
  properties: {
    width: readOnly(required(t.integer(), "In cells."), ({ sketch }) => sketch.width),
    height: readOnly(required(t.integer(), "In cells."), ({ sketch }) => sketch.height),
    interior: readOnly(required(RECT, "All but the border."), ({ sketch }) => rectToLua(sketch.interior)),
    valid: readOnly(required(t.boolean(), "False once its layout has returned."), ({ valid }) => valid),
  },
  methods: {
    ...asSteps({
      ...SHAPES,
      ...PATTERNS,
      ...WFC,
      ...ACCRETION,
      ...PASSAGES,
      ...COMPOSITION,
      ...MARKS,
      ...VAULTS,
      ...CYCLES,
    }),
    ...QUERIES,
  },
  assertValid({ valid }) {
    if (!valid) throw new Mistake("this grid's layout has returned. Use a grid only inside the generate that got it.");
  },
  describe: ({ sketch }) => `Grid ${sketch.width}×${sketch.height}`,
};

export const LEVEL_CLASSES: readonly ApiClass[] = [GRID, DISTANCES, RNG];
