import { signal } from "@preact/signals";
import type { Answer, Command, Direction, Point } from "../../src/protocol/command.ts";
import type { Frame } from "../../src/protocol/frame.ts";
import { CHOICE_KEYS, directionOfKey } from "../../src/protocol/keys.ts";
import type { PromptView } from "../../src/protocol/panel.ts";
import { hostilesInView, playerOf } from "./description.ts";

/** A question of the game's, and where the player has got to in answering it. */
export interface OpenPrompt {
  readonly view: PromptView;
  readonly cursor: Point;
  readonly selected: number;
}

const TRAVEL_STEP_MS = 45;
/** Quick typing is kept while a turn runs. More than this is a slow turn, in which keys are pressed blind. */
const MOST_TYPED_AHEAD = 16;

/** Turns keys and clicks into commands, one at a time, each read against the frame that the last one gave. */
export class Controls {
  readonly prompt = signal<OpenPrompt | undefined>(undefined);
  /** Where the player is travelling to. */
  readonly destination = signal<Point | undefined>(undefined);
  readonly #perform: (command: Command) => Promise<Frame | undefined>;
  #frame: Frame;
  #busy = false;
  /** A command that repeats is under way. */
  #repeating: Command | undefined;
  #waiting: (() => void)[] = [];
  #travelTimer: ReturnType<typeof setTimeout> | undefined;

  /** `perform` gives no frame when the command was lost. */
  constructor(frame: Frame, perform: (command: Command) => Promise<Frame | undefined>) {
    this.#perform = perform;
    this.#frame = frame;
    this.#openPrompt();
  }

