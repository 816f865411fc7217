import type { Point } from "../../../../src/protocol/command.ts";
import { isGlyph, rowReader } from "../../../../src/protocol/glyphs.ts";
import { exactJsonText } from "../../../../src/protocol/json-text.ts";
import type { Stage, StageEntry } from "../../../../src/protocol/stage.ts";

/** What stands on a cell. The player has no id. */
export type Piece = Omit<StageEntry, "terrain">;

export interface Square {
  /** A terrain's id. Undefined for a character that the legend lacks. */
  readonly terrain: string | undefined;
  readonly piece?: Piece;
}

/** A stage cell by cell, with no characters to keep apart. */
export type Board = readonly (readonly Square[])[];

/** The game's `scenario_legend`. */
export type Grounds = Readonly<Record<string, string>>;

const SPARE = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ~!$%^&*=?:;";
/** Letters from here on are used when those have run out. */
const FURTHER = 0x4e00;

export function boardOf({ rows, legend }: Stage, grounds: Grounds): Board {
  const [usual, meanings] = [new Map(Object.entries(grounds)), new Map(Object.entries(legend))];
  const characters = rows.map(rowReader(["@", ...usual.keys(), ...meanings.keys()]));
  const width = Math.max(...characters.map((row) => row.length));
  const squareOf = (character: string): Square => {
    const { id, terrain, values } = meanings.get(character) ?? {};
    const hasPiece = id !== undefined || character === "@";
    return {
      terrain: terrain ?? usual.get(character) ?? (hasPiece ? usual.get(".") : undefined),
      ...(hasPiece && { piece: { id: character === "@" ? undefined : id, values } }),
    };
  };
  return characters.map((row) => Array.from({ length: width }, (_, x) => squareOf(row[x] ?? "#")));
}

/** `glyphOf` gives the character that a piece or a terrain would best be drawn with. */
export function stageOf(board: Board, grounds: Grounds, glyphOf: (id: string) => string | undefined): Stage {
  const usual = new Map(Object.entries(grounds).map(([character, terrain]) => [terrain, character]));
  const legend = new Map<string, StageEntry>();
  const given = new Map<string, string>();
  const isFree = (character: string): boolean =>
    !legend.has(character) && !(character in grounds) && isGlyph(character) && !/[\s@"\\\]]/.test(character);
  const characterOf = ({ terrain, piece }: Square): string => {
    const plain = terrain === undefined ? "." : usual.get(terrain);
    if (!piece && plain !== undefined) return plain;
    const entry = { ...piece, ...(plain !== "." && { terrain }) };
    const key = exactJsonText([entry.id, entry.terrain, entry.values ?? {}]);
    if (piece && piece.id === undefined) {
      if (entry.terrain !== undefined || Object.keys(entry.values ?? {}).length > 0) legend.set("@", entry);
      return "@";
    }
    const wanted = [glyphOf(entry.id ?? terrain ?? "") ?? "", ...Array.from(SPARE)];
    const character = given.get(key) ?? wanted.find(isFree) ?? String.fromCodePoint(FURTHER + legend.size);
    given.set(key, character);
    legend.set(character, entry);
    return character;
  };
  return { rows: board.map((row) => row.map(characterOf).join("")), legend: Object.fromEntries(legend) };
}

export function isPlayer({ piece }: Square): boolean {
  return piece !== undefined && piece.id === undefined;
}

export function changed(board: Board, cells: readonly Point[], change: (square: Square) => Square): Board {
  const wanted = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  return board.map((row, y) => row.map((square, x) => (wanted.has(`${x} ${y}`) ? change(square) : square)));
}

export function piecesOf(board: Board): (Point & { readonly piece: Piece })[] {
  return board.flatMap((row, y) => row.flatMap(({ piece }, x) => (piece ? { x, y, piece } : [])));
}

/** The outer wall moves with the size, and no piece is cut off. */
export function resized(board: Board, wantedWidth: number, wantedHeight: number, grounds: Grounds): Board {
  const pieces = piecesOf(board);
  const width = Math.max(wantedWidth, ...pieces.map(({ x }) => x + 2));
  const height = Math.max(wantedHeight, ...pieces.map(({ y }) => y + 2));
  const [oldWidth, oldHeight] = [board[0]?.length ?? 0, board.length];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_column, x): Square => {
      const old = board[y]?.[x];
      const wasEdge = (x === oldWidth - 1 && width !== oldWidth) || (y === oldHeight - 1 && height !== oldHeight);
      const isNewEdge = (x === width - 1 && width !== oldWidth) || (y === height - 1 && height !== oldHeight);
      if (old && (old.piece || (!wasEdge && !isNewEdge))) return old;
      return { terrain: grounds[x === 0 || y === 0 || x === width - 1 || y === height - 1 ? "#" : "."] };
    }),
  );
}
