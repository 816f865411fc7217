import { signal } from "@preact/signals";
import type { Command } from "../../src/protocol/command.ts";
import type { Frame } from "../../src/protocol/frame.ts";
import type { GameRecord } from "../../src/protocol/record.ts";
import { SimulationClient, WorkerLost } from "../../worker/client.ts";
import { messageOf } from "../ui/error-message.ts";

/** Commands a tick. */
export const SPEEDS = [0, 1, 4, 16, 64] as const;
const TICK_MS = 125;

/** A record being watched, in a worker of its own, so the game that it came from is not touched. */
export class RecordPlayer {
  readonly frame = signal<Frame | undefined>(undefined);
  /** Why it cannot be shown. */
  readonly failure = signal<string | undefined>(undefined);
  /** The step that is wanted. `frame` follows it. */
  readonly step = signal(0);
  readonly speed = signal<number>(1);
  readonly commands: readonly Command[];
  readonly #client = new SimulationClient(({ message }) => (this.failure.value = message));
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);
  #isBusy = true;

  constructor(record: GameRecord) {
    this.commands = record.flatMap(({ steps }) => steps);
    void this.#show(0, async () => {
      const { frame, report } = await this.#client.open(record, { step: 0, skipFailed: true, ...this.#viewAt(0) });
      if (!frame) throw new Error(report.problems[0]?.message);
      return frame;
    });
  }

  goTo(step: number): void {
    const wanted = (this.step.value = Math.min(step, this.commands.length));
    if (!this.#isBusy) void this.#show(wanted, () => this.#client.seek(wanted, this.#viewAt(wanted)));
  }

  close(): void {
    clearInterval(this.#timer);
    this.#client.close();
  }

  #tick(): void {
    const [step, speed] = [this.step.peek(), this.speed.peek()];
    if (speed > 0 && step < this.commands.length && !this.#isBusy && !document.hidden) this.goTo(step + speed);
  }

  /** Of whoever gave the command. */
  #viewAt(step: number): { readonly player: number | undefined } {
    return { player: this.commands[Math.max(0, step - 1)]?.player };
  }

  /** One request at a time, so a drag of the slider skips the steps that it has passed. */
  async #show(step: number, request: () => Promise<Frame>): Promise<void> {
    this.#isBusy = true;
    try {
      this.frame.value = await request();
    } catch (error) {
      if (!(error instanceof WorkerLost)) this.failure.value = messageOf(error);
      return;
    }
    this.#isBusy = false;
    if (this.step.peek() !== step) this.goTo(this.step.peek());
  }
}
