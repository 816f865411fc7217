import { withDependency } from "../../../../src/formats/editing/dependency.ts";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { draftStore } from "../../../project/drafts/drafts.ts";
import { editDraft } from "../../../project/drafts/edit-draft.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import { address } from "./address.ts";
import { filesOf, modNamed, shelf, splitId, textOf } from "./mods.ts";

const SKETCHES = "sketches";

export type FileKind = "recipe" | "vault";

export function pathFor(kind: FileKind, name: string): string {
  return kind === "recipe" ? `levels/${name}.recipe` : `vaults/${name}.vault`;
}

/** The id of the draft that takes what has no other home. It need not exist yet. */
export function sketchbook(): string {
  return firstFree(SKETCHES, (id) => modNamed(id)?.readOnly === true);
}

/** The draft that is being worked on here, or else the sketchbook. */
export function nearestDraft(): string {
  const mod = modNamed(splitId(address.value.id).mod);
  return mod && !mod.readOnly ? mod.name : sketchbook();
}

export function isTaken(draft: string, kind: FileKind, name: string): boolean {
  const mod = modNamed(draft);
  return mod !== undefined && [...filesOf(mod, kind).keys()].some((other) => other.toLowerCase() === name);
}

export function firstFree(wanted: string, taken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; taken(name); number++) name = `${wanted}_${number}`;
  return name;
}

export function writeFile(draft: Source, path: string, text: string): void {
  editDraft(draft.key, new Map([[path, encodeText(text)]]));
}

/**
 * Adds files to the draft with this id, which is made if need be, and has it depend on the mod that they draw on. False
 * if that was refused, with a notice.
 */
export function addFiles(id: string, texts: ReadonlyMap<string, string>, drawsOn?: string): boolean {
  const draft = modNamed(id);
  const fresh = { id, version: "0.1.0", title: "Sketches", api: 1, dependencies: { base: "^1.0.0" } };
  const before = draft ? textOf(draft, MANIFEST_PATH) : `${JSON.stringify(fresh, undefined, 2)}\n`;
  const manifest = withDependency(id, before, drawsOn === undefined ? undefined : modNamed(drawsOn), shelf.value);
  const changes = new Map([...texts].map(([path, text]) => [path, encodeText(text)]));
  if (!draft || manifest !== before) changes.set(MANIFEST_PATH, encodeText(manifest));
  return editDraft(draft?.key ?? draftStore.newKey(), changes);
}
