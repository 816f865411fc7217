import type { Direction } from "../protocol/command.ts";
import { type Binding, type BuiltIn, DIRECTION_KEYS, wantedBindings } from "../protocol/keys.ts";
import type { CommandView } from "../protocol/panel.ts";

/** A player's own keys, by the id of a command or of a built-in function. */
export type Keymap = Readonly<Record<string, readonly string[]>>;

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** What each key means in one game. A player's keys win over the game's, and the game's over the built-in ones. */
export class Bindings {
  /** Each has only the keys that nothing else has taken from it. */
  readonly all: readonly Binding[];

  constructor(commands: readonly CommandView[], custom: Keymap = {}) {
    const wanted = wantedBindings(commands).map((binding) => ({
      ...binding,
      keys: Object.hasOwn(custom, binding.id) ? (custom[binding.id] ?? []) : binding.keys,
    }));

    const byRank = wanted.toSorted((a, b) => Number(Object.hasOwn(custom, a.id)) - Number(Object.hasOwn(custom, b.id)));
    const owners = new Map(
      byRank.flatMap((each) => (each.group === "asking" ? [] : each.keys.map((key) => [key, each]))),
    );
    this.#wanted = wanted;
    this.all = wanted.map((each) => ({
      ...each,
      keys: each.keys.filter((key) => each.group === "asking" || owners.get(key) === each),
    }));
  }

  readonly #wanted: readonly Binding[];

  /** Those to show to a player. Only some games have a target. */
  get offered(): readonly Binding[] {
    return this.all.filter(({ id, keys }) => id !== "target" || keys.length > 0);
  }

  /** What a key does when nothing is being asked. */
  inPlay(key: string): Binding | undefined {
    return this.all.find(({ group, keys }) => group !== "asking" && keys.includes(key));
  }

  /** While something is asked, commands are out of the way, so a direction has all its keys. */
  direction(key: string): Direction | undefined {
    const found = DIRECTION_KEYS.find(({ id }) => this.is(id, key));
    return found && { dx: found.dx, dy: found.dy };
  }

  /** Escape always cancels, and Enter always confirms. */
  is(id: BuiltIn, key: string): boolean {
    if ((id === "cancel" && key === "Escape") || (id === "confirm" && key === "Enter")) return true;
    return this.#wanted.some((each) => each.id === id && each.keys.includes(key));
  }

  /** The keys that answer a question with yes. `y` is also a step, so it gives way to a game's own choice. */
  get yesKeys(): readonly string[] {
    const own = this.#wanted.find(({ id }) => id === "confirm")?.keys.filter((key) => key !== "Enter") ?? [];
    return [...(own.length > 0 ? own : ["y", "Y"]), "Enter"];
  }

  /** A key for each row: its own, or else the next letter that neither cancels nor confirms. */
  lettersFor(rows: readonly { readonly key?: string }[]): (string | undefined)[] {
    const isFree = (letter: string): boolean =>
      !this.is("cancel", letter) && !this.is("confirm", letter) && !rows.some(({ key }) => key === letter);
    const free = LETTERS.split("").filter(isFree);
    return rows.map(({ key }) => key ?? free.shift());
  }
}
