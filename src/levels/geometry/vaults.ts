import { connect } from "../../grid/carving/connect.ts";
import { findRegions } from "../../grid/carving/regions.ts";
import { cellOf, clip, type Point, pointAt, type Rect } from "../../grid/geometry.ts";
import { Random } from "../../grid/random.ts";
import { FLOOR, Sketch, WALL } from "../../grid/sketch.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { Content } from "../../schema/definition.ts";
import { engineField } from "../../schema/namesakes.ts";
import { sizeOf, variationsOf, type Vault } from "../kinds/vault.ts";
import { isOnce } from "../once-vaults.ts";
import { assertRoomFor, type LevelSketch, MOST_THINGS, placesItem } from "../placing.ts";
import { vaultCount } from "../recipe-check.ts";
import type { VaultPool } from "../vault-pool.ts";
import { GREATEST_SHARE, isWholeMap } from "../vault-rules.ts";
import type { TagQuery } from "../vault-tags.ts";
import { drawingOf, oriented, sketchOf, type VaultRows } from "./drawn.ts";
import { explore, lockOf } from "./guarantees.ts";
import { trappingCell } from "./one-way-traps.ts";
import { joinPockets } from "./pockets.ts";
import { doorPaints, removeStrayDoors } from "./repair.ts";

const PLACES_TRIED = 40;
const PICKS_TRIED = 12;
/** How many ways that a vault can vary are tried at load. */
const SAMPLES = 4;

/** A vault that is ready to go in. Its sketch has one more cell on each side, and there the level stays as it is. */
interface Piece {
  readonly sketch: LevelSketch;
  /** 1 for each cell that is not the vault's. */
  readonly outside: Uint8Array;
  /** For each part of the vault, the cells outside from which it can be entered. */
  readonly approaches: readonly (readonly { readonly cell: number; readonly toDoor: boolean }[])[];
}

/**
 * Fits vaults into a connected level, and adds them to those that the pool has placed. Each keeps a ring of unprotected cells around it, and the
 * level is joined up again while the vaults are still solid, so no route ever depends on one.
 */
export function fitVaults(vaults: VaultPool, level: LevelSketch, random: Random): void {
  const { job } = vaults;
  const wanted = vaultCount(job.content, job.outline.recipe);
  if (wanted === 0) return;
  let pool = vaults.matching();
  let room = level.cells.length * GREATEST_SHARE;
  let things = level.placements.length;
  const taken = level.pinnedCells();

  const fitted: { piece: Piece; at: Point; number: number }[] = [];
  for (let tries = 0; tries < 3 * wanted && fitted.length < wanted; tries++) {
    const vault = vaults.pick(pool, random);
    if (vault === undefined) break;
    const drawing = oriented(vault, random);
    const area = drawing.length * (drawing[0]?.length ?? 0);
    const piece = area > room ? undefined : pieceOf(job.content, vault, drawing, random);
    if (typeof piece === "string") job.warn(vault.originOf("rows"), piece);
    if (typeof piece !== "object" || things + piece.sketch.placements.length > MOST_THINGS) {
      pool = pool.filter((other) => other !== vault);
      continue;
    }
    const at = findPlace(level, taken, piece, level.interior, random);
    if (at === undefined) continue;
    reserve(level, taken, piece, at, random);
    fitted.push({ piece, at, number: vaults.placed.push(vault) });
    room -= area;
    things += piece.sketch.placements.length;
  }
  if (fitted.length > 0) connect(level);
  for (const { piece, at, number } of fitted) paint(level, piece, at, number);
}

/**
 * Fits one vault into a part of what a layout is drawing. `charge` is told of work on so many cells before it is done.
 * With `joins` its tunnels are dug at once, and otherwise by repair, which knows of no gates.
 */
