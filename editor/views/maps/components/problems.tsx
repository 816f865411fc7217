import { CircleAlert, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { formatOrigin, type Problem } from "../../../../src/protocol/problem.ts";
import { navigate } from "../../../ui/route.ts";
import { chooseDraft, openFile } from "../../../project/drafts/workspace.ts";
import { address } from "../state/address.ts";
import { problems } from "../state/design.ts";
import { openLua, showsLua } from "../state/lua-location.ts";
import { fileAt, modNamed } from "../state/mods.ts";
import { subject } from "../state/subject.ts";

const MOST_SHOWN = 50;

export function Problems(): JSX.Element | null {
  if (problems.value.length === 0) return null;
  return (
    <ul class="maps-problems tool-list" aria-label="Problems" tabIndex={0}>
      {problems.value.slice(0, MOST_SHOWN).map((problem, index) => {
        const Icon = problem.severity === "error" ? CircleAlert : TriangleAlert;
        return (
          <li key={index}>
            <Icon role="img" aria-hidden="false" aria-label={problem.severity} data-severity={problem.severity} />
            <p class="tool-text">
              {problem.message}{" "}
              {fileAt(problem) && (
                <button type="button" class="origin" onClick={() => visit(problem)}>
                  {formatOrigin(problem)}
                </button>
              )}
            </p>
          </li>
        );
      })}
      {problems.value.length > MOST_SHOWN && <li>and {problems.value.length - MOST_SHOWN} more</li>}
    </ul>
  );
}

/** A file that this view has no editor for opens in the Workshop. */
function visit(problem: Problem): void {
  const { mod, file } = subject.peek() ?? {};
  const [place, owner] = [fileAt(problem), modNamed(problem.mod)];
  if (mod?.name === problem.mod && file?.path === problem.file) {
    showsLua.value = false;
    requestAnimationFrame(() => selectLine(problem.line));
  } else if (problem.file.endsWith(".lua") && address.peek().kind !== "vault") {
    openLua(problem);
  } else if (place && owner) {
    if (!owner.readOnly) chooseDraft(owner.key);
    openFile(place, { line: problem.line, focus: true });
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
