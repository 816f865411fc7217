import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { ScreenBuffer } from "./screen-buffer.ts";

const NAMED_KEYS: Readonly<Record<string, string>> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  home: "Home",
  end: "End",
  pageup: "PageUp",
  pagedown: "PageDown",
  clear: "5",
  return: "Enter",
  enter: "Enter",
  escape: "Escape",
  backspace: "Backspace",
  space: "Space",
};

/** Switches to the alternate screen and turns off the cursor and wrapping. `LEAVE` undoes it. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface TerminalEvents {
  key(name: string): void;
  resize(): void;
  /** Ctrl-C, or the terminal has gone. */
  interrupt(): void;
}

/** The process's terminal, taken over until `close`. */
export class Terminal {
  #shown: readonly string[] = [];
  readonly #undo: (() => void)[] = [];

  constructor(events: TerminalEvents) {
    const { stdin, stdout } = process;
    const listen = (target: NodeJS.EventEmitter, type: string, listener: (...args: never[]) => void): void => {
      const heard = (...args: unknown[]): void => void Reflect.apply(listener, undefined, args);
      target.on(type, heard);
      this.#undo.push(() => target.off(type, heard));
    };
    // Only this member is read. By default a lone Escape would wait half a second for the rest of a sequence.
    emitKeypressEvents(stdin, { escapeCodeTimeout: 30 } as unknown as Interface);
    listen(stdin, "keypress", (_: unknown, { name = "", sequence = "", ctrl }: Key) => {
      if (ctrl && name === "c") events.interrupt();
      else if (!ctrl && (Object.hasOwn(NAMED_KEYS, name) || /^\P{C}$/u.test(sequence)))
        events.key(NAMED_KEYS[name] ?? sequence);
    });
    listen(stdout, "resize", () => {
      this.#shown = [];
      events.resize();
    });
    for (const type of ["end", "error"]) listen(stdin, type, () => events.interrupt());
    for (const signal of SIGNALS) listen(process, signal, () => events.interrupt());
    listen(process, "exit", () => this.close());
    stdin.setRawMode(true);
    stdout.write(ENTER);
  }

  /** Sends only the rows that have changed. */
  show(buffer: ScreenBuffer): void {
    const rows = buffer.encode(process.stdout.getColorDepth());
    process.stdout.write(rows.map((row, y) => (row === this.#shown[y] ? "" : `\x1b[${y + 1};1H${row}`)).join(""));
    this.#shown = rows;
  }

  close(): void {
    if (this.#undo.length === 0) return;
    // A terminal that has gone answers with errors.
    for (const stream of [process.stdin, process.stdout])
      stream.removeAllListeners("error").on("error", () => undefined);
    // Closing a window sends this twice, and the second would end the process before the game is saved.
    process.on("SIGHUP", () => undefined);
    for (const undo of this.#undo.splice(0)) undo();
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false).pause();
  }
}
