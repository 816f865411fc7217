/** A place in a mod. `file` is relative to the mod's root, and `line` starts at 1. */
export interface Origin {
  readonly mod: string;
  readonly file: string;
  readonly line: number;
}

export type Severity = "error" | "warning";

/** Something wrong with a mod, in the same shape for the editor, the game and the command line. */
export interface Problem extends Origin {
  readonly severity: Severity;
  readonly message: string;
  /** The Lua calls that led to a run-time error, innermost first. */
  readonly traceback?: readonly Origin[];
  /** In the Workshop, the step of the timeline in which a run-time error first happened. */
  readonly step?: number;
  /** It tells what an edit did to the running game. Nothing is wrong with its line, which may be of the old code. */
  readonly isNote?: boolean;
}

/** What a parser reports: it knows the line, and its caller knows the mod and the file. */
export type LineProblem = Pick<Problem, "severity" | "line" | "message">;

export function errorOn(line: number, message: string): LineProblem {
  return { severity: "error", line, message };
}

export function warningOn(line: number, message: string): LineProblem {
  return { severity: "warning", line, message };
}

/** Where a problem with a save is said to be. */
export const THE_SAVE: Origin = { mod: "", file: "save", line: 1 };

/** Where a problem is reported that belongs to a mod, but to no line of it. */
export function modOrigin(mod: string): Origin {
  return { mod, file: "init.lua", line: 1 };
}

/** `origin` if it lies in `mod`. A mod is never blamed on a line of another. */
export function originWithin(mod: string, origin: Origin): Origin {
  return origin.mod === mod ? origin : modOrigin(mod);
}

export function problemAt(origin: Origin, message: string, severity: Severity = "error"): Problem {
  return { severity, mod: origin.mod, file: origin.file, line: origin.line, message };
}

export function inFile(mod: string, file: string, problems: readonly LineProblem[]): Problem[] {
  return problems.map(({ severity, line, message }) => ({ severity, mod, file, line, message }));
}

export function hasErrors(problems: readonly { readonly severity: Severity }[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}

/** `ember/init.lua:14`. A file that belongs to no mod has an empty `mod`. */
export function formatOrigin({ mod, file, line }: Origin): string {
  return `${[mod, file].filter((part) => part !== "").join("/")}:${line}`;
}

/** `ember/init.lua:14: unknown field "color"`. */
export function formatProblem(problem: Origin & { readonly message: string }): string {
  return `${formatOrigin(problem)}: ${problem.message}`;
}

/**
 * A mistake that a mod or its user made, as opposed to a bug in Tallow. Thrown under a Lua call, it becomes a Lua
 * error on the calling line.
 */
export class Mistake extends Error {}

/** Gives what `work` returns, or the `Mistake` that it throws. Any other error is a bug, and is thrown on. */
export function catchMistake<Value>(work: () => Value): Value | Mistake {
  try {
    return work();
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

/** The same for two problems that say the same of one line. */
export function problemKey(problem: Problem): string {
  return `${formatOrigin(problem)} ${problem.message}`;
}

/** Each once, in the place of its first and as its last was told. */
export function distinctProblems(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [problemKey(problem), problem])).values()];
}
