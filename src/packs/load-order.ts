import { versionFits } from "../formats/mod/dependencies.ts";
import { compareText } from "../formats/text/wording.ts";
import type { Manifest, ModFiles, ModSource } from "../protocol/mods.ts";
import type { Problem } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { pathsTo, reachable, sortGraph, type Graph } from "./load-order/graph.ts";
import { Roster, type Candidate } from "./load-order/roster.ts";

export interface OrderedMod {
  readonly manifest: Manifest;
  readonly files: ModFiles;
  /** Direct and indirect, with the optional ones that load. All of them come earlier in the order. */
  readonly dependencies: ReadonlySet<string>;
}

export interface LoadOrder {
  readonly mods: OrderedMod[];
  /** Ids, or names, of every mod that is left out, those that had already failed too. */
  readonly failed: string[];
  readonly problems: Problem[];
}

/** A reason why `mod` cannot load beside `rival`. */
interface Clash {
  readonly mod: Candidate;
  readonly rival: string;
  readonly key: string;
  readonly message: string;
}

/**
 * Decides which mods load, and in what order. The order of `sources` makes no difference. `failed` holds the ids of
 * mods whose failure has been reported already: they are left out silently, and their dependants get an error.
 */
export function orderMods(sources: readonly ModSource[], failed: ReadonlySet<string>): LoadOrder {
  const roster = new Roster(sources, failed);
  dropUnmet(roster);
  dropCycles(roster);
  dropClashes(roster);
  const graph = withOptionalEdges(roster);
  const mods = sortGraph(graph).flatMap((id) => {
    const mod = roster.remaining.get(id);
    return mod ? [{ manifest: mod.manifest, files: mod.files, dependencies: reachable(graph, id) }] : [];
  });
  const problems = roster.problems.toSorted(
    (left, right) =>
      compareText(left.mod, right.mod) || left.line - right.line || compareText(left.message, right.message),
  );
  return { mods, failed: [...roster.failed].toSorted(compareText), problems };
}

/** Leaves out each mod that lacks a dependency, and in turn whatever needed that mod. */
function dropUnmet(roster: Roster): void {
  for (;;) {
    const unmet = [...roster.remaining.values()].flatMap((mod) =>
      Object.entries(mod.manifest.dependencies).flatMap(([id, range]) => {
        const lack = describeLack(roster, mod, id, range);
        return lack ? [{ mod, key: `dependencies.${id}`, message: `"${mod.manifest.id}" needs "${id}" ${lack}` }] : [];
      }),
    );
    if (unmet.length === 0) return;
    for (const { mod, key, message } of unmet) roster.drop(mod, key, message);
  }
}

function describeLack(roster: Roster, mod: Candidate, id: string, range: string): string | undefined {
  const version = roster.remaining.get(id)?.manifest.version;
  if (version !== undefined) {
    if (versionFits(version, range)) return undefined;
    return `${range}, but its version is ${version}. Use a version that fits, or widen the range.`;
  }
  if (roster.failed.has(id)) return `${range}, which failed to load. Mend that mod first.`;
  const others = [...roster.remaining.keys()].filter((other) => other !== mod.manifest.id);
  return `${range}, which is missing. Add that mod.${didYouMean(id, others)}`;
}

function dropCycles(roster: Roster): void {
  const graph = requiredEdges(roster);
  const sorted = new Set(sortGraph(graph));
  for (const [id, mod] of roster.remaining) {
    const cycle = sorted.has(id) ? undefined : pathsTo(graph, id)(id);
    if (cycle === undefined) continue;
    const message = `dependencies form a cycle: ${cycle.join(" -> ")}. Remove one of them, or make it optional.`;
    roster.drop(mod, `dependencies.${cycle[1]}`, message);
  }
  dropUnmet(roster);
}

/** Drops the mod that declares a conflict, never the one that it names, so no mod can push another out. */
function dropClashes(roster: Roster): void {
  let clashes = [...roster.remaining.values()].flatMap((mod) => findClashes(roster, mod));
  for (;;) {
    clashes = clashes.filter(({ mod, rival }) => roster.remaining.has(mod.manifest.id) && roster.remaining.has(rival));
    if (clashes.length === 0) return;
    // Prefer conflicts with a mod that is sure to stay. If there is none, all the conflicts count.
    const graph = requiredEdges(roster);
    const doubtful = new Set(clashes.map(({ mod }) => mod.manifest.id));
    for (const id of sortGraph(graph)) if (graph.get(id)?.some((need) => doubtful.has(need))) doubtful.add(id);
    const sure = clashes.filter(({ rival }) => !doubtful.has(rival));
    for (const { mod, key, message } of sure.length > 0 ? sure : clashes) roster.drop(mod, key, message);
    dropUnmet(roster);
  }
}

function findClashes(roster: Roster, mod: Candidate): Clash[] {
  const { id } = mod.manifest;
  return (["conflicts", "optionalDependencies"] as const).flatMap((relation) =>
    Object.entries(mod.manifest[relation]).flatMap(([rival, range]) => {
      const version = roster.remaining.get(rival)?.manifest.version;
      if (version === undefined || versionFits(version, range) !== (relation === "conflicts")) return [];
      const message =
        relation === "conflicts"
          ? `"${id}" conflicts with "${rival}" ${version}. Use only one of them.`
          : `"${id}" works with "${rival}" ${range}, but its version is ${version}. Use a version that fits, or none.`;
      return [{ mod, rival, key: `${relation}.${rival}`, message }];
    }),
  );
}

function requiredEdges(roster: Roster): Map<string, string[]> {
  return new Map(
    [...roster.remaining].map(([id, { manifest }]) => [id, Object.keys(manifest.dependencies).toSorted(compareText)]),
  );
}

/** An optional dependency that would close a cycle is passed over, since the mod says that it can do without. */
function withOptionalEdges(roster: Roster): Graph {
  const graph = requiredEdges(roster);
  for (const [id, mod] of roster.remaining) {
    const pathBack = pathsTo(graph, id);
    for (const other of Object.keys(mod.manifest.optionalDependencies).toSorted(compareText)) {
      if (!graph.has(other)) continue;
      const back = pathBack(other);
      if (back === undefined) {
        graph.get(id)?.push(other);
        continue;
      }
      const message = `dependencies form a cycle: ${[id, ...back].join(" -> ")}. So "${id}" loads before "${other}".`;
      roster.report(mod, `optionalDependencies.${other}`, message, "warning");
    }
  }
  return graph;
}
