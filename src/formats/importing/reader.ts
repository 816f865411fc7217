import type { KindDeclaration } from "../../protocol/declarations.ts";
import type { DefinitionView, ModSource } from "../../protocol/mods.ts";
import type { Problem } from "../../protocol/problem.ts";
import type { Schemas } from "../../protocol/schema.ts";
import type { WallQuestion } from "./wall-question.ts";

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The files that an imported one refers to, by their paths from its folder. Undefined for one that is not to be had. */
export interface Neighbours {
  /** As UTF-8. */
  text(path: string): Promise<NamedBytes | undefined>;
  bytes(path: string): Promise<NamedBytes | undefined>;
}

/** What a game defines. Much of that is made by its Lua, so only a simulation that has loaded it can tell. */
export interface GameContent {
  readonly kinds: readonly KindDeclaration[];
  readonly definitions: readonly DefinitionView[];
}

export interface ImportJob {
  /** Of the mod to make. */
  readonly id: string;
  /** What the mod is for. */
  readonly game: ModSource;
  /** Text, in UTF-8. */
  readonly file: NamedBytes;
  readonly neighbours: Neighbours;
  /** Loads the game, and gives its definitions of these kinds. */
  readonly loadGame: (kinds: readonly string[]) => Promise<GameContent>;
  /** For a map: the tiles and layers that are its walls, as `--walls` takes them. */
  readonly walls?: string | undefined;
  /** Asks the user, for a map that does not say where its walls are. Undefined cancels the import. */
  readonly askWalls?: (question: WallQuestion) => Promise<ReadonlySet<number> | undefined>;
  /** Loads a mod with the game. For a reader whose values only the game can judge. */
  readonly check?: (mod: ModSource) => Promise<readonly Problem[]>;
}

/** A monster, a vault or a part of a map that did not come in. */
export interface Skipped {
  readonly name: string;
  readonly reason: string;
}

/** What a reader makes of a file: all of a mod but its manifest and its report. */
export interface Conversion {
  /** For `--json`, such as `angband-4.2`. */
  readonly format: string;
  /** The kind of definition that `imported` counts. */
  readonly kind: "monster" | "vault";
  readonly imported: number;
  readonly skipped: readonly Skipped[];
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  /** For the manifest. */
  readonly settings?: Schemas;
  /** The bare name of a recipe among `files` that shows what came in. */
  readonly recipe?: string;
  /** On the lines of the files that were read. */
  readonly problems: readonly Problem[];
  /** What was done, in sentences. The first describes the mod. */
  readonly summary: readonly string[];
  /** Further sections of the report, each a heading and its lines. An empty one is left out. */
  readonly sections: readonly (readonly [heading: string, lines: readonly string[]])[];
}

/** No mod can be made. `problems` holds an error, unless the user cancelled. */
export interface Refusal {
  readonly format?: string;
  readonly skipped?: readonly Skipped[];
  readonly problems: readonly Problem[];
}

export type Reader = (job: ImportJob) => Promise<Conversion | Refusal>;
