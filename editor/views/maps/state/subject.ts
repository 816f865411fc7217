import { computed, type ReadonlySignal } from "@preact/signals";
import { parseRecipe } from "../../../../src/formats/recipe/recipe.ts";
import type { MapSource } from "../../../../src/protocol/maps.ts";
import { fileText, type Source } from "../../../project/drafts/sources.ts";
import type { Address, SubjectKind } from "./address.ts";
import { filesOf, type AvailableMods, pathFor, splitId } from "./mods.ts";
import { Trial } from "./trials.ts";

/** The recipe, branch or vault that the address names. */
export interface Subject {
  readonly kind: SubjectKind;
  readonly id: string;
  readonly name: string;
  readonly mod: Source;
  /** Absent for what Lua defines. */
  readonly file?: { readonly path: string; readonly text: string };
  /** `file.text` is the user's own version of a read-only file. */
  readonly isTrial?: boolean;
  /** Where changes go, for a recipe file that is read-only. */
  readonly trial?: Trial | undefined;
}

const FIRST_SEED = "1";

/** The subject that an address names, or undefined if this browser does not have it. */
export function subjectAt(address: ReadonlySignal<Address>, mods: AvailableMods): ReadonlySignal<Subject | undefined> {
  const trials = new Map<string, Trial>();
  const trialOf = (id: string): Trial => {
    const original = (): string => {
      const { mod: modId, name } = splitId(id);
      const mod = mods.named(modId);
      return fileText(mod, (mod && filesOf(mod, "recipe").get(name)) ?? "");
    };
    const trial = trials.get(id) ?? new Trial(id, original);
    trials.set(id, trial);
    return trial;
  };
  // Separate signals, so that a change of seed or depth does not recompute the subject.
  const [kind, id] = [computed(() => address.value.kind), computed(() => address.value.id)];
  return computed(() => {
    const { mod: modId, name } = splitId(id.value);
    const mod = mods.named(modId);
    if (!mod) return undefined;
    const found = { kind: kind.value, id: id.value, name, mod };
    const path = filesOf(mod, kind.value).get(name);
    if (path === undefined) return kind.value === "vault" ? undefined : found;
    const trial = mod.readOnly && kind.value === "recipe" ? trialOf(id.value) : undefined;
    const own = trial?.text.value ?? null;
    return { ...found, file: { path, text: own ?? fileText(mod, path) }, isTrial: own !== null, trial };
  });
}

/** The seed of an address that names none: the recipe's own, if it has one. */
export function defaultSeed(subject: Subject | undefined): string {
  const text = subject?.kind === "recipe" ? subject.file?.text : undefined;
  return String(parseRecipe(text ?? "").values.get("random_seed") ?? FIRST_SEED);
}

/** What makes a subject's levels. A vault is shown as the fixed map of a recipe that no mod holds. */
export function sourceOf({ kind: type, id: own, name, mod, file }: Subject): MapSource {
  if (type === "vault") return { type: "text", mod: mod.name, name: `${name}.vault`, text: `fixed_map ${own}\n` };
  return file ? { type: "text", mod: mod.name, name, text: file.text } : { type, id: own };
}

/** The file that the text of `sourceOf` stands for. */
export function recipePathOf({ kind: type, name, file }: Subject): string | undefined {
  return type === "vault" ? pathFor("recipe", `${name}.vault`) : file?.path;
}
