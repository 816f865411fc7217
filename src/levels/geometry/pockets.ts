import { connect } from "../../grid/carving/connect.ts";
import { findRegions } from "../../grid/carving/regions.ts";
import { cellOf } from "../../grid/geometry.ts";
import { WALL } from "../../grid/sketch.ts";
import { type LevelSketch, placesItem } from "../placing.ts";

const LARGEST_FILLED = 4;

/**
 * For a vault with `connect`. Fills each small closed pocket that holds nothing to fetch, such as a monster's glass
 * case, and digs the shortest way to every other. The sketch has a frame of one cell.
 */
export function joinPockets(sketch: LevelSketch): void {
  const { width, cells } = sketch;
  const { labels, sizes } = findRegions(sketch);
  if (sizes.length < 2) return;
  const largest = sizes.reduce((most, size) => Math.max(most, size));
  const kept = sizes.map((size) => size > LARGEST_FILLED || size === largest);
  const wanted = sketch.placements.filter(({ spec }) => placesItem(spec) || (spec.key ?? spec.anchor) !== undefined);
  for (const point of [sketch.entry, sketch.exit, ...wanted]) {
    const label = (point && labels[cellOf(sketch, point)]) ?? -1;
    if (label >= 0) kept[label] = true;
  }
  // A way that only a diagonal step joins up was drawn to be walked.
  labels.forEach((label, cell) => {
    if (label < 0) return;
    for (const other of [labels[cell + width - 1] ?? -1, labels[cell + width + 1] ?? -1])
      if (other >= 0 && other !== label) kept[label] = kept[other] = true;
  });
  labels.forEach((label, cell) => {
    if (kept[label] === false) cells[cell] = cells[cell - 1] ?? WALL;
  });
  sketch.placements = sketch.placements.filter((at) => kept[labels[cellOf(sketch, at)] ?? -1] !== false);
  connect(sketch);
}
