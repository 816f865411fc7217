import { withDependency } from "../../../../src/formats/editing/dependency.ts";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { mainFirst } from "../../../../src/formats/share/share.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { modOf } from "../../../../src/protocol/ids.ts";
import { bareModFiles, modFilesOn } from "../../../project/drafts/bare-mod.ts";
import { keyInLink, linkOf } from "../../../project/drafts/received.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { firstFree } from "../../../ui/first-free.ts";
import type { Maps } from "./maps.ts";
import { definedInLua, type FileKind, filesOf, type AvailableMods } from "./mods.ts";

const SKETCHES = "sketches";

/** The id of the draft for new files while no draft is being worked on. It need not exist yet. */
export function defaultDraft(mods: AvailableMods, suits: (id: string) => boolean = () => true): string {
  return firstFree(SKETCHES, (id) => {
    const mod = mods.named(id);
    return mod !== undefined && (mod.readOnly === true || linkOf(mod.key) !== undefined || !suits(id));
  });
}

/** The draft that is being worked on here, or else the default one. */
export function nearestDraft({ mods, route }: Maps): string {
  const mod = mods.named(modOf(route.address.value.id));
  return mod && !mod.readOnly ? mod.name : defaultDraft(mods);
}

export function isTaken(mods: AvailableMods, draft: string, kind: FileKind, name: string): boolean {
  const mod = mods.named(draft);
  return (
    mod !== undefined &&
    [...filesOf(mod, kind).keys(), ...definedInLua(mod, kind)].some((other) => other.toLowerCase() === name)
  );
}

/** `wanted`, with a number after it if the draft has one of that name, in a file or in Lua. */
export function freeFileName(mods: AvailableMods, draft: string, kind: FileKind, wanted: string): string {
  return firstFree(wanted, (name) => isTaken(mods, draft, kind, name));
}

/**
 * Adds files to the draft with this id, which is made if need be, and has it depend on the mods that `needs` names.
 * False if that was refused, with a notice.
 */
export function addFiles(
  maps: Maps,
  id: string,
  texts: Record<string, string>,
  needs: readonly string[] = [],
): boolean {
  const { mods, project } = maps;
  const draft = mods.named(id);
  const needed = mainFirst(needs.flatMap((each) => mods.named(each) ?? []));
  const files = needed.length > 0 ? modFilesOn(id, "Sketches", needed) : bareModFiles(id, "Sketches");
  const before = fileText(draft ?? { name: id, files }, MANIFEST_PATH);
  const manifest = needed.reduce((text, mod) => withDependency(id, text, mod, mods.all.value), before);
  const changes = new Map(Object.entries(texts).map(([path, text]) => [path, encodeText(text)]));
  if (!draft || manifest !== before) changes.set(MANIFEST_PATH, encodeText(manifest));
  // A draft that is begun among a link's mods must go on seeing those.
  const key = draft?.key ?? keyInLink(project.drafts.newKey(), linkOf(mods.namedDraft.value?.key));
  return project.actions.edit(key, changes);
}
