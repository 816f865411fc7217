import { withDependency } from "../../../../src/formats/editing/dependency.ts";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import type { Maps } from "./maps.ts";
import { type FileKind, filesOf, type ModList, splitId, textOf } from "./mods.ts";

const SKETCHES = "sketches";

/** The id of the draft for new files while no draft is being worked on. It need not exist yet. */
export function defaultDraft(mods: ModList): string {
  return firstFree(SKETCHES, (id) => mods.named(id)?.readOnly === true);
}

/** The draft that is being worked on here, or else the default one. */
export function nearestDraft({ mods, route }: Maps): string {
  const mod = mods.named(splitId(route.address.value.id).mod);
  return mod && !mod.readOnly ? mod.name : defaultDraft(mods);
}

export function isTaken(mods: ModList, draft: string, kind: FileKind, name: string): boolean {
  const mod = mods.named(draft);
  return mod !== undefined && [...filesOf(mod, kind).keys()].some((other) => other.toLowerCase() === name);
}

/** `wanted`, with a number after it if the draft has such a file. */
export function freeFileName(mods: ModList, draft: string, kind: FileKind, wanted: string): string {
  return firstFree(wanted, (name) => isTaken(mods, draft, kind, name));
}

export function firstFree(wanted: string, taken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; taken(name); number++) name = `${wanted}_${number}`;
  return name;
}

/**
 * Adds files to the draft with this id, which is made if need be, and has it depend on `dependsOn`. False
 * if that was refused, with a notice.
 */
export function addFiles(
  { mods, project }: Maps,
  id: string,
  texts: ReadonlyMap<string, string>,
  dependsOn?: string,
): boolean {
  const draft = mods.named(id);
  const fresh = { id, version: "0.1.0", title: "Sketches", api: 1, dependencies: { base: "^1.0.0" } };
  const before = draft ? textOf(draft, MANIFEST_PATH) : `${JSON.stringify(fresh, undefined, 2)}\n`;
  const manifest = withDependency(
    id,
    before,
    dependsOn === undefined ? undefined : mods.named(dependsOn),
    mods.all.value,
  );
  const changes = new Map([...texts].map(([path, text]) => [path, encodeText(text)]));
  if (!draft || manifest !== before) changes.set(MANIFEST_PATH, encodeText(manifest));
  return project.actions.edit(draft?.key ?? project.drafts.newKey(), changes);
}
