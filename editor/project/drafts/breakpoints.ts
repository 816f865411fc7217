import * as z from "zod/mini";
import type { ModSource } from "../../../src/protocol/mods.ts";
import { formatOrigin, type Origin } from "../../../src/protocol/problem.ts";
import type { Breakpoint } from "../../../src/protocol/studio.ts";
import { remembered } from "../../ui/remembered.ts";
import { placeAfter } from "./line-moves.ts";

const BREAKPOINT = z.object({ mod: z.string(), file: z.string(), line: z.int(), condition: z.optional(z.string()) });

/** The debugger's breakpoints. They belong to the project because an edit made in any view moves them. */
export class Breakpoints {
  readonly all = remembered<readonly Breakpoint[]>("workshop/breakpoints", z.array(BREAKPOINT), []);

  toggle(origin: Origin): void {
    const others = this.all.value.filter((each) => formatOrigin(each) !== formatOrigin(origin));
    this.all.value = others.length < this.all.value.length ? others : [...others, origin];
  }

  setCondition(breakpoint: Breakpoint, text: string): void {
    const condition = text.trim() || undefined;
    this.all.value = this.all.value.map((each) => (each === breakpoint ? { ...each, condition } : each));
  }

  /** Keeps breakpoints on their lines when a draft changes. Of two that meet, the first stays. */
  follow(before: ModSource, after: ModSource): void {
    const old = this.all.peek();
    const moved = old.map((each) => placeAfter(each, before, after));
    const places = moved.map(formatOrigin);
    if (old.every((each, index) => formatOrigin(each) === places[index])) return;
    this.all.value = moved.filter((each, index) => places.indexOf(formatOrigin(each)) === index);
  }
}
