import * as z from "zod/mini";
import { formatOrigin, type Origin } from "../../../src/protocol/problem.ts";
import type { Breakpoint } from "../../../src/protocol/studio.ts";
import { remembered } from "../../ui/remembered.ts";

const BREAKPOINT = z.object({ mod: z.string(), file: z.string(), line: z.int(), condition: z.optional(z.string()) });

export const breakpoints = remembered<readonly Breakpoint[]>("workshop/breakpoints", z.array(BREAKPOINT), []);

export function toggleBreakpoint(origin: Origin): void {
  const others = breakpoints.value.filter((each) => formatOrigin(each) !== formatOrigin(origin));
  breakpoints.value = others.length < breakpoints.value.length ? others : [...others, origin];
}

export function setCondition(breakpoint: Breakpoint, text: string): void {
  const condition = text.trim() || undefined;
  breakpoints.value = breakpoints.value.map((each) => (each === breakpoint ? { ...each, condition } : each));
}

/** An edit has moved lines. Of two breakpoints that meet, the first stays. */
export function moveBreakpoints(lines: ReadonlyMap<Breakpoint, number>): void {
  if ([...lines].every(([breakpoint, line]) => breakpoint.line === line)) return;
  const moved = breakpoints.value.map((each) => ({ ...each, line: lines.get(each) ?? each.line }));
  breakpoints.value = moved.filter(
    (each, index) => moved.findIndex((other) => formatOrigin(other) === formatOrigin(each)) === index,
  );
}