export function placeVault(
  vaults: VaultPool,
  query: TagQuery | undefined,
  level: LevelSketch,
  area: Rect,
  random: Random,
  charge: (cells: number) => void,
  joins: boolean,
): { id: string; rect: Rect } | undefined {
  const { job } = vaults;
  const inside = intersection(area, level.interior);
  const fits = (width: number, height: number): boolean => width + 2 <= inside.width && height + 2 <= inside.height;
  let pool = vaults.matching(query).filter((vault) => {
    const { width, height } = sizeOf(vault);
    // A mirror would make two of a once-vault.
    if (vaults.isMirrored && isOnce(vault)) return false;
    return fits(width, height) || (vault.fields.rotate && fits(height, width));
  });
  const taken = level.pinnedCells();
  for (let tries = 0; tries < PICKS_TRIED; tries++) {
    const vault = vaults.pick(pool, random);
    if (vault === undefined) break;
    charge(sizeOf(vault).width * sizeOf(vault).height * (variationsOf(vault).length + PLACES_TRIED / 4));
    const piece = pieceOf(job.content, vault, oriented(vault, random), random);
    if (typeof piece === "string") {
      job.warn(vault.originOf("rows"), piece);
      pool = pool.filter((other) => other !== vault);
      continue;
    }
    const at = findPlace(level, taken, piece, inside, random);
    if (at === undefined) continue;
    assertRoomFor(level.placements.length + piece.sketch.placements.length);
    reserve(level, taken, piece, at, random);
    if (joins) connect(level);
    paint(level, piece, at, vaults.placed.push(vault));
    const { width, height } = piece.sketch.interior;
    return { id: vault.id, rect: { x: at.x + 1, y: at.y + 1, width, height } };
  }
  return undefined;
}

function intersection(one: Rect, other: Rect): Rect {
  const { x, y, width, height } = clip({ ...one, x: one.x - other.x, y: one.y - other.y }, other);
  return { x: x + other.x, y: y + other.y, width, height };
}

/** What would keep a vault out of levels, or a player out of it, said at load so that its author need not wait for it. */
export function checkFit(content: Content, vault: Vault): Problem[] {
  if (vault.fields.weight === 0 || isWholeMap(vault)) return [];
  const isRandom = variationsOf(vault).length > 0 && !engineField(vault.fields, "connect");
  for (let sample = 0; sample < (isRandom ? SAMPLES : 1); sample++) {
    const piece = samplePiece(content, vault, sample);
    const lost = typeof piece === "string" ? undefined : treasureOutOfReach(content, piece.sketch);
    const flaw =
      typeof piece === "string" ? piece : lost && `the treasure at ${lost} of vault "${vault.id}" is walled off.`;
    if (flaw !== undefined) return [problemAt(vault.originOf("rows"), flaw, "warning")];
  }
  return [];
}

/** The warning for a vault that is left out however it varies. */
export function fatalFlaw(content: Content, vault: Vault): string | undefined {
  const pieces = Array.from({ length: SAMPLES }, (_, sample) => samplePiece(content, vault, sample));
  return pieces.every((piece) => typeof piece === "string") ? pieces[0] : undefined;
}

/** Where there is treasure that only the key to this lock leads to. */
export function treasureBehind(content: Content, vault: Vault, lock: string): string | undefined {
  const piece = isWholeMap(vault) ? undefined : samplePiece(content, vault);
  if (typeof piece !== "object" || treasureOutOfReach(content, piece.sketch) !== undefined) return undefined;
  return treasureOutOfReach(content, piece.sketch, lock);
}

function samplePiece(content: Content, vault: Vault, sample = 0): Piece | string {
  const random = Random.fromState([1, 2, 3, 4]);
  return pieceOf(content, vault, drawingOf(vault, Random.fromSeed("sample", String(sample))), random);
}

/** The place of a treasure that cannot be reached even with every lock open, but for `shut`. */
function treasureOutOfReach(content: Content, sketch: LevelSketch, shut?: string): string | undefined {
  const open = sketch.placements.flatMap(({ spec }) => lockOf(content, spec) ?? []).filter((lock) => lock !== shut);
  const { reached } = explore(content, sketch, [0], open);
  const lost = sketch.placements.find((at) => placesItem(at.spec) && reached[cellOf(sketch, at)] === 0);
  // The sketch has a frame of one cell, so its coordinates are the drawing's counted from 1.
  return lost && `${lost.x},${lost.y}`;
}

