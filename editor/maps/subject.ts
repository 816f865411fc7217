import { computed, type Signal } from "@preact/signals";
import * as z from "zod/mini";
import { parseRecipe, setRecipeKey } from "../../src/formats/recipe.ts";
import type { MapSource } from "../../src/protocol/maps.ts";
import type { Scalar } from "../../src/protocol/schema.ts";
import { notify } from "../ui/notices.tsx";
import { remembered } from "../ui/remembered.ts";
import type { Source } from "../workshop/sources.ts";
import { address, type SubjectKind } from "./address.ts";
import { pathFor, writeFile } from "./saving.ts";
import { filesOf, modNamed, splitId, textOf } from "./shelf.ts";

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
}

const FIRST_SEED = "1";

const trials = new Map<string, Signal<string | null>>();

/** Changes to a read-only recipe are kept beside it and not in a copy, as another id would give other levels. */
function trialOf(id: string): Signal<string | null> {
  const text = `Your changes to ${id} cannot be stored, and will go with this tab. Copy its text, or share it.`;
  const warn = (): void => void notify({ tone: "error", text });
  const trial = trials.get(id) ?? remembered(`maps/trial/${id}`, z.nullable(z.string()), null, warn);
  trials.set(id, trial);
  return trial;
}

const kind = computed(() => address.value.kind);
const id = computed(() => address.value.id);

export const subject = computed((): Subject | undefined => {
  const { mod: modId, name } = splitId(id.value);
  const mod = modNamed(modId);
  if (!mod) return undefined;
  const found = { kind: kind.value, id: id.value, name, mod };
  const path = filesOf(mod, kind.value).get(name);
  if (path === undefined) return kind.value === "vault" ? undefined : found;
  const trial = mod.readOnly && kind.value === "recipe" ? trialOf(id.value).value : null;
  return { ...found, file: { path, text: trial ?? textOf(mod, path) }, isTrial: trial !== null };
});

export const seed = computed((): string => {
  if (address.value.seed !== undefined) return address.value.seed;
  const text = kind.value === "recipe" ? subject.value?.file?.text : undefined;
  return String(parseRecipe(text ?? "").values.get("random_seed") ?? FIRST_SEED);
});

export function setText(text: string): void {
  const { mod, file } = subject.peek() ?? {};
  if (!mod || !file) return;
  if (mod.readOnly) trialOf(id.peek()).value = text === textOf(mod, file.path) ? null : text;
  else writeFile(mod, file.path, text);
}

export function setKey(key: string, value: Scalar | undefined): void {
  setText(setRecipeKey(subject.peek()?.file?.text ?? "", key, value));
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
