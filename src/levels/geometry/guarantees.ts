import { cellOf, type Point, pointAt } from "../../grid/geometry.ts";
import { Keyring } from "../../grid/keyring.ts";
import { addTo } from "../../protocol/grouping.ts";
import { bars } from "../../protocol/one-way.ts";
import type { Content } from "../../schema/definition.ts";
import { ITEM } from "../../sim/kinds/item.ts";
import { type LevelSketch, locksDoor, type Placed, placesMonster } from "../placing.ts";

/** As a person counts cells. */
export function cellText({ x, y }: Point): string {
  return `${x + 1},${y + 1}`;
}

/** A key that lies or is carried on a cell, perhaps inside something locked. */
export interface Key {
  readonly opens: string;
  readonly behind: string | undefined;
}

/**
 * What someone can reach from `starts`, picking up keys on the way, and a lock whose keys all stay out of reach.
 * `brought` are the locks that they have keys for already.
 */
export function explore(
  content: Content,
  sketch: LevelSketch,
  starts: readonly number[],
  brought: Iterable<string> = [],
): { reached: Uint8Array; stuckLock: string | undefined } {
  const { width, cells, solidPaints } = sketch;
  const locks = new Map<number, string>();
  const keys = new Map<number, Key[]>();
  for (const placement of sketch.placements) {
    const cell = cellOf(sketch, placement);
    if (placement.spec.lock !== undefined && locksDoor(placement.spec)) locks.set(cell, placement.spec.lock);
    for (const key of keysOf(content, placement.spec)) addTo(keys, cell, key);
  }

  const reached = new Uint8Array(cells.length);
  const stack = new Int32Array(cells.length);
  let top = 0;
  const keyring = new Keyring(brought);
  const { held, ready } = keyring;
  const ways = sketch.oneWays();
  const reach = (cell: number, dx = 0, dy = 0): void => {
    if (reached[cell] === 1 || solidPaints[cells[cell] ?? 0] === 1) return;
    if (ways.size > 0 && bars(ways.get(cell), dx, dy)) return;
    const lock = locks.size === 0 ? undefined : locks.get(cell);
    if (lock !== undefined && !held.has(lock)) return keyring.whenOpen(lock, () => reach(cell));
    reached[cell] = 1;
    stack[top++] = cell;
    if (keys.size > 0)
      for (const key of keys.get(cell) ?? []) keyring.whenOpen(key.behind, () => keyring.add(key.opens));
  };

  for (const start of starts) reach(start);
  while (top > 0 || ready.length > 0) {
    if (top === 0) {
      ready.pop()?.();
      continue;
    }
    const cell = stack[--top] ?? 0;
    const x = cell % width;
    if (x > 0) reach(cell - 1, -1, 0);
    if (x < width - 1) reach(cell + 1, 1, 0);
    if (cell >= width) reach(cell - width, 0, -1);
    if (cell + width < cells.length) reach(cell + width, 0, 1);
  }
  const named = new Set(sketch.placements.map(({ spec }) => lockOf(content, spec)));
  const stuck = [...keys.values()].flat().find(({ opens }) => named.has(opens) && !held.has(opens));
  return { reached, stuckLock: stuck?.opens };
}

/** The guarantee that a sketch breaks, as a clause, given what `explore` found from its entry. */
export function brokenGuarantee(
  sketch: LevelSketch,
  { reached, stuckLock }: ReturnType<typeof explore>,
): string | undefined {
  if (stuckLock !== undefined) return `the key to the lock "${stuckLock}" cannot be had before its lock`;
  if (sketch.exit !== undefined && reached[cellOf(sketch, sketch.exit)] === 0) {
    return `the exit at ${cellText(sketch.exit)} cannot be reached from the entry`;
  }
  for (let cell = reached.indexOf(0); cell >= 0 && cell < reached.length; cell++) {
    if (reached[cell] === 0 && sketch.isOpen(cell) && sketch.protectedCells[cell] === 0) {
      return `the open cell ${cellText(pointAt(sketch, cell))} cannot be reached from the entry`;
    }
  }
  return undefined;
}

/** The lock on a placement's door or item, which the item may have from its definition. */
export function lockOf(content: Content, { lock, item, monster, random, fields }: Placed): string | undefined {
  const given = monster === undefined && random !== "monster" ? fields?.["lock"] : undefined;
  const name = lock ?? given ?? (item && content.get(ITEM, item).fields.lock);
  return typeof name === "string" ? name : undefined;
}

export function keysOf(content: Content, spec: Placed): Key[] {
  const { key, item, contents = [], fields } = spec;
  const lock = lockOf(content, spec);
  const isMonster = placesMonster(spec);
  const opensOf = (id: string | undefined): unknown => id && content.get(ITEM, id).fields.unlocks;
  return [
    { opens: key, behind: undefined },
    { opens: (isMonster ? undefined : fields?.["unlocks"]) ?? opensOf(item), behind: undefined },
    ...contents.map((id) => ({ opens: opensOf(id), behind: isMonster ? undefined : lock })),
  ].flatMap(({ opens, behind }) => (typeof opens === "string" ? { opens, behind } : []));
}
