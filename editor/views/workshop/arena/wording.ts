import type { SideIndex } from "../../../../src/protocol/arena.ts";

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function figure(value: number): string {
  return FIGURES.format(value);
}

export function sideName(side: SideIndex): string {
  return side === 0 ? "Left" : "Right";
}
