import type { Entity } from "./entity.ts";

export interface Mark {
  readonly id: string;
  readonly cell: number;
  /** The turn on which it goes. */
  readonly until: number | undefined;
  readonly owner: Entity | undefined;
}

const NONE: ReadonlySet<Mark> = new Set();

/** The marks of one level. Every list of them is in the order that they were made. */
export class Marks {
  /** Those made in the present action, which a wind-up takes as its warning. `addMark` keeps it. */
  fresh: Mark[] = [];
  readonly #all = new Set<Mark>();
  readonly #byCell = new Map<number, Set<Mark>>();
  readonly #byOwner = new Map<Entity, Set<Mark>>();

  /** `onChange` hears of each cell that gains or loses one. */
  constructor(private readonly onChange: (cell: number) => void) {}

  get all(): ReadonlySet<Mark> {
    return this.#all;
  }

  at(cell: number): ReadonlySet<Mark> {
    return this.#byCell.get(cell) ?? NONE;
  }

  of(owner: Entity): ReadonlySet<Mark> {
    return this.#byOwner.get(owner) ?? NONE;
  }

  add(mark: Mark): void {
    const { cell, owner } = mark;
    this.#all.add(mark);
    this.#byCell.set(cell, (this.#byCell.get(cell) ?? new Set()).add(mark));
    if (owner !== undefined) this.#byOwner.set(owner, (this.#byOwner.get(owner) ?? new Set()).add(mark));
    this.onChange(cell);
  }

  delete(mark: Mark): void {
    if (!this.#all.delete(mark)) return;
    unfile(this.#byCell, mark.cell, mark);
    if (mark.owner !== undefined) unfile(this.#byOwner, mark.owner, mark);
    this.onChange(mark.cell);
  }
}

function unfile<Key>(index: Map<Key, Set<Mark>>, key: Key, mark: Mark): void {
  const marks = index.get(key);
  if (marks?.delete(mark) && marks.size === 0) index.delete(key);
}
