import { expect } from "vitest";
import type { ModSet } from "../../src/protocol/mods.ts";
import { createStudio } from "../../src/lab/studio/studio.ts";
import { Game } from "./mods.ts";

/**
 * Plays a game unbroken, with a save and a load before every turn, and from each step of a timeline. All must print the
 * same and end with the same hash. Gives the unbroken game.
 */
export function playWithReloads(mods: ModSet, turns: number): Game {
  const whole = new Game(mods);
  let broken = new Game(mods);
  const printed = [...broken.printed];
  const hashes = [whole.hash];
  for (let turn = 0; turn < turns; turn++) {
    broken = new Game(mods, broken.save);
    expect(broken.problems).toEqual([]);
    expect(broken.hash).toBe(whole.hash);
    // Opening a game draws its panels once more.
    broken.printed.length = 0;
    printed.push(...broken.wait().printed);
    hashes.push(whole.wait().hash);
    expect(printed).toEqual(whole.printed);
  }
  expect(broken.hash).toBe(whole.hash);
  expect(whole.simulation.snapshot().problems).toEqual([]);

  // A rewind restores snapshot after snapshot into one Lua state.
  const studio = createStudio();
  studio.start(mods, { seed: "1" });
  for (let turn = 0; turn < turns; turn++) studio.command({ type: "run", id: "tiny:wait" });
  for (let step = turns - 1; step >= 0; step -= 3) studio.seek(step);
  studio.seek(turns - 1);
  studio.command({ type: "run", id: "tiny:wait" });
  expect(studio.snapshot().bytes).toEqual(whole.save);
  return whole;
}
