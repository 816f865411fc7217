import { checkMods } from "../../src/lab/check/check-mods.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { lines, mod, tiny } from "../support/mods.ts";

/** All that a check of these ids says, as `file:line: message`. */
export function checked(mods: ModSet, ...ids: string[]): string[] {
  const { report, findings } = checkMods(mods, ids);
  return lines([...report.problems, ...findings]);
}

/** The same for an add-on "m" of the tiny game, from its files or its init.lua. */
export function found(files: string | Record<string, string>): string[] {
  return checked(tiny(mod("m", files)), "m");
}
