import { Arena } from "../src/lab/arena/arena.ts";
import { checkMods } from "../src/lab/check/check-mods.ts";
import { runTestFile } from "../src/lab/mod-tests.ts";
import type { ModSet } from "../src/protocol/mods.ts";
import type { Problem } from "../src/protocol/problem.ts";

/** The arena, of the mods last loaded, and mods' tests and checks. */
export interface ToolsService {
  load(mods: ModSet): void;
  fight: Arena["fight"];
  test: typeof runTestFile;
  check(mods: ModSet, id: string): readonly Problem[];
}

export function createToolsService(): ToolsService {
  let arena: Arena | undefined;
  return {
    load: (mods) => void (arena = new Arena(mods)),
    fight(...batch) {
      if (arena === undefined) throw new Error("No mods are loaded.");
      return arena.fight(...batch);
    },
    test: runTestFile,
    check: (mods, id) => checkMods(mods, [id]).findings,
  };
}
