import { applyEdits, modify } from "jsonc-parser";
import type { ModSource } from "../../protocol/mods.ts";
import { withDependencies } from "../mod/dependencies.ts";
import { MANIFEST_PATH } from "../mod/mod-paths.ts";
import { readManifest } from "../mod/mod-source.ts";
import { encodeText } from "../text/text.ts";

/** Whether a mod is, or needs, the one with this id, directly or not. */
export function leadsTo(mod: ModSource, id: string, available: readonly ModSource[]): boolean {
  return withDependencies([mod], available).some(({ name }) => name === id);
}

/** The text of mod `id`'s manifest, depending on `wanted`, unless it does already or that would make a circle. */
export function withDependency(
  id: string,
  manifest: string,
  wanted: ModSource | undefined,
  available: readonly ModSource[],
): string {
  const own = { name: id, files: new Map([[MANIFEST_PATH, encodeText(manifest)]]) };
  if (!wanted || !readManifest(own).manifest) return manifest;
  if (leadsTo(own, wanted.name, available) || leadsTo(wanted, id, available)) return manifest;
  return setDependency(manifest, wanted, true);
}

/** Names a mod among a manifest's dependencies, or takes it away. The rest of the text stays. */
export function setDependency(manifest: string, mod: ModSource, needed: boolean): string {
  const version = readManifest(mod).manifest?.version;
  if (needed && version === undefined) return manifest;
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  const range = needed ? `^${version}` : undefined;
  return applyEdits(manifest, modify(manifest, ["dependencies", mod.name], range, { formattingOptions }));
}
