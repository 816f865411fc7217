// Where players can get to on a level: by walking, finding secret doors, and taking each key on the way.
import { DIRECTIONS, isWrongWay, OCCUPIED, PILED, SOLID } from "../../grid/cells.ts";
import { Keyring } from "../../grid/keyring.ts";
import type { Entity } from "../entity.ts";
import { type Level, paletteEntryOf } from "../level.ts";
import type { World } from "../world.ts";

interface Reach {
  /** 1 for each cell that can be walked to. */
  readonly cells: Uint8Array;
  /** The locks that were met, and that no key within reach opens. */
  readonly shut: readonly string[];
}

/** The last answer of `keylessCells`. It settles nearly every question, and changes only with the terrain. */
const keyless = new WeakMap<Level, { readonly version: number; readonly starts: number; readonly cells: Uint8Array }>();

/** Whether a player could get to any of these cells. The keys that `ignored` holds are of no help. */
export function canReach(world: World, level: Level, cells: readonly number[], ignored?: Entity): boolean {
  const isAmong = (reached: Uint8Array): boolean => cells.some((cell) => reached[cell] === 1);
  return isAmong(keylessCells(world, level)) || isAmong(reachableCells(world, level, ignored));
}

/** 1 for each cell that a player could get to. */
export function reachableCells(world: World, level: Level, ignored?: Entity): Uint8Array {
  if (level.locks.size === 0) return keylessCells(world, level);
  world.scripts.spend(level.flags.length >> 4);
  return explore(world, level, startsOn(world, level), (entity) => entity !== ignored).cells;
}

/** The locks in the players' way whose keys are on the level, but all out of reach. */
export function stuckLocks(world: World, level: Level): string[] {
  const opened = new Set(level.entities().flatMap((entity) => keysIn(entity).map((key) => key.fields.unlocks)));
  if (opened.size === 0) return [];
  return explore(world, level, startsOn(world, level), () => true).shut.filter((lock) => opened.has(lock));
}

/** The keys among an entity and all that it holds, however deep. */
export function keysIn(entity: Entity): Entity[] {
  const inner = entity.contents.size === 0 ? [] : [...entity.contents].flatMap(keysIn);
  return entity.fields.unlocks === undefined ? inner : [entity, ...inner];
}

/** A cell and its neighbours: where one can stand to strike a monster that is on it. */
export function cellsRound(level: Level, cell: number): number[] {
  const { x, y } = level.pointOf(cell);
  const points = DIRECTIONS.map(({ dx, dy }) => ({ x: x + dx, y: y + dy }));
  return [cell, ...points.filter((point) => level.contains(point)).map((point) => level.cellOf(point))];
}

/** Where the players stand or, if none is on open ground here, the entry. */
function startsOn({ players }: World, level: Level): number[] {
  const cells = players.filter(({ entity }) => entity.level === level).map(({ entity }) => level.cellOf(entity));
  const open = cells.filter((cell) => !level.has(cell, SOLID));
  return open.length > 0 ? open : [level.cellOf(level.facts.entry)];
}

/** 1 for each cell that a player could get to with no key. */
export function keylessCells(world: World, level: Level): Uint8Array {
  // The bill must not depend on the cache, which a save does not hold.
  world.scripts.spend(level.flags.length >> 6);
  const starts = startsOn(world, level);
  const known = keyless.get(level);
  // Players who are apart may each be in a part of their own, so only the answer for one is used again.
  const isCurrent = known?.version === level.version && known.starts === 1 && starts.length === 1;
  if (isCurrent && starts.every((cell) => known.cells[cell] === 1 && !level.has(cell, SOLID))) return known.cells;
  const { cells } = explore(world, level, starts, () => false);
  // Beyond a one-way way, less may be within reach than before it.
  if (level.oneWays.size === 0 && !starts.some((cell) => level.has(cell, SOLID))) {
    keyless.set(level, { version: level.version, starts: starts.length, cells });
  }
  return cells;
}

/** `counts` says whose keys may be taken. */
function explore(world: World, level: Level, starts: readonly number[], counts: (entity: Entity) => boolean): Reach {
  const { width, height, flags } = level;
  const cells = new Uint8Array(flags.length);
  const met = new Uint8Array(flags.length);
  const open = [...starts];
  const keyring = new Keyring();
  const { ready, waiting } = keyring;
  function search(entity: Entity): void {
    if (!counts(entity)) return;
    const { unlocks, lock } = entity.fields;
    if (unlocks !== undefined) keyring.add(unlocks);
    if (lock !== undefined || entity.contents.size > 0)
      keyring.whenOpen(lock, () => [...entity.contents].forEach(search));
  }
  function meet(cell: number): void {
    met[cell] = 1;
    const blocker = level.has(cell, OCCUPIED) ? level.blockers[cell] : undefined;
    if (blocker !== undefined) search(blocker);
    if (!level.has(cell, SOLID)) open.push(cell);
    else if (level.locks.has(cell) || hidesWay(world, level, cell))
      keyring.whenOpen(level.locks.get(cell), () => open.push(cell));
  }

  for (const { entity } of world.players) if (entity.level === level) search(entity);
  while (open.length > 0 || ready.length > 0) {
    const cell = open.pop();
    if (cell === undefined) {
      ready.pop()?.();
      continue;
    }
    cells[cell] = 1;
    if (level.has(cell, PILED)) level.piles.get(cell)?.forEach(search);
    const [x, y] = [cell % width, Math.floor(cell / width)];
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
        const next = row * width + column;
        if (met[next] === 0 && !isWrongWay(level, next, column - x, row - y)) meet(next);
      }
    }
  }
  return { cells, shut: [...waiting.keys()] };
}

function hidesWay({ content }: World, level: Level, cell: number): boolean {
  const secret = level.secrets.get(cell);
  return secret !== undefined && (paletteEntryOf(content, secret).flags & SOLID) === 0;
}
