import { type Cells, DANGER, DOOR, OCCUPIED, ONE_WAY, OPAQUE, PILED, SOLID } from "../grid/cells.ts";
import type { Point } from "../protocol/command.ts";
import type { OneWay } from "../protocol/one-way.ts";
import { type Anchor, type LevelAddress, levelKey, type PlannedExit, type PlannedFacts } from "../protocol/plan.ts";
import type { Content } from "../schema/definition.ts";
import type { Entity } from "./entity.ts";
import { LAYER, MARK } from "./kinds/overlays.ts";
import { TERRAIN, type Terrain } from "./kinds/terrain.ts";
import { Marks } from "./marks.ts";
import { Traffic } from "./space/traffic.ts";

/** A terrain of one level. `flags` outlives the definition, so a removed mod's walls are still walls. */
export interface PaletteEntry {
  readonly id: string;
  readonly terrain: Terrain | undefined;
  readonly flags: number;
}

/** What stays as it was generated. */
export interface LevelFacts extends PlannedFacts {
  readonly address: LevelAddress;
  /** A hash of its plan. After an edit, a different hash means that the level would be drawn differently. */
  readonly fingerprint: number;
}

/** Takes the facts, and nothing else, from a plan or a record. */
export function factsOf(source: PlannedFacts, address: LevelAddress, fingerprint: number): LevelFacts {
  const { name, width, height, difficulty, darkness, outdoor, background } = source;
  const entry = { x: source.entry.x, y: source.entry.y };
  return { address, name, width, height, entry, difficulty, darkness, outdoor, background, fingerprint };
}

/** The cells of one level, and the index of what is on them. */
export class Level implements Cells {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  readonly flags: Uint8Array;
  /** Grows when a cell's passability changes, so that paths can be cached. */
  version = 0;
  /** Grows when `DANGER` is worked out anew. */
  dangerVersion = 0;
  readonly traffic: Traffic;

  readonly locks = new Map<number, string>();
  readonly oneWays = new Map<number, OneWay>();
  /** The terrain that a cell hides. */
  readonly secrets = new Map<number, string>();
  readonly layers = new Map<string, Float32Array>();
  /** For each player, by index: 0 for an unknown cell, else 1 + its paint when last seen. */
  readonly known = new Map<number, Uint16Array>();
  readonly marks = new Marks((cell) => this.dangerChanged(cell));
  exits: PlannedExit[] = [];
  anchors: readonly Anchor[] = [];
  /** Each mod's table, by mod id. */
  data: Map<string, object> | undefined;

  readonly blockers: (Entity | undefined)[];
  readonly piles = new Map<number, Set<Entity>>();
  readonly byKind = new Map<string, Set<Entity>>();
  /** The monsters of faction 0, who are all that most monsters look for. */
  readonly playerSide = new Set<Entity>();

  /** The cells whose `DANGER` may be out of date. Undefined stands for all. */
  private staleCells: Set<number> | undefined;

