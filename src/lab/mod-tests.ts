import { problemOf } from "../api/output.ts";
import type { ModTest } from "../api/session.ts";
import { readManifest } from "../formats/mod-source.ts";
import { testFiles } from "../formats/test-files.ts";
import { Failure } from "../lua/contract.ts";
import { BUDGETS } from "../lua/limits.ts";
import type { TestResult } from "../protocol/mod-tests.ts";
import type { ConsoleLine, LoadReport, ModSet } from "../protocol/mods.ts";
import { loadSession } from "../runtime/load.ts";
import { stateKeeper } from "../runtime/state-keeper.ts";

/** Runs the files under `tests/` of the mods with these ids. What the tests print joins the report's console. */
export function runModTests(mods: ModSet, ids: readonly string[]): { report: LoadReport; results: TestResult[] } {
  const { report } = loadSession(mods);
  const results = report.mods
    .filter(({ manifest }) => ids.includes(manifest.id))
    .flatMap(({ manifest: { id } }) => {
      const source = mods.mods.find((each) => readManifest(each).id === id);
      return (source ? testFiles(source) : []).flatMap((file) => runTestFile(mods, id, file));
    });
  return { report: { ...report, console: [...report.console, ...results.flatMap(({ printed }) => printed)] }, results };
}

/** Each file gets a fresh Lua state, so that its results do not depend on the files before it. */
export function runTestFile(mods: ModSet, mod: string, file: string): TestResult[] {
  const { session } = loadSession(mods);
  const { sandbox, bridge, output } = session;
  const tests: ModTest[] = (session.tests = []);
  const resetStates = (session.resetStates = stateKeeper(session));
  const outcome = (result: unknown, earlier: readonly ConsoleLine[] = []): Pick<TestResult, "problem" | "printed"> => {
    const { problems, console } = output.take();
    output.forget();
    // A hook's error is the cause, and the failed assertion after it only the symptom.
    const problem =
      problems.find(({ severity }) => severity === "error") ??
      (result instanceof Failure ? problemOf(result) : undefined);
    return { printed: [...earlier, ...console], ...(problem && { problem }) };
  };

  const { problem, printed } = outcome(sandbox.runFile(mod, file, BUDGETS.test));
  if (problem !== undefined)
    return [{ mod, file, line: problem.file === file ? problem.line : 1, name: file, problem, printed }];
  return tests.splice(0).map(({ name, hook }, index) => {
    session.currentWorld = undefined;
    resetStates();
    const result = bridge.call(hook, [], BUDGETS.test);
    return { mod, file, line: hook.origin.line, name, ...outcome(result, index === 0 ? printed : []) };
  });
}
