import { signal } from "@preact/signals";
import { playerOf } from "../../../../src/controls/description.ts";
import type { Frame } from "../../../../src/protocol/frame.ts";

/**
 * `showing`: a few turns run by themselves, so that a change can be seen. `resting`: they have, and the next change
 * shows again. `playing` and `paused` are what the user asked for, and only the user ends a pause.
 */
type Pace = "showing" | "resting" | "playing" | "paused";

export const SHOWN_TURNS = 16;
/** The pause between two turns, in milliseconds. */
export const SPEEDS = { Slow: 1000, Normal: 400, Fast: 100, Fastest: 0 } as const;

/** Decides when the preview takes a turn by itself. With no turn due it holds no timer. */
export class Pacer {
  readonly pace = signal<Pace>("resting");
  readonly interval = signal<number>(SPEEDS.Normal);
  readonly #step: () => Promise<void>;
  readonly #frame: () => Frame | undefined;
  #turnsLeft = 0;
  #watched = false;
  #busy = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(step: () => Promise<void>, frame: () => Frame | undefined) {
    this.#step = step;
    this.#frame = frame;
  }

  get moving(): boolean {
    return this.pace.value === "showing" || this.pace.value === "playing";
  }

  toggle(): void {
    this.#set(this.moving ? "paused" : "playing");
  }

  run(): void {
    this.#set("playing");
  }

  /** Something has changed that the user will want to see. */
  show(): void {
    this.#turnsLeft = SHOWN_TURNS;
    if (this.pace.peek() === "resting") this.#set("showing");
  }

  /** The user has made a move of their own. */
  giveWay(): void {
    if (this.pace.peek() !== "paused") this.#set("resting");
  }

  /** Turns are taken only while the preview is on screen. */
  setWatched(watched: boolean): void {
    this.#watched = watched;
    this.#set(this.pace.peek());
  }

  #set(pace: Pace): void {
    this.pace.value = pace;
    clearTimeout(this.#timer);
    if ((pace === "showing" || pace === "playing") && this.#watched && !this.#busy) {
      this.#timer = setTimeout(() => void this.#tick(), this.interval.peek());
    }
  }

  async #tick(): Promise<void> {
    const frame = this.#frame();
    // A turn would end the dialogue that is being edited.
    const isShown =
      this.pace.peek() === "showing" && (this.#turnsLeft <= 0 || isInDanger(frame) || frame?.dialogue !== undefined);
    if (isShown || frame?.outcome !== "playing") return this.#set("resting");
    this.#busy = true;
    await this.#step();
    // Counted afterwards, as it may have waited behind the change that is being shown.
    this.#turnsLeft--;
    this.#busy = false;
    this.#set(this.pace.peek());
  }
}

/** Nobody should die of reading. */
function isInDanger(frame: Frame | undefined): boolean {
  const health = playerOf(frame?.map)?.health;
  return health !== undefined && health.hp <= Number(health.max) * 0.6;
}
