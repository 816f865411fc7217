import { conversionFor } from "../api/binding/integers.ts";
import { censusTaker } from "../api/census.ts";
import { bindApi } from "../api/globals.ts";
import { patchEachRunner } from "../api/loading/patch-each.ts";
import { PublicModules } from "../api/modules/public-modules.ts";
import { problemOf } from "../api/output.ts";
import { eventName } from "../api/play/events.ts";
import { handleCodec } from "../api/saved-handles.ts";
import { Session } from "../api/session.ts";
import { KINDS } from "../api/surface.ts";
import { withLookAlikeNamed } from "../formats/text/look-alikes.ts";
import type { MediaSource } from "../formats/mod/missing-media.ts";
import { MANIFEST_PATH } from "../formats/mod/mod-paths.ts";
import { checkSetting } from "../formats/mod/settings.ts";
import { checkLocks } from "../levels/lock-check.ts";
import { Failure } from "../lua/contract.ts";
import { BUDGETS } from "../lua/limits.ts";
import type { LuaValue } from "../lua/values.ts";
import { addDataFiles } from "../packs/data/files.ts";
import { Faults } from "../packs/faults.ts";
import { freeze } from "../packs/freeze.ts";
import { type OrderedMod, orderMods } from "../packs/load-order.ts";
import { unreadableFiles } from "../packs/unreadable-files.ts";
import { uniqueBy } from "../protocol/grouping.ts";
import type { ConsoleLine, LoadReport, Manifest, ModSet, Settings } from "../protocol/mods.ts";
import { compareNumbers } from "../protocol/numeric.ts";
import { formatOrigin, formatProblem, type Problem, problemAt } from "../protocol/problem.ts";
import { withFewSuggestions } from "../protocol/suggestion.ts";
import { own } from "../schema/given.ts";
import { GAME } from "../sim/kinds/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { blamer, type Trial } from "./blame.ts";
import { addGameDefaults } from "./defaults/game-defaults.ts";
import { gameView } from "./definition-view.ts";
import { heldValues } from "./held-values.ts";
import { missingSounds } from "./missing-sounds.ts";
import { missingTiles } from "./missing-tiles.ts";
import { scriptsOf, strayFiles } from "./scripts.ts";

export interface Loaded {
  /** It holds the mods of `report.mods`, which may be none. */
  readonly session: Session;
  readonly report: LoadReport;
}

interface Attempt extends Trial {
  readonly session: Session;
  /** Those that cost no restart: warnings, and errors in the syntax of data files. */
  readonly problems: readonly Problem[];
}

/** Once failed attempts have used this many instructions, each mod gets `SMALL_BUDGET`, so endless loops end soon. */
const ALLOWANCE = 4 * BUDGETS.load;
/** The instructions that a mod may then use to load. The bundled games must fit. */
const SMALL_BUDGET = BUDGETS.load / 10;

/**
 * Loads mods into a fresh Lua state. When one fails, or a record of a data file does, loading starts again without
 * it, so that nothing it did is left behind. The mods in `leftOut` are passed over with those that need them.
 */
export function loadSession(set: ModSet, leftOut: ReadonlySet<string> = new Set()): Loaded {
  const { mods: sources, settings = {} } = set;
  const failed = new Set<string>();
  const dropped = new Set<string>();
  const errors: Problem[] = [];
  const lastWords: ConsoleLine[] = [];
  let spent = 0;
  const load = (mods: readonly OrderedMod[]): Attempt => {
    const budget = spent < ALLOWANCE ? BUDGETS.load : SMALL_BUDGET;
    const result = withFewSuggestions(() => attempt(mods, settings, dropped, budget));
    spent += result.session.sandbox.spent;
    return result;
  };
  for (;;) {
    const order = orderMods(sources, failed);
    const mods = order.mods.filter(
      ({ manifest, dependencies }) => ![manifest.id, ...dependencies].some((id) => leftOut.has(id)),
    );
    const { session, frozen, faults, problems } = load(mods);
    const printed = session.output.take().console;
    if (frozen !== undefined) {
      const { mods: loaded, conflicts } = frozen;
      const sourceOf = (id: string): MediaSource => {
        const files = mods.find(({ manifest }) => manifest.id === id)?.files ?? new Map();
        return sources.find((source) => source.files === files) ?? { files };
      };
      const late = [
        ...missingTiles(frozen.catalogue, sourceOf),
        ...missingSounds(frozen.catalogue, sourceOf),
        ...checkLocks(frozen.catalogue, session.sources),
      ];
      const all = shortened([...order.problems, ...errors, ...problems, ...late]).map((problem) =>
        /\.lua$/i.test(problem.file) ? problem : withLookAlikeNamed(problem),
      );
      const games = session.content.all(GAME).map((game) => gameView(session.content, game));
      const console = [...lastWords, ...printed];
      session.populate = censusTaker(session, () => loadSession(set, leftOut).session);
      return { session, report: { mods: loaded, failed: order.failed, conflicts, games, problems: all, console } };
    }
    const { blame, isOwn } = blamer(mods, load);
    let culprit: string | undefined;
    for (const fault of faults) {
      // What another mod has may be no more than the same cause showing there.
      const isElsewhere = fault.mod !== (culprit ?? fault.mod);
      if (isElsewhere && !isOwn(fault, failed)) continue;
      const { problem, mod, record } = isElsewhere ? fault : blame(fault);
      if (!isElsewhere && mod !== (culprit ?? mod)) continue;
      errors.push(problem);
      if (record !== undefined) dropped.add(record);
      else {
        failed.add(mod);
        culprit ??= mod;
      }
      if (mod !== fault.mod) break;
    }
    lastWords.push(...printed.filter((line) => failed.has(line.mod)));
  }
}

