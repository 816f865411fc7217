import type { Command, Point } from "./command.ts";
import type { DialogueGraph } from "./dialogue.ts";
import type { Frame, ViewOptions } from "./frame.ts";
import type { Origin, Problem } from "./problem.ts";
import type { GameRecord, Progress } from "./record.ts";
import type { Opened, OpenOptions, Simulation } from "./service.ts";

/** Commands that only the Workshop can give. Play's simulation does not take them, and no file holds them. */
type WorkshopCommand =
  /** A turn in which nobody gives an order. */
  | { readonly type: "idle" }
  /** Puts a new monster, awake, a few steps from the player. */
  | { readonly type: "summon"; readonly monster: string }
  /** Starts a dialogue for the first player, at its start or at any node. */
  | { readonly type: "dialogue"; readonly dialogue: string; readonly node?: string }
  /** Puts a kept variable back as it was loaded. `variable` is a `ValueNode`'s. */
  | { readonly type: "reset"; readonly variable: string }
  /** A line in the console. */
  | ({ readonly type: "lua" } & Snippet);

export type WorkshopStep = Command | WorkshopCommand;

/** Step 0 is the start of the game, and each command is one more. */
export interface Moment {
  readonly step: number;
  readonly turn: number;
}

export interface TimelineView {
  readonly first: Moment;
  readonly last: Moment;
  /** What the frame shows. */
  readonly shown: Moment;
  /** Edits replay from here. */
  readonly pin?: Moment;
  /** Present once an edit has been replayed: the first step that went otherwise than before, if one did. */
  readonly replay?: { readonly differs?: Moment };
  /** The steps after which the code was changed. */
  readonly edits: readonly number[];
}

export interface Breakpoint extends Origin {
  /** A Lua expression. */
  readonly condition?: string;
}

/** One line or return among all that a step runs, counted from 0. */
export interface Position {
  readonly step: number;
  readonly event: number;
}

/** `continue` and `reverse` go to the next and the previous breakpoint. */
export type DebugMove = "into" | "over" | "out" | "back" | "continue" | "reverse";

/** One monster's run of one behaviour's script. */
export interface ScriptId {
  readonly entity: number;
  readonly behaviour: string;
}

/** The line at which a script was waiting at some position, as it was when the script came to it. */
export interface ScriptWaiting extends Position {
  readonly script: ScriptId;
}

/** Where to stop next. An error stands for the line on which it happened, in its `step`. */
export type DebugTarget = DebugMove | Position | ScriptWaiting | Problem;

export interface PauseView extends Position {
  /** Innermost first. */
  readonly stack: readonly { readonly name: string; readonly origin: Origin }[];
  /** Present when the function is about to return. */
  readonly returns?: readonly string[];
  /** The monster whose script this is, such as `Guard #4`. */
  readonly owner?: string;
  /** What went wrong in the breakpoint's condition. */
  readonly conditionError?: string;
  /** The step ran under code that has been edited since. */
  readonly outdated: boolean;
}

export interface StudioFrame extends Frame {
  readonly timeline: TimelineView;
  /** The frame then shows the world in the middle of the step. */
  readonly pause?: PauseView;
  /** For the record from which a lost worker is brought back. */
  readonly progress?: Progress<WorkshopStep>;
}

export interface StudioOpened extends Opened {
  readonly frame?: StudioFrame;
}

/** What came of one behaviour on one go. */
export interface Asking {
  readonly behaviour: string;
  /** `skipped`: its conditions did not hold. `unasked`: an earlier one had chosen. `paused`: so had one, and this script waits. */
  readonly verdict: "chose" | "passed" | "refused" | "failed" | "skipped" | "unasked" | "paused";
  /** The action, the reason for a refusal or a skip, or the error. */
  readonly detail: string;
  /** For a script, a sentence on what it waits for. */
  readonly waits?: string;
  /** The line that returned or failed, or at which a script waits. Without one, its function. */
  readonly origin: Origin;
  /** Where its Lua began on this go or, for a script that ran none, where it waits. */
  readonly began?: Position | ScriptWaiting;
}

export interface WhyView {
  readonly name: string;
  readonly definition: string;
  readonly origin?: Origin;
  /** Why it is not thinking now, if it is not. */
  readonly note?: string;
  /** Its goes in the latest step in which it had any. */
  readonly goes: readonly { readonly turn: number; readonly askings: readonly Asking[] }[];
  readonly outdated: boolean;
}

