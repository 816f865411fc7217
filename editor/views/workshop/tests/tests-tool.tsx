import { computed, effect, untracked } from "@preact/signals";
import { CircleCheck, CircleX, FlaskConical, Hourglass, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { testFiles } from "../../../../src/formats/mod/test-files.ts";
import type { TestResult } from "../../../../src/protocol/mod-tests.ts";
import { ToolsClient } from "../../../../worker/tools-client.ts";
import { IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { OriginLink } from "../components/origin-link.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import type { Tool } from "../components/tool.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import { TestRun } from "./test-run.ts";
import { type Cleanup, cleanups, later } from "../../../ui/cleanup.ts";
import "./tests.css";

const MOST_PRINTED = 20;
/** Wait for a pause in typing, so that the tests do not compete with the preview for a core. */
const PAUSE_MS = 400;

export function createTestsTool(workshop: Workshop): Tool {
  const testRun = new TestRun(new ToolsClient());
  return {
    title: "Tests",
    Content: () => <Tests testRun={testRun} />,
    count: () => testRun.all.value.filter(({ problem }) => problem).length,
    follow: () => testAfterEdits(workshop, testRun),
    Actions() {
      const mods = workshop.liveMods.value;
      const run = (): void => void (mods && testRun.start(mods));
      return <IconButton icon={RotateCcw} label="Run the tests again" disabled={!mods} onClick={run} />;
    },
  };
}

/** Runs the draft's tests after each edit that loads. */
function testAfterEdits({ project, draftKey, liveMods }: Workshop, testRun: TestRun): Cleanup {
  const draftFiles = computed(() => project.workspace.draft.value?.files);
  const stopDrafts = effect(() => {
    void draftKey.value;
    return () => testRun.clear();
  });
  const stopEdits = effect(() => {
    const mods = liveMods.value;
    if (mods === undefined || mods[0]?.files !== draftFiles.value) return untracked(() => testRun.pause());
    return later(PAUSE_MS, () => testRun.start(mods));
  });
  return cleanups(stopEdits, stopDrafts);
}

function Tests({ testRun }: { readonly testRun: TestRun }): JSX.Element {
  const { project, isBroken } = useWorkshop();
  const { workspace } = project;
  const results = testRun.all.value;
  const files = testRun.results.value.size;
  const waiting = testRun.waiting.value.length;
  if (results.length === 0) {
    const hasFiles = workspace.draft.value !== undefined && testFiles(workspace.draft.value).length > 0;
    if (hasFiles && isBroken.value) return <EmptyState icon={CircleX} title="The tests wait for the draft to load" />;
    if (hasFiles && (files === 0 || waiting > 0)) return <EmptyState icon={Hourglass} title="Running the tests…" />;
    return (
      <EmptyState icon={FlaskConical} title="No tests yet">
        Put <code>test("name", function() … end)</code> in a file such as <code>tests/rules.lua</code>, and it runs
        after every edit.
      </EmptyState>
    );
  }
  const failed = results.filter(({ problem }) => problem);
  const passed = results.filter(({ problem }) => !problem);
  return (
    <>
      <p class="tool-note" role="status" aria-busy={waiting > 0}>
        {passed.length} passed, {failed.length} failed.
        {waiting > 0 && ` Running file ${files - waiting + 1} of ${files}…`}
        {isBroken.value && <span data-severity="warning"> The draft does not load, so these are from before.</span>}
      </p>
      <ul class="tool-list tests" aria-label="Results">
        {[...failed, ...passed].map((result, index) => (
          <TestRow key={index} result={result} />
        ))}
      </ul>
    </>
  );
}

function TestRow({ result }: { readonly result: TestResult }): JSX.Element {
  const { name, problem, printed } = result;
  const Icon = problem ? CircleX : CircleCheck;
  return (
    <li>
      <Icon role="img" aria-label={problem ? "failed" : "passed"} data-severity={problem?.severity} />
      <div>
        <p class="test-line">
          <span class="tool-text">{name}</span> <OriginLink origin={result} />
        </p>
        {problem && <ProblemList problems={[problem]} />}
        {printed.slice(0, MOST_PRINTED).map((line, index) => (
          <p key={index} class="test-line printed">
            <samp class="tool-text">{line.text}</samp> <OriginLink origin={line} />
          </p>
        ))}
        {printed.length > MOST_PRINTED && <p class="printed">and {printed.length - MOST_PRINTED} more lines</p>}
      </div>
    </li>
  );
}
