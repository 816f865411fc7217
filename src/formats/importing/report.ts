import { formatOrigin, inFile, type LineProblem, type Problem } from "../../protocol/problem.ts";
import { lastPart } from "../mod/mod-paths.ts";
import type { Conversion } from "./reader.ts";

export const REPORT_PATH = "import-report.txt";
const MOST_WARNINGS = 100;

/** A file's problems in the order of its lines. */
export function problemsIn(file: string, problems: readonly LineProblem[]): Problem[] {
  return withFewWarnings(
    inFile(
      "",
      file,
      problems.toSorted((left, right) => left.line - right.line),
    ),
  );
}

/** Every error is listed, and warnings are cut short. */
export function withFewWarnings(problems: readonly Problem[]): Problem[] {
  const unlisted = new Set(problems.filter(({ severity }) => severity === "warning").slice(MOST_WARNINGS));
  const [first] = unlisted;
  const rest = first ? [{ ...first, message: `${unlisted.size} more warnings follow from here on.` }] : [];
  return [...problems.filter((problem) => !unlisted.has(problem)), ...rest];
}

export function reportOf({ summary, problems, skipped, sections }: Conversion): string {
  // Only the file's name, so that a shared mod tells nothing of its maker's folders.
  const faults = problems.map(
    (problem) => `${formatOrigin({ ...problem, file: lastPart(problem.file) })}: ${problem.message}`,
  );
  const lists = [["Skipped:", skipped.map(({ name, reason }) => `${name}: ${reason}`)] as const, ...sections];
  const blocks = [summary, faults, ...lists.map(([heading, lines]) => (lines.length > 0 ? [heading, ...lines] : []))];
  return `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}
