import type { JSX } from "preact";
import { formatOrigin, type Problem } from "../../../../src/protocol/problem.ts";
import { SeverityIcon } from "../../../render/problem-list.tsx";
import { navigate } from "../../../ui/route.ts";
import { type Maps, useMaps } from "../state/maps.ts";

const MOST_SHOWN = 50;

export function Problems(): JSX.Element | null {
  const maps = useMaps();
  const problems = maps.levels.problems.value;
  if (problems.length === 0) return null;
  return (
    <ul class="maps-problems scrolls tool-list" aria-label="Problems" tabIndex={0}>
      {problems.slice(0, MOST_SHOWN).map((problem, index) => (
        <li key={index}>
          <SeverityIcon severity={problem.severity} />
          <p class="tool-text">
            {problem.message}{" "}
            {maps.mods.fileAt(problem) && (
              <button type="button" class="origin" onClick={() => visit(maps, problem)}>
                {formatOrigin(problem)}
              </button>
            )}
          </p>
        </li>
      ))}
      {problems.length > MOST_SHOWN && <li>and {problems.length - MOST_SHOWN} more</li>}
    </ul>
  );
}

/** A file that this view has no editor for opens in the Workshop. */
function visit({ project, subject, mods, lua, route }: Maps, problem: Problem): void {
  const { mod, file } = subject.peek() ?? {};
  const [place, owner] = [mods.fileAt(problem), mods.named(problem.mod)];
  if (mod?.name === problem.mod && file?.path === problem.file) {
    lua.isOpen.value = false;
    requestAnimationFrame(() => selectLine(problem.line));
  } else if (problem.file.endsWith(".lua") && route.address.peek().kind !== "vault") {
    lua.open(problem);
  } else if (place && owner) {
    if (!owner.readOnly) project.workspace.chooseDraft(owner.key);
    project.workspace.openFile(place, { line: problem.line, focus: true });
    navigate("workshop");
  }
}

function selectLine(line: number): void {
  const box = document.querySelector<HTMLTextAreaElement>(".maps-text textarea");
  const lines = box?.value.split("\n") ?? [];
  const end = lines.slice(0, line).join("\n").length;
  box?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box?.focus({ preventScroll: true });
  document.querySelector(`.maps-text-mark[data-line="${line}"]`)?.scrollIntoView({ block: "nearest" });
}
