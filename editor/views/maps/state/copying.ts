import { fileRole } from "../../../../src/formats/mod/mod-paths.ts";
import { textOfCopy } from "../../../../src/formats/recipe/recipe-copy.ts";
import { withSeedName } from "../../../../src/formats/recipe/seed-name.ts";
import { decodeText, encodeText } from "../../../../src/formats/text/text.ts";
import { parseVault } from "../../../../src/formats/vault/vault.ts";
import { bareName, modOf } from "../../../../src/protocol/ids.ts";
import type { NameInRecipe } from "../../../../src/protocol/maps.ts";
import type { ModSource } from "../../../../src/protocol/mods.ts";
import { notify } from "../../../ui/notices.tsx";
import type { Address } from "./address.ts";
import type { Maps } from "./maps.ts";
import { definedInLua, filesOf, pathFor } from "./mods.ts";
import { defaultDraft, freeFileName } from "./saving.ts";
import type { Subject } from "./subject.ts";

/** Lua that may add to what levels draw from, or change it. A layout is used only by a recipe that names it. */
const AFFECTING_LUA = /\b(?:patch\.|define\.(?!layout\b)|random_pick\b)/;

/** The recipe of the level on show, ready to be put in a draft where it gives that level. */
export interface LevelCopy {
  readonly name: string;
  /** The draft to offer first: one that brings nothing into the level. */
  readonly draft: string;
  /** The ids of the mods that the draft must depend on. */
  readonly needs: readonly string[];
  readonly at: Pick<Address, "seed" | "depth">;
  readonly textIn: (draft: string) => string;
  /** The mods that would come with this draft, and might change the level. */
  readonly strangersIn: (draft: string) => string[];
}

/** Undefined, after a notice, if no recipe file can give that level. */
export function copyOfLevel(maps: Maps, shown: Subject): LevelCopy | undefined {
  const { mods, levels } = maps;
  const { copy, recipeText = "" } = levels.outcome.peek() ?? {};
  const [param] = shown.file ? [] : (copy?.luaParams ?? []);
  if (param !== undefined) {
    const text = `A recipe file cannot hold the table in the param "${param}". Copy the whole mod, and edit its Lua.`;
    return void notify({ tone: "error", topic: "maps", text });
  }
  const [seed, { depth }] = [maps.seed.peek(), maps.route.address.peek()];
  const needs = levels.modsOnShow(shown).map(({ name }) => name);
  const comingWith = (draft: string): ModSource[] => {
    const mod = mods.named(draft);
    return mod ? mods.around(mod).chosen.filter(({ name }) => !needs.includes(name)) : [];
  };
  const strangersIn = (draft: string): string[] =>
    comingWith(draft).flatMap((mod) => (affectsLevels(mod) ? mod.name : []));
  const isContested = (draft: string, { kind, id }: NameInRecipe): boolean =>
    comingWith(draft).some(
      (mod) =>
        mod.name !== modOf(id) &&
        (definedInLua(mod, kind).includes(bareName(id)) || (kind === "vault" && filesOf(mod, kind).has(bareName(id)))),
    );
  // A file's own seed name is read from its text, which may be one edit ahead of the level.
  const [text, keys] = shown.file ? [withSeedName(shown.file.text, shown.id), {}] : [recipeText, copy?.keys ?? {}];
  return {
    name: copy?.name ?? shown.name,
    draft: shown.mod.readOnly ? defaultDraft(mods, (id) => strangersIn(id).length === 0) : shown.mod.name,
    // A draft's own recipe stays among the same mods without depending on them.
    needs: shown.mod.readOnly ? needs : [shown.mod.name],
    at: shown.kind === "branch" && copy ? { seed: copy.seed, depth: copy.depth } : { seed, depth },
    textIn: (draft) => textOfCopy(text, { keys, names: copy?.names ?? [] }, (name) => isContested(draft, name)),
    strangersIn,
  };
}

/** The file to write in a draft, to change the recipe on show: its own if it is there, or else a copy. */
export function editableRecipe(
  { mods }: Maps,
  { mod, file, name: own }: Subject,
  copy: LevelCopy,
  draft: string,
): { path: string; text: string; needs: readonly string[]; address: Address } {
  const kept = mod.name === draft ? file : undefined;
  const name = kept ? own : freeFileName(mods, draft, "recipe", copy.name);
  return {
    ...(kept ?? { path: pathFor("recipe", name), text: copy.textIn(draft) }),
    needs: copy.needs,
    address: { kind: "recipe", id: `${draft}:${name}`, ...copy.at },
  };
}

/** Copies a whole mod to a draft, with the changes to its recipe that are on show. */
export function copyMod({ project, subject }: Maps, { name, files }: ModSource): void {
  const { mod, file, isTrial } = subject.peek() ?? {};
  const hasTrial = isTrial && file && mod?.name === name;
  project.actions.copyToDraft({ name, files: hasTrial ? new Map(files).set(file.path, encodeText(file.text)) : files });
}

function affectsLevels({ files }: ModSource): boolean {
  return [...files].some(([path, bytes]) => {
    const role = fileRole(path);
    if (role === "vault") return parseVault(decodeText(bytes)).vault.weight !== 0;
    return role === "monsters" || (role === "lua" && AFFECTING_LUA.test(decodeText(bytes)));
  });
}
