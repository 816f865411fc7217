/** A figure that can be taken of any level. */
export interface Measure {
  /** Its key in `Measures`. A mod's is its full id. */
  readonly id: string;
  /** As a recipe's `goal` line has it. */
  readonly goal: string;
  readonly name: string;
  /** It is 0 to 1, and shown in per cent. */
  readonly isShare?: boolean;
}

export const ENGINE_MEASURES: readonly Measure[] = [
  { id: "openShare", goal: "open_share", name: "Open share", isShare: true },
  { id: "routeLength", goal: "route_length", name: "Route length" },
  { id: "deadEnds", goal: "dead_ends", name: "Dead ends" },
  { id: "monsters", goal: "monsters", name: "Monsters" },
  { id: "treasure", goal: "treasure", name: "Treasure" },
];

/** How often a level was made before it met its goals. Only a recipe with goals has it, and no goal can ask for it. */
export const TRIES: Measure = { id: "tries", goal: "tries", name: "Tries" };

/**
 * By the id of each measure. `routeLength` counts orthogonal steps from the entry to the onward exit, or on a last level
 * to where that would be. `treasure` counts items wherever they are, but neither keys nor what holds other items.
 */
export type Measures = Readonly<Record<string, number>>;

export function formatMeasure({ isShare }: Measure, value: number): string {
  if (isShare) return `${Number((value * 100).toFixed(1))}%`;
  return String(Number(Math.abs(value) >= 10 ? value.toFixed(1) : value.toPrecision(3)));
}
