import { problemOf } from "../api/output.ts";
import { handleCodec } from "../api/saved-handles.ts";
import type { ModTest } from "../api/session.ts";
import { readManifest } from "../formats/mod/mod-source.ts";
import { testFiles } from "../formats/mod/test-files.ts";
import { Failure } from "../lua/contract.ts";
import { BUDGETS } from "../lua/limits.ts";
import type { TestResult } from "../protocol/mod-tests.ts";
import type { LoadReport, ModSet } from "../protocol/mods.ts";
import { loadSession, shortened } from "../runtime/load.ts";
import { gameSets } from "./game-sets.ts";

type TestOutcome = Pick<TestResult, "problem" | "printed">;

/** The mods and one test file, loaded into a Lua state of their own. */
interface OpenFile extends TestOutcome {
  readonly tests: readonly ModTest[];
  run(test: ModTest): TestOutcome;
  /** Whether the tests that have run left nothing for the next to see. */
  isUntouched(): boolean;
}

/**
 * Runs the files under `tests/` of the mods with these ids, each in its own game. What the tests print joins the
 * report's console.
 */
export function runModTests(
  mods: ModSet,
  ids: readonly string[],
): { report: Pick<LoadReport, "problems" | "console">; results: TestResult[] } {
  const together = loadSession(mods).report;
  const sets = gameSets(mods, ids, together).map((set) => ({
    ...set,
    report: set.mods === mods ? together : loadSession(set.mods).report,
  }));
  const results = sets.flatMap((set) =>
    set.report.mods.flatMap(({ manifest: { id } }) => {
      const source = set.ids.includes(id) && mods.mods.find((each) => readManifest(each).id === id);
      return source ? testFiles(source).flatMap((file) => runTestFile(set.mods, id, file)) : [];
    }),
  );
  const problems = shortened(sets.flatMap(({ report }) => report.problems));
  const console = [...sets.flatMap(({ report }) => report.console), ...results.flatMap(({ printed }) => printed)];
  return { report: { problems, console }, results };
}

/**
 * Each test finds everything as it was when the file had just run. Loading takes longer than most tests do, so it is
 * done again only after a test that has changed something outside Lua's heap.
 */
export function runTestFile(mods: ModSet, mod: string, file: string): TestResult[] {
  let open = openFile(mods, mod, file);
  const { problem, printed, tests } = open;
  if (problem !== undefined)
    return [{ mod, file, line: problem.file === file ? problem.line : 1, name: file, problem, printed }];
  return tests.map((test, index) => {
    if (index > 0 && !open.isUntouched()) open = openFile(mods, mod, file);
    // Loading is deterministic, so the file has added the same tests.
    const outcome = open.run(open.tests[index] ?? test);
    const all = index === 0 ? [...printed, ...outcome.printed] : outcome.printed;
    return { mod, file, line: test.hook.origin.line, name: test.name, ...outcome, printed: all };
  });
}

function openFile(mods: ModSet, mod: string, file: string): OpenFile {
  const { session } = loadSession(mods);
  const { sandbox, bridge, output } = session;
  const added: ModTest[] = (session.tests = []);
  let hasFailed = false;
  const outcome = (result: unknown): TestOutcome => {
    const { problems, console } = output.take();
    output.forget();
    // A hook's error is the cause, and the failed assertion after it only the symptom.
    const problem =
      problems.find(({ severity }) => severity === "error") ??
      (result instanceof Failure ? problemOf(result) : undefined);
    hasFailed ||= problem !== undefined;
    return { printed: console, ...(problem && { problem }) };
  };

  const opened = outcome(sandbox.runFile(mod, file, BUDGETS.test));
  const tests = added.splice(0);
  // Resetting the heap misses three changes, checked below: a world made by the file, failure counts, and random draws.
  const madeWorld = session.currentWorld !== undefined;
  const { loadingDraws } = session;
  session.currentWorld = undefined;
  sandbox.resetStates();
  sandbox.markLoaded(handleCodec(session));
  return {
    ...opened,
    tests,
    run({ hook }) {
      const result = outcome(bridge.call(hook, [], BUDGETS.test));
      session.currentWorld = undefined;
      sandbox.resetHeap();
      return result;
    },
    isUntouched: () => !madeWorld && !hasFailed && session.loadingDraws === loadingDraws,
  };
}
