import { expect } from "vitest";
import { Game, mod, tiny } from "./mods.ts";

type Files = Parameters<typeof mod>[1];

export const eachTurn = (code: string) => `on("turn", function() ${code} end)`;

/** Plays two turns, edits, and plays two more. Gives what those print, and the problems. */
export function edit(before: Files, after: Files) {
  const game = new Game(tiny(mod("m", before))).wait(2);
  expect(game.problems).toEqual([]);
  game.printed.length = 0;
  const mods = tiny(mod("m", after));
  game.reload(mods);
  const loaded = new Game(mods, game.save);
  expect([loaded.problems, loaded.wait(2).hash]).toEqual([[], game.wait(2).hash]);
  return [game.printed.join(" | "), ...game.problems];
}

/** The same, for an edit that replaces some text. */
export function replace(source: string, from: string, to: string) {
  expect(source).toContain(from);
  return edit(source, source.replaceAll(from, to));
}
