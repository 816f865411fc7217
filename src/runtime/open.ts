import type { Session } from "../api/session.ts";
import { gameOf } from "../api/worlds.ts";
import { MANIFEST_PATH } from "../formats/mod/mod-paths.ts";
import { manifestsOf } from "../formats/mod/succession.ts";
import type { StartOptions } from "../protocol/command.ts";
import { modOf } from "../protocol/ids.ts";
import type { LoadReport, ModSet } from "../protocol/mods.ts";
import { Mistake, type Origin, problemAt, THE_SAVE } from "../protocol/problem.ts";
import type { RecordPart } from "../protocol/record.ts";
import { GAME, type Game } from "../sim/kinds/game.ts";
import type { World } from "../sim/world.ts";
import { type Loaded, loadSession } from "./load.ts";
import { modRenamer } from "./moving/former-mods.ts";
import { type Run, startRun } from "./run.ts";
import { readSnapshot, restoreRun } from "./snapshot.ts";

export interface Opening {
  readonly report: LoadReport;
  /** Absent when the game could not be opened; `report` then says why. */
  readonly run?: Run;
}

type Load = typeof loadOneGame;

/** The world that a part of a record begins from. */
export function openPart({ mods, from }: Pick<RecordPart, "mods" | "from">, skipFailed: boolean, load?: Load): Opening {
  return "start" in from
    ? openNew(mods, from.start, skipFailed, load)
    : openSaved(mods, from.snapshot, skipFailed, load);
}

export function openNew(mods: ModSet, options: StartOptions, skipFailed: boolean, load = loadOneGame): Opening {
  const { game } = options;
  return open(load(mods, game), game, skipFailed, undefined, (session, chosen) => startRun(session, chosen, options));
}

/** `adjust` may change the restored game, and refuses it by returning false. */
export function openSaved(
  mods: ModSet,
  bytes: Uint8Array,
  skipFailed: boolean,
  load = loadOneGame,
  adjust: (world: World) => boolean = () => true,
): Opening {
  try {
    const snapshot = readSnapshot(bytes);
    const gameMod = modRenamer(snapshot.history, manifestsOf(mods.mods))(snapshot.game);
    const { report, run } = open(load(mods, gameMod), gameMod, skipFailed, THE_SAVE, (session, game) =>
      restoreRun(session, game, snapshot, adjust),
    );
    if (run === undefined) return { report };
    const left = run.history.filter(({ mod }) => !run.session.versions.has(mod));
    return { report: { ...report, departed: left.map(({ mod, version }) => ({ mod, version })) }, run };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const problems = [problemAt(THE_SAVE, error.message)];
    return { report: { mods: [], failed: [], conflicts: [], games: [], console: [], problems } };
  }
}

function open(
  { session, report }: Loaded,
  gameMod: string | undefined,
  skipFailed: boolean,
  blamed: Origin | undefined,
  begin: (session: Session, game: Game) => Run | undefined,
): Opening {
  if (report.failed.length > 0 && !skipFailed) return { report };
  try {
    const run = begin(session, gameOf(session.content, gameMod));
    if (run !== undefined) return { report, run };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const lastMod = { mod: report.mods.at(-1)?.manifest.id ?? "", file: MANIFEST_PATH, line: 1 };
    session.output.report(problemAt(blamed ?? lastMod, error.message));
  }
  const { problems, console } = session.output.take();
  return {
    report: { ...report, problems: [...report.problems, ...problems], console: [...report.console, ...console] },
  };
}

/** One world holds one game, so the mods of other games stay out, but for those that this one is built on. */
export function loadOneGame(mods: ModSet, gameMod: string | undefined): Loaded {
  const loaded = loadSession(mods);
  const { content } = loaded.session;
  const games = content.all(GAME).map(({ id }) => modOf(id));
  const chosen = gameMod ?? games.at(-1) ?? "";
  const others = games.filter((mod) => !content.sees(chosen, mod));
  return others.length === 0 || !games.includes(chosen) ? loaded : loadSession(mods, new Set(others));
}
