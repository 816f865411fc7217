import { CircleAlert, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { formatOrigin, type Problem } from "../../src/protocol/problem.ts";
import "./problem-list.css";

const MOST_SHOWN = 100;

export function ProblemList({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  return (
    <ul class="problem-lines" aria-label="Problems">
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        // A problem of a whole pack or a whole load has no line worth giving.
        const place = problem.mod === "" && problem.line === 1 ? problem.file : formatOrigin(problem);
        return (
          <li key={index}>
            <SeverityIcon severity={problem.severity} />
            <p>
              {place !== "" && <code>{place}: </code>}
              {problem.message}
            </p>
          </li>
        );
      })}
      {problems.length > MOST_SHOWN && <li>and {problems.length - MOST_SHOWN} more</li>}
    </ul>
  );
}

export function SeverityIcon({ severity }: Pick<Problem, "severity">): JSX.Element {
  const Icon = severity === "error" ? CircleAlert : TriangleAlert;
  return <Icon role="img" aria-hidden="false" aria-label={severity} data-severity={severity} />;
}
