import type { JSX } from "preact";
import { counted } from "../../../ui/counted.ts";
import type { Survey } from "../state/survey.ts";
import { useSurveyLinks } from "./survey-links.ts";

export function Failures({ survey }: { readonly survey: Survey }): JSX.Element | null {
  const { shown, open } = useSurveyLinks(survey);
  const failures = survey.rows.filter((row) => "failure" in row);
  if (failures.length === 0) return null;
  return (
    <div class="maps-failures" role="group" aria-label="Failures">
      <b data-severity="error">{counted(failures.length, "failure")}</b>
      <p class="tool-text">{(failures.find(({ seed }) => seed === shown) ?? failures[0])?.failure.message}</p>
      <div class="maps-failed-seeds scrolls">
        {failures.map(({ seed, failure }) => (
          <button
            key={seed}
            type="button"
            class="origin"
            title={failure.message}
            aria-current={seed === shown || undefined}
            onClick={() => open(seed)}
          >
            seed {seed}
          </button>
        ))}
      </div>
    </div>
  );
}
