import type { Entity } from "../entity.ts";

/** What a monster did with its last go, as far as those who walk past it care. */
export interface GoTrace {
  /** It ended on the cell where it began. */
  stayed: boolean;
  /** Where it was heading: a cell, or minus the id of an entity. */
  goal: number | undefined;
  /** The cell that it wanted, and that another stood on. */
  behind: number | undefined;
  /** The cell that it was running to. */
  refuge: number | undefined;
}

/** How firmly a cell is held. Between `QUEUED` and `BUSY` it counts the turns for which its monster has stood there. */
export const [QUEUED, BUSY, FIXED] = [1, 6, 7];
/**
 * For each firmness, how many steps longer a way round may be. The toll is at its full before `BUSY`, so that it
 * outlasts the turn or two in which the next in a queue takes the place of one that was killed.
 */
const TOLLS = [0, 1, 4, 16, 40, 40, 40, 100];

/** Whether it will stand where it is, however long another waits. */
export function isFixture({ asleep, fields, player }: Entity): boolean {
  return asleep || fields.stationary || fields.held || player !== undefined || fields.behaviours.length === 0;
}

/**
 * Who stands in the way on one level. It changes between turns, and within one only for fixtures, so that a crowd can
 * share one flood. It is saved, as it depends on what has happened and not only on where everyone is.
 */
export class Traffic {
  /** Grows when a toll changes. */
  version = 0;
  readonly tolls: Uint8Array;
  readonly firmness: Uint8Array;
  /** Of the monsters that have had a go on this level. */
  readonly goes = new Map<Entity, GoTrace>();
  /** The goals that a crowd was heading for in the last turn. */
  popular: readonly number[] = [];
  /** The cells that are held, but not by fixtures. It may list some that fixtures have taken since the last update. */
  held: number[] = [];
  /** Every monster that is no fixture, and some that have just become one. `updateTraffic` skips the rest. */
  readonly walkers = new Set<Entity>();

  /** The monster that is acting. Only its searches are recorded, so a panel that asks for a path changes nothing. */
  private actor: Entity | undefined;
  private go: GoTrace | undefined;
  private refuge: number | undefined;

  constructor(cells: number) {
    this.tolls = new Uint8Array(cells);
    this.firmness = new Uint8Array(cells);
  }

  hold(cell: number, firmness: number): void {
    this.firmness[cell] = firmness;
    const toll = TOLLS[firmness] ?? 0;
    if (this.tolls[cell] === toll) return;
    this.tolls[cell] = toll;
    this.version++;
  }

  /** Call it when a monster has come to a cell, or may have become a fixture or stopped being one. */
  settle(monster: Entity, cell: number): void {
    if (isFixture(monster)) this.hold(cell, FIXED);
    else this.vacate(cell);
  }

  forget(monster: Entity): void {
    this.goes.delete(monster);
    this.walkers.delete(monster);
  }

  vacate(cell: number): void {
    if (this.firmness[cell] === FIXED) this.hold(cell, 0);
  }

  /** Lets a monster act, and notes what it did. */
  watch<Result>(monster: Entity, act: () => Result): Result {
    let go = this.goes.get(monster);
    if (go === undefined)
      this.goes.set(monster, (go = { stayed: false, goal: undefined, behind: undefined, refuge: undefined }));
    go.goal = go.behind = undefined;
    const { x, y } = monster;
    this.actor = monster;
    this.go = go;
    this.refuge = undefined;
    const result = act();
    this.actor = undefined;
    go.refuge = this.refuge;
    go.stayed = monster.x === x && monster.y === y;
    return result;
  }

  /** Notes where a monster is running to, for its next go. */
  choose(monster: Entity, refuge: number): void {
    if (this.actor === monster) this.refuge = refuge;
  }

  /** The record of the go that a monster is taking now, if it is. */
  presentGo(monster: Entity): GoTrace | undefined {
    return this.actor === monster ? this.go : undefined;
  }
}
