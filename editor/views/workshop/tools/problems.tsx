import { computed } from "@preact/signals";
import { CircleCheck } from "lucide-preact";
import type { JSX } from "preact";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { preview } from "../preview/instance.ts";
import { bounded, MOST_PROBLEMS } from "../state/output.ts";
import { keepDraftChecked } from "./draft-check.ts";
import { ProblemList } from "../components/problem-list.tsx";
import type { Tool } from "../components/tool.ts";

const listed = computed(() => bounded([...preview.output.problems.value, ...preview.output.lintProblems.value]));

export const PROBLEMS: Tool = {
  title: "Problems",
  Content: Problems,
  count: () => listed.value.length,
  follow: keepDraftChecked,
};

function Problems(): JSX.Element {
  const problems = listed.value;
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
