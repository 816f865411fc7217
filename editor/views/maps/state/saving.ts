import { withDependency } from "../../../../src/formats/editing/dependency.ts";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { modOf } from "../../../../src/protocol/ids.ts";
import { bareModFiles } from "../../../project/drafts/bare-mod.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { firstFree } from "../../../ui/first-free.ts";
import type { Maps } from "./maps.ts";
import { type FileKind, filesOf, type AvailableMods } from "./mods.ts";

const SKETCHES = "sketches";

/** The id of the draft for new files while no draft is being worked on. It need not exist yet. */
export function defaultDraft(mods: AvailableMods): string {
  return firstFree(SKETCHES, (id) => mods.named(id)?.readOnly === true);
}

/** The draft that is being worked on here, or else the default one. */
export function nearestDraft({ mods, route }: Maps): string {
  const mod = mods.named(modOf(route.address.value.id));
  return mod && !mod.readOnly ? mod.name : defaultDraft(mods);
}

export function isTaken(mods: AvailableMods, draft: string, kind: FileKind, name: string): boolean {
  const mod = mods.named(draft);
  return mod !== undefined && [...filesOf(mod, kind).keys()].some((other) => other.toLowerCase() === name);
}

/** `wanted`, with a number after it if the draft has such a file. */
export function freeFileName(mods: AvailableMods, draft: string, kind: FileKind, wanted: string): string {
  return firstFree(wanted, (name) => isTaken(mods, draft, kind, name));
}

/**
 * Adds files to the draft with this id, which is made if need be, and has it depend on `dependsOn`. False
 * if that was refused, with a notice.
 */
export function addFiles(maps: Maps, id: string, texts: Record<string, string>, dependsOn?: string): boolean {
  const { mods, project } = maps;
  const draft = mods.named(id);
  const before = fileText(draft ?? { name: id, files: bareModFiles(id, "Sketches") }, MANIFEST_PATH);
  const needed = dependsOn === undefined ? undefined : mods.named(dependsOn);
  const manifest = withDependency(id, before, needed, mods.all.value);
  const changes = new Map(Object.entries(texts).map(([path, text]) => [path, encodeText(text)]));
  if (!draft || manifest !== before) changes.set(MANIFEST_PATH, encodeText(manifest));
  return project.actions.edit(draft?.key ?? project.drafts.newKey(), changes);
}
