import { computed } from "@preact/signals";
import { CircleCheck } from "lucide-preact";
import type { JSX } from "preact";
import type { Problem } from "../../../../src/protocol/problem.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { bounded, MOST_PROBLEMS } from "../state/output.ts";
import { keepDraftChecked } from "./draft-check.ts";
import { ProblemList } from "../components/problem-list.tsx";
import type { Tool } from "../components/tool.ts";
import type { Workshop } from "../state/workshop.ts";

export function createProblemsTool(workshop: Workshop): Tool {
  const { output } = workshop.preview;
  const listed = computed(() =>
    bounded([...output.problems.value, ...output.lintProblems.value, ...output.notes.value]),
  );
  return {
    title: "Problems",
    Content: () => <Problems problems={listed.value} />,
    count: () => listed.value.length,
    follow: () => keepDraftChecked(workshop),
  };
}

function Problems({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  if (problems.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        A mistake shows here and on its line, while the last good version keeps running.
      </EmptyState>
    );
  }
  return (
    <>
      <ProblemList problems={problems} />
      {problems.length === MOST_PROBLEMS && <p class="tool-note">Only the first {MOST_PROBLEMS} are listed.</p>}
    </>
  );
}
