import type { Random } from "../../src/grid/random.ts";
import type { LevelPlan, PlannedThing } from "../../src/protocol/plan.ts";
import type { Content } from "../../src/schema/definition.ts";
import { drawing } from "./checker.ts";

// Plays a finished plan with diagonal steps, as a player can. It shares no code with what makes or checks one.

const AHEAD = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

export class Walker {
  private readonly isWall: boolean[];
  private readonly ways: Map<number, NonNullable<LevelPlan["oneWays"]>[number]>;
  private readonly locks: Map<number, string>;
  private readonly hidden: Set<number>;
  private readonly entry: number;

  constructor(
    content: Content,
    private readonly plan: LevelPlan,
  ) {
    const symbols = drawing(content, plan).flat();
    this.isWall = symbols.map((symbol) => symbol === "#");
    this.ways = new Map(plan.oneWays?.map((way) => [this.cell(way), way]));
    this.locks = new Map(plan.locks.map((door) => [this.cell(door), door.lock]));
    this.hidden = new Set(plan.secrets.map((it) => this.cell(it)).filter((cell) => symbols[cell] === "D"));
    this.entry = this.cell(plan.entry);
  }

  /**
   * Opens doors in a random order, `hurry` of those within reach at a time. After each, wherever the player may be, the
   * entry must be within reach with no key and no search, as keys can be dropped.
   */
  faultsInSomeOrder(random: Random, { searches = true, hurry = 0 } = {}): string[] {
    const shortcuts = [...this.ways].filter(([, way]) => way.isShortcut).map(([cell]) => cell);
    const shut = new Set([...this.locks.keys(), ...this.hidden, ...shortcuts]);
    for (;;) {
      const here = this.flood(shut, 1);
      const home = this.flood(new Set([...shut].filter((cell) => !this.ways.has(cell))), -1, shut);
      if (here.some((isHere, cell) => isHere === 1 && home[cell] === 0)) return ["a trap"];
      const held = new Set(this.plan.things.filter((it) => here[this.cell(it)]).flatMap(keysIn));
      const openable = [...shut].filter(
        (door) =>
          (searches || !this.hidden.has(door)) &&
          (!this.locks.has(door) || held.has(this.locks.get(door))) &&
          this.around(door).some(([from, dx, dy]) => here[from] === 1 && this.allows(door, -dx, -dy, shut)),
      );
      if (openable.length === 0) return this.faultsAtEnd(here, searches);
      for (const door of random.shuffle(openable).slice(0, 1 + hurry * openable.length)) shut.delete(door);
    }
  }

  /** Whether both sides of a door can be reached without its key. */
  canBypass(lock: string): boolean {
    const doors = [...this.locks].filter(([, name]) => name === lock).map(([cell]) => cell);
    const reached = this.flood(new Set(doors), 1, new Set(this.ways.keys()));
    return doors.some((door) => this.around(door).every(([cell]) => reached[cell] === 1));
  }

  private faultsAtEnd(here: Uint8Array, searches: boolean): string[] {
    const exits = this.plan.exits.filter(({ role }) => searches || role === "onward");
    if (exits.some((exit) => here[this.cell(exit)] === 0)) return ["an exit is out of reach"];
    return searches && this.isWall.some((isWall, cell) => !isWall && here[cell] === 0)
      ? ["a cell is out of reach"]
      : [];
  }

  /** With `sense` 1 where the entry leads, and with -1 what leads to it. A short cut bars while it is `unopened`. */
  private flood(closed: ReadonlySet<number>, sense: 1 | -1, unopened = closed): Uint8Array {
    const reached = new Uint8Array(this.isWall.length);
    const queue = [this.entry];
    reached[this.entry] = 1;
    const { width } = this.plan;
    for (const cell of queue) {
      for (let index = 0; index < 9; index++) {
        const [dx, dy] = [(index % 3) - 1, Math.floor(index / 3) - 1];
        const next = cell + dy * width + dx;
        if (reached[next] === 1 || this.isWall[next] || closed.has(next)) continue;
        if (!this.allows(sense === 1 ? next : cell, sense * dx, sense * dy, unopened)) continue;
        reached[next] = 1;
        queue.push(next);
      }
    }
    return reached;
  }

  private allows(onto: number, dx: number, dy: number, unopened: ReadonlySet<number>): boolean {
    const way = this.ways.get(onto);
    if (way === undefined || (way.isShortcut && !unopened.has(onto))) return true;
    return AHEAD[way.towards][0] * dx + AHEAD[way.towards][1] * dy >= 0;
  }

  private around(cell: number): [number, number, number][] {
    return Object.values(AHEAD)
      .map(([dx, dy]): [number, number, number] => [cell + dy * this.plan.width + dx, dx, dy])
      .filter(([next]) => !this.isWall[next]);
  }

  private cell({ x, y }: { x: number; y: number }): number {
    return y * this.plan.width + x;
  }
}

function keysIn(thing: PlannedThing): unknown[] {
  return [thing.fields?.unlocks, ...(thing.contents ?? []).flatMap(keysIn)];
}
