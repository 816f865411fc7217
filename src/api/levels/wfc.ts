import type { Rect } from "../../grid/geometry.ts";
import type { Paint } from "../../grid/sketch.ts";
import { endless } from "../../grid/wfc/collapse.ts";
import { EMPTY, PatternSets } from "../../grid/wfc/pattern-sets.ts";
import type { Patterns } from "../../grid/wfc/patterns.ts";
import { bestTry } from "../../grid/wfc/tries.ts";
import type { Canvas } from "../../levels/canvas.ts";
import { VAULT } from "../../levels/kinds/vault.ts";
import { isDoorPaint, MOST_THINGS } from "../../levels/placing.ts";
import { type Outcome, sampleOf, type VaultSample } from "../../levels/sample.ts";
import { Mistake } from "../../protocol/problem.ts";
import type { Content } from "../../schema/definition.ts";
import { defaulted, required, t } from "../../schema/types.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import type { Session } from "../session.ts";
import { ANYWHERE, options } from "./arguments.ts";
import { bill, billedArea, COST, type GridMethods, method, progressOf } from "./operation.ts";

/** The work that a call may spend on getting every pattern right. It leaves room in a layout's budget for `connect`. */
const ALLOWANCE = { base: 14_000_000, perCell: 58 } as const;
/** What reading one square of a sample in all its orientations is billed, and matching one pattern to the others. */
const READING = { cell: 200, pattern: 300 } as const;
/** A level may yet be mirrored twice and furnished. */
const MOST_COPIED_THINGS = MOST_THINGS / 8;
const STEPS_SHOWN = 40;

export const WFC: GridMethods = {
  wfc: method({
    doc: "Paints an area so that each small square of it is one that a sample has, by wave function collapse.",
    example: `grid:wfc("layouts:chambers", { pattern_size = 3 })`,
    params: {
      sample: required(t.id("vault"), "The drawing to resemble. Its `rotate` and `mirror` count."),
      options: options("WfcOptions", {
        pattern_size: defaulted(t.integer({ min: 2, max: 5 }), 3, "The side of those squares."),
        wrap: defaulted(t.boolean(), true, "The sample's opposite edges meet, as a wallpaper's do."),
        walled: defaulted(
          t.boolean(),
          true,
          "The area's outermost cells are walls, or else doors, where the sample allows it.",
        ),
        min_open: defaulted(
          t.integer({ min: 0 }),
          0,
          "With fewer open cells than this, it tries again, up to 20 times.",
        ),
        rect: ANYWHERE,
      }),
    },
    returns: required(t.integer(), "How many cells inside the area's outermost ones are open and safe."),
    run(grid, { sample: id, options: { pattern_size: size, wrap, walled, min_open, rect } }, session) {
      const { content } = session;
      const area = billedArea(session, grid, rect, grid.sketch.bounds, COST.flood);
      const sample = sampleOf(content, content.get(VAULT, id));
      // Reading is billed even when it is remembered, so that the bill does not depend on what ran before.
      bill(session, sample.tiles.length, READING.cell);
      const patterns = sample.patterns(size, wrap);
      bill(session, patterns.count, READING.pattern);
      const cells = area.width * area.height;
      if (cells === 0) return 0;

      const sets = new PatternSets(patterns, cells);
      const every = sets.where(() => true);
      const usable = endless(sets, every, [0, 1, 2, 3]);
      if (usable === EMPTY) {
        throw new Mistake(
          `sample "${id}" has no ${size}×${size} patterns that can be repeated. Switch wrap on, lower pattern_size, or draw more of it.`,
        );
      }
      const show = preview(session, grid, area, sample, patterns);
      let billed = 0;
      const { tiles, open } = bestTry(sets, {
        ...area,
        usable,
        edges: walled ? wallsOf(content, sample, sets, usable) : [],
        openTiles: Uint8Array.from(sample.legend, (all) => +all.some(({ ground }) => !ground.solid && !ground.avoided)),
        leastOpen: Number(min_open),
        lookahead: Math.max(2, size - 1),
        allowance: ALLOWANCE.base + ALLOWANCE.perCell * cells,
        random: grid.random,
        onRow(chosen, rows) {
          bill(session, sets.work - billed, 1);
          billed = sets.work;
          show?.(chosen, rows);
        },
      });
      paintTiles(session, grid, area, sample, tiles);
      return open;
    },
  }),
};

/** The usable patterns that show a wall, and those that show a wall or a door. */
function wallsOf(content: Content, { legend }: VaultSample, sets: PatternSets, usable: number): number[] {
  // Deep water is solid too, but makes no wall.
  const isWall = ({ name, solid }: Paint): boolean => solid && content.find(TERRAIN, name)?.fields.opaque !== false;
  return [isWall, (paint: Paint) => isWall(paint) || isDoorPaint(content, paint)].map((isWanted) => {
    const wanted = legend.map((outcomes) => outcomes.every(({ ground }) => isWanted(ground)));
    return sets.where((pattern) => sets.has(usable, pattern) && wanted[sets.patterns.tiles[pattern] ?? 0] === true);
  });
}

function paintsOf({ sketch }: Canvas, { legend }: VaultSample): number[][] {
  return legend.map((outcomes) => outcomes.map(({ ground }) => sketch.addPaint(ground)));
}

/** Shows the rows so far as a step. It draws no lots, so watching changes nothing. */
function preview(
  session: Session,
  grid: Canvas,
  area: Rect,
  sample: VaultSample,
  { tiles }: Patterns,
): ((chosen: Uint16Array, rows: number) => void) | undefined {
  const progress = progressOf(session, grid, "wfc");
  if (progress === undefined) return undefined;
  const paints = paintsOf(grid, sample);
  return (chosen, rows) => {
    if (rows % Math.ceil(area.height / STEPS_SHOWN) !== 0) return;
    for (let y = 0, cell = 0; y < rows; y++) {
      for (let x = 0; x < area.width; x++)
        grid.sketch.set(area.x + x, area.y + y, paints[tiles[chosen[cell++] ?? 0] ?? 0]?.[0] ?? 0);
    }
    progress();
  };
}

/** Makes each tile's weighted choice. Of too many things, a random few are placed. */
function paintTiles(session: Session, grid: Canvas, area: Rect, sample: VaultSample, tiles: Uint16Array): void {
  const { sketch, random } = grid;
  const paints = paintsOf(grid, sample);
  const things: { x: number; y: number; thing: NonNullable<Outcome["thing"]> }[] = [];
  let found = 0;
  for (let y = area.y, cell = 0; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const tile = tiles[cell++] ?? 0;
      const outcomes = sample.legend[tile] ?? [];
      if (outcomes.length > 1) bill(session, outcomes.length, COST.scan);
      const outcome = outcomes.length === 1 ? outcomes[0] : random.weighted(outcomes, ({ weight }) => weight);
      if (outcome === undefined) continue;
      sketch.cells[y * sketch.width + x] = paints[tile]?.[outcomes.indexOf(outcome)] ?? 0;
      if (outcome.thing === undefined) continue;
      const slot = found++ < MOST_COPIED_THINGS ? things.length : random.int(0, found - 1);
      if (slot < MOST_COPIED_THINGS) things[slot] = { x, y, thing: outcome.thing };
    }
  }
  bill(session, things.length, COST.place);
  for (const { x, y, thing } of things) grid.place(x, y, thing.spec, thing.mod);
}
