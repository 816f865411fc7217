import { Pen } from "../../grid/carving/pen.ts";
import { clip, type Rect } from "../../grid/geometry.ts";
import type { Canvas } from "../../levels/canvas.ts";
import { type ApiMethod, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { rectFromLua } from "./arguments.ts";

export type GridMethods = Readonly<Record<string, ApiMethod<Canvas>>>;

export const { method, readOnly } = membersOf<Canvas>();

/** What native work on one cell is billed, in Lua instructions that take about as long. */
export const COST = { paint: 0.25, scan: 1, flood: 2, search: 8, place: 50 } as const;

/** What a table that is handed to Lua is billed. */
const TABLE = { instructions: 50, bytes: 800 } as const;

/** Call it before the work, so that work past the budget is never begun. */
export function bill(session: Session, cells: number, cost: number): void {
  session.sandbox.charge(Math.ceil(cells * cost));
}

export function billTables(session: Session, count: number): void {
  session.sandbox.charge(count * TABLE.instructions, count * TABLE.bytes);
}

/** The part of a rectangle from Lua, or else of `otherwise`, that is on the grid. Bills `cost` for each of its cells. */
export function billedArea(
  session: Session,
  grid: Canvas,
  rect: Rect | undefined,
  otherwise: Rect,
  cost: number,
): Rect {
  const area = clip(rect === undefined ? otherwise : rectFromLua(rect), grid.sketch);
  bill(session, (area.width + 1) * (area.height + 1), cost);
  return area;
}

export function paintOf(session: Session, grid: Canvas, name: string): number {
  return grid.paint(name, session.sandbox.callerMod());
}

/** Draws with a pen, and gives the number of cells that changed. */
export function drawWith(session: Session, grid: Canvas, paint: string, draw: (pen: Pen) => void): number {
  const pen = new Pen(grid.sketch, paintOf(session, grid, paint));
  draw(pen);
  return pen.changed;
}

/** For a long operation: a function that records the grid as it is now as a step, or undefined if nobody is watching. */
export function progressOf(session: Session, grid: Canvas, name: string): ((stage?: string) => void) | undefined {
  if (!grid.recording) return undefined;
  const origin = session.sandbox.callerOrigin();
  return (stage) => grid.step(stage === undefined ? name : `${name}: ${stage}`, origin);
}

/** Makes each call of these methods a step that a designer can scrub to. */
export function asSteps(methods: GridMethods): GridMethods {
  const steps = Object.entries(methods).map(([name, declared]): [string, ApiMethod<Canvas>] => [
    name,
    {
      ...declared,
      run(grid, args, session) {
        const result = declared.run(grid, args, session);
        if (grid.recording) grid.step(name, session.sandbox.callerOrigin());
        return result;
      },
    },
  ]);
  return Object.fromEntries(steps);
}
