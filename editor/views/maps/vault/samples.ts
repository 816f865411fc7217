// A sample is a vault that a param of a recipe's layout names, as `sample` does for `wfc`.
import { setRecipeKey } from "../../../../src/formats/recipe/recipe.ts";
import { newFileText } from "../../../../src/formats/recipe/seed-name.ts";
import { parseVault, writeVault } from "../../../../src/formats/vault/vault.ts";
import { DEFAULT_GAME } from "../../../../src/launch/game.ts";
import { bareName, modOf } from "../../../../src/protocol/ids.ts";
import type { NameInRecipe } from "../../../../src/protocol/maps.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { notify } from "../../../ui/notices.tsx";
import { copyOfLevel, editableRecipe } from "../state/copying.ts";
import type { Maps, NewFile } from "../state/maps.ts";
import { filesOf, pathFor } from "../state/mods.ts";
import { addFiles, freeFileName } from "../state/saving.ts";
import type { Subject } from "../state/subject.ts";
import { readDrawing, setVaultKey } from "./drawing.ts";

const FIRST_SAMPLE = [
  "###.##########",
  "#......#######",
  "#......###...#",
  "..............",
  "#......###...#",
  "#......###...#",
  "###.#######.##",
  "###.#######.##",
  "###.........##",
  "###.##########",
  "###.##########",
];

/** A layout, and its param that takes a vault. */
interface SampleParam {
  readonly layout: string;
  readonly key: string;
}

/** The painter's front page loads no mods, so a new sample is for the bundled layout. */
const WFC: SampleParam = { layout: "layouts:wfc", key: "sample" };

/** That of the first loaded layout that has one. */
export function sampleParam({ levels }: Maps): SampleParam | undefined {
  return levels.generator.content.value?.choices.layouts
    .flatMap(({ id, params }) => Object.entries(params).map(([name, schema]) => ({ layout: id, name, schema })))
    .flatMap(({ layout, name, schema }) =>
      schema.type === "id" && schema.kind === "vault" ? { layout, key: name.toLowerCase() } : [],
    )[0];
}

function recipeText({ layout, key }: SampleParam, vault: string): string {
  return `layoutstyle ${bareName(layout)}\n${key} ${vault}\nxsize 60\nysize 34\n`;
}

/** A sample to paint, and a recipe of the same name that uses it. */
export function newSample(maps: Maps): NewFile {
  const text = writeVault({ weight: 0, legend: {}, rows: FIRST_SAMPLE });
  const add = (draft: string, name: string): void => {
    const path = pathFor("recipe", freeFileName(maps.mods, draft, "recipe", name));
    const files = { [pathFor("vault", name)]: text, [path]: newFileText(draft, path, recipeText(WFC, name)) };
    const needs = maps.mods.named(draft) ? [modOf(WFC.layout)] : [DEFAULT_GAME];
    if (addFiles(maps, draft, files, needs)) maps.route.open({ kind: "vault", id: `${draft}:${name}` });
  };
  return { title: "New sample", kind: "vault", name: "sample", text, add };
}

export function newRecipeFor({ id, name, mod }: Subject, param: SampleParam): NewFile {
  const text = recipeText(param, mod.readOnly ? id : name);
  return { title: "New recipe from this sample", kind: "recipe", name, text, needs: [mod.name, modOf(param.layout)] };
}

/** The sample of the recipe on show, if it has a file. */
export function sampleOf({ levels, mods }: Maps): NameInRecipe | undefined {
  const names = levels.outcome.value?.copy?.names ?? [];
  return names.find(({ key, kind, id, isParam }) => {
    // A copy takes the whole of its key, so it cannot stand for one of a list.
    if (names.filter((name) => name.key === key).length > 1) return false;
    const mod = mods.named(modOf(id));
    return isParam && kind === "vault" && mod && filesOf(mod, "vault").has(bareName(id));
  });
}

/** Opens the sample in the painter. One that is read-only is copied to a draft, where the recipe then uses the copy. */
export function paintSample(maps: Maps, shown: Subject, { key, id }: NameInRecipe): void {
  const { mods, route } = maps;
  const owner = mods.named(modOf(id));
  const level = copyOfLevel(maps, shown);
  if (!owner || !level) return;
  if (!owner.readOnly && !shown.mod.readOnly) return route.open({ kind: "vault", id, ...level.at });
  const { draft } = level;
  const name = freeFileName(mods, draft, "vault", `my_${bareName(id)}`.toLowerCase());
  const recipe = editableRecipe(maps, shown, level, draft);
  const path = pathFor("vault", name);
  const text = fileText(owner, filesOf(owner, "vault").get(bareName(id)) ?? "");
  // With a weight, the copy would be placed as a room too, and change the levels.
  const drawing = parseVault(text).vault.weight === 0 ? undefined : readDrawing(text);
  const files = {
    [path]: drawing ? setVaultKey(drawing, "weight", 0) : text,
    [recipe.path]: setRecipeKey(recipe.text, key, name),
  };
  if (!addFiles(maps, draft, files, recipe.needs)) return;
  route.open(recipe.address);
  route.open({ kind: "vault", id: `${draft}:${name}`, ...level.at });
  notify({ topic: "maps", text: `Copied to ${draft}/${path}, which ${recipe.address.id} now uses.` });
}
