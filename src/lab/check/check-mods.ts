import type { Session } from "../../api/session.ts";
import { misplacedFiles } from "../../formats/mod/misplaced-files.ts";
import { MANIFEST_PATH } from "../../formats/mod/mod-paths.ts";
import { idOf } from "../../formats/mod/mod-source.ts";
import { modOf } from "../../protocol/ids.ts";
import type { LoadReport, ModSet } from "../../protocol/mods.ts";
import { formatProblem, Mistake, type Problem, problemAt } from "../../protocol/problem.ts";
import { withFewSuggestions } from "../../protocol/suggestion.ts";
import { takeHappened } from "../../runtime/apply.ts";
import { frameOf } from "../../runtime/frame.ts";
import { loadSession, shortened } from "../../runtime/load.ts";
import { startRun } from "../../runtime/run.ts";
import { takeSnapshot } from "../../runtime/snapshot.ts";
import { GAME } from "../../sim/kinds/game.ts";
import { gameSets } from "../game-sets.ts";
import { keyClashes } from "./key-clashes.ts";
import { luaMistakes } from "./lua-mistakes.ts";
import { moduleIndex } from "./module-index.ts";

/** It is fixed, so that a check always says the same. The Workshop's preview begins with it too. */
const SEED = "1";

export interface Checked {
  readonly report: LoadReport;
  /** All that loading alone does not show. */
  readonly findings: readonly Problem[];
}

/** Loads `mods`, looks for the mistakes of those with these ids, and starts their games. */
export function checkMods(mods: ModSet, ids: readonly string[]): Checked {
  const together = loadSession(mods);
  const { report } = together;
  const modules = moduleIndex(mods);
  const inFiles = mods.mods
    .filter((source) => ids.includes(idOf(source)))
    .flatMap((source) => [
      ...misplacedFiles(source),
      ...withFewSuggestions(() => [
        ...luaMistakes(source, report.problems, modules),
        ...modules.problemsOf(idOf(source)),
      ]),
    ]);
  const loadedIds = report.mods.map(({ manifest }) => manifest.id).filter((id) => ids.includes(id));
  const inGames = gameSets(mods, loadedIds, { ...report, failed: [] }).flatMap((set) => {
    const { session, report: own } = set.mods === mods ? together : loadSession(set.mods);
    const rivals = rivalGames(session, set.ids);
    if (rivals.length > 0) return [...own.problems, ...rivals];
    return [...own.problems, ...keyClashes(session.content, set.ids), ...startProblems(session)];
  });
  const known = new Set(report.problems.map(formatProblem));
  return { report, findings: shortened([...inFiles, ...inGames].filter((each) => !known.has(formatProblem(each)))) };
}

/** A world holds one game, so a mod that needs two which do not build on each other is in neither. */
function rivalGames({ content }: Session, ids: readonly string[]): Problem[] {
  const games = content.all(GAME).map(({ id }) => modOf(id));
  const last = games.at(-1) ?? "";
  const other = games.find((mod) => !content.sees(last, mod));
  if (other === undefined) return [];
  const message = `this mod depends on two games, "${other}" and "${last}", and only one can be played at a time. Depend on one of them.`;
  return ids.map((mod) => problemAt({ mod, file: MANIFEST_PATH, line: 1 }, message, "warning"));
}

/** What a run of no turns would report: the first level is made, the panels are drawn and the world is saved. */
function startProblems(session: Session): readonly Problem[] {
  const game = session.content.all(GAME).at(-1);
  if (game === undefined) return [];
  try {
    const run = startRun(session, game, { seed: SEED });
    return run
      ? [...frameOf(run, {}, { ...takeHappened(run), isNew: true }).problems, ...takeSnapshot(run).problems]
      : session.output.take().problems;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return [...session.output.take().problems, problemAt(game.origin, `this game cannot start: ${error.message}`)];
  }
}
