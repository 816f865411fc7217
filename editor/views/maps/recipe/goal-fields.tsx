import type { JSX } from "preact";
import { goalKey, RANGE_FORMS, readRange } from "../../../../src/formats/recipe/goal-range.ts";
import type { ParsedRecipe } from "../../../../src/formats/recipe/recipe.ts";
import type { Problem } from "../../../../src/protocol/problem.ts";
import { KeyField } from "../components/key-field.tsx";
import { useMaps } from "../state/maps.ts";

interface GoalFieldsProps {
  readonly recipe: ParsedRecipe;
  readonly problems: readonly Problem[];
}

/** A box for the goal on each measure. */
export function GoalFields({ recipe: { goals, lines }, problems }: GoalFieldsProps): JSX.Element {
  const maps = useMaps();
  const measures = maps.levels.generator.content.value?.choices.measures ?? [];
  return (
    <details open>
      <summary class="caption">Goals</summary>
      <p class="maps-note">A level is made again until it measures this: 80-140, 80- or -5.</p>
      {measures.map(({ id, goal, isShare }) => {
        const written = [goal, id].map((it) => it.toLowerCase()).find((it) => goals.has(it)) ?? goal;
        const key = goalKey(written);
        return (
          <KeyField
            key={id}
            label={goal}
            title={`${key}: a range ${RANGE_FORMS}`}
            schema={{ type: "string" }}
            value={goals.get(written)}
            unset={isShare ? "any, or like 40-60%" : "any"}
            problem={problems.find(({ line }) => line === lines.get(key))}
            check={(typed) => (readRange(typed) ? undefined : `must be a range ${RANGE_FORMS}`)}
            onChange={(value) => maps.setKey(key, value)}
          />
        );
      })}
    </details>
  );
}
