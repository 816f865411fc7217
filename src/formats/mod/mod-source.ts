import type { ModFiles, ModSource } from "../../protocol/mods.ts";
import { errorOn } from "../../protocol/problem.ts";
import { parseManifest, type ParsedManifest } from "./manifest.ts";
import { MANIFEST_PATH } from "./mod-paths.ts";
import { decodeText, readText } from "../text/text.ts";
import { compareText } from "../text/wording.ts";

export const NO_MANIFEST = 'there is no mod.json. Add one, such as { "id": "ember", "version": "1.0.0" }.';

/** Parses a mod's `mod.json`. Its absence is one more problem. */
export function readManifest({ files }: ModSource): ParsedManifest {
  const bytes = files.get(MANIFEST_PATH);
  if (bytes === undefined) return { problems: [errorOn(1, NO_MANIFEST)], lines: {} };
  const read = readText(bytes);
  if ("text" in read) return parseManifest(read.text);
  // The id is ASCII, so the mod can still be called by it.
  return { id: parseManifest(decodeText(bytes)).id, problems: [read.problem], lines: {} };
}

/** What problems call a mod: its manifest's id, or else its own name. */
export function idOf(source: ModSource): string {
  return readManifest(source).id ?? source.name;
}

export function sortedFiles(files: ModFiles): [path: string, bytes: Uint8Array][] {
  return [...files].toSorted(([left], [right]) => compareText(left, right));
}
