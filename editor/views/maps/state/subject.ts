import { computed, type ReadonlySignal } from "@preact/signals";
import { bareName, modOf } from "../../../../src/protocol/ids.ts";
import type { MapSource } from "../../../../src/protocol/maps.ts";
import { fileText, type Source } from "../../../project/drafts/sources.ts";
import type { Address, SubjectKind } from "./address.ts";
import { filesOf, type AvailableMods, pathFor } from "./mods.ts";
import { Trial } from "./trials.ts";

/** The recipe, branch or vault that the address names. */
export interface Subject {
  readonly kind: SubjectKind;
  readonly id: string;
  readonly name: string;
  readonly mod: Source;
  /** What makes its levels. A vault is shown as the fixed map of a recipe that no mod holds. */
  readonly source: MapSource;
  /** The file that the text of `source` stands for. */
  readonly recipePath?: string;
  /** Absent for what Lua defines. */
  readonly file?: { readonly path: string; readonly text: string };
  /** `file.text` is the user's own version of a read-only file. */
  readonly isTrial?: boolean;
  /** Where changes go, for a recipe file that is read-only. */
  readonly trial?: Trial | undefined;
}

/** The subject that an address names, or undefined if this browser does not have it. */
export function subjectAt(address: ReadonlySignal<Address>, mods: AvailableMods): ReadonlySignal<Subject | undefined> {
  const trials = new Map<string, Trial>();
  const trialOf = (id: string): Trial => {
    const original = (): string => {
      const [modId, name] = [modOf(id), bareName(id)];
      const mod = mods.named(modId);
      return fileText(mod, (mod && filesOf(mod, "recipe").get(name)) ?? "");
    };
    const trial = trials.get(id) ?? new Trial(id, original);
    trials.set(id, trial);
    return trial;
  };
  // Separate signals, so that a change of seed or depth does not recompute the subject.
  const [kindNow, idNow] = [computed(() => address.value.kind), computed(() => address.value.id)];
  return computed((): Subject | undefined => {
    const [kind, id] = [kindNow.value, idNow.value];
    const [modId, name] = [modOf(id), bareName(id)];
    const mod = mods.named(modId);
    if (!mod) return undefined;
    const found = { kind, id, name, mod };
    const path = filesOf(mod, kind).get(name);
    if (path === undefined) return kind === "vault" ? undefined : { ...found, source: { type: kind, id } };
    const trial = mod.readOnly && kind === "recipe" ? trialOf(id) : undefined;
    const own = trial?.text.current.value ?? null;
    const file = { path, text: own ?? fileText(mod, path) };
    const recipe = kind === "vault" ? { name: `${name}.vault`, text: `fixed_map ${id}\n` } : { name, text: file.text };
    const recipePath = kind === "vault" ? pathFor("recipe", recipe.name) : path;
    return {
      ...found,
      source: { type: "text", mod: mod.name, ...recipe },
      recipePath,
      file,
      isTrial: own !== null,
      trial,
    };
  });
}
