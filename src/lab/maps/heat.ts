import { type Point, pointAt } from "../../grid/geometry.ts";
import type { MeasuredLevel } from "../../levels/measures/measuring.ts";
import type { HeatMap } from "../../protocol/heat-map.ts";

/** Adds a level to the layers of `heat`, which the result shares. */
export function withLevel(heat: HeatMap, level: MeasuredLevel): HeatMap {
  const { width, height, layers } = heat;
  const { plan, floorplan } = level;
  const [across, down] = [width / plan.width, height / plan.height];
  for (let y = 0, cell = 0; y < height; y++) {
    const row = Math.floor((y + 0.5) / down) * plan.width;
    for (let x = 0; x < width; x++, cell++) {
      if (floorplan.sketch.isOpen(row + Math.floor((x + 0.5) / across)))
        layers.floor[cell] = (layers.floor[cell] ?? 0) + 1;
    }
  }

  /** A cell of a smaller level is shared among all those that it covers, or the map would be striped. */
  function add(layer: Float32Array, points: readonly Point[]): void {
    for (const point of points) {
      const [left, top] = [Math.floor(point.x * across), Math.floor(point.y * down)];
      const right = Math.max(left + 1, Math.floor((point.x + 1) * across));
      const bottom = Math.max(top + 1, Math.floor((point.y + 1) * down));
      const share = 1 / ((right - left) * (bottom - top));
      for (let y = top; y < bottom; y++)
        for (let cell = y * width + left; cell < y * width + right; cell++) layer[cell] = (layer[cell] ?? 0) + share;
    }
  }
  const { goal, sides } = floorplan;
  const exits = [goal, ...sides.map(({ cell }) => cell)];
  add(layers.entries, [plan.entry]);
  add(
    layers.exits,
    exits.map((cell) => pointAt(plan, cell)),
  );
  add(layers.monsters, level.monsters);
  add(layers.treasure, level.treasure);
  return { ...heat, levels: heat.levels + 1 };
}
