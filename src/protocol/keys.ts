import type { Direction } from "./command.ts";

/** The eight directions in reading order, each with its vi key, its numpad digit and its navigation key. */
export const DIRECTION_KEYS: readonly (Direction & { readonly name: string; readonly keys: readonly string[] })[] = [
  { dx: -1, dy: -1, name: "north-west", keys: ["y", "7", "Home"] },
  { dx: 0, dy: -1, name: "north", keys: ["k", "8", "ArrowUp"] },
  { dx: 1, dy: -1, name: "north-east", keys: ["u", "9", "PageUp"] },
  { dx: -1, dy: 0, name: "west", keys: ["h", "4", "ArrowLeft"] },
  { dx: 1, dy: 0, name: "east", keys: ["l", "6", "ArrowRight"] },
  { dx: -1, dy: 1, name: "south-west", keys: ["b", "1", "End"] },
  { dx: 0, dy: 1, name: "south", keys: ["j", "2", "ArrowDown"] },
  { dx: 1, dy: 1, name: "south-east", keys: ["n", "3", "PageDown"] },
];

/** The keys that pick the options of a choice, in order. */
export const CHOICE_KEYS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Where a key points. A front end first looks for the key among the game's commands, which win. */
export function directionOfKey(key: string): Direction | undefined {
  const found = DIRECTION_KEYS.find(({ keys }) => keys.includes(key));
  return found && { dx: found.dx, dy: found.dy };
}
