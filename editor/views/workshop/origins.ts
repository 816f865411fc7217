import type { Origin, Problem, Severity } from "../../../src/protocol/problem.ts";
import { preview } from "./preview/instance.ts";
import { type FileAddress, sameFile } from "../../project/drafts/file-address.ts";
import { bytesAt, readOnlySources, type Source } from "../../project/drafts/sources.ts";
import { draft, openFile } from "../../project/drafts/workspace.ts";

export function sourceNamed(mod: string): Source | undefined {
  return [draft.value, ...preview.sources.value, ...readOnlySources.value].find((source) => source?.name === mod);
}

/** The file that a problem or a printed line came from, if the Workshop can show it. */
export function fileOf({ mod, file }: Origin): FileAddress | undefined {
  const source = sourceNamed(mod);
  const address = source && { source: source.key, path: file };
  return address && bytesAt(address) ? address : undefined;
}

export function goTo(origin: Origin): void {
  const file = fileOf(origin);
  if (file) openFile(file, { line: origin.line, focus: true });
}

/** An error raised in another file also marks the line of this one that led to it. */
export function problemsIn(file: FileAddress): Problem[] {
  return preview.output.problems.value.flatMap((problem) => {
    const here = [problem, ...(problem.traceback ?? [])].find(
      (origin) => origin.file === file.path && sameFile(fileOf(origin), file),
    );
    return here ? [{ ...problem, line: here.line }] : [];
  });
}

export function worstIn(file: FileAddress): Severity | undefined {
  const problems = problemsIn(file);
  return (problems.find(({ severity }) => severity === "error") ?? problems[0])?.severity;
}
