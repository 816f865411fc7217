import type { Point, Rect } from "../geometry.ts";
import type { Random } from "../random.ts";
import type { Barrier, Contents, Leg, Pattern } from "./pattern.ts";
import { type Plot, release, takeChain, takeRing } from "./plots.ts";

const PATTERNS_TRIED = 4;
const SMALLEST_RING = 3;
/** The chance that a new cycle starts at the goal of the one before, which makes the way to the exit long. */
const CHAINING = 0.6;

export interface Room<Thing = unknown> {
  readonly plot: Plot;
  /** Its floor, and a cell of that. Until it is carved, they are the plot's. */
  rect: Rect;
  centre: Point;
  holds: Contents<Thing> | undefined;
  /** Where the arcs of a cycle meet, the name of its pattern. */
  label: string | undefined;
  /** About how many rooms lie between the entry and it. */
  readonly depth: number;
  /** It may lie behind a hidden door. */
  readonly isSecret: boolean;
  readonly links: Link<Thing>[];
}

/** A one-way way or a short cut leads from `from` to `to`. */
export interface Link<Thing = unknown> {
  readonly from: Room<Thing>;
  readonly to: Room<Thing>;
  readonly barrier: Barrier | undefined;
  /** The number of its cycle. A way to a side room has none. */
  readonly cycle: number | undefined;
  /** Its cell in the wall between the two plots, once it is carved. */
  gap: Point | undefined;
}

/** A level as a graph of rooms on plots, which grows by one cycle at a time. */
export class CyclicPlan<Thing> {
  readonly rooms: Room<Thing>[] = [];
  readonly links: Link<Thing>[] = [];
  readonly entry: Room<Thing>;
  /** The goal of each cycle. */
  readonly goals: Room<Thing>[] = [];
  /** The rooms that a further cycle may yet start from. */
  private readonly hosts: Room<Thing>[] = [];
  private lastGoal: Room<Thing> | undefined;
  private readonly uses = new Map<Pattern<Thing>, number>();

  /** `locks` starts the name of each lock. */
  constructor(
    start: Plot,
    private readonly patterns: readonly Pattern<Thing>[],
    private readonly locks: string,
    private readonly random: Random,
  ) {
    start.isTaken = true;
    this.entry = this.addRoom(start, 0, false);
  }

  /** False if it finds no place. */
  addFirstCycle(size: number): boolean {
    return this.addCycleAt(this.entry, this.patterns, size);
  }

  /** Nests a cycle in those that there are. A key in the room that it starts from moves to its goal. */
  addCycle(size: number): boolean {
    const { hosts, random } = this;
    const patterns = this.patterns.filter(({ nests }) => nests);
    const { lastGoal } = this;
    if (lastGoal !== undefined && random.chance(CHAINING) && this.addCycleAt(lastGoal, patterns, size)) return true;
    while (hosts.length > 0) {
      const index = random.int(0, hosts.length - 1);
      const host = hosts[index] ?? this.entry;
      hosts[index] = hosts.at(-1) ?? host;
      hosts.pop();
      if (this.addCycleAt(host, patterns, size)) return true;
    }
    return false;
  }

  /** Each free plot may become a dead end, or a second way along an open passage. Neither leads round anything. */
  addSideRooms(chance: number): void {
    const { random, rooms } = this;
    // The list grows as it is read, so a side room can have one of its own.
    for (const room of rooms) {
      for (const plot of room.plot.neighbours) {
        if (plot.isTaken) continue;
        plot.isTaken = true;
        if (!random.chance(chance)) continue;
        const others = room.links.flatMap(({ from, to, barrier }) => (barrier ? [] : from === room ? to : from));
        const other = others.find((it) => it.plot.neighbours.includes(plot));
        const side = this.addSideRoom(room, plot);
        if (other !== undefined && random.chance(0.3)) this.link(side, other, undefined, undefined);
      }
    }
  }

  /** The farthest goal that holds nothing and is no secret. */
  exit(): Room<Thing> {
    const open = this.goals.filter(({ holds, isSecret }) => holds === undefined && !isSecret);
    return open.reduce((best, room) => (room.depth > best.depth ? room : best), this.entry);
  }

