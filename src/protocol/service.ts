import type { Command, StartOptions } from "./command.ts";
import type { ApiDeclarations } from "./declarations.ts";
import type { Frame, ViewOptions } from "./frame.ts";
import type { DefinitionView, LoadReport, ModSet, Trail } from "./mods.ts";
import type { Problem } from "./problem.ts";
import type { GameRecord } from "./record.ts";

/** The answer to a request that loads mods and then needs a game. */
export interface Opened {
  /** Also holds the problems that kept the game from opening. */
  readonly report: LoadReport;
  /** Absent when the request failed. Whatever ran before, and its mods, are then exactly as they were. */
  readonly frame?: Frame;
  /** After a reload, the world that goes on under the new mods. */
  readonly snapshot?: Uint8Array;
}

export interface OpenOptions extends ViewOptions {
  /** Go on without the mods that fail to load, as Play does. By default one failed mod fails the request. */
  readonly skipFailed?: boolean;
  /** Play a record only as far as this step. */
  readonly step?: number;
}

export interface ReloadOptions extends OpenOptions {
  /** If the new mods would make the player's level differently, redraw it around those who are on it. */
  readonly redraw?: boolean;
}

/** What a front end can ask of the simulation. It runs one game at a time, and bad mods never make it throw. */
export interface Simulation<Step = Command> {
  /** Loads mods and reports on them. A running game is not touched. */
  check(mods: ModSet): LoadReport;
  /** Plays a record. The frame holds the problems of all its steps. */
  open(record: GameRecord<Step>, options?: OpenOptions): Opened;
  start(mods: ModSet, options: StartOptions & OpenOptions): Opened;
  /** Opens a snapshot. With mods other than its own, their migrations run. */
  restore(mods: ModSet, snapshot: Uint8Array, options?: OpenOptions): Opened;
  /** Moves the running game to edited mods. */
  reload(mods: ModSet, options?: ReloadOptions): Opened;
  command(command: Step, view?: ViewOptions): Frame;
  /** Goes to any step of the record that was opened, if no command has been given since. */
  seek(step: number, view?: ViewOptions): Frame;
  /** It changes nothing, however often it is called. */
  view(view?: ViewOptions): Frame;
  /** The whole world. `problems` names what could not be saved, such as a function in `state`. */
  snapshot(): { readonly bytes: Uint8Array; readonly problems: readonly Problem[] };
  /** These describe the running game's mods or, with no game, those last checked. */
  definitions(kind: string): DefinitionView[];
  trail(kind: string, id: string): Trail;
  declarations(): ApiDeclarations;
}
