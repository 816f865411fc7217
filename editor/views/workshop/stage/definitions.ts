import { writeStage } from "../../../../src/formats/stage/stage-file.ts";
import type { Look, MapView, TerrainLook } from "../../../../src/protocol/frame.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import type { Json } from "../../../../src/protocol/schema.ts";
import { pictureOf } from "../../../painter/pictures.ts";
import { type Board, type Grounds, type Piece, piecesOf, type Square, stageOf } from "./board.ts";

const KINDS = ["game", "terrain", "monster", "item", "corpse"] as const;
const UNKNOWN = { name: "unknown", glyph: "?", colour: "#f4806e" };

/** What the loaded mods offer to put on a stage, and how it looks. */
export class StageDefinitions {
  readonly grounds: Grounds;
  readonly #player: string;
  readonly #all: readonly DefinitionView[];
  readonly #terrain: ReadonlyMap<string, DefinitionView>;
  readonly #things: ReadonlyMap<string, DefinitionView>;

  static async load(definitions: (kind: string) => Promise<readonly DefinitionView[]>): Promise<StageDefinitions> {
    return new StageDefinitions((await Promise.all(KINDS.map(definitions))).flat());
  }

  constructor(all: readonly DefinitionView[]) {
    this.#all = all;
    const byId = (...kinds: string[]): Map<string, DefinitionView> =>
      new Map(all.filter(({ kind }) => kinds.includes(kind)).map((each) => [each.id, each]));
    [this.#terrain, this.#things] = [byId("terrain"), byId("monster", "item", "corpse")];
    const { player, scenario_legend: legend } = all.findLast(({ kind }) => kind === "game")?.fields ?? {};
    this.#player = text(player) ?? "";
    const entries = typeof legend === "object" && legend !== null ? Object.entries(legend) : [];
    this.grounds = Object.fromEntries(entries.map(([character, id]) => [character, text(id) ?? ""]));
  }

  /** A game with no levels has no wall and no floor. */
  get canStage(): boolean {
    return "#" in this.grounds && "." in this.grounds;
  }

  ofKind(kind: string): DefinitionView[] {
    return this.#all.filter((each) => each.kind === kind);
  }

  definitionOf({ id = this.#player }: Piece): DefinitionView | undefined {
    return this.#things.get(id);
  }

  /** The text of a stage file. */
  write(board: Board): string {
    const glyphOf = (id: string): string | undefined =>
      text((this.#things.get(id) ?? this.#terrain.get(id))?.fields["glyph"]);
    return writeStage(stageOf(board, this.grounds, glyphOf));
  }

  describe({ terrain, piece }: Partial<Square> = {}): string[] {
    return [...(piece ? [this.pieceLook(piece).name] : []), this.groundLook(terrain).name];
  }

  groundLook(id: string | undefined): TerrainLook {
    const fields = this.#terrain.get(id ?? "")?.fields;
    return { ...lookOf(fields), solid: fields?.["solid"] === true, background: text(fields?.["background"]) };
  }

  pieceLook(piece: Piece): Look {
    const own = this.definitionOf(piece)?.fields;
    const was = this.#things.get(text(piece.values?.["was"]) ?? "")?.fields;
    const look = lookOf(own && { ...(was && { colour: was["colour"] ?? null }), ...own });
    return was ? { ...look, name: `${lookOf(was).name} corpse` } : look;
  }

  picture(board: Board): MapView {
    const ids = [...new Set(board.flat().map(({ terrain }) => terrain))];
    const looks = ids.map((id) => this.groundLook(id));
    const terrain = board.flat().map((square) => ids.indexOf(square.terrain));
    const things = piecesOf(board).map(({ x, y, piece }) => ({ ...this.pieceLook(piece), x, y }));
    return pictureOf({ width: board[0]?.length ?? 0, height: board.length, looks, terrain }, things);
  }
}

function lookOf(fields: DefinitionView["fields"] | undefined): Look {
  return {
    name: text(fields?.["name"]) ?? UNKNOWN.name,
    glyph: text(fields?.["glyph"]) ?? UNKNOWN.glyph,
    colour: text(fields?.["colour"]) ?? UNKNOWN.colour,
  };
}

export function text(value: Json | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}
