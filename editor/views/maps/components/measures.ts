import type { Measure } from "../../../../src/protocol/maps.ts";

export function formatMeasure(measure: Measure, value: number): string {
  return measure === "openShare" ? `${Math.round(value * 100)}%` : String(Math.round(value * 10) / 10);
}