export type InspectRoot =
  | { readonly entity: number }
  | { readonly state: true }
  /** A node for each mod, always open, with the variables that play has changed. */
  | { readonly kept: true }
  /** Those that have no owner. */
  | { readonly timers: true }
  /** The variables of this function of the paused stack, from the innermost. */
  | { readonly frame: number };

export interface ValueNode {
  readonly name: string;
  readonly text: string;
  /** As Lua's `type` gives it, or `group` for a heading. */
  readonly type: string;
  readonly origin?: Origin;
  /** For a kept variable, what a `reset` step knows it by. */
  readonly variable?: string;
  readonly opens: boolean;
  /** Present when it is open. */
  readonly children?: readonly ValueNode[];
}

/** The names that lead to a node, joined by line feeds. */
export type NodePath = string;

export interface OverlayQuery {
  readonly sight: boolean;
  readonly paths: boolean;
  /** With this, sight is this entity's alone. */
  readonly selected?: number;
}

export interface OverlayView {
  /** 1 for each cell that a monster sees. */
  readonly sight?: Uint8Array;
  /** What each monster aimed at on its latest go, and its way there. */
  readonly aims: readonly { readonly id: number; readonly target: Point; readonly path: readonly Point[] }[];
  /** Where monsters went before the edit, for those that now go otherwise. */
  readonly ghosts: readonly { readonly id: number; readonly glyph: string; readonly trail: readonly Point[] }[];
}

interface HookCost {
  readonly name: string;
  readonly origin: Origin;
  readonly calls: number;
  readonly total: number;
  /** Of the call that came nearest to its budget. */
  readonly most: number;
  readonly budget: number;
}

/** Instructions, since the start or the last edit. */
export interface ProfileView {
  readonly turns: number;
  readonly turnBudget: number;
  readonly worstTurn: { readonly turn: number; readonly total: number };
  readonly mods: readonly { readonly mod: string; readonly total: number }[];
  readonly hooks: readonly HookCost[];
}

/** A line for the console. */
export interface Snippet {
  readonly mod: string;
  readonly source: string;
  /** The entity that `self` means. */
  readonly self?: number;
  /** While paused, the function whose variables it sees. */
  readonly frame?: number;
}

export interface ConsoleReply {
  readonly values: readonly ValueNode[];
  readonly error?: string;
  readonly note?: string;
  readonly frame: StudioFrame;
}

/** Something that thinks, or else is on no level, for a game without a map. */
export interface EntitySummary {
  readonly id: number;
  readonly name: string;
  readonly glyph: string;
  readonly colour: string;
}

/** The simulation, with a recording of all that has happened in it. Only `command`, `advance`, `debug` and `evaluate` can change the world. */
export interface Studio extends Simulation<WorkshopStep> {
  open(record: GameRecord<WorkshopStep>, options?: OpenOptions): StudioOpened;
  start(...args: Parameters<Simulation["start"]>): StudioOpened;
  restore(...args: Parameters<Simulation["restore"]>): StudioOpened;
  /** With a pin, or from an earlier step, the recorded commands replay under the new mods. */
  reload(...args: Parameters<Simulation["reload"]>): StudioOpened;
  /** From an earlier step, it replaces all that followed. */
  command(step: WorkshopStep, view?: ViewOptions): StudioFrame;
  view(view?: ViewOptions): StudioFrame;
  /** Goes to the next recorded step or, at the end, makes one. */
  advance(driver: Driver, view?: ViewOptions): StudioFrame;
  seek(step: number, view?: ViewOptions): StudioFrame;
  /** What follows a pin is replayed at once if it ran under older code. */
  pin(step: number | undefined, view?: ViewOptions): StudioFrame;
  setBreakpoints(breakpoints: readonly Breakpoint[]): void;
  /** A step in a script may have to wait for turns that are not recorded yet. `driver` plays them. */
  debug(move: DebugTarget, view?: ViewOptions, driver?: Driver): StudioFrame;
  evaluate(snippet: Snippet, view?: ViewOptions): ConsoleReply;
  why(entity: number): WhyView | undefined;
  inspect(root: InspectRoot, open: readonly NodePath[]): ValueNode[];
  overlays(query: OverlayQuery): OverlayView;
  dialogueGraph(id: string): DialogueGraph | undefined;
  entities(): EntitySummary[];
  profile(): ProfileView;
  /** A Lua test of the stage and the steps up to the one shown, or the reason why there can be none. */
  writeTest(name: string): { readonly lua?: string; readonly refusal?: string };
}

/** What the player does when a turn is taken for them. */
export type Driver = "waits" | "bot";
