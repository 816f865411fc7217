import type { Command } from "../../src/protocol/command.ts";
import type { Stamp } from "./saves.ts";

/** A command that never ran keeps its place as `null`, so that stamps still count true. */
interface Page {
  readonly first: number;
  readonly commands: (Command | null)[];
}

function pageKey(writer: string): string {
  return `tallow/save-journal/${writer}`;
}

/**
 * The commands given since a game's last snapshot. They go to localStorage, since only that is written before the
 * key's handler returns; a tab that closes abandons IndexedDB transactions that are under way.
 */
export class Journal {
  readonly writer: string;
  #page: Page = { first: 0, commands: [] };
  /** False while the browser refuses to store it. */
  isKept = true;

  constructor(writer: string) {
    this.writer = writer;
  }

  /** How many commands no stored snapshot holds. */
  get pending(): number {
    return this.#page.commands.length;
  }

  /** The stamp for a snapshot taken now. */
  stamp(): Stamp {
    return { writer: this.writer, commands: this.#page.first + this.pending };
  }

  /** Returns the way to take the command back. */
  add(command: Command): () => void {
    const place = this.stamp().commands;
    this.#page.commands.push(command);
    this.#store();
    return () => {
      if (place >= this.#page.first) this.#page.commands[place - this.#page.first] = null;
      this.#store();
    };
  }

  /** Forgets the commands that a stored snapshot now holds. */
  trim({ commands }: Stamp): void {
    this.#page = { first: commands, commands: this.#page.commands.slice(commands - this.#page.first) };
    this.#store();
  }

  #store(): void {
    try {
      if (this.pending === 0) localStorage.removeItem(pageKey(this.writer));
      else localStorage.setItem(pageKey(this.writer), JSON.stringify(this.#page));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }
}

/** The commands that followed a save. A journal that cannot be read, or does not join on, gives none. */
export function commandsAfter({ writer, commands: held }: Stamp): Command[] {
  try {
    const { first, commands } = JSON.parse(localStorage.getItem(pageKey(writer)) ?? "") as Page;
    return first <= held ? commands.slice(held - first).filter((command) => command !== null) : [];
  } catch {
    return [];
  }
}

export function discardJournal(writer: string): void {
  try {
    localStorage.removeItem(pageKey(writer));
  } catch {
    // Blocked storage holds no journal.
  }
}
