import { CLOCKS } from "../protocol/clock.ts";
import { Controls } from "./controls.ts";

/** A long wait would overflow `setTimeout`, and a machine that has slept should notice soon. */
const LONGEST_WAIT_MS = 30_000;

/** Tells a game's clock the time of day whenever it asks to be told. */
export class Ticker {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isRunning = false;
  #isTelling = false;
  #isPaused = false;
  #isHeld = false;

  constructor(private readonly controls: Pick<Controls, "state" | "tell">) {}

  /** Call it when the game has been opened, or is shown again. */
  resume(): void {
    this.#isRunning = true;
    if (this.controls.state.frame.clock.interval > 0) this.#tell(true);
  }

  /** Call it on each change of the controls. A clock that was paused may be running again. */
  follow(): void {
    const isPaused = this.controls.state.frame.clock.wait === undefined;
    const wakes = this.#isPaused && !isPaused && this.#isRunning;
    this.#isPaused = isPaused;
    if (wakes) this.#tell(true);
    else if (this.#isHeld && this.#isRunning) this.#tell(CLOCKS[this.controls.state.frame.clock.name].paced === true);
  }

  stop(): void {
    this.#isRunning = false;
    clearTimeout(this.#timer);
  }

  #tell(resumed: boolean): void {
    // A tick could take away the option that the player is about to pick.
    this.#isHeld = this.controls.state.prompt?.view.type === "choice";
    if (this.#isTelling || this.#isHeld) return;
    clearTimeout(this.#timer);
    this.#isTelling = true;
    void this.controls.tell({ type: "time", now: Date.now(), ...(resumed && { resumed }) }).then(() => {
      this.#isTelling = false;
      const { wait, name } = this.controls.state.frame.clock;
      // A timeout starts again whenever the players end a turn, so it is told every second.
      const longest = name === "simultaneous_timeout" ? 1000 : LONGEST_WAIT_MS;
      if (wait !== undefined && this.#isRunning)
        this.#timer = setTimeout(() => this.#tell(false), Math.min(wait, longest));
    });
  }
}
