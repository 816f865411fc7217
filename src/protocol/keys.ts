import type { CommandView } from "./panel.ts";

/** The eight directions in reading order, each with its vi key, its numpad digit and its navigation key. */
export const DIRECTION_KEYS = [
  { dx: -1, dy: -1, id: "north_west", name: "north-west", keys: ["y", "7", "Home"] },
  { dx: 0, dy: -1, id: "north", name: "north", keys: ["k", "8", "ArrowUp"] },
  { dx: 1, dy: -1, id: "north_east", name: "north-east", keys: ["u", "9", "PageUp"] },
  { dx: -1, dy: 0, id: "west", name: "west", keys: ["h", "4", "ArrowLeft"] },
  { dx: 1, dy: 0, id: "east", name: "east", keys: ["l", "6", "ArrowRight"] },
  { dx: -1, dy: 1, id: "south_west", name: "south-west", keys: ["b", "1", "End"] },
  { dx: 0, dy: 1, id: "south", name: "south", keys: ["j", "2", "ArrowDown"] },
  { dx: 1, dy: 1, id: "south_east", name: "south-east", keys: ["n", "3", "PageDown"] },
] as const;

/** A front end's other functions, with their default keys. Those that are `asking` work only in a prompt or a screen. */
const FUNCTION_KEYS = [
  { id: "look", label: "Look", keys: ["x", ";"], asking: false },
  { id: "target", label: "Target an enemy", keys: [], asking: false },
  { id: "map", label: "Full map", keys: ["m", "M"], asking: false },
  { id: "log", label: "Message history", keys: ["p", "P"], asking: false },
  { id: "help", label: "Keys", keys: ["?"], asking: false },
  { id: "save_and_quit", label: "Save and quit", keys: ["S"], asking: false },
  { id: "confirm", label: "Confirm", keys: ["Enter"], asking: true },
  { id: "cancel", label: "Cancel", keys: [], asking: true },
  { id: "next", label: "Next target", keys: ["Space"], asking: true },
  { id: "here", label: "Yourself, or this cell", keys: [".", "5"], asking: true },
] as const;

export type BuiltIn = (typeof DIRECTION_KEYS | typeof FUNCTION_KEYS)[number]["id"];

export const BUILT_INS: readonly BuiltIn[] = [...DIRECTION_KEYS, ...FUNCTION_KEYS].map(({ id }) => id);

/** Something that a key can do, with the keys that do it. */
export interface Binding {
  readonly id: string;
  readonly label: string;
  readonly keys: readonly string[];
  readonly group: "command" | "direction" | "function" | "asking";
}

/** All that wants keys in a game. In play, a key goes to the last that wants it and is not `asking`. */
export function wantedBindings(commands: readonly CommandView[]): Binding[] {
  const builtIn = (id: BuiltIn, label: string, keys: readonly string[], group: Binding["group"]): Binding => {
    return { id, label, group, keys: commands.findLast((command) => command.builtIn === id)?.keys ?? keys };
  };
  return [
    ...DIRECTION_KEYS.map(({ id, name, keys }) => builtIn(id, `Move ${name}`, keys, "direction")),
    ...FUNCTION_KEYS.map(({ id, label, keys, asking }) => builtIn(id, label, keys, asking ? "asking" : "function")),
    ...commands
      .filter(({ builtIn: replaced, hidden, keys }) => replaced === undefined && (!hidden || keys.length > 0))
      .map(({ id, label, keys }): Binding => ({ id, label, keys, group: "command" })),
  ];
}