  constructor(
    private readonly content: Content,
    readonly facts: LevelFacts,
    readonly palette: PaletteEntry[],
    readonly terrain: Uint16Array,
  ) {
    this.key = levelKey(facts.address);
    this.width = facts.width;
    this.height = facts.height;
    this.flags = new Uint8Array(terrain.length);
    const flags = palette.map((paint) => paint.flags);
    for (let cell = 0; cell < terrain.length; cell++) this.flags[cell] = flags[terrain[cell] ?? 0] ?? SOLID;
    this.traffic = new Traffic(terrain.length);
    this.blockers = Array<Entity | undefined>(terrain.length).fill(undefined);
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cellOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  has(cell: number, flags: number): boolean {
    return ((this.flags[cell] ?? SOLID) & flags) !== 0;
  }

  paletteEntryAt(cell: number): PaletteEntry | undefined {
    return this.palette[this.terrain[cell] ?? -1];
  }

  setTerrain(cell: number, id: string): void {
    let index = this.palette.findIndex((paint) => paint.id === id);
    if (index < 0) index = this.palette.push(paletteEntryOf(this.content, id)) - 1;
    this.terrain[cell] = index;
    this.secrets.delete(cell);
    const isOpen = ((this.palette[index]?.flags ?? SOLID) & (SOLID | DOOR)) === 0;
    if (isOpen && this.oneWays.get(cell)?.isShortcut) this.oneWays.delete(cell);
    this.setLock(cell, undefined);
  }

  setOneWay(cell: number, way: OneWay | undefined): void {
    if (way === undefined) this.oneWays.delete(cell);
    else this.oneWays.set(cell, { towards: way.towards, isShortcut: way.isShortcut });
    this.setLock(cell, this.locks.get(cell));
  }

  setLock(cell: number, lock: string | undefined): void {
    if (lock === undefined) this.locks.delete(cell);
    else this.locks.set(cell, lock);
    const flags = this.paletteEntryAt(cell)?.flags ?? SOLID;
    const taken = (this.flags[cell] ?? 0) & (OCCUPIED | PILED);
    const way = this.oneWays.has(cell) ? ONE_WAY : 0;
    this.flags[cell] = (lock === undefined ? flags : (flags & ~DOOR) | SOLID) | taken | way;
    this.version++;
    this.dangerChanged(cell);
  }

  /** Call it when a layer has changed: on one cell, or anywhere. */
  dangerChanged(cell?: number): void {
    if (cell === undefined) this.staleCells = undefined;
    else this.staleCells?.add(cell);
  }

  /** Call it before reading `DANGER`. */
  settleDanger(): void {
    const { flags, terrain, content, marks, staleCells } = this;
    if (staleCells?.size === 0) return;
    this.staleCells = new Set();
    this.dangerVersion++;
    const danger = this.palette.map((paint) => paint.flags & DANGER);
    const layers = [...this.layers].filter(([id]) => content.find(LAYER, id)?.fields.dangerous).map(([, of]) => of);
    const settle = (cell: number): void => {
      let flag = danger[terrain[cell] ?? 0] ?? 0;
      for (const amounts of layers) if (amounts[cell] !== 0) flag = DANGER;
      flags[cell] = ((flags[cell] ?? 0) & ~DANGER) | flag;
    };
    if (staleCells === undefined) for (let cell = 0; cell < flags.length; cell++) settle(cell);
    else staleCells.forEach(settle);
    for (const { id, cell } of staleCells ? [...staleCells].flatMap((each) => [...marks.at(each)]) : marks.all) {
      if (content.find(MARK, id)?.fields.dangerous) flags[cell] = (flags[cell] ?? 0) | DANGER;
    }
  }

  /** In no fixed order. */
  entities(): Entity[] {
    const all: Entity[] = [];
    for (const entities of this.byKind.values()) for (const entity of entities) all.push(entity);
    return all;
  }

  /** Visits those within some steps of a point: with `OCCUPIED` the monsters, and with `PILED` all others. */
  scan(centre: Point, reach: number, which: number, visit: (entity: Entity) => void): void {
    const { flags, width } = this;
    const [left, right] = [Math.max(0, centre.x - reach), Math.min(width - 1, centre.x + reach)];
    const bottom = Math.min(this.height - 1, centre.y + reach);
    for (let y = Math.max(0, centre.y - reach); y <= bottom; y++) {
      for (let cell = y * width + left; cell <= y * width + right; cell++) {
        const here = (flags[cell] ?? 0) & which;
        const blocker = here & OCCUPIED ? this.blockers[cell] : undefined;
        if (blocker !== undefined) visit(blocker);
        if (here & PILED) this.piles.get(cell)?.forEach(visit);
      }
    }
  }

  /** Keeps `playerSide` and `traffic` right when an entity has left, or its fields may have changed. */
  refile(entity: Entity): void {
    if (entity.level === this && entity.blocks && entity.fields.faction === 0) this.playerSide.add(entity);
    else this.playerSide.delete(entity);
    if (!entity.blocks) return;
    if (entity.level !== this) return this.traffic.forget(entity);
    this.traffic.walkers.add(entity);
    if (this.blockers[this.cellOf(entity)] === entity) this.traffic.settle(entity, this.cellOf(entity));
  }
}

export function paletteEntryOf(content: Content, id: string, savedFlags = SOLID | OPAQUE): PaletteEntry {
  const terrain = content.find(TERRAIN, id);
  if (terrain === undefined) return { id, terrain, flags: savedFlags };
  const { solid, opaque, dangerous, opens_to } = terrain.fields;
  const blocking = opens_to === undefined ? SOLID : DOOR;
  return { id, terrain, flags: (solid ? blocking : 0) | (opaque ? OPAQUE : 0) | (dangerous ? DANGER : 0) };
}
