export const HEAT_LAYERS = ["floor", "entries", "exits", "monsters", "treasure"] as const;
export type HeatLayer = (typeof HEAT_LAYERS)[number];

/** Where things fall over many levels. A level of another size is stretched to fit. */
export interface HeatMap {
  readonly width: number;
  readonly height: number;
  readonly levels: number;
  /** For each cell, row by row, the sum over all the levels. */
  readonly layers: Readonly<Record<HeatLayer, Float32Array>>;
}

export function emptyHeatMap(width: number, height: number): HeatMap {
  const layer = (): Float32Array => new Float32Array(width * height);
  const layers = { floor: layer(), entries: layer(), exits: layer(), monsters: layer(), treasure: layer() };
  return { width, height, levels: 0, layers };
}

/** The two are of one size. */
export function sumOfHeatMaps(one: HeatMap, other: HeatMap): HeatMap {
  const sum = emptyHeatMap(one.width, one.height);
  for (const name of HEAT_LAYERS) {
    const more = other.layers[name];
    sum.layers[name].set(one.layers[name].map((heat, cell) => heat + (more[cell] ?? 0)));
  }
  return { ...sum, levels: one.levels + other.levels };
}
