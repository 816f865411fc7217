import { diffArrays } from "diff";
import { decodeText } from "../../../src/formats/text/text.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import type { Origin } from "../../../src/protocol/problem.ts";

/** Past this many changed lines a file has been rewritten, and comparing would hold up the page. */
const MOST_CHANGED = 1000;

/** Where a line of one version of a mod is in the next: through edits, and a new name for its file or the mod. */
export function placeAfter<Place extends Origin>(place: Place, before: ModSource, after: ModSource): Place {
  const old = place.mod === before.name ? before.files.get(place.file) : undefined;
  if (old === undefined) return place;
  const now = after.files.get(place.file);
  const renamed = now ? undefined : [...after.files].find(([path, bytes]) => bytes === old && !before.files.has(path));
  const line = now && now !== old ? lineAfter(place.line, linesOf(old), linesOf(now)) : place.line;
  return { ...place, mod: after.name, file: renamed?.[0] ?? place.file, line };
}

function linesOf(bytes: Uint8Array): string[] {
  return decodeText(bytes)
    .split("\n")
    .map((line) => line.trim());
}

/** A line that was changed keeps its place among those that replaced it, and one that was deleted goes to the next. */
function lineAfter(line: number, before: string[], after: string[]): number {
  const runs = diffArrays(before, after, { maxEditLength: MOST_CHANGED }) ?? [];
  let [from, to] = [1, 1];
  for (const [index, { count, added, removed }] of runs.entries()) {
    if (!added && line < from + count) {
      const next = runs[index + 1];
      const room = removed ? (next?.added ? next.count : 1) : count;
      return Math.min(after.length, to + Math.min(line - from, room - 1));
    }
    if (!added) from += count;
    if (!removed) to += count;
  }
  return Math.min(line, after.length);
}