  private addCycleAt(host: Room<Thing>, patterns: readonly Pattern<Thing>[], size: number): boolean {
    const { random, uses } = this;
    for (let tries = 0; tries < PATTERNS_TRIED; tries++) {
      // Later tries first get away by a room or more, as the host may be hemmed in.
      const stem = takeChain(host.plot, tries, random);
      if (stem === undefined) return false;
      // One that is here already is rarer, so that a small level has several.
      const pattern = random.weighted(patterns, (it) => it.weight / (1 + 3 * (uses.get(it) ?? 0)));
      if (pattern !== undefined && this.fit(host, stem, pattern, size)) {
        uses.set(pattern, (uses.get(pattern) ?? 0) + 1);
        return true;
      }
      release(stem);
    }
    return false;
  }

  private fit(host: Room<Thing>, stem: Plot[], pattern: Pattern<Thing>, size: number): boolean {
    const { random } = this;
    const needed = pattern.short.length + pattern.long.length;
    const ring = takeRing(stem.at(-1) ?? host.plot, Math.max(needed, size, SMALLEST_RING), random);
    const spare = ring.length + 1 - needed;
    for (let tries = 0; tries < 4 && spare >= 0 && ring.length + 1 >= SMALLEST_RING; tries++) {
      ring.reverse();
      const length = pattern.short.length + random.int(0, Math.floor(spare / 3));
      const [short, long] = [ring.slice(0, length), ring.slice(length - 1).toReversed()];
      const beyond = takeChain(short.at(-1) ?? host.plot, pattern.beyond.length, random);
      if (beyond === undefined) continue;
      const start = stem.reduce((near, plot) => this.addSideRoom(near, plot), host);
      this.lay(host, start, pattern, { short, long, beyond });
      return true;
    }
    release(ring);
    return false;
  }

  private lay(
    host: Room<Thing>,
    start: Room<Thing>,
    pattern: Pattern<Thing>,
    plots: Record<"short" | "long" | "beyond", Plot[]>,
  ): void {
    const first = this.rooms.length;
    const meeting = this.addRoom(plots.long.at(-1) ?? start.plot, start.depth + plots.long.length, start.isSecret);
    meeting.label = pattern.name;
    this.layArc(start, pattern.short, plots.short, meeting);
    this.layArc(start, pattern.long, plots.long, meeting);
    const goal = this.layArc(meeting, pattern.beyond, plots.beyond);
    if (host.holds?.key !== undefined) [goal.holds, host.holds] = [host.holds, undefined];
    this.goals.push(goal);
    if (!pattern.hosts) return;
    this.hosts.push(...this.rooms.slice(first));
    if (goal.holds === undefined) this.lastGoal = goal;
  }

  /** Gives the last room. Plots beyond the legs' number become empty rooms, anywhere after the first passage. */
  private layArc(start: Room<Thing>, legs: readonly Leg<Thing>[], plots: Plot[], end?: Room<Thing>): Room<Thing> {
    const cycle = this.goals.length + 1;
    const named = (lock: string): string => `${this.locks}-${cycle}${lock && ` ${lock}`}`;
    const padded = [...legs];
    while (padded.length < plots.length) padded.splice(this.random.int(1, padded.length), 0, {});
    const isSecret = start.isSecret || legs.some(({ barrier }) => barrier?.gate === "hidden");
    return plots.reduce((near, plot, index) => {
      const { barrier, holds } = padded[index] ?? {};
      const far = plot === end?.plot ? end : this.addRoom(plot, near.depth + 1, isSecret);
      if (holds !== undefined) far.holds = { ...holds, key: holds.key === undefined ? undefined : named(holds.key) };
      const own = barrier?.lock === undefined ? barrier : { ...barrier, lock: named(barrier.lock) };
      if (barrier?.isBack) this.link(far, near, own, cycle);
      else this.link(near, far, own, cycle);
      return far;
    }, start);
  }

  private addSideRoom(near: Room<Thing>, plot: Plot): Room<Thing> {
    const side = this.addRoom(plot, near.depth + 1, near.isSecret);
    this.link(near, side, undefined, undefined);
    return side;
  }

  private addRoom(plot: Plot, depth: number, isSecret: boolean): Room<Thing> {
    const centre = { x: plot.x + (plot.width >> 1), y: plot.y + (plot.height >> 1) };
    const room = { plot, rect: plot, centre, holds: undefined, label: undefined, depth, isSecret, links: [] };
    this.rooms.push(room);
    return room;
  }

  private link(from: Room<Thing>, to: Room<Thing>, barrier: Barrier | undefined, cycle: number | undefined): void {
    const link = { from, to, barrier, cycle, gap: undefined };
    for (const list of [this.links, from.links, to.links]) list.push(link);
  }
}
