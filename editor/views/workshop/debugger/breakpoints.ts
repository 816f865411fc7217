import * as z from "zod/mini";
import type { ModSource } from "../../../../src/protocol/mods.ts";
import { formatOrigin, type Origin } from "../../../../src/protocol/problem.ts";
import type { Breakpoint } from "../../../../src/protocol/studio.ts";
import { remembered } from "../../../ui/remembered.ts";
import { placeAfter } from "./moving.ts";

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

/** A draft has changed, in an editor or in any other way. Of two breakpoints that meet, the first stays. */
export function moveBreakpoints(before: ModSource, after: ModSource): void {
  const old = breakpoints.peek();
  const moved = old.map((each) => placeAfter(each, before, after));
  const places = moved.map(formatOrigin);
  if (old.every((each, index) => formatOrigin(each) === places[index])) return;
  breakpoints.value = moved.filter((each, index) => places.indexOf(formatOrigin(each)) === index);
}