/** Once each, errors before warnings if not all fit. */
export function shortened(problems: readonly Problem[]): Problem[] {
  const unique = uniqueBy(problems, formatProblem);
  if (unique.length <= LIMITS.problems) return unique;
  const kept = unique
    .toSorted((a, b) => Number(a.severity !== "error") - Number(b.severity !== "error"))
    .slice(0, LIMITS.problems);
  const more = `${unique.length - kept.length} more problems are not shown.`;
  return [...kept, ...kept.slice(-1).map((last) => problemAt(last, more, "warning"))];
}

function attempt(
  mods: readonly OrderedMod[],
  settings: Settings,
  dropped: ReadonlySet<string>,
  budget: number,
): Attempt {
  const session = new Session(KINDS);
  const { sandbox, contributions, bridge } = session;
  const globals = bindApi(session);
  const faults = new Faults();
  const problems: Problem[] = [];
  sandbox.setRoots(() => heldValues(session));
  for (const { manifest } of mods) session.versions.set(manifest.id, manifest.version);

  for (const mod of mods) {
    const { id } = mod.manifest;
    const unreadable = unreadableFiles(mod).map((problem) => ({ mod: id, problem }));
    if (unreadable.length > 0) return { session, problems, faults: unreadable };
    const state = sandbox.newTable(id);
    const scripts = scriptsOf(mod);
    const sources = new Map([...scripts].map(([path, { text }]) => [path, text]));
    session.states.set(id, state);
    session.sources.set(id, sources);
    session.loadingMod = id;
    const ownGlobals: [string, LuaValue][] = [
      ["state", state],
      ["settings", settingsOf(mod.manifest, settings, problems)],
    ];
    const modules = new PublicModules(mod, mods);
    sandbox.addMod({
      id,
      state,
      sources,
      dependencies: mod.dependencies,
      globals: new Map([...globals, ...ownGlobals]),
      signaturesIn: (path) => modules.at(path)?.signatures,
    });
    const stray = strayFiles(id, scripts).filter(({ file }) => !modules.has(file));
    problems.push(...addDataFiles(mod, contributions, dropped), ...stray, ...modules.missingModules());
    const result = sources.has("init.lua") ? sandbox.runFile(id, "init.lua", budget) : undefined;
    if (result instanceof Failure)
      return { session, problems, faults: [{ mod: id, problem: ownLine(problemOf(result), id) }] };
  }

  addGameDefaults(session, mods);
  session.activity = "resolving";
  const frozen = freeze(contributions, mods, { values: bridge, runPatchEach: patchEachRunner(session) }, faults);
  problems.push(...faults.warnings);
  bridge.finishLoading();
  if (frozen === undefined) return { session, problems, faults: faults.faults };
  [session.catalogue, session.resolver, session.activity] = [frozen.catalogue, undefined, "playing"];
  const byPriority = session.listeners.toSorted((a, b) => compareNumbers(b.priority, a.priority));
  for (const { event, hook, onlyPlayers, origin } of byPriority) {
    faults.guard(origin, event, undefined, () =>
      session.scripts.listen(eventName(frozen.catalogue, event, origin.mod), { hook, onlyPlayers }),
    );
  }
  sandbox.markLoaded(handleCodec(session));
  return { session, problems, faults: faults.faults, frozen: faults.faults.length > 0 ? undefined : frozen };
}

/** An error in another mod's function, such as a callback that a dependency kept, is marked on the loading mod's line. */
function ownLine(problem: Problem, mod: string): Problem {
  const caller = problem.mod === mod ? undefined : problem.traceback?.find((origin) => origin.mod === mod);
  return caller === undefined
    ? problem
    : { ...problem, ...caller, message: `${formatOrigin(problem)}: ${problem.message}` };
}

function settingsOf({ id, settings: schemas }: Manifest, given: Settings, problems: Problem[]): object {
  const values = Object.entries(schemas).map(([name, schema]): [string, unknown] => {
    const checked = checkSetting(schema, own(given, `${id}:${name}`) ?? schema.default);
    const declared = (value: unknown): unknown => conversionFor(schema)?.(value) ?? value;
    if ("value" in checked) return [name, declared(checked.value)];
    const message = `setting "${name}" ${checked.error} Its default is used.`;
    problems.push(problemAt({ mod: id, file: MANIFEST_PATH, line: 1 }, message, "warning"));
    return [name, declared(schema.default)];
  });
  return Object.freeze(Object.fromEntries(values));
}
