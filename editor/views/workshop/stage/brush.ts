import type { Point } from "../../../../src/protocol/command.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import type { PaintTool } from "../../../painter/painter.ts";
import { type Board, changed, isPlayer, type Piece, piecesOf, type Square } from "./board.ts";
import { type StageDefinitions, text } from "./definitions.ts";

export const BRUSHES = ["Wall", "Floor", "Terrain", "Player", "Monster", "Item", "Corpse"] as const;

export type Brush = (typeof BRUSHES)[number];

/** Ground is painted along the pointer's path, and a piece is put down once. */
export function toolFor(brush: Brush): PaintTool {
  return brush === "Wall" || brush === "Floor" || brush === "Terrain" ? "Brush" : "Place";
}

/** The definitions that a brush can paint. The draft's own come first. */
export function choicesFor(brush: Brush, definitions: StageDefinitions, mod: string): DefinitionView[] {
  const kinds: Partial<Record<Brush, string>> = {
    Terrain: "terrain",
    Monster: "monster",
    Item: "item",
    Corpse: "monster",
  };
  const isOwn = ({ id }: DefinitionView): number => Number(id.startsWith(`${mod}:`));
  return definitions
    .ofKind(kinds[brush] ?? "")
    .filter(({ fields }) => brush !== "Corpse" || fields["corpse"] !== undefined)
    .sort((a, b) => isOwn(b) - isOwn(a));
}

/** Painting terrain removes the piece there, and a piece turns a wall into floor. The player is never painted over. */
export function painted(
  board: Board,
  cells: readonly Point[],
  brush: Brush,
  choice: DefinitionView | undefined,
  definitions: StageDefinitions,
): Board {
  const { grounds } = definitions;
  const occupied = ({ terrain }: Square, piece: Piece): Square => ({
    terrain: definitions.groundLook(terrain).solid ? grounds["."] : terrain,
    piece,
  });
  if (brush === "Player") {
    const old = piecesOf(board).filter(({ piece }) => piece.id === undefined);
    const without = changed(board, old, ({ terrain }) => ({ terrain }));
    return changed(without, cells.slice(-1), (square) => occupied(square, old[0]?.piece ?? {}));
  }
  return changed(board, cells, (square) => {
    if (isPlayer(square)) return square;
    if (brush === "Wall" || brush === "Floor") return { terrain: grounds[brush === "Wall" ? "#" : "."] };
    if (choice === undefined) return square;
    if (brush === "Terrain") return { terrain: choice.id };
    const { id, fields } = choice;
    return occupied(square, brush === "Corpse" ? { id: text(fields["corpse"]), values: { was: id } } : { id });
  });
}
