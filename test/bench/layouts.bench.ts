import { drawLayout, loadLayouts, type LayoutRequest } from "../../scripts/layout-gallery.ts";
import { type Row, timed } from "./harness/row.ts";

const LAYOUTS: [string, object][] = [
  ["rogue", {}],
  ["spiral", { layoutoptions1: 7 }],
  ...[0, 1, 2, 3].map((maze_type): [string, object] => ["maze", { maze_type }]),
  ...[0, 1, 2, 3].map((cave_type): [string, object] => ["cave", { cave_type }]),
  ["snake", {}],
  ["onion", {}],
  ["squarespiral", {}],
  ["accretion", {}],
];

function layoutRows(width: number, height: number, target: number): Row[] {
  return LAYOUTS.map(([name, params]) =>
    timed({
      name: [`Layout ${width}×${height}:`, name, ...Object.values(params)].join(" "),
      target,
      prepare() {
        const maker = loadLayouts();
        const order: Omit<LayoutRequest, "seed"> = { layout: `layouts:${name}`, params, width, height };
        let seed = 0;
        return () => drawLayout(maker, { ...order, seed: String(seed++) });
      },
    }),
  );
}

export const rows: readonly Row[] = [...layoutRows(80, 50, 3), ...layoutRows(500, 500, 500)];
