import type { Fault } from "../packs/faults.ts";
import type { ResolvedMods } from "../packs/freeze.ts";
import type { OrderedMod } from "../packs/load-order.ts";
import { memo } from "../protocol/memo.ts";
import { formatOrigin, modOrigin, problemAt } from "../protocol/problem.ts";
import { GAME } from "../sim/kinds/game.ts";

/** What came of loading some of the mods. `frozen` is absent when there are faults. */
export interface Trial {
  readonly frozen?: ResolvedMods | undefined;
  readonly faults: readonly Fault[];
}

type Retry = (mods: readonly OrderedMod[]) => Trial;

interface Blamer {
  /** Finds the mod that caused a fault, which need not be the one that it shows in. */
  readonly blame: (fault: Fault) => Fault;
  /** Whether a fault shows with only its mod and what that needs, none of which has failed. */
  readonly isOwn: (fault: Fault, failed: ReadonlySet<string>) => boolean;
}

/** Answers by loading again with fewer mods. */
export function blamer(mods: readonly OrderedMod[], load: Retry): Blamer {
  const trials = new Map<string, Trial>();
  const retry: Retry = (some) => {
    const key = some.map(({ manifest }) => manifest.id).join(" ");
    const trial = trials.get(key) ?? load(some);
    trials.set(key, trial);
    return trial;
  };
  const isOwn: Blamer["isOwn"] = (fault, failed) => {
    const mod = mods.find(({ manifest }) => manifest.id === fault.mod);
    if (mod === undefined || [...mod.dependencies].some((id) => failed.has(id))) return false;
    const alone = retry(withDependencies(mods, mod));
    return faultyMods(alone).size === 1 && shows(fault, alone);
  };
  const blame: Blamer["blame"] = (fault) => {
    const culprit = laterBreaker(fault, mods, retry) ?? earlierSquatter(fault, mods, retry);
    if (culprit === undefined) return fault;
    const mod = culprit.manifest.id;
    const message = `with this mod loaded, ${formatOrigin(fault.problem)} breaks: ${fault.problem.message}`;
    return { mod, problem: problemAt(modOrigin(mod), message) };
  };
  return { blame, isOwn };
}

const faultyLines = memo(({ faults }: Trial) => new Set(faults.map(({ problem }) => formatOrigin(problem))));
const faultyMods = memo(({ faults }: Trial) => new Set(faults.map(({ mod }) => mod)));

function shows({ problem }: Fault, trial: Trial): boolean {
  return faultyLines(trial).has(formatOrigin(problem));
}

function withDependencies(mods: readonly OrderedMod[], ...chosen: OrderedMod[]): OrderedMod[] {
  return mods.filter((mod) => chosen.some((each) => each === mod || each.dependencies.has(mod.manifest.id)));
}

/** A rule that breaks in one mod only once a later one is loaded is the later one's fault. */
function laterBreaker(fault: Fault, mods: readonly OrderedMod[], retry: Retry): OrderedMod | undefined {
  if (!fault.indirect) return undefined;
  const first = mods.findIndex(({ manifest }) => manifest.id === fault.mod);
  const culprit = mods.find(
    (_, index) => index >= first && (index === mods.length - 1 || shows(fault, retry(mods.slice(0, index + 1)))),
  );
  return culprit === mods[first] ? undefined : culprit;
}

/** When two strangers want one name, the later gives way, unless it is a game or others need it. */
function earlierSquatter(fault: Fault, mods: readonly OrderedMod[], retry: Retry): OrderedMod | undefined {
  const index = mods.findIndex(({ manifest }) => manifest.id === fault.mod);
  const victim = mods[index];
  if (victim === undefined || fault.record !== undefined) return undefined;
  const strangers = mods.slice(0, index).filter(({ manifest }) => !victim.dependencies.has(manifest.id));
  const alone = strangers.length === 0 ? undefined : retry(withDependencies(mods, victim)).frozen;
  if (alone === undefined) return undefined;
  const isGame = alone.catalogue.all(GAME).some(({ origin }) => origin.mod === fault.mod);
  if (!isGame && !mods.some(({ dependencies }) => dependencies.has(fault.mod))) return undefined;
  return strangers.find((stranger) => shows(fault, retry(withDependencies(mods, victim, stranger))));
}
