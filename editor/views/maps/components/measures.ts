import type { Measure } from "../../../../src/protocol/maps.ts";

export const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  openShare: "Open share",
  routeLength: "Route length",
  deadEnds: "Dead ends",
  monsters: "Monsters",
  treasure: "Treasure",
};

export function formatMeasure(measure: Measure, value: number): string {
  return measure === "openShare" ? `${Math.round(value * 100)}%` : String(Math.round(value * 10) / 10);
}
