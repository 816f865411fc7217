import type { ModSource } from "../../protocol/mods.ts";
import { fileRole } from "./mod-paths.ts";
import { compareText } from "../text/wording.ts";

/** The paths of a mod's tests, in the order in which they run. */
export function testFiles({ files }: ModSource): string[] {
  return [...files.keys()].filter((path) => fileRole(path) === "test").sort(compareText);
}

/** Whether Lua calls `test("name", ...)` at the start of a line, and not a function of its own by that name. */
export function declaresTests(source: string): boolean {
  return /^[ \t]*test\s*\(\s*["']/m.test(source) && !/\b(function|local)\s+test\b/.test(source);
}

/** For playing only, as in an exported game. */
export function withoutTests({ name, files }: ModSource): ModSource {
  return { name, files: new Map([...files].filter(([path]) => fileRole(path) !== "test")) };
}
