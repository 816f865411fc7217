import { problemOf } from "../api/output.ts";
import type { ModTest, Session } from "../api/session.ts";
import { parseManifest } from "../formats/manifest.ts";
import { fileRole, MANIFEST_PATH } from "../formats/mod-paths.ts";
import { decodeText } from "../formats/text.ts";
import { compareText } from "../formats/wording.ts";
import { Failure } from "../lua/contract.ts";
import { BUDGETS } from "../lua/limits.ts";
import type { ConsoleLine, LoadReport, ModSet, ModSource } from "../protocol/mods.ts";
import type { Origin, Problem } from "../protocol/problem.ts";
import { loadSession } from "../runtime/load.ts";

export interface TestResult extends Origin {
  readonly name: string;
  /** Why it failed, if it did. */
  readonly problem?: Problem;
}

/** Runs the files under `tests/` of the mods with these ids. What the tests print joins the report's console. */
export function runModTests(mods: ModSet, ids: readonly string[]): { report: LoadReport; results: TestResult[] } {
  const { report } = loadSession(mods);
  const printed: ConsoleLine[] = [];
  const results = report.mods
    .filter(({ manifest }) => ids.includes(manifest.id))
    .flatMap(({ manifest: { id } }) =>
      // A fresh Lua state for each file, so that no file's result depends on the files before it.
      testFiles(mods.mods, id).flatMap((file) => runFile(loadSession(mods).session, id, file, printed)),
    );
  return { report: { ...report, console: [...report.console, ...printed] }, results };
}

function testFiles(sources: readonly ModSource[], id: string): string[] {
  const idOf = ({ files }: ModSource): string | undefined =>
    parseManifest(decodeText(files.get(MANIFEST_PATH) ?? new Uint8Array())).manifest?.id;
  const paths = sources.find((source) => idOf(source) === id)?.files.keys() ?? [];
  return [...paths].filter((path) => fileRole(path) === "test").sort(compareText);
}

function runFile(session: Session, mod: string, file: string, printed: ConsoleLine[]): TestResult[] {
  const { sandbox, bridge, output } = session;
  const tests: ModTest[] = (session.tests = []);
  const resetStates = (session.resetStates = stateKeeper(session));
  const outcome = (result: unknown): { problem?: Problem } => {
    const { problems, console } = output.take();
    printed.push(...console);
    output.forget();
    // A hook's error is the cause, and the failed assertion after it only the symptom.
    const problem =
      problems.find(({ severity }) => severity === "error") ??
      (result instanceof Failure ? problemOf(result) : undefined);
    return problem === undefined ? {} : { problem };
  };

  const { problem } = outcome(sandbox.runFile(mod, file, BUDGETS.test));
  if (problem !== undefined)
    return [{ mod, file, line: problem.file === file ? problem.line : 1, name: file, problem }];
  return tests.splice(0).map(({ name, hook }) => {
    session.currentWorld = undefined;
    resetStates();
    return { mod, file, line: hook.origin.line, name, ...outcome(bridge.call(hook, [], BUDGETS.test)) };
  });
}

/** Gives a function that puts every `state` back as it is now. */
function stateKeeper({ sandbox, states }: Session): () => void {
  const handles = { name: (): undefined => undefined, find: (): undefined => undefined };
  const { bytes } = sandbox.saveTables(
    [...states].map(([mod, table]) => ({ table, mod, path: "state" })),
    handles,
  );
  return () => sandbox.loadTables(bytes, [...states.values()], handles);
}
