import type { Origin, Problem, Severity } from "../../../../src/protocol/problem.ts";
import { sameBytes } from "../../../../src/protocol/same-bytes.ts";
import { type FileAddress, sameFile } from "../../../project/drafts/file-address.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import type { Preview } from "./preview.ts";
import type { Project } from "../../../project/project.ts";

/** Finds the project's files from the mod names and paths that the preview reports, and the other way round. */
export class Origins {
  readonly #project: Project;
  readonly #preview: Preview;

  constructor(project: Project, preview: Preview) {
    this.#project = project;
    this.#preview = preview;
  }

  sourceNamed(mod: string): Source | undefined {
    const { workspace, sources } = this.#project;
    const running = this.#preview.sources.value.filter(({ isRecorded }) => !isRecorded);
    const all = [workspace.draft.value, ...running, ...sources.readOnly.value, ...sources.recorded.value];
    return all.find((source) => source?.name === mod);
  }

  /** The file that a problem or a printed line came from, if the Workshop can show it. */
  fileOf({ mod, file }: Origin): FileAddress | undefined {
    const own = this.sourceNamed(mod);
    const recorded = this.#preview.sources.value.find(({ name, isRecorded }) => isRecorded && name === mod);
    // The lines are those of the file that ran.
    const source = recorded && !sameBytes(recorded.files.get(file), own?.files.get(file)) ? recorded : own;
    const address = source && { source: source.key, path: file };
    return address && this.#project.sources.bytesAt(address) ? address : undefined;
  }

  /** For a file that is shown as it was recorded, the same file in the open draft of its mod. */
  draftFileOf({ source, path }: FileAddress): FileAddress | undefined {
    const [mod, draft] = [this.#project.sources.find(source), this.#project.workspace.draft.value];
    return mod?.isRecorded && draft?.name === mod.name && draft.files.has(path)
      ? { source: draft.key, path }
      : undefined;
  }

  goTo(origin: Origin): void {
    const file = this.fileOf(origin);
    if (file) this.#project.workspace.openFile(file, { line: origin.line, focus: true });
  }

  /** An error raised in another file also marks the line of this one that led to it. */
  problemsIn(file: FileAddress): Problem[] {
    return this.#preview.output.problems.value.flatMap((problem) => {
      const here = [problem, ...(problem.traceback ?? [])].find(
        (origin) => origin.file === file.path && sameFile(this.fileOf(origin), file),
      );
      return here ? [{ ...problem, line: here.line }] : [];
    });
  }

  worstIn(file: FileAddress): Severity | undefined {
    const problems = this.problemsIn(file);
    return (problems.find(({ severity }) => severity === "error") ?? problems[0])?.severity;
  }
}