  show(frame: Frame): void {
    if (frame === this.#frame) return;
    this.#frame = frame;
    this.#openPrompt();
  }

  /** Returns whether the key is the game's, so that the browser should not act on it too. */
  press(key: string, held: boolean): boolean {
    if (this.destination.peek() || this.#repeating) {
      this.stop();
      return true;
    }
    const action = this.#meaning(key, held);
    if (!this.#busy) action?.();
    // A held key would otherwise pile up, and walk on after it is let go.
    else if (!held) this.#whenFree(() => this.#meaning(key, false)?.());
    return action !== undefined;
  }

  click(cell: Point): void {
    this.stop();
    this.#whenFree(() => {
      const player = playerOf(this.#frame.map);
      if (!player || this.#frame.outcome !== "playing") return;
      const [dx, dy] = [cell.x - player.x, cell.y - player.y];
      const distance = Math.max(Math.abs(dx), Math.abs(dy));
      const asked = this.prompt.peek()?.view.type;
      if (asked === "cell") return this.answer({ type: "cell", x: cell.x, y: cell.y });
      if (distance === 0) return;
      if (asked === "direction") {
        this.answer({ type: "direction", dx: Math.round(dx / distance) || 0, dy: Math.round(dy / distance) || 0 });
      } else if (asked) this.cancel();
      else if (distance === 1) this.#send({ type: "move", dx, dy });
      else this.#travel(cell);
    });
  }

  run(id: string): void {
    this.stop();
    this.#whenFree(() => this.#send({ type: "run", id }));
  }

  answer(answer: Answer): void {
    const view = this.prompt.peek()?.view;
    if (view && !this.#busy) this.#send({ type: "run", id: view.command, answers: [...view.answers, answer] });
  }

  cancel(): void {
    this.prompt.value = undefined;
  }

  /** Ends travel, and forgets keys that have not been acted on. */
  stop(): void {
    clearTimeout(this.#travelTimer);
    this.destination.value = undefined;
    this.#repeating = undefined;
    this.#waiting = [];
  }

  #meaning(key: string, held: boolean): (() => void) | undefined {
    if (this.#frame.outcome !== "playing") return undefined;
    const prompt = this.prompt.peek();
    if (prompt) return this.#meaningInPrompt(prompt, key, held);
    const command = this.#frame.commands.findLast(({ keys }) => keys.includes(key));
    if (command) return () => this.#send({ type: "run", id: command.id });
    const direction = directionOfKey(key);
    return direction && (() => this.#send({ type: "move", ...direction }));
  }

  #meaningInPrompt(prompt: OpenPrompt, key: string, held: boolean): (() => void) | undefined {
    const { view, cursor, selected } = prompt;
    const direction = directionOfKey(key);
    // The key that opened the prompt must not answer it just by being still down.
    const answer = (given: Answer) => (): void => (held ? undefined : this.answer(given));
    const change = (changes: Partial<OpenPrompt>) => (): void => void (this.prompt.value = { ...prompt, ...changes });
    if (key === "Escape" || (view.type === "confirm" && key.toLowerCase() === "n")) return () => this.cancel();
    switch (view.type) {
      case "confirm":
        return key === "Enter" || key.toLowerCase() === "y" ? answer({ type: "confirm" }) : undefined;
      case "direction":
        return direction && answer({ type: "direction", ...direction });
      case "number":
      case "text":
        return undefined;
      case "target":
      case "cell":
        if (direction) return change({ cursor: this.#moved(cursor, direction) });
        if (key === "Space") return change({ cursor: this.#nextTarget(cursor) });
        return ["Enter", "5", "."].includes(key) ? answer({ type: "cell", ...cursor }) : undefined;
      case "choice": {
        const count = view.options.length;
        const index = key === "Enter" ? selected : key.length === 1 ? CHOICE_KEYS.indexOf(key) : -1;
        if (index >= 0) return index < count ? answer({ type: "choice", index }) : undefined;
        if (direction?.dx !== 0 || count === 0) return undefined;
        return change({ selected: (selected + direction.dy + count) % count });
      }
    }
  }

  #moved({ x, y }: Point, { dx, dy }: Direction): Point {
    const { width = 1, height = 1 } = this.#frame.map ?? {};
    return { x: Math.min(Math.max(x + dx, 0), width - 1), y: Math.min(Math.max(y + dy, 0), height - 1) };
  }

  /** The enemy after the one under the cursor, nearest first. With none, the player. */
  #nextTarget(cursor?: Point): Point {
    const targets = hostilesInView(this.#frame.map);
    const next = (targets.findIndex(({ x, y }) => x === cursor?.x && y === cursor.y) + 1) % targets.length;
    const { x, y } = targets[next] ?? playerOf(this.#frame.map) ?? { x: 0, y: 0 };
    return { x, y };
  }

  #openPrompt(): void {
    const view = this.#frame.prompt;
    this.prompt.value = view && { view, cursor: this.#nextTarget(), selected: 0 };
  }

  #travel({ x, y }: Point): void {
    this.destination.value = { x, y };
    this.#send({ type: "travel", x, y });
  }

  #whenFree(action: () => void): void {
    if (!this.#busy) action();
    else if (this.#waiting.length < MOST_TYPED_AHEAD) this.#waiting.push(action);
  }

  #send(command: Command): void {
    this.#busy = true;
    const wasRepeating = this.#repeating === command;
    void this.#perform(command).then((frame) => {
      this.#busy = false;
      if (!frame) return this.stop();
      this.show(frame);
      const destination = this.destination.peek();
      const isStopped = this.#waiting.length > 0 || (wasRepeating && !this.#repeating);
      this.#repeating = command.type === "run" && frame.travelling && !isStopped ? command : undefined;
      if (this.#repeating) {
        this.#travelTimer = setTimeout(() => this.#send(command), TRAVEL_STEP_MS);
      } else if (destination && frame.travelling) {
        this.#travelTimer = setTimeout(() => this.#travel(destination), TRAVEL_STEP_MS);
      } else {
        this.destination.value = undefined;
      }
      while (!this.#busy && this.#waiting.length > 0) this.#waiting.shift()?.();
    });
  }
}
