import compareVersions from "semver/functions/compare.js";
import satisfies from "semver/functions/satisfies.js";
import type { Manifest, ModSource } from "../../protocol/mods.ts";
import { readManifest } from "./mod-source.ts";

interface Candidate<Mod extends ModSource = ModSource> {
  readonly source: Mod;
  readonly id: string;
  readonly manifest: Manifest | undefined;
}

/** A pre-release counts like any other version, so that a mod's dependants can be tried before it is released. */
export function versionFits(version: string, range: string): boolean {
  return satisfies(version, range, { includePrerelease: true });
}

/**
 * The chosen mods, followed by whatever they need from `available`, directly or not. Optional dependencies are not
 * added. Among versions of one mod the newest that fits is taken; among equals, the first.
 */
export function withDependencies<Mod extends ModSource>(chosen: readonly Mod[], available: readonly Mod[]): Mod[] {
  const taken = chosen.map(toCandidate);
  const candidates = available
    .map(toCandidate)
    .toSorted((left, right) => compareVersions(versionOf(right), versionOf(left)));
  const ids = new Set(taken.map(({ id }) => id));
  // The loop reaches the mods that it adds.
  for (const { manifest } of taken) {
    for (const id of Object.keys(manifest?.dependencies ?? {})) {
      if (ids.has(id)) continue;
      ids.add(id);
      const ranges = taken.flatMap((mod) => rangeFor(mod, id) ?? []);
      const versions = candidates.filter((candidate) => candidate.id === id);
      // One that does not fit is still added, so that the load can say which version it found.
      const best =
        versions.find((candidate) => ranges.every((range) => versionFits(versionOf(candidate), range))) ?? versions[0];
      if (best !== undefined) taken.push(best);
    }
  }
  return taken.map(({ source }) => source);
}

function toCandidate<Mod extends ModSource>(source: Mod): Candidate<Mod> {
  const { id = source.name, manifest } = readManifest(source);
  return { source, id, manifest };
}

/** A broken manifest ranks below every version. */
function versionOf({ manifest }: Candidate): string {
  return manifest?.version ?? "0.0.0-0";
}

function rangeFor({ manifest }: Candidate, id: string): string | undefined {
  return manifest && Object.hasOwn(manifest.dependencies, id) ? manifest.dependencies[id] : undefined;
}
