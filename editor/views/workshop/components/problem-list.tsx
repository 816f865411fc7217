import { Bug } from "lucide-preact";
import type { JSX } from "preact";
import { formatOrigin, type Problem } from "../../../../src/protocol/problem.ts";
import { IconButton } from "../../../ui/button.tsx";
import { OriginLink } from "./origin-link.tsx";
import { useWorkshop } from "../state/context.ts";
import { SeverityIcon } from "../../../render/problem-list.tsx";

export function ProblemList({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  return (
    <ul class="tool-list">
      {problems.map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
    </ul>
  );
}

function ProblemRow({ problem }: { readonly problem: Problem }): JSX.Element {
  const workshop = useWorkshop();
  const { origins } = workshop;
  const { severity, message, traceback = [] } = problem;
  const callers = traceback.filter((origin, index) => index > 0 || formatOrigin(origin) !== formatOrigin(problem));
  // The end of a drag that selects the message, to copy it, is a click too.
  const go = (): void => (getSelection()?.type === "Range" ? undefined : origins.goTo(problem));
  return (
    <li class="problem" onClick={go}>
      <SeverityIcon severity={severity} />
      {problem.step !== undefined && (
        <span onClick={(event) => event.stopPropagation()}>
          <IconButton
            icon={Bug}
            label="Stop the debugger on this error"
            onClick={() => workshop.debugger.move(problem)}
          />
        </span>
      )}
      <div>
        <OriginLink origin={problem} /> <span class="tool-text">{message}</span>
        {callers.length > 0 && (
          <ol aria-label="Traceback">
            {callers.map((origin, index) => (
              <li key={index}>
                from <OriginLink origin={origin} />
              </li>
            ))}
          </ol>
        )}
      </div>
    </li>
  );
}