/** For a vault that would break a guarantee, the warning that says so. */
function pieceOf(content: Content, vault: Vault, drawing: VaultRows, random: Random): Piece | string {
  const sketch = sketchOf(content, vault, drawing, random);
  const { width, cells } = sketch;
  const outside = outsideOf(drawing, sketch);
  const connects = engineField(vault.fields, "connect");
  if (connects) {
    for (let cell = 0; cell < outside.length; cell++) if (outside[cell] === 1) cells[cell] = FLOOR;
    joinPockets(sketch);
    for (let cell = 0; cell < outside.length; cell++) if (outside[cell] === 1) cells[cell] = WALL;
  }
  const { labels, sizes } = findRegions(sketch);
  const doors = doorPaints(content, sketch);
  const approaches = sizes.map((): { cell: number; toDoor: boolean }[] => []);
  for (let cell = 0; cell < labels.length; cell++) {
    const label = labels[cell] ?? -1;
    if (label < 0) continue;
    for (const next of [cell - width, cell - 1, cell + 1, cell + width]) {
      if (outside[next] === 1) approaches[label]?.push({ cell: next, toDoor: doors[cells[cell] ?? WALL] === 1 });
    }
  }
  for (let cell = 0; cell < outside.length; cell++) if (outside[cell] === 1) cells[cell] = FLOOR;

  const strayDoor = removeStrayDoors(content, sketch);
  const { stuckLock } = explore(content, sketch, [0]);
  let flaw: string | undefined;
  if (!connects && approaches.every((ways) => ways.length === 0))
    flaw = "it has no way in. Draw a door or floor on its edge";
  else if (strayDoor !== undefined) flaw = "a locked or hidden door of it stands in no gap. Draw a wall on both sides";
  else if (stuckLock !== undefined)
    flaw = `the key to its lock "${stuckLock}" cannot be had before the lock. Move the key`;
  else if (trappingCell(content, sketch, 0)) flaw = "a one-way cell of it can trap a player. Draw a way back";
  return flaw === undefined ? { sketch, outside, approaches } : `vault "${vault.id}" is left out, as ${flaw}.`;
}

/** Spaces that the vault closes in are its own, and are wall. */
function outsideOf(drawing: VaultRows, { width, height }: LevelSketch): Uint8Array {
  const spaces = new Sketch(width, height);
  spaces.cells.fill(FLOOR);
  drawing.forEach((row, y) =>
    row.forEach((character, x) => character !== " " && (spaces.cells[(y + 1) * width + x + 1] = WALL)),
  );
  const { labels } = findRegions(spaces);
  return new Uint8Array(labels.length).map((_, cell) => Number(labels[cell] === 0));
}

/** Of some random places, the one that is most nearly all rock or all open, and so spoils least. */
function findPlace(
  level: LevelSketch,
  taken: Uint8Array,
  { sketch }: Piece,
  area: Rect,
  random: Random,
): Point | undefined {
  const { width, height } = sketch;
  if (width > area.width || height > area.height) return undefined;
  let best: Point | undefined;
  let least = Infinity;
  for (let tries = 0; tries < PLACES_TRIED && least > 0; tries++) {
    const at = { x: area.x + random.int(0, area.width - width), y: area.y + random.int(0, area.height - height) };
    let open = 0;
    for (let y = 0; y < height && open < Infinity; y++) {
      const start = (at.y + y) * level.width + at.x;
      for (let cell = start; cell < start + width; cell++)
        open += taken[cell] === 1 ? Infinity : Number(level.isOpen(cell));
    }
    const spoilt = open === Infinity ? Infinity : Math.min(open, width * height - open);
    if (spoilt < least) [best, least] = [at, spoilt];
  }
  return best;
}

function levelCell(level: LevelSketch, { sketch }: Piece, at: Point, cell: number): number {
  const { x, y } = pointAt(sketch, cell);
  return cellOf(level, { x: at.x + x, y: at.y + y });
}

/** Makes the vault's cells solid and protected, and opens a way up to each door and to each part that has none. */
function reserve(level: LevelSketch, taken: Uint8Array, piece: Piece, at: Point, random: Random): void {
  for (const [cell, isOutside] of piece.outside.entries()) {
    const target = levelCell(level, piece, at, cell);
    taken[target] = 1;
    if (isOutside === 1) continue;
    level.cells[target] = WALL;
    level.protectedCells[target] = 1;
  }
  for (const approaches of piece.approaches) {
    const ways = approaches.map(({ cell, toDoor }) => ({ cell: levelCell(level, piece, at, cell), toDoor }));
    const served = ways.some(({ cell, toDoor }) => toDoor || level.isSafe(cell));
    const chosen = served ? undefined : random.pick(ways);
    for (const way of ways)
      if ((way.toDoor || way === chosen) && !level.isSafe(way.cell)) level.cells[way.cell] = FLOOR;
  }
}

function paint(level: LevelSketch, piece: Piece, at: Point, vault: number): void {
  const { cells, palette, placements } = piece.sketch;
  level.vaultAreas[vault - 1] = { ...piece.sketch.interior, x: at.x + 1, y: at.y + 1 };
  const paints = palette.map((one) => level.addPaint(one));
  for (const [cell, isOutside] of piece.outside.entries()) {
    if (isOutside === 0) level.cells[levelCell(level, piece, at, cell)] = paints[cells[cell] ?? WALL] ?? WALL;
  }
  for (const { x, y, spec, way } of placements)
    level.placements.push({ x: at.x + x, y: at.y + y, spec: { ...spec, vault }, way });
}
