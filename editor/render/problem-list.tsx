import { CircleAlert, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { formatOrigin, type Problem } from "../../src/protocol/problem.ts";
import "./problem-list.css";

const MOST_SHOWN = 100;

export function ProblemList({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  return (
    <ul class="problem-lines" aria-label="Problems">
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        const Icon = problem.severity === "error" ? CircleAlert : TriangleAlert;
        // A problem of a whole pack or a whole load has no line worth giving.
        const place = problem.mod === "" ? problem.file : formatOrigin(problem);
        return (
          <li key={index} class={`problem-line-${problem.severity}`}>
            <Icon role="img" aria-hidden="false" aria-label={problem.severity} />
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

/** `1 problem`, `2 problems`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
